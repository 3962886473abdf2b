"""Finds out whether a button with an unknown label has any part in the game."""

from collections import Counter
from contextlib import suppress

from .controls import Control
from .early_verdict import EarlyVerdict
from .game import Game

MAX_BUTTONS = 8  # Others stay unknown.
# The moves before the button, and how often it is pressed. A second press may confirm the first.
TRIALS = ((0, 1), (1, 1), (1, 2))


async def find_idle_buttons(game: Game) -> None:
    """Notes the unknown buttons that change neither the board, nor who moves, nor the controls."""
    unknown = (each for each in game.controls if each.role == "unknown" and not each.is_field)
    for label in list(dict.fromkeys(each.label for each in unknown))[:MAX_BUTTONS]:
        with suppress(EarlyVerdict):
            for moves, presses in TRIALS:
                if await _trial(game, label, moves, presses) != await _trial(game, label, moves, 0):
                    break
            else:
                game.idle_labels.add(label)


async def _trial(game: Game, label: str, moves: int, presses: int) -> list[object]:
    """Returns what is seen after the presses, after a move, and after a move in the next game."""
    await game.start()
    for _ in range(moves):
        await _click_any(game)
    namesakes = [each for each in game.tab.view.controls if each.label == label]
    # One that cannot be pressed, or that has namesakes, is not known by this trial.
    is_tried = len(namesakes) == 1 and not namesakes[0].element.is_disabled
    if presses and not is_tried and (moves or namesakes):
        return []
    for _ in range(presses if namesakes else 0):
        if button := _at_the_place_of(namesakes[0], game):
            await game.tab.press(button)
    seen = [_sight(game), await _click_any(game)]
    # A setting may apply only to the next game.
    if buttons := game.tab.view.with_role("apply") + game.tab.view.with_role("reset"):
        await game.tab.press(buttons[0])
        seen += [_sight(game), await _click_any(game)]
    return seen


def _at_the_place_of(button: Control, game: Game) -> Control | None:
    """Finds the button again, since a press may have changed its label."""
    controls = game.tab.view.controls
    same = [each for each in controls if each.label == button.label]
    return next(
        iter(same or (c for c in controls if c.element.index == button.element.index)), None
    )


async def _click_any(game: Game) -> object:
    if empty := game.position.empty_squares:
        await game.tab.click(empty[0])
        return game.position.squares[empty[0]], _sight(game)
    return None


def _sight(game: Game) -> object:
    """Counts the marks, since the computer may choose its square by chance."""
    others = [each for each in game.tab.view.controls if each.role != "history"]
    return game.position.size, Counter(game.position.squares), len(others)
