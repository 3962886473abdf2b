from playwright.sync_api import expect

GAME = "v1/3x3/a1,b2/at2/X/rules"


def dialog_of(game, button="Set up"):
    game.button(button).click()
    dialog = game.page.get_by_role("dialog", name="Set up")
    return dialog, dialog.get_by_role("textbox", name="Board")


def test_a_position_is_clicked_together_by_keyboard_and_played_on(open_link):
    game = open_link(GAME)
    dialog, text = dialog_of(game)
    expect(text).to_have_value("X--\n-O-\n---")
    expect(game.button("Mark at row 1, column 1: X")).to_be_visible()
    with game.lagging():
        game.press("Tab", "Enter", "Enter", "End", "Enter", "ArrowDown", "Space", "Space")
    expect(text).to_have_value("--X\n-OO\n---")
    dialog.get_by_role("radio", name="O").check()
    game.button("Start from here").press("Enter")
    expect(dialog).to_have_count(0)
    expect(game.button("Set up")).to_be_focused()
    game.expect_step(0)
    game.expect_status("Next player: O your turn")
    game.page.reload()
    game.ready().button("Add a column").click()
    game.expect_step(1)
    game.play((2, 1))
    game.expect_status("Winner: O")
    game.button("Reset").click()
    game.expect_link("v1/3x4/-/at0/X/rules")


def test_a_refusal_keeps_the_text_and_escape_changes_nothing(open_link):
    game = open_link(GAME)
    dialog, text = dialog_of(game)
    text.fill("1 2 0\n0 1 0\n0 0 2")
    game.button("Start from here").click()
    expect(dialog.get_by_role("alert")).to_contain_text("X")
    expect(text).to_have_value("1 2 0\n0 1 0\n0 0 2")
    text.fill("X| | \n |O| \n | |X")
    expect(game.button("Mark at row 3, column 3: X")).to_be_visible()
    expect(dialog.get_by_role("radio", name="O")).to_be_checked()
    game.press("Escape")
    expect(dialog).to_have_count(0)
    game.choose("Easy")
    game.expect_link(GAME.replace("rules", "easy"))


def test_a_broken_link_is_mended_and_opens_as_its_game(open_link):
    game = open_link("v1/3x3/a1,b2/at")
    expect(game.alert).to_contain_text("cut short")
    game.page.reload()
    _, text = dialog_of(game.ready(), "Mend it in Set up")
    expect(text).to_have_value("v1/3x3/a1,b2/at")
    text.fill(f"https://game.example/#{GAME}).")
    game.button("Start from here").click()
    game.expect_link(GAME)
    expect(game.alert).to_have_count(0)
    expect(game.button("Set up")).to_be_focused()


def test_the_steps_that_can_be_read_open_from_the_message_and_from_the_dialog(open_link):
    game = open_link("v1/3x3/a1,b2,c")
    game.button("Open the 2 readable steps").click()
    game.expect_link("v1/3x3/a1,b2/at2/X/minimax")
    expect(game.alert).to_have_count(0)
    game.choose("Rules")
    dialog, text = dialog_of(game)
    text.fill("https://game.example/#v1/4x4/a1,b2,c3/a")
    game.button("Open the 3 readable steps").click()
    expect(dialog).to_have_count(0)
    game.expect_link("v1/4x4/a1,b2,c3/at3/O/rules")


def test_only_the_user_and_the_text_change_who_moves_and_in_a_row(open_link):
    game = open_link(GAME)
    dialog, text = dialog_of(game)

    def expect_read(caption, side):
        expect(dialog.get_by_text(caption)).to_be_visible()
        expect(dialog.get_by_role("radio", name=side)).to_be_checked()

    def start_after_a_click(link):
        game.button("Mark at row 1, column 2").click()
        game.button("Start from here").click()
        game.expect_link(link)

    expect_read("3×3", "X")
    start_after_a_click("v2/3x3/XX2O4/X/-/at0/X/rules")

    dialog_of(game)
    text.fill("v1/5x5k4/a1,b2/at2/X/off")
    expect(dialog.get_by_label("In a row")).to_have_value("4")
    start_after_a_click("v2/5x5k4/XX4O18/X/-/at0/X/rules")

    dialog_of(game)
    dialog.get_by_role("radio", name="O").check()
    text.fill("--/--")
    expect_read("2×2", "O")
    dialog.get_by_role("radio", name="X").check()
    text.fill("Current player: O\nO--\n---")
    expect_read("2×3", "O")
    start_after_a_click("v2/2x3k4/OX4/O/-/at0/O/rules")


def test_a_board_after_the_hash_is_a_set_up_with_no_mistakes(open_link):
    game = open_link("XO-/-X-/---")
    game.expect_board("XO-/-X-/---")
    game.expect_step(0)
    expect(game.page.get_by_text("You are O")).to_be_visible()


def test_it_follows_a_resize_and_a_paste_is_not_lost_to_an_early_click(open_link):
    game = open_link(GAME)
    game.field("Rows").fill("4")
    dialog, text = dialog_of(game)
    expect(text).to_have_value("X--\n-O-\n---\n---")
    expect(game.button("Mark at row 4, column 1")).to_be_visible()
    with game.lagging():
        text.fill("X-----/------")
        game.button("Mark at row 1, column 2").click()
        game.page.evaluate("__reflex_otel.onSocketDisconnect()")  # as when the line drops
        game.button("Mark at row 1, column 2").click()
        game.page.evaluate("__reflex_otel.onSocketConnect()")
    dialog.get_by_label("In a row").fill("5")
    expect(dialog.get_by_text("2×6, 5 in a row wins")).to_be_visible()
    game.button("Start from here").click()
    game.expect_link("v2/2x6k5/X11/O/-/at0/O/rules")


def test_typing_keeps_who_moves_and_an_unreadable_text_looks_wrong(open_link):
    game = open_link(GAME)
    dialog, text = dialog_of(game)
    caption, side = dialog.locator("figcaption"), dialog.get_by_role("radio", checked=True)
    expect(caption).to_contain_text("3×3")
    calm = caption.evaluate("caption => getComputedStyle(caption).color")
    game.press("ControlOrMeta+End", "Backspace")
    expect(caption).to_contain_text("Ragged rows")
    expect(caption).not_to_have_css("color", calm)
    expect(text).to_have_attribute("aria-invalid", "true")
    game.press("X")
    expect(game.button("Mark at row 3, column 3: X")).to_be_visible()
    expect(side).to_have_accessible_name("X")

    game.press("Enter")
    text.press_sequentially("O to move")
    expect(side).to_have_accessible_name("O")
    dialog.get_by_role("radio", name="X").check()
    text.press("!")
    game.button("Start from here").click()
    game.expect_link("v2/3x3/X3O3X/X/-/at0/X/rules")
