"""Reading a file, a folder and a zip."""

import random
import zipfile

import pytest

from support.hand_ins import zipped
from support.player_files import write
from tictactoe_app.checker.hand_ins import disk, files
from tictactoe_app.checker.hand_ins.disk import files_around, files_in_folder
from tictactoe_app.checker.hand_ins.files import UnreadableError
from tictactoe_app.checker.hand_ins.unpacking import unpack
from tictactoe_app.checker.hand_ins.zips import files_in_zip

OWN = {"src/App.js": "// Łukasz\nlet a;\n", "src/parts/Board.js": "let b;\n", "package.json": "{}"}
OTHERS = {"node_modules/react/index.js": "x", ".git/config": "x", "build/main.js": "x"}


def test_a_folder_a_zip_and_a_file_give_the_students_own_files(tmp_path):
    for name, text in (OWN | OTHERS).items():
        write(tmp_path / "app", text, name)
    (tmp_path / "app/src/Secret.js").symlink_to(write(tmp_path, "the teacher's", "solution.js"))
    (tmp_path / "app.ZIP").write_bytes(zipped(OWN | OTHERS | {"src/": ""}))
    unpacked, _ = unpack(tmp_path / "app.ZIP", tmp_path)
    assert files_in_folder(tmp_path / "app") == files_in_folder(unpacked) == OWN
    assert sorted(each.name for each in unpacked.iterdir()) == ["package.json", "src"]
    assert files_around(tmp_path / "app/src/parts/Board.js")[:2] == (OWN, "src/parts/Board.js")


@pytest.mark.parametrize("stored", ["Jogué".encode(), "Jogue\u0301".encode(), b"Jogu\x82"])
def test_a_name_with_an_accent_is_found_in_a_zip_with_no_flag_for_utf_8(tmp_path, stored):
    stand_in = "Q" * len(stored)
    data = zipped({f"{stand_in}.js": "a"}).replace(stand_in.encode(), stored)
    (tmp_path / "a.zip").write_bytes(data)
    unpacked, _ = unpack(tmp_path / "a.zip", tmp_path)
    assert files_in_zip(data) == files_in_folder(unpacked) == {"Jogué.js": "a"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_zip_from_windows_reads_as_any_other(encoding):
    windows = {
        name.replace("/", "\\"): text.replace("\n", "\r\n").encode(encoding)
        for name, text in OWN.items()
    }
    assert files_in_zip(zipped(windows | {"src\\": "", "..\\..\\above.js": ""})) == OWN


def test_damage_anywhere_in_a_zip_is_named_or_harmless():
    whole, chance, refused = zipped(OWN), random.Random(1), 0
    for place in range(len(whole)):
        changed = whole[:place] + bytes([chance.randrange(256)]) + whole[place + 1 :]
        for data in (whole[:place], changed):
            try:
                dict(files_in_zip(data))
            except UnreadableError as error:
                assert "zip" in str(error) or "larger than" in str(error)
                refused += 1
    assert refused > len(whole)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (zipped({"a.js": "x" * 1_000_001}, zipfile.ZIP_STORED), "The zip is larger than 1 MB"),
        (zipped({"a.js": "x" * 1_000_001}), "Unpacked, the zip is larger than 1 MB"),
        (zipped(dict.fromkeys("abcd", "")), "more than 3 files"),
        (zipped(OWN, zipfile.ZIP_BZIP2), "unusual compression"),
    ],
    ids=["size", "unpacked", "count", "compression"],
)
def test_a_zip_past_a_limit_is_refused(monkeypatch, data, message):
    monkeypatch.setattr(files, "MAX_MEGABYTES", 1)
    monkeypatch.setattr(files, "MAX_FILES", 3)
    with pytest.raises(UnreadableError, match=message):
        dict(files_in_zip(data))


def test_a_crowded_folder_is_refused_but_not_a_file_in_it(tmp_path, monkeypatch):
    for module in (files, disk):
        monkeypatch.setattr(module, "MAX_FILES", 3)
    for name in "abcde":
        write(tmp_path, name, f"{name}.js")
    with pytest.raises(UnreadableError, match="more than 3 files"):
        files_in_folder(tmp_path)
    for name in "abcde":
        found, entry, _ = files_around(tmp_path / f"{name}.js")
        assert found[entry] == name


def test_a_huge_file_is_refused_only_if_it_is_needed(tmp_path):
    write(tmp_path, "x" * 4_000_001, "film.js")
    found = files_in_folder(tmp_path)
    assert "film.js" in found
    with pytest.raises(UnreadableError, match=r"film\.js is larger than 4 MB"):
        found["film.js"]


def test_a_missing_file_is_named_without_its_path(tmp_path):
    with pytest.raises(UnreadableError, match=r"^It cannot be read: No such file or directory\.$"):
        files_around(tmp_path / "App.js")
