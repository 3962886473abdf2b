"""Links as teachers get them: in a mail, or in a platform's table. None is fetched."""

import pytest

from tictactoe_app.checker.hand_ins.link_lists import read_link_list

ANN, BOB = "https://github.com/ann/game", "https://github.com/bob/game"


def read(text):
    return [(name, link and link.url) for name, link in read_link_list(text).entries]


@pytest.mark.parametrize(
    "text",
    [
        ANN,
        f"{ANN}.git",
        f"<{ANN}/>.",
        f"{ANN}/tree/Challenge-3",
        f"{ANN}/blob/main/src/App.js#L5",
        f"{ANN}?tab=readme-ov-file",
        f"[{ANN}]({ANN}/branches)",
        "www.github.com/ann/game",
        "HTTP://GitHub.com/ann/game\u200b",
        "git clone git@github.com:ann/game.git",
        "https://token@github.com/ann/game",
        "https://raw.githubusercontent.com/ann/game/main/App.js",
        "https://eur01.safelinks.protection.outlook.com/?url=https%3A%2F%2Fgithub.com%2Fann%2Fgame&d=1",
    ],
)
def test_every_way_to_write_a_link_leads_to_the_repository(text):
    [(name, link)] = read_link_list(text).entries
    assert (name, link.name, link.key) == ("", "ann/game", "github.com/ann/game")
    assert link.url.removesuffix(".git").endswith(("github.com/ann/game", "github.com:ann/game"))


def test_a_group_on_another_site_is_kept():
    page = "https://git.example.org/course/ann/game/-/tree/main"
    assert read(page) == [("", "https://git.example.org/course/ann/game")]


@pytest.mark.parametrize(
    ("line", "name"),
    [
        (f"Ann Lee {ANN}", "Ann Lee"),
        (f"> 12. Ann Lee: {ANN}.", "Ann Lee"),
        (f"- {ANN} (Ann O'Lee)", "Ann O'Lee"),
        (f"Ann Lee <ann@example.org> - {ANN}", "Ann Lee"),
        (f'"Lee, Ann",2026-03-01,"{ANN}"', "Lee, Ann"),
        (f"李明\uff1a{ANN}。", "李明"),
        (f"| Łukasz\u00a0Nowak | {ANN} |", "Łukasz Nowak"),
        (f"20261234\t{ANN}", "20261234"),
        (f"ann@example.org;{ANN}", "ann@example.org"),
    ],
)
def test_the_name_on_a_line(line, name):
    assert read(line) == [(name, ANN)]


def test_lines_with_no_link_are_reported():
    mail = f"Hi, here are the names\n\n{ANN}, {BOB}\nCy: github/cy/game\n# {BOB}"
    assert read(mail) == [("", ANN), ("", BOB)]
    assert read_link_list(mail).skipped_lines == [1, 4]


@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_table_gives_names_by_its_header_and_keeps_who_has_no_link(delimiter):
    table = f"""Tic-tac-toe, spring

First name|Last name|Email address|Status|Online text
Ann|Lee|a@example.org|Submitted|"<p>Mine:
<a href=""{ANN}"">here</a></p>"
Cy|Doe|c@example.org|No submission|
||||
||b@example.org|Submitted|{BOB}"""
    assert read(table.replace("|", delimiter)) == [
        ("Ann Lee", ANN),
        ("Cy Doe", None),
        ("b@example.org", BOB),
    ]


def test_github_classrooms_table_gives_the_students_repository():
    header = "assignment_name,assignment_url,starter_code_url,github_username,roster_identifier"
    shared = (
        "Game,https://classroom.github.com/classrooms/1/assignments/game,github.com/course/start"
    )
    table = f"{header},student_repository_name,student_repository_url\n{shared},ann,Ann,game,{ANN}"
    assert read(table) == [("Ann", ANN)]
    assert read(f"{table}\n{shared},bob,,game,{BOB}") == [("Ann", ANN), ("bob", BOB)]


def test_a_comma_in_an_unquoted_name_loses_no_link():
    assert read(f"Name,Link\nLee, Ann,{ANN}\nBob,{BOB}") == [("Lee, Ann", ANN), ("Bob", BOB)]


def test_a_link_in_another_column_is_found():
    table = f"```\nName,Link,Comment\nAnn,{ANN},like {BOB}\nBob,,see {BOB}\n```"
    assert read(table) == [("Ann", ANN), ("Bob", BOB)]
