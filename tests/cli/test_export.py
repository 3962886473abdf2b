"""What `tictactoe export` decides before it builds. tests/export has the result."""

import os

import pytest
from click.testing import CliRunner

from tictactoe_app.cli.export import export, read_base
from tictactoe_app.hosting.export.folder import replace


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.mark.parametrize(
    ("typed", "base"),
    [
        *((typed, "/") for typed in ("", "/", "https://me.github.io")),
        *((typed, "/my-repo/") for typed in ("my-repo", "/my-repo", " /my-repo/ ", "my-repo//")),
        ("https://school.example/~me/v1.2/", "/~me/v1.2/"),
    ],
)
def test_a_base_is_read_as_people_write_it(typed, base):
    assert read_base(typed) == base


@pytest.mark.parametrize("typed", ["../up", "./", "a b", "/a?b", '/"/', "C:/Program Files/Git/a/"])
def test_a_base_that_is_no_plain_path_is_refused(typed):
    with pytest.raises(ValueError, match="--base must be a path"):
        read_base(typed)


def test_an_earlier_export_is_replaced_whole(tmp_path):
    replace(folder := tmp_path / "new" / "site", {"index.html": b"1", "python/old.bin": b"1"})
    (folder / ".DS_Store").touch()
    replace(folder, {"index.html": b"2", "python/new.bin": b"2"})
    assert contents(folder).keys() == {".tictactoe-export", "index.html", "python/new.bin"}
    assert (folder / "index.html").read_bytes() == b"2"


def test_a_file_that_has_not_changed_keeps_its_date(tmp_path):
    replace(tmp_path, {"python/same.bin": b"1", "gone/old.bin": b"1"})
    os.utime(tmp_path / "python/same.bin", (1e9, 1e9))
    replace(tmp_path, {"python/same.bin": b"1"})
    assert (tmp_path / "python/same.bin").stat().st_mtime == 1e9
    assert not (tmp_path / "gone").exists()


@pytest.mark.parametrize("after_export", [False, True])
@pytest.mark.parametrize("name", ["CNAME", "python/notes.txt", ".git/HEAD"])
def test_a_folder_with_anything_else_is_left_alone(tmp_path, name, after_export):
    if after_export:
        replace(tmp_path, {"index.html": b"1", "python/game.bin": b"1"})
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    before = contents(tmp_path)
    refusal = CliRunner().invoke(export, [str(tmp_path)]).exception
    assert f"holds {name.partition('/')[0]}" in str(refusal)
    assert contents(tmp_path) == before


def test_a_file_is_left_alone(tmp_path):
    (file := tmp_path / "site").write_text("mine")
    assert "is a file" in str(CliRunner().invoke(export, [str(file)]).exception)
    assert file.read_text() == "mine"
