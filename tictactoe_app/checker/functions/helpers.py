"""Finds the functions that a player is built on: the winner's, and minimax."""

import re
from collections.abc import Sequence
from functools import cache
from typing import get_args

from tictactoe_app.checker.running.process import FileProcess
from tictactoe_app.checker.running.reply import Replies
from tictactoe_app.game import CLASSIC, EMPTY, Position, Size

from . import names
from .calling import DIMENSIONS, Calling
from .exam import winner_positions
from .forms import FORMS, STANDARD, Form, Viewpoint, is_written, likeliest_forms
from .player import MOST, PROBES, FoundPlayer
from .trial import Attempt, Task, best, trial

WIDE = Size(3, 6)


def find_winners(file: FileProcess, player: FoundPlayer | None, size: Size) -> list[Calling]:
    """The way to call each function that names the winner. `size` is the one to be checked."""
    found = []
    player = None if player and player.calling.is_adapter else player
    for name in names.named(file.functions, names.WINNERS):
        # One that takes a player says whether that one has won, so it gets the one who has moved.
        ways = [way for way in file.ways(name) if way.is_standard or not way.takes("mover")]
        ways = [way for way in ways if not way.takes("x_moves", "o_moves")]
        if ways and (calling := _winner(file, ways, player, size)):
            found.append(calling)
    return found


def _winner(
    file: FileProcess, ways: Sequence[Calling], player: FoundPlayer | None, size: Size
) -> Calling | None:
    if ways[0].is_standard and (
        player.calling.form == STANDARD if player else is_written(EMPTY, file.source)
    ):
        return ways[0]
    groups = _forms(file, player and player.calling)
    # It may work on "-" alone, which the player never gives it.
    if player and not player.sees_wins and player.calling.form != STANDARD:
        groups = [[player.calling.form], *groups]
    made = trial(file, _winner_task(CLASSIC), ways, groups)
    if not best(made).fit:
        return ways[0] if ways[0].is_standard else _never_wins(made)
    calling = best(made).calling
    # Rows can be told from columns only on a board that is not square.
    if calling.is_told(WIDE) or calling.is_told(size):
        other_size = WIDE if calling.is_told(WIDE) else size
        sized = [way for way in ways if way.takes(*DIMENSIONS)]
        return best(
            trial(file, _winner_task(other_size), [calling, *sized], [[calling.form]])
        ).calling
    return calling


def _never_wins(made: Sequence[Attempt]) -> Calling | None:
    """The course's function is no misfit if it takes the board calmly, and is merely wrong."""
    calling, replies, _ = made[0]
    is_calm = not any(reply.failure for reply in replies.values())
    return calling if is_calm and names.is_named(calling.name, names.COURSE_WINNERS) else None


def find_scorer(file: FileProcess, player: Calling | None) -> Calling | None:
    """The way to call a minimax that returns a score."""
    counts_down = re.search(r"(?i)(depth|level|ply|\bd) ?- ?1\b", file.source)
    task = Task([*_won(CLASSIC), *PROBES], _viewpoints, _scorer_fit)
    for name in names.named(file.functions, names.SCORERS):
        ways = [way for way in file.ways(name) if not way.takes("zero" if counts_down else "area")]
        if ways and not (player and name == player.name):
            attempt = best(trial(file, task, ways, _forms(file, player)))
            if attempt.fit:
                return attempt.calling
    return None


def _forms(file: FileProcess, player: Calling | None) -> Sequence[Sequence[Form]]:
    """A helper gets the player's board, unless the file turns that into the course's."""
    if not player or player.is_adapter:
        return likeliest_forms(file.source)
    own = player.form
    empties = [own.empty, EMPTY] if is_written(EMPTY, file.source) else [own.empty]
    return [[own, *(form for form in FORMS if form.empty in empties and form.x == own.x)]]


@cache
def _won(size: Size) -> Sequence[Position]:
    won = [each for each in winner_positions(size) if each.winner]
    return won[:: len(won) // 23 + 1]


def _winner_task(size: Size) -> Task:
    still_open = PROBES if size == CLASSIC else []
    return Task([*_won(size), *still_open], lambda way: [way], _winner_fit)


def _winner_fit(calling: Calling, replies: Replies) -> float:
    right = [each for each, reply in replies.items() if calling.names_the_winner(each, reply)]
    # Under another name it may well mean something else, such as whether X has won.
    needed = 1 / 8 if names.is_named(calling.name, names.COURSE_WINNERS) else 0.6
    return len(right) / len(replies) if _share_of_won(right, replies) >= needed else 0


def _viewpoints(way: Calling) -> list[Calling]:
    return [way._replace(viewpoint=viewpoint) for viewpoint in get_args(Viewpoint)]


def _scorer_fit(calling: Calling, replies: Replies) -> float:
    right = [each for each, reply in replies.items() if calling.scores_right(each, reply)]
    return len(right) / len(replies) if _share_of_won(right, replies) >= MOST else 0


def _share_of_won(right: Sequence[Position], replies: Replies) -> float:
    return sum(each.is_over for each in right) / max(sum(each.is_over for each in replies), 1)
