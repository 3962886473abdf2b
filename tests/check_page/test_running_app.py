"""Run and Show in the app, on the page Check your code."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from support.apps import MISTAKES, app_files, write_app
from support.canaries import Canaries
from support.check_page import CheckPage

PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>'


def app_with(body, shown="<button onClick={press}>Press</button>"):
    return f"""import {{ useState }} from "react";
export default function App() {{
  const [count, setCount] = useState(0);
  function press() {{
    {body}
  }}
  return <>{shown}<output>{{count}}</output></>;
}}"""


def test_the_starter_runs_only_when_asked_and_looks_like_the_tutorial(check):
    check.button("Starter").click()
    check.wait_until_ready().page.reload()
    expect(check.wait_until_ready().page.locator("iframe")).to_have_count(0)
    app = check.run()
    for square in (0, 4):
        app.squares.nth(square).click()
    app.expect_board("X--/-O-/---")
    first, middle = (app.squares.nth(square).bounding_box() for square in (0, 4))
    assert (first["width"], middle["x"] - first["x"], middle["y"] - first["y"]) == (34, 33, 33)
    check.button("Stop").click()
    expect(check.page.locator("iframe")).to_have_count(0)


def test_a_project_has_its_styles_its_pictures_and_real_timers(check, tmp_path):
    imports = 'import "./a.css";\nimport mark from "./x.svg";\n'
    timer = "const start = Date.now(); setTimeout(() => setCount(Date.now() - start), 300);"
    source = imports + app_with(timer, "<button onClick={press}><img src={mark} /></button>")
    files = {"App.js": source, "a.css": "output { color: red }", "x.svg": PICTURE}
    app = check.choose(write_app(tmp_path, files)).run().inside
    expect(app.locator("img")).to_have_js_property("naturalWidth", 7)
    expect(app.locator("output")).to_have_css("color", "rgb(255, 0, 0)")
    app.get_by_role("button").click()
    expect(app.locator("output")).not_to_have_text("0")
    assert app.locator("output").evaluate("() => Date.now()") > 1.76e12  # later than a check's


def test_logs_and_errors_are_text_and_an_error_marks_its_line(check):
    logs = 'console.log("<b>", [null, -Infinity], { a: undefined }); alert("Hi"); count.x.y;'
    app = check.paste(app_with(logs)).run()
    app.inside.get_by_role("button").click()
    expect(app.console).to_contain_text('<b> [null,"-Infinity"] {"a":"undefined"}')
    expect(app.console).to_contain_text("Alert: Hi")
    expect(app.console).to_contain_text("TypeError")
    expect(check.marked_lines).to_contain_text("count.x.y")

    check.paste(app_with("for (let n = 0; n < 500000; n++) console.log(n);"))
    app.expect_text("The code has changed since")
    check.run().inside.get_by_role("button").click()
    expect(app.console).to_contain_text("… and 499,900 more lines")
    expect(check.marked_lines).to_have_count(0)

    check.paste(app_with("let = = 1;")).run().expect_text("SyntaxError")
    expect(check.marked_lines).to_contain_text("let = = 1;")
    check.paste("def best_move(board): pass").run().expect_text("Run shows a React app")


@pytest.mark.parametrize(
    ("body", "marked"),
    [
        ("try { for (;;); } catch {}", 1),
        ("(async () => { for (;;) await 0; })();", 1),
        ("/^(a+)+$/.test('a'.repeat(99) + '!');", 0),
    ],
    ids=["loop", "promises", "expression"],
)
def test_an_endless_app_is_stopped_and_the_next_one_runs(open_page, body, marked):
    check = open_page(seconds=1).paste(app_with(body))
    check.run().inside.get_by_role("button").evaluate("b => void setTimeout(() => b.click())")
    check.app.expect_text("It froze, and was stopped.")
    expect(check.app.frame).to_have_count(0)
    expect(check.marked_lines).to_have_count(marked)
    check.paste(app_with("setCount(1);")).run().inside.get_by_role("button").click()
    expect(check.app.inside.locator("output")).to_have_text("1")


def test_waiting_is_no_freeze(open_page):
    work = "for (let n = 0; n < 200000; n++);"
    timer = f"{work} setTimeout(() => {{ {work} setCount(1); }}, 1500);"
    app = open_page(seconds=1).paste(app_with(timer)).run().inside
    app.get_by_role("button").click()
    expect(app.locator("output")).to_have_text("1")


def test_a_reload_keeps_the_storage_and_nothing_leaves_the_frame(browser, production, tmp_path):
    # The browser logs what it blocks, which would fail a test that uses `visit`.
    with closing(Canaries(tmp_path)) as outside, browser.new_page() as page:
        page.goto(f"{production.url}check/")
        body = f"localStorage.a = 'kept'; new Image().src = location.href = '{outside.address}';"
        shown = "<button onClick={press}>{localStorage.a ?? 'new'}</button>"
        app = CheckPage(page).paste(app_with(body, shown)).run().inside
        app.get_by_role("button").click()
        expect(app.get_by_role("button")).to_have_text("kept")
        assert outside.reached("") == []


def test_a_fault_is_shown_step_by_step_and_can_be_played_on(open_page):
    # The heading is on the page of a check, and hidden in the small frame.
    narrow = "<style>{'@media (width < 900px) { h1 { display: none } }'}</style><h1>Hi</h1>"
    edits = MISTAKES["square 0 is no move"] | {'<div className="game">': f"<div>{narrow}"}
    check = open_page().paste(app_files(stage=3, edits=edits)["App.js"])
    check.check()
    check.challenge(3).get_by_role("button", name="Show in the app").click()
    app = check.app
    app.expect_text("Step 2 of 2. Click row 2, column 2.")
    app.expect_text("Expected:")
    app.expect_board("---/-X-/---")
    expect(app.squares.nth(4)).to_have_css("outline-width", "4px")
    app.squares.nth(8).click()
    expect(app.squares.nth(8)).to_have_text("O")
    expect(app.squares.nth(4)).not_to_have_css("outline-width", "4px")
    check.button("Close the app").click()
    expect(check.challenge(3).get_by_role("button", name="Show in the app")).to_be_focused()
