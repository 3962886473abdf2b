import pytest
from playwright.sync_api import expect

UPRIGHT = {"width": 360, "height": 740}
SIDEWAYS = [(844, 390), (667, 375), (915, 412), (568, 320)]
OVERFLOW = "document.documentElement.scrollWidth - innerWidth"
HIDDEN = "frame => frame.scrollWidth - frame.clientWidth + frame.scrollHeight - frame.clientHeight"


def test_sideways_the_status_and_the_board_are_always_in_view(open_link):
    game = open_link("v1/3x3/a1,b2/at2/X/minimax")
    for width, height in SIDEWAYS:
        game.page.set_viewport_size({"width": width, "height": height})
        for control in ("Copy link", "Reset", "Step", "Go to game start"):
            game.button(control).scroll_into_view_if_needed()
            expect(game.page.locator(".frame")).to_be_in_viewport(ratio=1)
            expect(game.status).to_be_in_viewport(ratio=1)
        assert game.page.evaluate(OVERFLOW) == 0


def test_gomoku_fits_a_phone_with_its_numbers_and_a_larger_board_pans(open_link):
    game = open_link("v1/15x15k5/-/at0/X/off", viewport=UPRIGHT)
    frame = game.page.locator(".frame")
    assert (frame.evaluate(HIDDEN), game.square(1, 1).bounding_box()["width"]) == (0, 22)
    expect(frame.get_by_text("15", exact=True)).to_have_count(2)
    game.resize(19, 19)
    assert frame.evaluate(HIDDEN) > 0


def test_gomoku_and_its_history_fit_beside_the_browsers_bars(open_link):
    game = open_link("v1/15x15k5/h8,i9,h9,h7,i8,g8,j7,k6,g10,k11/at10/X/off", has_touch=True)
    steps = game.page.get_by_role("listitem")
    for width, height in [(667, 331), (667, 375), (740, 280), (844, 340), (320, 568)]:
        game.page.set_viewport_size({"width": width, "height": height})
        assert game.page.locator(".frame").evaluate(HIDDEN) == 0
        heights = [step.bounding_box()["height"] for step in steps.all()]
        assert max(heights) == pytest.approx(heights[0], abs=1), "a row wraps"


def test_a_notice_covers_nothing_and_goes_at_the_next_move(open_link):
    game = open_link("v1/3x3/a1,a1/at2/X/off", viewport=UPRIGHT)
    notice = game.page.locator(".notice")
    expect(notice).to_be_in_viewport(ratio=1)
    top, height = notice.bounding_box()["y"], notice.bounding_box()["height"]
    for part in game.page.locator(".masthead, .status, .frame, .controls, .settings, .card").all():
        box = part.bounding_box()
        assert box["y"] + box["height"] <= top or box["y"] >= top + height
    game.play((1, 1))
    expect(game.alert).to_have_count(0)


@pytest.mark.parametrize("text_size", ["100%", "200%"])
def test_no_page_scrolls_sideways_at_320_px(open_link, text_size):
    game = open_link("v1/3x3/a1,b1,c3/at3/O/off", viewport={"width": 320, "height": 640})
    page = game.page

    def overflow():
        page.add_style_tag(content=f"html {{ font-size: {text_size} }}")
        return page.evaluate(OVERFLOW)

    game.field("Show values").check()
    game.enter("Rows", 0)
    expect(game.alert).to_be_visible()
    assert overflow() == 0
    game.button("Set up").click()
    assert page.get_by_role("dialog").evaluate("box => box.scrollWidth - box.clientWidth") == 0
    sizes = "fields => fields.map(field => parseFloat(getComputedStyle(field).fontSize))"
    assert min(page.locator("input, select, textarea").evaluate_all(sizes)) >= 16
    game.press("Escape")
    page.get_by_role("link", name="Board sizes").click()
    expect(page.get_by_role("table")).to_be_visible()
    assert overflow() == 0


def test_board_sizes_keeps_its_numbers_in_view(visit, production):
    page = visit(f"{production.url}sizes/", is_game=False, viewport={"width": 667, "height": 375})
    page.locator(".findings").evaluate("box => { box.scrollIntoView(); box.scrollTo(999, 999) }")
    for role in ("rowheader", "columnheader"):
        expect(page.get_by_role(role, name="12")).to_be_in_viewport(ratio=1)


def test_a_short_screen_scrolls_to_a_notice_and_to_the_turning_point(open_link):
    game = open_link("v1/3x3/a1,a1/at2/X/off", viewport={"width": 375, "height": 553})
    expect(game.alert).to_be_in_viewport(ratio=1)
    game.choose("Off")
    game.expect_link("v1/3x3/-/at0/X/off")
    game.play((1, 1), (1, 2), (3, 3))
    game.field("Show values").check()
    game.button("Turning point").click()
    expect(game.page.locator(".frame")).to_be_in_viewport(ratio=1)
