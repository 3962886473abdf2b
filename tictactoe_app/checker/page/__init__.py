"""The pages that show verdicts: Check your code, and the class's report.

files.py         builds all that Check your code downloads
route.py         hands those files out from a server; an export simply holds them
inside/          the Python in that page's worker, which calls the same checks as the command
class_report.py  builds the report, as one file
views.py         a verdict as both pages draw it
scripts/         both pages, with the editor, the verdicts and the running app that they share
"""
