"""The sentences that the computer says about its moves."""

from tictactoe_app.game import Player, Position, Square, Value, other


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def outcome(mover: Player, value: Value, plies: int | None) -> str:
    """Returns words such as "a win for X in 3 moves", counting the moves of both sides."""
    if value == "draw":
        return "a draw"
    winner = mover if value == "win" else other(mover)
    return f"a win for {winner}" + (f" in {counted(plies, 'move')}" if plies else "")


def won(name: str) -> str:
    return f"{name} took the win."


def blocked(name: str, opponent: Player) -> str:
    return f"{name} blocked {opponent}'s line."


def made_an_open_run(name: str) -> str:
    return f"{name} made a run that is open at both ends."


def blocked_an_open_run(name: str, opponent: Player) -> str:
    return f"{name} blocked {opponent}'s open run."


def built_near_the_marks(name: str) -> str:
    return f"{name} saw no threat, and built near the marks."


def opened(name: str) -> str:
    return f"{name} picked an opening at random."


def followed_the_order(
    is_centre: bool, is_corner: bool, otherwise: str = "the most central square"
) -> str:
    place = "the centre" if is_centre else "a corner" if is_corner else otherwise
    return f"Rules found nothing to win or block, and took {place}."


def proved(name: str, mover: Player, value: Value, plies: int | None) -> str:
    """Says what was proven. `plies` includes the move just made, but the sentence does not."""
    if plies == 1:
        return won(name)
    result = outcome(mover, value, plies - 1 if plies else None)
    return f"{name} proved {result}{' with best play' if value == 'draw' else ''}."


def scored(score: float) -> str:
    return f"Minimax scored this move {score:g}.".replace("-", "−")


def guessed(depth: int, positions: int) -> str:
    effort = f"{counted(depth, 'move')} ahead in {counted(positions, 'position')}"
    return f"The search looked {effort}: no proof."


def chose(name: str, position: Position, square: Square) -> str:
    return f"{name} played {position.size.name_of(square)}."


def no_reason(position: Position, square: Square) -> str:
    return chose("The computer", position, square)


def stood_in(name: str, failure: str) -> str:
    return f"{name} {failure}, so Rules made this move."
