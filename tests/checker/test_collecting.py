"""Each student in a download, a folder or a zip gets one hand-in, with their own work."""

import pytest

from support.hand_ins import LAYOUTS, Student, made_up_class, sakai, source, write_files, zipped

LINK = "https://github.com/ann/game"


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("form", ["zip", "folder", "zip in a folder", "each file"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_download_gives_each_student_their_own_work(tmp_path, reader, layout, form, seed):
    students = made_up_class(seed)
    files = LAYOUTS[layout](students)
    write_files(tmp_path, {"all.zip": zipped(files)} if "zip" in form else files)
    named = {"zip": [tmp_path / "all.zip"], "each file": tmp_path.iterdir()}
    found = reader.collect(*named.get(form, [tmp_path]))
    assert (found.kinds, found.warnings) == ([f"a download from {layout.split(',')[0]}"], [])
    hand_ins = {each.student_id: each for each in found.hand_ins}
    assert len({each.title for each in found.hand_ins}) == len(found.hand_ins) == len(students)
    for student in students:
        hand_in = hand_ins[student.id]
        assert student.first.split()[0].lower() in hand_in.name.lower()
        assert [link.url for link in hand_in.links] == [student.link] * bool(student.link)
        assert hand_in.is_empty == (not student.link and not student.attachments)
        is_marked = student.is_late and "Moodle" not in layout
        assert hand_in.notes == ("The platform marks it as late.",) * is_marked
        if student.attachments:
            assert reader.words(hand_in._replace(links=())) == {student.id}


def test_what_a_student_typed_or_attached_in_the_place_of_one_link(tmp_path, reader):
    typed = {
        "Two": f"{LINK} {LINK}-2, with help from https://github.com/bob/game",
        "Local": tmp_path.as_uri(),
        "Attached": "",
        "Readme": "",
    }
    files = {f"{name}(1)/{name}(1)_submissionText.html": text for name, text in typed.items()}
    files["Attached(1)/Submission attachment(s)/attached_URL_0"] = LINK
    files |= {f"Readme(1)/Submission attachment(s)/{n}": LINK for n in ("README.md", "App.js")}
    hand_ins = reader.collect(write_files(tmp_path, files)).hand_ins
    assert {each.name: ([k.name for k in each.links], *each.notes) for each in hand_ins} == {
        "Two": (
            ["ann/game", "ann/game-2"],
            "It also links to https://github.com/bob/game, which was not graded.",
        ),
        "Local": ([], "A link to a local file was not followed."),
        "Attached": (["ann/game"],),
        "Readme": ([],),
    }


def test_one_students_folder_of_a_download_can_be_named(tmp_path, reader):
    write_files(tmp_path, sakai([Student("Ann", "Lee", "3", LINK, {}, False)]))
    [hand_in] = reader.collect(tmp_path / "Tic-tac-toe/Lee, Ann(3)").hand_ins
    assert (hand_in.name, hand_in.links[0].url, hand_in.attachments) == ("Lee, Ann", LINK, ())


def test_a_student_in_two_inputs_stops_the_run(tmp_path, reader):
    write_files(tmp_path, (files := sakai(made_up_class(1))) | {"all.zip": zipped(files)})
    with pytest.raises(ValueError, match="is in two of the inputs"):
        reader.collect(tmp_path / "all.zip", tmp_path / "Tic-tac-toe")


def test_work_that_the_teacher_added_to_a_download_gets_a_row(tmp_path, reader):
    added = {"Tic-tac-toe/by mail.zip": "", "Tic-tac-toe/notes.pdf": ""}
    found = reader.collect(write_files(tmp_path, sakai(made_up_class(1, size=3)) | added))
    assert [each.name for each in found.hand_ins[3:]] == ["by mail.zip"]
    assert found.warnings == [f"Left out: {tmp_path}/Tic-tac-toe/notes.pdf"]


def files_from(paths):
    """In "App.js>Board", the file imports Board. A .txt file has a link."""
    parts = (path.partition(">") for path in paths.split())
    return {
        path: f"My repo: {LINK}" if path.endswith(".txt") else f"import './{name}'; {source()}"
        for path, _, name in parts
    }


@pytest.mark.parametrize("is_zipped", [False, True])
@pytest.mark.parametrize(
    ("paths", "names"),
    [
        ("App.js>Board Board.js parts/Square.js", ""),
        ("App.js App.test.js styles.css README.md notes.txt", ""),
        ("index.html>script script.js style.css", ""),
        ("package.json a.js b.js old.zip", ""),
        ("README.md docs/notes.txt game/src/App.js report.pdf", ""),
        ("challenge-1/src/App.js challenge-2/src/App.js start/src/App.js", ""),
        ("ann.js Bob/App.js cy.zip di.rar README.md .DS_Store", "ann.js Bob cy.zip di.rar"),
        ("App.js bob/src/App.js", "App.js bob"),
        ("index.html ann/src/App.js bob/src/App.js", "ann bob"),
        ("all/ann/App.js all/bob/game/src/App.js", "ann bob"),
        ("all/ann.jsx>bob all/bob.jsx all/cy.jsx", "ann.jsx bob.jsx cy.jsx"),
        ("ann/src/App.js bob/ cy/essay.pdf", "ann bob cy"),
        ("ann-challenge-7/App.js bob-challenge-7/App.js", "ann-challenge-7 bob-challenge-7"),
        ("leeann_link.txt ngbo_link.txt", "leeann_link.txt ngbo_link.txt"),
        ("a_2027_03_x.js b_2027_03_x.js", "a_2027_03_x.js b_2027_03_x.js"),
        ("Lee(1)/App.js Ng(2)/App.js", "Lee(1) Ng(2)"),
    ],
)
def test_a_folder_or_a_zip_is_a_project_or_a_class(tmp_path, reader, paths, names, is_zipped):
    write_files(tmp_path, {"a.zip": zipped(files_from(paths))} if is_zipped else files_from(paths))
    named = tmp_path / "a.zip" if is_zipped else tmp_path
    found = reader.collect(named)
    assert [each.name for each in found.hand_ins] == (names.split() or [str(named)])
    assert bool(found.kinds) == bool(names)


def test_a_students_zip_beside_their_file_is_read_too(tmp_path, reader):
    bob = {"Bob/App.jsx": source("file"), "Bob/final.zip": zipped({"App.js": source("zip")})}
    _, hand_in = reader.collect(write_files(tmp_path, bob | {"ann.js": ""})).hand_ins
    assert reader.words(hand_in) == {"file", "zip"}


def test_a_list_in_a_class_is_read_but_its_local_links_are_not_followed(tmp_path, reader):
    files = {"links.txt": f"Ann {LINK}\nBob {tmp_path.as_uri()}", "cy.js": ""}
    hand_ins = reader.collect(write_files(tmp_path, files)).hand_ins
    assert [(each.name, each.is_empty) for each in hand_ins] == [
        ("cy.js", False),
        ("Ann", False),
        ("Bob", True),
    ]


def test_a_local_link_in_a_list_must_be_a_repository(tmp_path, reader):
    write_files(tmp_path, {"links.txt": f"Ann {tmp_path.as_uri()}/ann", "ann/App.js": source()})
    found = reader.versions(*reader.collect(tmp_path / "links.txt").hand_ins)
    assert (found.latest, found.problems) == ([], ["There is no repository at this link."])


@pytest.mark.parametrize(
    ("files", "named", "cause"),
    [
        (files_from("package.json a/src/App.js b.zip"), ".", "one project or a class"),
        (files_from(".git/HEAD a/App.js b/App.js c.js"), ".", "it has .git, but also a and b"),
        (files_from("A(1)/timestamp.txt A(1)/Adjuntos/App.js"), ".", '"Adjuntos" is the work of A'),
        ({"a.zip": zipped(sakai(made_up_class(1))), "b.js": ""}, ".", "a.zip is a platform's"),
        ({"a.txt": LINK, "b.txt": f"{LINK}\n{LINK}2"}, ".", "b.txt has several links"),
        ({"a.txt": "Dear all"}, "a.txt", "a.txt has no links"),
        ({"a.xlsx": "PK"}, "a.xlsx", "a.xlsx: It cannot be read as a spreadsheet"),
        ({"a.ods": "PK"}, "a.ods", "Save it as .xlsx"),
        ({}, "a.csv", "There is no file"),
    ],
)
def test_doubt_stops_with_the_cause(tmp_path, reader, files, named, cause):
    with pytest.raises(ValueError, match=cause):
        reader.collect(write_files(tmp_path, files) / named)


def test_titles_have_no_path_and_tell_namesakes_apart(tmp_path, reader):
    links = "Li github.com/a/x\nLi github.com/b/x\nBo github.com/c/x\nBo github.com/c/x"
    paths = {"links": links, "ann/src/App.js": "", "bob/App.js": "", "cy/mine.js": ""}
    found = reader.collect(*(write_files(tmp_path, paths) / path for path in paths))
    titles = ["Li (a/x)", "Li (b/x)", "Bo", "ann/App.js", "bob/App.js", "mine.js"]
    assert [each.title for each in found.hand_ins] == titles
