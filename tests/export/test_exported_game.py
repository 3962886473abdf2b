"""What only an export has to get right: its pages, its searches and its download."""

import re
import shutil
import threading

import pytest
from playwright.sync_api import expect

from support.check_page import CheckPage
from support.exports import BASE, export, file_server
from support.game_page import GamePage
from support.servers import ROOT

TWO_MOVES = "v1/3x3/a1,b2/at2/X/minimax"
ADDRESSES = """[...document.querySelectorAll("a[href], link[href], [src]")]
    .map(element => element.href ?? element.src)"""


def follow(game, name):
    game.page.get_by_role("link", name=name).first.click()


def test_every_page_works_in_a_subfolder_with_one_start_of_python(visit, site):
    game = visit(site.url, permissions=["clipboard-read", "clipboard-write"])
    page, first_worker = game.page, game.page.workers[0]
    addresses = []
    page.context.on("request", lambda request: addresses.append(request.url))
    game.play((1, 1))
    game.expect_board("X--/-O-/---")
    game.button("Copy link").click()
    expect(page.get_by_text("Link copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == f"{site.url}#{TWO_MOVES}"
    addresses += page.evaluate(ADDRESSES)

    follow(game, "Game tree")
    expect(game.button("Row 1, column 2: score 0").first).to_be_visible(timeout=60_000)
    expect(page).to_have_title(re.compile("^Game tree"))
    addresses += page.evaluate(ADDRESSES)
    follow(game, "Back to the game")
    game.expect_board("X--/-O-/---")

    follow(game, "Board sizes")
    expect(page.get_by_role("table")).to_be_visible()
    addresses += page.evaluate(ADDRESSES)
    follow(game, "3×4")
    game.expect_status("Winner: X")
    page.go_back()
    page.go_back()
    game.expect_board("X--/-O-/---")
    game.play((1, 2))
    game.expect_board("XXO/-O-/---")

    assert page.workers[0] is first_worker
    assert [url for url in addresses if not url.startswith((site.url, "blob:", "data:"))] == []


def test_a_pasted_link_opens_and_a_page_that_was_left_stays_closed(game, site):
    first_worker = game.page.workers[0]
    game.page.goto(f"{site.url}#{TWO_MOVES}")
    game.expect_board("X--/-O-/---")
    assert game.page.workers[0] is first_worker
    connections = """() => {
        let count = 0;
        WebSocket = class extends WebSocket { constructor(url) { super(url); count++ } };
        document.dispatchEvent(new Event("visibilitychange"));
        return count;
    }"""
    assert game.page.evaluate(connections) == 0


def test_self_play_stays_behind_with_its_page(visit, site):
    game = visit(f"{site.url}?watch=19x19")
    expect(game.button("Pause")).to_be_visible()
    follow(game, "Board sizes")
    follow(game, "Back to the game")
    expect(game.ready().button("Self-play")).to_be_visible()


def test_a_position_is_set_up_and_a_link_to_a_players_file_gets_minimax(visit, site):
    game = visit(f"{site.url}#v1/3x3/-/at0/X/custom")
    expect(game.page.get_by_text("Minimax plays on")).to_be_visible()
    game.button("Set up").click()
    game.page.get_by_role("textbox", name="Board").fill("X | X | .\nO | O | .\n. | . | .")
    game.button("Start from here").click()
    game.expect_board("XX-/OO-/---")
    game.play((3, 3))
    game.expect_status("Winner: O")


def test_a_search_that_would_never_end_gives_way_to_the_next(visit, tireless_site):
    site = tireless_site
    game = visit(f"{site.url}#v1/3x4/-/at0/X/minimax")
    game.play((1, 1))
    game.expect_step(2)  # so the searches' worker is up, and the next search starts at once
    game.open(f"{site.url}#v1/15x15k5/h8,h9,j9,g7/at4/X/minimax")
    game.play((7, 9))
    game.expect_status("thinking")
    game.button("Newest first").click()
    expect(game.button("Newest first")).to_have_attribute("aria-pressed", "true")
    game.expect_status("thinking")
    game.open(f"{site.url}#v1/3x4/a1/at1/X/minimax")
    game.expect_step(2)


def test_the_book_wins_its_game_and_advice_comes_from_the_second_worker(visit, site):
    game = visit(f"{site.url}?watch=4x9")
    expect(game.status).to_contain_text("Winner: X", timeout=120_000)
    game.open(f"{site.url}#v1/3x4/a1,a2/at2/X/off")
    game.field("Show values").check()
    game.expect_name((2, 2), "win")
    expect(game.page.get_by_text("Game checked")).to_be_visible()
    game.button("Hint").click()
    expect(game.page.get_by_text(re.compile("Hint: .* Proven"))).to_be_visible()


def test_the_first_visit_takes_under_10_mb_and_the_second_nothing_large(game, site):
    assert 8e6 < sum(size for _, size in site.sent) < 10e6
    site.sent.clear()
    game.page.goto("about:blank")
    game.open(site.url)
    assert sum(size for _, size in site.sent) < 1e5


def test_a_slow_download_shows_the_frame_and_how_far_it_is(visit, site):
    go_on = threading.Event()

    def stall(path, body, output):
        if "wasm" in path:
            output.write(body[:1000])
            go_on.wait(120)
        output.write(body[1000:] if "wasm" in path else body)

    site.send_body = stall
    game = GamePage(visit(site.url, is_game=False))
    bar = game.page.get_by_role(
        "progressbar", name=re.compile(r"Loading Python: 5\.\d of \d\.\d MB")
    )
    expect(bar).to_be_visible()
    expect(game.page.get_by_role("heading", name="Tic-tac-toe")).to_be_visible()
    go_on.set()
    game.ready()
    expect(game.page.get_by_role("progressbar")).to_have_count(0)


@pytest.mark.parametrize("broken", ["python/libraries", "python/worker", "assets/entry.client"])
def test_a_broken_download_says_so_and_can_be_tried_again(browser, site, broken):
    whole = site.send_body
    site.send_body = lambda path, body, output: output.write(body[:99] if broken in path else body)
    with browser.new_page() as page:
        page.goto(site.url)
        game = GamePage(page)
        expect(game.alert).to_contain_text("could not be downloaded")
        site.send_body = whole
        game.button("Reload").click()
        game.ready()


def test_the_games_broken_download_does_not_cover_check_your_code(browser, site):
    site.send_body = lambda path, body, to: to.write(body[:99] if "python/game" in path else body)
    with browser.new_page() as page:
        page.goto(f"{site.url}check/")
        message = page.get_by_text("The game could not be downloaded")
        expect(message).to_be_attached()
        CheckPage(page).wait_until_ready()
        expect(message).to_be_hidden()
        page.get_by_role("link", name="Back to the game").click()
        expect(message).to_be_visible()


def test_a_browser_without_webassembly_is_told_so(visit, site):
    page = visit("about:blank", is_game=False)
    page.add_init_script("delete globalThis.WebAssembly")
    page.goto(site.url)
    expect(page.get_by_role("alert")).to_contain_text("needs WebAssembly")


def test_opened_as_a_file_or_at_another_path_it_says_what_to_do(browser, root):
    with browser.new_page() as page, file_server(root / BASE.strip("/")) as elsewhere:
        page.goto((root / BASE.strip("/") / "index.html").as_uri())
        expect(page.get_by_role("alert")).to_contain_text("web server")
        page.goto(elsewhere.url.removesuffix(BASE))
        expect(page.get_by_role("alert")).to_contain_text("--base")


def test_the_manuals_frame_plays_in_another_site_and_needs_its_own_origin(browser, site, tmp_path):
    frame = re.search("<iframe.*?</iframe>", (ROOT / "docs/deploying.md").read_text(), re.DOTALL)[0]
    frame = re.sub('src=".*?"', f'src="{site.url}#v1/3x4/-/at0/X/minimax"', frame)
    (tmp_path / "course.html").write_text(frame)
    (tmp_path / "strict.html").write_text(frame.replace("allow-same-origin", ""))
    with browser.new_page() as page, file_server(tmp_path) as course:
        page.goto(f"http://127.0.0.1:{course.server_port}/course.html")
        game = GamePage(page.frames[1]).ready()
        game.square(1, 1).click()
        game.expect_step(2)
        game.button("Set up").click()
        game.button("Start from here").click()
        game.expect_step(0)
        page.goto(f"http://127.0.0.1:{course.server_port}/strict.html")
        expect(page.frames[1].get_by_role("alert")).to_contain_text("allow-same-origin")


def test_a_students_edit_reaches_a_returning_visitor(visit, root, tmp_path):
    for name in ("tictactoe_app", "assets", "reflex.lock"):
        shutil.copytree(ROOT / name, tmp_path / name)
    shutil.copy(ROOT / "rxconfig.py", tmp_path)
    shutil.copytree(root / BASE.strip("/"), tmp_path / BASE.strip("/"))
    minimax = tmp_path / "tictactoe_app/ai/minimax.py"
    edit = (
        "def by_minimax(position, variety):\n    return Decision(position.empty_squares[1], '')\n"
    )
    minimax.write_text(minimax.read_text() + edit)

    with file_server(tmp_path) as site:
        game = visit(site.url)
        game.play((1, 1))
        game.expect_board("X--/-O-/---")
        export(tmp_path, env={"PYTHONPATH": str(tmp_path), "XDG_CACHE_HOME": str(root / "cache")})
        site.sent.clear()
        game.button("Reset").click()
        game.expect_link("v1/3x3/-/at0/X/minimax")
        game.page.reload()
        game.ready().play((1, 1))
        game.expect_board("X-O/---/---")
        assert sum(size for _, size in site.sent) < 1e6  # Python itself has not changed


def test_the_link_to_the_licences_covers_nothing(visit, site):
    game = visit(f"{site.url}#v1/3x3/a1,b1,b2,c3,a2,a3,c2/at7/X/off")
    game.button("Review").click()
    expect(game.button("Turning point")).to_be_visible()
    for width, height in [(1280, 800), (1366, 650), (1024, 768), (667, 331), (360, 740)]:
        game.page.set_viewport_size({"width": width, "height": height})
        history = game.page.get_by_role("region", name="History").bounding_box()
        link = game.page.get_by_role("link", name="Licences").bounding_box()
        assert link["y"] >= history["y"] + history["height"]
