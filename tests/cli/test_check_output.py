"""`tictactoe check --output`."""

import codecs
import json

import pytest

from support.player_files import FIRST_EMPTY, run_check, write

pytestmark = pytest.mark.slow

SMALL = ("--size", "2x2")


def test_the_file_has_what_csv_prints_in_the_form_that_excel_reads(tmp_path):
    for name in ("李明.js", "Łukasz.js"):
        write(tmp_path, "const findBestMove = (squares) => squares.indexOf(null);", name)
    printed = run_check(tmp_path, *SMALL, "--csv").stdout
    assert printed.startswith('"Hand-in"') and "李明" in printed
    marks = tmp_path / "marks.csv"
    for flags in (["--csv"], []):  # the second time, the first one's file is in the folder
        result = run_check(tmp_path, *SMALL, *flags, "--output", marks)
        assert (result.exit_code, result.stdout) == (0, "")
        assert marks.read_bytes() == codecs.BOM_UTF8 + printed.encode()


def test_json_is_written_with_no_byte_order_mark(tmp_path):
    run_check(write(tmp_path, FIRST_EMPTY), *SMALL, "--json", "--output", tmp_path / "out")
    assert json.loads((tmp_path / "out").read_text("utf-8"))["ok"]


def test_a_bad_output_is_refused_before_the_work(tmp_path):
    mine = write(tmp_path, "open('ran', 'w')")
    assert "would overwrite" in run_check(mine, "--output", mine).stderr
    with pytest.raises(FileNotFoundError):
        run_check(mine, "--output", tmp_path / "missing/marks.csv")
    assert (list(tmp_path.iterdir()), mine.read_text()) == ([mine], "open('ran', 'w')")
