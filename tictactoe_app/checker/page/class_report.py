"""The class's report: one file with every verdict, and every app ready to be played."""

import gzip
import hashlib
import json
from base64 import b64encode
from collections.abc import Mapping, Sequence
from string import Template

from tictactoe_app.bun import bundle
from tictactoe_app.checker.app.verdict import CHALLENGES
from tictactoe_app.checker.hand_ins.project import Project
from tictactoe_app.checker.reports.app_branches import entry_of, origin_of
from tictactoe_app.checker.reports.app_sheet import SheetEntry, needs_a_look
from tictactoe_app.checker.result import Result
from tictactoe_app.checker.sandbox.scripts import REACT_VERSIONS, script
from tictactoe_app.checker.text import printable
from tictactoe_app.folders import SITE_SOURCES

from .files import SOURCES
from .views import View, verdict_view

SANDBOX_FILES = ("sandbox", "compiler", "live", *(f"react-{each}" for each in REACT_VERSIONS))


class ClassReport:
    def __init__(self, challenges: Sequence[int], seconds: float) -> None:
        """Builds the scripts at once, so that a failure comes before the grading."""
        self._challenges, self._seconds = challenges, seconds
        self._texts: dict[str, str] = {}  # by their hashes, so that equal files are stored once
        self._files = {name: script(name) for name in SANDBOX_FILES}
        self._files["report"] = bundle(SOURCES, "report.jsx", "--format=esm").read_bytes()

    def cells_of(self, result: Result) -> View:
        """Returns what the report shows of one student, by challenge, and keeps the files."""
        cells: View = {}
        for number, verdict in result.report.verdicts.items():
            version = result.versions[number]
            cells[str(number)] = {
                "verdict": verdict_view(verdict),
                "isStarted": verdict.is_started,
                "origin": origin_of(version),
                "entry": entry_of(version),
                "project": self._keep(version.app) if isinstance(version.app, Project) else None,
            }
        return cells

    def html(self, students: Sequence[tuple[SheetEntry, View]], note: str) -> str:
        """`note` is shown above the table. All that comes from students is packed as data."""
        entries = [entry for entry, _ in students]
        data = {
            "challenges": {n: CHALLENGES[n]._asdict() for n in self._challenges},
            "students": [_student_view(entry, entries) | {"cells": c} for entry, c in students],
            "texts": dict(sorted(self._texts.items())),
            "seconds": self._seconds,
            "note": note,
        }
        files = self._files | {"data": json.dumps(data).encode()}
        packed = {name: b64encode(gzip.compress(files[name], mtime=0)).decode() for name in files}
        page = Template((SOURCES / "report.html").read_text(encoding="utf-8"))
        styles = (SITE_SOURCES / "assets/styles/base.css").read_text(encoding="utf-8")
        return page.substitute(styles=styles, files=json.dumps(packed))

    def _keep(self, project: Project) -> View:
        """Returns the project with a hash in the place of each text."""
        kept = project._replace(
            files=self._hashes(project.files), resources=self._hashes(project.resources)
        )
        return kept._asdict()

    def _hashes(self, files: Mapping[str, str]) -> dict[str, str]:
        hashes = {path: hashlib.sha256(ascii(files[path]).encode()).hexdigest() for path in files}
        self._texts |= {hashes[path]: files[path] for path in files}
        return hashes


def _student_view(entry: SheetEntry, entries: Sequence[SheetEntry]) -> View:
    student = entry.hand_in
    return {
        "name": printable(student.name),
        "id": printable(student.student_id),
        "links": [printable(link.without_password) for link in student.links],
        "needsALook": list(map(printable, needs_a_look(entry, entries))),
    }
