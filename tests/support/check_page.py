"""The page Check your code, by role and accessible name."""

import re

from playwright.sync_api import expect

PATIENCE = 120_000  # ms: a server builds the page's files for its first visitor


class RunningApp:
    """The student's app, on Check your code or in the class's report."""

    def __init__(self, page):
        self.panel = page.get_by_role("region", name="Running app")
        self.frame = page.get_by_title("App", exact=True)
        self.inside = self.frame.content_frame
        self.squares = self.inside.locator(".square")
        self.console = page.get_by_role("log")

    def expect_board(self, board):
        expect(self.squares).to_have_text([mark.strip("-") for mark in board.replace("/", "")])

    def expect_text(self, text):
        expect(self.panel).to_contain_text(text, timeout=PATIENCE)


class CheckPage:
    def __init__(self, page):
        self.page = page
        self.editor = page.get_by_role("textbox", name="Code")
        self.status = page.get_by_role("status").first
        self.alert = page.get_by_role("alert")
        self.challenges = page.get_by_role("list", name="Challenges").get_by_role("listitem")
        self.report = page.get_by_role("region", name="Report")
        self.marked_lines = page.locator(".check-marked")
        self.app = RunningApp(page)
        expect(self.editor).to_be_visible(timeout=PATIENCE)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def challenge(self, number):
        return self.challenges.nth(number - 1)

    def paste(self, text):
        """Replaces all the code."""
        self.editor.press("ControlOrMeta+a")
        self.editor.evaluate(
            """(editor, text) => {
                const clipboardData = new DataTransfer();
                clipboardData.setData("text/plain", text);
                editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
            }""",
            text,
        )
        return self

    def choose(self, path):
        self.page.get_by_label("A folder" if path.is_dir() else "Your files").set_input_files(path)
        return self

    def drop(self, name, text):
        self.editor.evaluate(
            """(editor, [name, text]) => {
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([text], name));
                editor.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
            }""",
            [name, text],
        )

    def run(self):
        """Presses Run, and returns the app once it runs or has been refused."""
        self.button("Run").click(timeout=PATIENCE)
        expect(self.app.panel).not_to_contain_text("Starting the app", timeout=PATIENCE)
        return self.app

    def check(self):
        """Presses Check, and returns the status once the check has ended."""
        self.button("Check").click(timeout=PATIENCE)
        return self.wait_for_the_end()

    def wait_for_the_end(self):
        expect(self.button("Stop")).to_be_disabled(timeout=PATIENCE)
        return self.status.inner_text()

    def wait_until_ready(self):
        expect(self.status).to_have_text("Ready.", timeout=PATIENCE)
        return self

    def expect_status(self, pattern):
        expect(self.status).to_have_text(re.compile(pattern), timeout=PATIENCE)

    def answers(self):
        """Returns the verdicts in brief, as support.apps.answers does."""
        signs = {"met": "+", "not met": "-", "can't tell": "?"}
        names = [each.get_attribute("aria-label") for each in self.challenges.all()]
        return "".join(signs.get(name.partition(": ")[2], " ") for name in names)
