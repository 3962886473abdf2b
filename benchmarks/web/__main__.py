import asyncio
import tempfile
from pathlib import Path

from benchmarks.sections import chosen

from . import checking, classroom, crowd, export, lecture, page, trees

SECTIONS = {
    "page": page.report,
    "export": export.report,
    "check": checking.report,
    "classroom": classroom.report,
    "load": crowd.load,
    "cluster": crowd.cluster,
    "fairness": crowd.fairness,
    "trees": trees.report,
    "lecture": lecture.report,
    "memory": crowd.memory,
}

for name in chosen("Measures the production web game.", SECTIONS):
    with tempfile.TemporaryDirectory() as folder:
        if running := SECTIONS[name](Path(folder)):
            asyncio.run(running)
