"""Tries the tutorial's time travel. No challenge asks for it, so a fault is only a remark."""

from .early_verdict import EarlyVerdict, as_clause
from .exploring import number_of
from .game import Game


async def remark_on_time_travel(game: Game) -> None:
    try:
        await game.start()
        await game.play(0)
        await game.play(game.position.empty_squares[-1])
    except EarlyVerdict:
        return  # The challenges will report that.
    if what := await _fault(game):
        game.tab.remarks.add(f"Time travel is broken: {what}.")


async def _fault(game: Game) -> str:
    """Goes to the start and back again, and returns what went wrong."""
    played, entries = game.position, game.tab.view.with_role("history")
    if not entries or number_of(start := min(entries, key=number_of)):
        return ""
    try:
        await game.tab.press(start)
        if game.position.has_marks:
            return f"{start.name} leaves marks on the board"
        # Some apps drop the later moves at once, which is a choice and no fault.
        last = max(game.tab.view.with_role("history"), key=number_of, default=start)
        if number_of(last) < max(1, *map(number_of, entries)):
            return ""
        await game.tab.press(last)
        return (
            "" if game.position == played else f"{last.name} shows another board than that move's"
        )
    except EarlyVerdict as early:
        return as_clause(early.verdict.why) if early.verdict.is_met is False else ""
