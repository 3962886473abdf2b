"""Made-up classes in each platform's layout, and a grader that reads its verdicts off the code."""

import io
import random
import re
import threading
import zipfile
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from tictactoe_app.checker.app.verdict import AppReport, Verdict
from tictactoe_app.checker.hand_ins.collecting import Collector
from tictactoe_app.checker.hand_ins.sources import Opener
from tictactoe_app.checker.hand_ins.versions import versions_in

FIRST_NAMES = ("Ann", "Bo", "José", "Łukasz", "明", "Mary Jo")
LAST_NAMES = ("Lee", "O'Neil", "van Dam", "Ng-Diaz")


def source(word="", met="", broken=""):
    """An app for `pretend_to_play`, which meets and breaks the challenges with these digits."""
    return f"import 'react'; // winner met:{met} broken:{broken} {word}"


def app(word="", folder="", **verdicts):
    return {f"{folder}src/App.js": source(word, **verdicts)}


def pretend_to_play(project, challenges):
    text = project if isinstance(project, str) else project.files[project.entry]
    if not (found := re.search(r"met:(\d*) broken:(\d*)", text)):
        return AppReport(dict.fromkeys(challenges, Verdict(None, text)), text)
    met, started = found[1], found[1] + found[2]
    return AppReport(
        {n: Verdict(str(n) in met, "Played.", is_started=str(n) in started) for n in challenges}
    )


def zipped(members, compression=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", compression) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def write_files(folder, files):
    """Writes texts and bytes. A path that ends with a slash is an empty folder."""
    for name, content in files.items():
        path = folder / name
        (path if name.endswith("/") else path.parent).mkdir(parents=True, exist_ok=True)
        if not name.endswith("/"):
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


class Reader:
    """Finds and opens hand-ins, with its temporary files below `scratch`."""

    def __init__(self, scratch):
        self._scratch = scratch

    def collect(self, *arguments):
        return Collector(Path(mkdtemp(dir=self._scratch))).collect(list(map(str, arguments)))

    def versions(self, hand_in, due=None, seconds=60):
        opener = Opener(Path(mkdtemp(dir=self._scratch)), seconds, threading.Event())
        opener.open(hand_in)
        return versions_in(opener, due)

    def words(self, hand_in):
        """Returns the last word of each file of each app that the hand-in has."""
        apps = (each.app for each in self.versions(hand_in).latest)
        texts = (text for each in apps if not isinstance(each, str) for text in each.files.values())
        return {text.split()[-1] for text in texts}


class Student(NamedTuple):
    first: str
    last: str
    id: str
    link: str
    attachments: dict
    is_late: bool

    @property
    def typed(self):
        spellings = (
            f'<p>Here is <a href="{self.link}">my work</a>.</p>',
            f"<p>From https://react.dev/learn/tutorial-tic-tac-toe:<br>{self.link}&nbsp;Bye</p>",
            f'<p><a href="{self.link}/tree/main">{self.link}.git</a></p>',
        )
        return spellings[int(self.id) % 3] if self.link else ""


def made_up_class(seed, size=12):
    """Returns students, some of them namesakes. Each attached app ends with its student's ID."""
    chance, students = random.Random(seed), []
    for number in chance.sample(range(1000, 9999), size):
        link = chance.choice([f"https://github.com/s{number}/game", ""])
        depth = chance.choice(["", "game/", "react/game/"])
        attachments = chance.choice(
            [
                {},
                {"game.zip": zipped(app(number, depth) | {f"{depth}package.json": "{}"})},
                {"App.js": f"import './logic'; {source(number)}", "logic.js": f"// {number}"},
            ]
        )
        is_late = bool(link or attachments) and chance.random() < 0.3
        names = chance.choice(FIRST_NAMES), chance.choice(LAST_NAMES)
        students.append(Student(*names, str(number), link, attachments, is_late))
    return students


def sakai(students, separator="/", title="Tic-tac-toe"):
    header = (
        '"Display ID","ID","Last Name","First Name","grade","Submission date","Late submission"'
    )
    files, rows = {}, ['"Tic-tac-toe","SCORE_GRADE_TYPE"', '""', header]
    for each in students:
        lateness = "Late" if each.is_late else "On time"
        rows.append(f'"{each.id}","{each.id}","{each.last}","{each.first}","","","{lateness}"')
        name = f"{each.last}, {each.first}({each.id})"
        own = {
            f"{name if separator == '/' else ''}_submissionText.html": each.typed,
            "comments.txt": "Compare https://github.com/teacher/solution",
            "feedbackText.html": "<p>https://github.com/teacher/solution</p>",
            "timestamp.txt": "2027-03-31T12:00:00Z",
            f"Feedback Attachment(s){separator}App.js": source("teacher"),
            **({"Submission attachment(s)/": ""} if separator == "/" else {}),
            **{f"Submission attachment(s){separator}{n}": d for n, d in each.attachments.items()},
        }
        if each.link or each.attachments or int(each.id) % 2:  # Others are only in the sheet.
            files |= {f"{title}/{name}{separator}{path}": data for path, data in own.items()}
    return files | {f"{title}/grades.csv": "\n".join(rows)}


def canvas(students):
    files = {}
    for each in students:
        name = re.sub(r"\W", "", f"{each.last}{each.first}").lower()
        start = f"{name}_{'LATE_' * each.is_late}{each.id}"
        files[f"{start}_{'link' if each.link else 'text'}.html"] = (
            '<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0//EN" "http://www.w3.org/TR/xhtml1/a.dtd">'
            '<html xmlns="http://www.w3.org/1999/xhtml"><head><meta http-equiv="Refresh" '
            f'content="0; url={each.link}"></head><body><a href="{each.link}">Go</a></body></html>'
        )
        for number, (path, data) in enumerate(each.attachments.items()):
            files[f"{start}_{each.id}{number}_{path}"] = data
    return files


def moodle(students, separator="/"):
    files = {}
    for each in students:
        start = f"{each.first} {each.last}_{each.id}_assignsubmission"
        end = f"_{separator}" if separator == "/" and int(each.id) % 2 else separator
        files[f"{start}_onlinetext{end}onlinetext.html"] = each.typed
        files |= {f"{start}_file{end}{path}": data for path, data in each.attachments.items()}
    return files


LAYOUTS = {
    "Sakai": sakai,
    "Sakai, flat": lambda students: sakai(students, "_", "Game (React)"),
    "Canvas": canvas,
    "Moodle": moodle,
    "Moodle, flat": lambda students: moodle(students, "_"),
}
