"""The page in a browser that WebDriver drives, by role and accessible name as in game_page.py."""

from contextlib import suppress

from .game_page import READ_BOARD
from .servers import wait_until
from .webdriver import DriverError

KEYS = {
    "Tab": "\ue004",
    "Enter": "\ue006",
    "Control": "\ue009",
    "Space": "\ue00d",
    "End": "\ue010",
    "Left": "\ue012",
    "Right": "\ue014",
    "Down": "\ue015",
}
NAME = "(element => (element.getAttribute('aria-label') ?? element.textContent).trim())"
FIND = f"""return [...document.querySelectorAll('button:enabled, a[href]')]
    .find(element => {NAME}(element).startsWith(arguments[0]))"""


class DrivenPage:
    def __init__(self, send):
        self.send = send

    def run(self, script, *arguments):
        return self.send("ExecuteScript", script=script, args=arguments)

    def expect(self, script, wanted):
        """Waits until the script gives `wanted`. It may fail meanwhile, as a page is loading."""
        seen = None

        def is_there():
            nonlocal seen
            with suppress(DriverError):
                seen = self.run(f"return {script}")
            return seen == wanted

        with suppress(TimeoutError):
            wait_until(is_there, wanted)
        assert seen == wanted

    def open(self, url):
        self.send("Navigate", url="about:blank")
        self.send("Navigate", url=url)

    def find(self, name):
        """The enabled button or link whose name starts so."""
        return wait_until(lambda: self.run(FIND, name), f"{name!r} can be used")

    def click(self, name):
        [reference] = self.find(name).values()
        self.send("ElementClick", id=reference)

    def play(self, row, column):
        self.click(f"Row {row}, column {column}: empty")

    def press(self, *chords):
        """Each chord is a key, or keys with + between them."""
        actions = []
        for chord in chords:
            keys = [KEYS.get(key, key) for key in chord.split("+")]
            actions += [{"type": "keyDown", "value": key} for key in keys]
            actions += [{"type": "keyUp", "value": key} for key in reversed(keys)]
        self.send("PerformActions", actions=[{"type": "key", "id": "keys", "actions": actions}])

    def focused(self):
        return self.run(f"return {NAME}(document.activeElement)")

    def expect_focus(self, name):
        self.expect(f"{NAME}(document.activeElement).slice(0, {len(name)})", name)

    def expect_board(self, board):
        self.expect(f"({READ_BOARD})()", board)

    def expect_link(self, link):
        self.expect("location.hash", f"#{link}")

    def expect_text(self, text, within="body"):
        shown = f"document.querySelector({within!r}).innerText"
        self.expect(f"{shown}.includes({text!r}) ? {text!r} : {shown}", text)

    def expect_clipboard(self, text):
        """Pastes, as a user would, into a page of its own."""
        self.send("Navigate", url="data:text/html,<textarea></textarea>")
        self.run("document.querySelector('textarea').focus()")
        self.press("Control+v")
        self.expect("document.querySelector('textarea').value", text)
