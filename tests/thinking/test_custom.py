import asyncio
from contextlib import closing

import pytest

from support.player_files import (
    FIRST_EMPTY,
    HANGS_AFTER_A_CORNER,
    doing,
    is_running,
    pids_in,
    wait_until,
    write,
)
from tictactoe_app.game import Position
from tictactoe_app.thinking.custom import SANDBOXES, CustomPlayer, require_usable

pytestmark = pytest.mark.slow

EMPTY_BOARD, AFTER_A_CORNER = Position.empty(), Position.parse("X--/---/---")


def test_only_a_file_that_can_play_is_usable(tmp_path):
    require_usable(write(tmp_path, FIRST_EMPTY))
    with pytest.raises(ValueError, match="NameError on line 1"):
        require_usable(write(tmp_path, "oops"))
    with pytest.raises(ValueError, match="no function find_best_move"):
        require_usable(write(tmp_path, "def calculate_winner(squares): pass"))


def test_many_visitors_get_their_own_answers_from_a_few_processes(tmp_path):
    async def crowd():
        boards = ["O" * n + "-" * (19 - n) + "/" for n in range(19)] * 3
        positions = [Position.parse(board, "X", 19) for board in boards]
        return await asyncio.gather(*map(player.decide, positions))

    with closing(CustomPlayer(write(tmp_path, HANGS_AFTER_A_CORNER))) as player:
        decisions = asyncio.run(crowd())
    assert [decision.move for decision in decisions] == list(range(19)) * 3
    assert decisions[1].explanation == "mine.py played row 1, column 2."
    assert 0 < len(pids_in(tmp_path)) <= SANDBOXES
    assert not any(map(is_running, pids_in(tmp_path)))


@pytest.mark.parametrize(
    ("statement", "why"),
    [
        ("raise OSError(f'no {__file__}')", "raised OSError on line 3 (no mine.py)"),
        ("return None", "gave no square from 0 to 8 (it returned None)"),
        ("os._exit(1)", "crashed, or ended its own process"),
    ],
)
def test_rules_moves_for_a_player_that_fails_and_no_path_is_shown(tmp_path, statement, why):
    with closing(CustomPlayer(write(tmp_path, doing(statement)))) as player:
        decision = asyncio.run(player.decide(AFTER_A_CORNER))
    assert (decision.move, decision.explanation) == (4, f"mine.py {why}, so Rules made this move.")
    assert decision.is_fallback


def test_nobody_waits_in_line_for_longer_than_the_time_limit(tmp_path):
    async def crowd():
        return await asyncio.gather(*(player.decide(AFTER_A_CORNER) for _ in range(20)))

    with closing(CustomPlayer(write(tmp_path, HANGS_AFTER_A_CORNER), seconds=0.3)) as player:
        decisions = asyncio.run(crowd())
    assert {decision.move for decision in decisions} == {4}
    assert "still running after 0.3 s" in decisions[0].explanation
    assert "busy with other games" in decisions[-1].explanation


def test_cancelled_requests_neither_hold_up_nor_spoil_the_next(tmp_path):
    async def visit():
        stuck = [asyncio.create_task(player.decide(AFTER_A_CORNER)) for _ in range(10)]
        await asyncio.to_thread(wait_until, lambda: len(pids_in(tmp_path)) == SANDBOXES)
        hanging = pids_in(tmp_path)
        for task in stuck:
            task.cancel()
        decision = await asyncio.wait_for(player.decide(EMPTY_BOARD), 60)
        await asyncio.to_thread(wait_until, lambda: not any(map(is_running, hanging)))
        return decision

    with closing(CustomPlayer(write(tmp_path, HANGS_AFTER_A_CORNER), seconds=600)) as player:
        assert asyncio.run(visit()).move == 0


def test_a_javascript_file_moves_and_follows_an_edit_to_its_helper(tmp_path):
    source = """
        import { LAST } from "./lib/taste";
        const findBestMove = (squares) => squares[LAST ? "lastIndexOf" : "indexOf"](null);
    """
    with closing(CustomPlayer(write(tmp_path, source, "App.js"))) as player:
        for is_last, move in (("true", 8), ("false", 0)):
            write(tmp_path, f"export const LAST = {is_last};", "lib/taste.js")
            assert asyncio.run(player.decide(EMPTY_BOARD)).move == move


def test_an_edit_is_picked_up_without_a_restart(tmp_path):
    def decision():
        return asyncio.run(player.decide(EMPTY_BOARD))

    uses_helper = "from lib import helper\ndef find_best_move(squares):\n    return helper.MOVE"
    with closing(CustomPlayer(write(tmp_path, FIRST_EMPTY))) as player:
        assert decision().move == 0
        write(tmp_path, "def find_best_move(")
        assert "SyntaxError on line 1" in decision().explanation
        write(tmp_path, "MOVE = 7", "lib/helper.py")
        write(tmp_path, uses_helper)
        assert decision().move == 7
        write(tmp_path, "MOVE = 4 + 4", "lib/helper.py")
        assert decision().move == 8
        (tmp_path / "mine.py").unlink()
        assert "could not be opened" in decision().explanation
