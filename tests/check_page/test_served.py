"""Check your code keeps the code in the browser, however the page is served."""

from playwright.sync_api import expect

from support.apps import MISTAKES, app_files
from support.check_page import CheckPage
from support.exports import file_server
from support.game_page import GamePage

SECRET = "onlyInMyCode"


def test_an_app_is_graded_from_the_games_link_and_nothing_is_sent(visit, served):
    page, sent = visit(f"{served.url}#v1/3x3/a1,b2/at2/X/rules").page, []
    page.context.on("request", lambda request: sent.append(f"{request.url} {request.post_data}"))
    page.on("websocket", lambda socket: socket.on("framesent", sent.append))
    page.get_by_role("link", name="Check your code").click()
    check = CheckPage(page)
    expect(page.get_by_text("Your code never leaves this browser")).to_be_visible()
    source = app_files(stage=3, edits=MISTAKES["square 0 is no move"])["App.js"]
    check.paste(f"// {SECRET}\n{source}").check()
    assert check.answers() == "++-----"
    assert any("files.json" in each for each in sent)
    assert not any(SECRET in str(each) for each in sent)

    with page.context.expect_page() as opened:
        check.challenge(3).get_by_role("link", name="Open this position").click()
    game = GamePage(opened.value).ready()
    game.expect_board("---/-X-/---")
    expect(game.page.get_by_label("Show values")).to_be_checked()
    page.get_by_role("link", name="Back to the game").click()
    GamePage(page).ready().expect_board("X--/-O-/---")


def test_the_code_reaches_no_network_no_storage_and_no_page(browser, served, tmp_path):
    (tmp_path / "my-repo").mkdir()
    (tmp_path / "my-repo/index.html").write_text("Reached")
    with file_server(tmp_path) as other, browser.new_page() as page:
        page.goto(f"{served.url}check/")
        # A student's Python can import the worker's own scope, so it has the most to try.
        source = f"""
import js
def attempt(script):
    try:
        return js.eval(script)
    except Exception:
        return "refused"
def get(url):
    return f"request = new XMLHttpRequest(); request.open('GET', '{{url}}', false); request.send()"
tries = [get("{other.url}"), get("{served.url}"), "indexedDB.open('a')", "localStorage", "document"]
raise ValueError(js.origin + " " + " ".join(str(attempt(each)) for each in tries) + " <b>x</b>")
"""
        check = CheckPage(page).paste(source)
        check.check()
        expect(check.report).to_contain_text(f"null {'refused ' * 5}<b>x</b>")
        assert other.sent == []
