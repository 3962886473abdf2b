"""Links as teachers get them: in a mail, or in a platform's table. None is fetched."""

import openpyxl
import pytest

from tictactoe_app.checker.hand_ins.link_lists import read_link_list

ANN, BOB = "https://github.com/ann/game", "https://github.com/bob/game"
BOTH = [("Ann", ANN), ("Bob", BOB)]


@pytest.fixture
def listed(tmp_path):
    def listed(text, name="links.txt", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return read_link_list(tmp_path / name)

    return listed


@pytest.fixture
def read(listed):
    return lambda *arguments: rows_of(listed(*arguments))


def rows_of(found):
    return [(each.name, each.links[0].url if each.links else None) for each in found.students]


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
def test_every_way_to_write_a_link_leads_to_the_repository(listed, text):
    [student] = listed(text).students
    [link] = student.links
    assert (student.name, link.name, link.key) == ("ann/game", "ann/game", "github.com/ann/game")
    assert link.url.removesuffix(".git").endswith(("github.com/ann/game", "github.com:ann/game"))


def test_a_group_on_another_site_is_kept(read):
    page = "https://git.example.org/course/ann/game/-/tree/main"
    assert read(page) == [("ann/game", "https://git.example.org/course/ann/game")]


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
        (f"#1 Ann: {ANN}", "Ann"),
        (f"Ann: {ANN}, live at https://ann.github.io/game", "Ann"),
        (f"My repo: {ANN}", "links.txt"),
        (f"20261234\t{ANN}", "20261234"),
        (f"ann@example.org;{ANN}", "ann@example.org"),
    ],
)
def test_the_name_on_a_line(read, line, name):
    assert read(line) == [(name, ANN)]


def test_lines_with_no_student_are_reported(listed):
    mail = listed(f"Hi, here are the names\n\n{ANN}, {BOB}\nCy: github/cy/game\n# {BOB}\n# Bye")
    assert rows_of(mail) == [("ann/game", ANN), ("bob/game", BOB)]
    assert [row.number for row in mail.left_out] == [1, 4, 5]


@pytest.mark.parametrize("delimiter", ",;\t")
def test_a_table_gives_names_by_its_header_and_keeps_who_has_no_link(read, delimiter):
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


def test_github_classrooms_table_gives_the_students_repository(read):
    header = "assignment_name,assignment_url,starter_code_url,github_username,roster_identifier"
    shared = (
        "Game,https://classroom.github.com/classrooms/1/assignments/game,github.com/course/start"
    )
    table = f"{header},student_repository_name,student_repository_url\n{shared},ann,Ann,game,{ANN}"
    assert read(table) == [("Ann", ANN)]
    assert read(f"{table}\n{shared},bob,,game,{BOB}") == [("Ann", ANN), ("bob", BOB)]


def test_a_comma_in_an_unquoted_name_loses_no_link(read):
    assert read(f"Name,Link\nLee, Ann,{ANN}\nBob,{BOB}") == [("Lee, Ann", ANN), ("Bob", BOB)]


@pytest.mark.parametrize("other", ["Partner's repository", "Live site", "Comment", "Link"])
def test_the_column_is_chosen_by_its_heading_and_not_by_its_count(listed, other):
    found = listed(f"Name,{other},Repository\nAnn,{BOB},{ANN}\nCy,{ANN},\nBob,{ANN}2,{BOB}")
    assert rows_of(found) == [("Ann", ANN), ("Cy", None), ("Bob", BOB)]
    assert found.link_headings == ["Repository"]


