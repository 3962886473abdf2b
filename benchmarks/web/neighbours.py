"""What the heaviest things that one visitor can do cost a bystander."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from itertools import product
from urllib.parse import quote

import aiohttp

from support.long_games import nearly_full, small_boards
from support.socket_player import SESSION, SocketPlayer
from tictactoe_app.advice.states.hint import HintState
from tictactoe_app.advice.states.review import ReviewState
from tictactoe_app.advice.states.show_values import ShowValuesState
from tictactoe_app.game import Size
from tictactoe_app.state.set_up import SetUpState

HINTS = 80
GOMOKU = "v1/15x15k5/h8,g7/at2/X/minimax"
# 1,000 lines of `X|`, and 1,024 different lines of underscores and blanks.
PASTE = "X|\n" * 1000 + "\n".join("_" + "".join(line) for line in product("_ ", repeat=10))


async def report(http: aiohttp.ClientSession, port: int) -> None:
    def guest(link: str = "") -> SocketPlayer:
        return SocketPlayer(http, port, link)

    async def stall(name: str, deed: Awaitable[object]) -> None:
        waited = await _longest_wait(bystander, deed)
        print(f"Longest wait of a bystander, {name}: {waited * 1000:.0f} ms", flush=True)

    bystander, paster = await guest().join(), await guest().join()
    await stall("with nobody else", asyncio.sleep(2))
    await stall(f"a paste of {len(PASTE):,} characters", _paste(paster))
    linked, large, small = guest(quote(PASTE)), guest(nearly_full()), guest(small_boards(996))
    await stall("a link that carries that paste", linked.join())
    await stall("opening 998 steps of large boards", large.join())
    await stall("a move there", _move(large))
    await stall("opening 996 steps of small boards", small.join())
    await stall("Show values there, to the end of the review", _review(small))
    await stall("a move after that", _move(small))
    await asyncio.gather(*(each.leave() for each in (bystander, paster, linked, large, small)))

    for hints in (0, HINTS):
        player, *askers = [await guest(GOMOKU).join() for _ in range(1 + hints)]
        await asyncio.gather(*map(_ask_for_hint, askers))
        print(f"A reply on 15×15 behind {hints} hints: {await reply_seconds(player):.2f} s")
        await asyncio.gather(*(each.leave() for each in (player, *askers)))


async def reply_seconds(player: SocketPlayer) -> float:
    """How long the computer takes to answer a move in the game `GOMOKU`."""
    start = time.monotonic()
    await player.send("play", square=Size(15, 15).square_at(8, 9))
    await player.until(lambda view: view["step_number"] == 4)
    return time.monotonic() - start


async def _longest_wait(bystander: SocketPlayer, deed: Awaitable[object]) -> float:
    """The bystander always has an event under way, so that it meets every stall of the loop."""
    doing, longest = asyncio.ensure_future(deed), 0.0
    while not doing.done():
        start = time.monotonic()
        await _change(bystander, "newest_first", lambda: bystander.send(f"{SESSION}.toggle_order"))
        longest = max(longest, time.monotonic() - start)
    await doing
    return longest


async def _change(player: SocketPlayer, var: str, send: Callable[[], Awaitable[None]]) -> None:
    before = player.view.get(var)
    await send()
    await player.until(lambda view: view.get(var) != before)


async def _paste(player: SocketPlayer) -> None:
    event = f"{SetUpState.get_full_name()}.read_set_up"
    await _change(player, "preview", lambda: player.send(event, text=PASTE, length=None))


async def _move(player: SocketPlayer) -> None:
    square = "".join(player.view["board"]["rows"]).index("-")
    await _change(player, "step_number", lambda: player.send("play", square=square))


async def _review(player: SocketPlayer) -> None:
    event = f"{ShowValuesState.get_full_name()}.choose_values"
    await _change(player, "show_values", lambda: player.send(event, show=True))
    await player.send(f"{ReviewState.get_full_name()}.check_history")
    await player.until(lambda view: not view["review_wanted"], seconds=120)


async def _ask_for_hint(player: SocketPlayer) -> None:
    state = HintState.get_full_name()
    await _change(player, "hint_wanted", lambda: player.send(f"{state}.ask_for_hint"))
    await player.send(f"{state}.find_hint")
