"""A small class, and the report on its first two challenges."""

import subprocess

from .apps import MISTAKES, app_files
from .repositories import git_server, repository
from .servers import TICTACTOE

ODD_NAME = "Cy <img src=x> $1"
NOSY = """// </script><h1>
const attempt = (way) => { try { return way(); } catch (error) { return error.name; } };
const ways = [() => parent.document.title, () => top.location.href, () => document.baseURI];
console.log("It saw", ...ways.map(attempt), document.referrer, location.ancestorOrigins);
"""


def _version(name, stage, edits=None, start=""):
    source = (
        f'{start}// {name}\nimport "./all.css";\n{app_files(stage=stage, edits=edits)["App.js"]}'
    )
    return {"src/App.js": source, "src/all.css": "/* A file that all have. */"}


def write_report(folder):
    broken = _version("ann", 2, MISTAKES["reset keeps the move"])
    students = {
        "Ann Lee": {"challenge-1": _version("ann", 1), "challenge-2": broken},
        "Bo Chen": {"main": _version("bo", 2)},
        ODD_NAME: {"main": _version("cy", 0, start=NOSY)},
        "Di Ng": {},
    }
    with git_server(folder) as server:
        rows = ["Name,Repository"]
        for name, branches in students.items():
            repository(folder / name[:2] / "game", branches)
            rows.append(f"{name},{server.url}/{name[:2]}/game")
        (folder / "links.csv").write_text("\n".join(rows))
        options = ["--challenge=1", "--challenge=2", "--report", "class.html"]
        subprocess.run([*TICTACTOE, "grade", "links.csv", *options], cwd=folder)
    return folder / "class.html"