def test_what_stands_in_the_place_of_a_link_is_pointed_out(listed):
    table = f"Name,Link,Comment\nAnn,{ANN},like {BOB}\nBob,,see {BOB}\nCy,cy/game,\nDi,,Sorry"
    assert [each.notes for each in listed(table).students] == [
        (),
        (f'Not graded, under "Comment": see {BOB}',),
        ('Not graded, under "Link": cy/game',),
        (),
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{ANN} Ann, {BOB} Bob", "Line 1 has 2 links"),
        (f'Name\tLink\tNote\nAnn\t{ANN}\t"done\nBob\t{BOB}\tok', "Line 2 has a quotation"),
        (f'Name\tLink\tNote\nAnn\t{ANN}\t"done\nBob\t{BOB}\t13"', "Line 2 has a quotation"),
        (f'Name\tLink\nAnn\t"{ANN}\nBob\t{BOB}"', "Line 2 has a quotation"),
        (f"Name,Repo 1,Repo 2\nAnn,{ANN},{BOB}", 'columns "Repo 1" and "Repo 2" have links'),
        (f"Name,Partner,Repository\nLee, Ann,{BOB},{ANN}", "Line 2 has more cells"),
        (f"Name,Email,Link\nAnn,a@example.org,{ANN}\nAnn,a@example.org,{BOB}", "Lines 2 and 3"),
        (f"Name,Link\nAnn,{ANN}\n{BOB}", "Line 3 has a link in the place of a name"),
    ],
)
def test_doubt_about_whose_link_it_is_stops_with_the_line(read, text, cause):
    with pytest.raises(ValueError, match=cause):
        read(text)


def test_a_student_who_answered_twice_has_one_row_and_namesakes_have_two(listed):
    table = f"ID,Name,Email,Repo\n1,Ann,a@b.org,\n2,Ann,c@b.org,{BOB}\n3,Ann,a@b.org,{ANN}"
    found = listed(f"{table}\n4,Ann,a@b.org,{ANN}.git")
    assert [(each.student_id, each.links[0].name) for each in found.students] == [
        ("a@b.org", "ann/game"),
        ("c@b.org", "bob/game"),
    ]


def test_a_table_with_no_header_or_an_unknown_one_keeps_who_has_no_link(read):
    for header in ("", "Élève;Dépôt\n", "Élève;Repository\n"):
        assert read(f"{header}Ann;{ANN}\nCy;\nBob;{BOB}", "a.csv") == [
            BOTH[0],
            ("Cy", None),
            BOTH[1],
        ]


@pytest.mark.parametrize(
    "filler", ["A", "a@", "git@", "<a ", "<a b='", "</", "<!--", "&#", "http://", "a.", " ", "\n"]
)
def test_a_huge_cell_changes_nothing(read, filler):
    """With a time that is not linear in the cell's length, this would take many minutes."""
    huge = filler * (200_000 // len(filler))
    cell = f'<p><a href=""{ANN}"">Mine</a><img src=""data:image/png;base64,AA""></p> {huge}'
    assert read(f'Name,Online text,Note\nAnn,"{cell}",\nBob,{BOB},"{huge}"') == BOTH
    assert read(f"Ann\t{ANN}\t{huge}\nBob {BOB}") == BOTH


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_is_honoured(read, encoding):
    assert read(f"Name\tLink\r\nŁukasz\t{ANN}\r\n", "a.txt", encoding) == [("Łukasz", ANN)]


def test_a_code_page_is_refused_with_advice(read):
    with pytest.raises(ValueError, match="save it as CSV UTF-8"):
        read(f"Łukasz,{ANN}", "a.csv", "cp1250")


def test_a_spreadsheet_gives_the_link_that_a_cell_shows_or_else_hides(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Name", "Points"])
    book.active.append(["Cy", 3])
    sheet = book.create_sheet()
    for row in (["Form"], ["Student ID", "Name", "Link"], [71, "Ann", "Mine"], [72, "Bob", BOB]):
        sheet.append(row)
    sheet["C3"].hyperlink = sheet["C4"].hyperlink = ANN
    book.save(tmp_path / "form.xlsx")
    found = read_link_list(tmp_path / "form.xlsx")
    assert (rows_of(found), [each.student_id for each in found.students]) == (BOTH, ["71", "72"])
