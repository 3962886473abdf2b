"""The path of examples that takes a newcomer from the simplest tree to the depth limit."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from tictactoe_app.game import Position
from tictactoe_app.game.link import write_link
from tictactoe_app.game.match import Match
from tictactoe_app.tree.recorder.recording import Variant


class Example(NamedTuple):
    title: str
    board: str  # X is to move
    choices: str
    caption: str  # it gives no score, since a student's edit can change those
    is_for_any_limit: bool = False
    is_for_any_order: bool = True

    @property
    def position(self) -> Position:
        return Position.parse(self.board, "X")

    def holds_for(self, variant: Variant) -> bool:
        """Returns whether the caption is true with this Depth limit and Move order."""
        limit_fits = self.is_for_any_limit or variant.depth_limit is None
        return limit_fits and (self.is_for_any_order or not variant.is_centre_first)


EXAMPLES = {
    "win": Example(
        "A win at once",
        "XOX/OOX/O--",
        "code=on",
        "Minimax tries every move, plays on to the end, and gives each finished game a score. "
        "X wants the highest score, so it takes the move that wins. "
        "Press Next call to watch the code find it.",
    ),
    "opponent": Example(
        "The opponent chooses",
        "XOO/-X-/-XO",
        "code=on",
        "Now O has a choice too, and O wants the lowest score. "
        "So each move of X is worth only the lowest score below it. "
        "X takes the highest of those, which is the block.",
    ),
    "depth": Example(
        "A quick win",
        "XO-/OO-/-XX",
        "hide_scores=on&code=on",
        "X can win now or later, and a win scores less the deeper it lies, so X does not put it "
        "off. Your turn: the finished games have their scores. "
        "Work out the rest from the bottom up, and press a board to check.",
    ),
    "cut": Example(
        "A cut",
        "XOX/OO-/-X-",
        "alpha_beta=on&code=on",
        "Alpha-beta finds the same move with less work. The first move gives X a draw. "
        "After the second, O's first reply wins, so X will never play it and the search "
        "skips O's other reply: a cut.",
        is_for_any_order=False,
    ),
    "order": Example(
        "Order matters",
        "X-O/OOX/-X-",
        "alpha_beta=on&code=on",
        "A cut needs a good move to have been found already. Row by row, nothing is cut here. "
        "Set Move order to “Centre, corners, edges”: the block comes first, and two cuts follow.",
    ),
    "limit": Example(
        "Look ahead",
        "---/---/---",
        "limit=1&code=on",
        "Most games are too large to search to the end. "
        "A depth limit stops early and guesses, here by the lines that each side can still make. "
        "Raise Depth limit to see the guess change and the work grow.",
        is_for_any_limit=True,
    ),
}
EXERCISE = "depth"  # With Hide scores ticked, its finished games keep their scores.
CHANGED = "With this Depth limit or Move order, the tree is no longer that of the example."


@dataclass(frozen=True)
class Caption:
    number: int  # from 1
    title: str
    text: str
    given: list[str]  # the boards whose scores Hide scores leaves on show
    restart_address: str = ""  # only if a choice has changed the example
    next_title: str = ""  # "" on the last example
    next_address: str = ""


def address_of(name: str) -> str:
    """Returns the part of an example's address that follows /tree/."""
    example = EXAMPLES[name]
    return f"?{example.choices}&example={name}#{write_link(Match().start_from(example.position))}"


def caption_for(name: str, top: Position, variant: Variant, endings: list[str]) -> Caption | None:
    """Returns the example's caption, unless the address has another board than the example's.

    `endings` are the boards on the page whose games are over.
    """
    if name not in EXAMPLES or EXAMPLES[name].position != top:
        return None
    names, example = list(EXAMPLES), EXAMPLES[name]
    number = names.index(name) + 1
    caption = Caption(number, example.title, example.caption, endings if name == EXERCISE else [])
    if not example.holds_for(variant):
        caption = replace(caption, text=CHANGED, restart_address=address_of(name))
    if number == len(names):
        return caption
    after = names[number]
    return replace(caption, next_title=EXAMPLES[after].title, next_address=address_of(after))
