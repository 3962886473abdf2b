"""The page Check your code: its editor, its files, and the draft, which is never lost."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from support.apps import app_files, write_app
from support.check_page import PATIENCE, CheckPage
from support.player_files import FIRST_EMPTY

PROJECT = {
    "src/App.js": 'import { word } from "./logic";\nexport default () => <p>{word}</p>;',
    "src/logic.js": 'export const word = "wrong";',
}


def open_project(check, folder):
    check.choose(write_app(folder, PROJECT))
    expect(check.editor).to_contain_text("export default", timeout=PATIENCE)
    return check.page.get_by_label("File", exact=True)


def test_the_draft_survives_a_reload_and_a_file_has_a_way_back(check, tmp_path):
    check.paste("// my draft").page.reload()
    expect(check.editor).to_have_text("// my draft")
    (tmp_path / "App.js").write_text("// a file", "utf-16")
    check.choose(tmp_path / "App.js")
    expect(check.editor).to_have_text("// a file")
    check.page.reload()
    check.button("Bring back").click()
    expect(check.editor).to_have_text("// my draft")


def test_check_waits_for_a_zip_and_python_finds_its_modules(visit, production, tmp_path):
    files = {"game.py": "from helper import *\n" + FIRST_EMPTY, "helper.py": "\n1 / 0"}
    archive = shutil.make_archive(tmp_path / "mine", "zip", write_app(tmp_path / "mine", files))
    page, held = visit("about:blank", is_game=False), []
    page.route("**/wasm-*", lambda route: held.append(route))
    page.goto(f"{production.url}check/")
    check = CheckPage(page).choose(tmp_path / archive)
    expect(check.button("Check")).to_be_disabled()
    held[0].continue_()
    check.check()
    expect(check.report).to_contain_text("ZeroDivisionError on line 2 of helper.py")
    expect(check.marked_lines).to_have_text("1 / 0")


def test_node_modules_is_skipped(check, tmp_path):
    check.choose(write_app(tmp_path, app_files("vite", 1) | {"node_modules/a/index.js": "x"}))
    expect(check.page.get_by_text("Skipped node_modules.")).to_be_visible(timeout=120_000)


def test_a_dropped_file_replaces_the_code(check):
    check.drop("App.js", "// dropped")
    expect(check.editor).to_have_text("// dropped")


def test_files_that_cannot_be_used_are_refused_and_lose_nothing(check, tmp_path):
    check.paste("// my draft").wait_until_ready()
    refusals = {
        "App.js": (b"x" * 1_000_001, "has more than 1,000,000 characters"),
        "essay.pdf": (b"%PDF", "is not JavaScript"),
        "mine.zip": (b"PK", "The zip is damaged"),
    }
    for name, (content, words) in refusals.items():
        (tmp_path / name).write_bytes(content)
        expect(check.choose(tmp_path / name).alert).to_contain_text(words)
        expect(check.editor).to_have_text("// my draft")


def test_bring_back_reaches_the_draft_whatever_replaced_it(check):
    check.paste("// my draft").button("Starter").dblclick()
    check.button("Bring back").click()
    expect(check.editor).to_have_text("// my draft")
    for text in ("// first file", "// second file"):
        check.drop("App.js", text)
        expect(check.editor).to_have_text(text)
    check.page.reload()
    for text in ("// first file", "// my draft", "// Tic-tac-toe for two", "// second file"):
        check.button("Bring back").click()
        expect(check.editor).to_contain_text(text)


@pytest.mark.parametrize("replaced", [None, {"files": {"": "// b"}, "entry": "", "shown": ""}])
def test_a_draft_in_the_first_format_opens_whole(check, replaced):
    files = {"a/src/App.js": "// a", "a/src/index.js": "// index", "a/src/x.png": ""}
    code = {"files": files, "entry": "a/src/index.js", "shown": "a/src/App.js"}
    stored = json.dumps({"code": code, "replaced": replaced})
    check.page.evaluate("text => localStorage.setItem('check-draft', text)", stored)
    check.page.reload()
    expect(check.editor).to_have_text("// a")
    check.page.get_by_label("File", exact=True).select_option(label="index.js")
    expect(check.editor).to_have_text("// index")
    expect(check.button("Bring back")).to_have_count(1 if replaced else 0)
    if replaced:
        check.button("Bring back").click()
        expect(check.editor).to_have_text("// b")


def test_an_older_tab_follows_the_newer_draft(check):
    check.paste("// old")
    other = check.page.context.new_page()
    other.goto(check.page.url)
    CheckPage(other).paste("// new")
    expect(check.editor).to_have_text("// new")
    check.editor.press("End")
    check.editor.press("!")
    other.reload()
    expect(CheckPage(other).editor).to_have_text("// new!")


def test_a_draft_that_a_tab_has_not_heard_of_is_kept(check):
    # A tab gets no event for what it stores itself.
    newer = {"code": {"files": {"": "// newer"}, "entry": "", "shown": ""}, "replaced": []}
    check.paste("// old")
    check.page.evaluate("text => localStorage.setItem('check-draft', text)", json.dumps(newer))
    check.page.keyboard.press("!")
    check.button("Bring back").click()
    expect(check.editor).to_have_text("// newer")


def test_each_file_keeps_its_undo(check, tmp_path):
    files = open_project(check, tmp_path)
    check.paste("// a slip")
    files.select_option(label="logic.js")
    check.paste("// another")
    files.select_option(label="App.js")
    check.editor.press("ControlOrMeta+z")
    expect(check.editor).to_contain_text("export default")
    files.select_option(label="logic.js")
    expect(check.editor).to_have_text("// another")


def test_a_corrected_file_replaces_only_itself(check, tmp_path):
    open_project(check, tmp_path)
    check.drop("logic.js", 'export const word = "right";')
    expect(check.page.get_by_text("Replaced logic.js.")).to_be_visible()
    expect(check.run().inside.locator("p")).to_have_text("right")


def test_one_of_a_zips_apps_is_chosen_and_its_files_are_named(check, tmp_path):
    for name in ("first", "second"):
        files = PROJECT | {"src/logic.js": f'export const word = "{name}";'}
        write_app(tmp_path / "all/tic-tac-toe-main" / name, files)
    check.choose(tmp_path / shutil.make_archive(tmp_path / "all", "zip", tmp_path / "all"))
    check.button("tic-tac-toe-main/second/").click(timeout=PATIENCE)
    expect(check.page.get_by_role("option")).to_have_text(["App.js", "logic.js"])
    expect(check.run().inside.locator("p")).to_have_text("second")


def test_tab_indents(check):
    check.paste("let a;").editor.press("Tab")
    assert check.editor.text_content() == "  let a;"
    check.editor.press("Shift+Tab")
    assert check.editor.text_content() == "let a;"
