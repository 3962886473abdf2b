"""Changes the board's size, by whatever controls the app has for it."""

from tictactoe_app.game import Size

from .controls import Control
from .early_verdict import Fault, cant_tell
from .game import Game
from .words import Axis, Role


def axes_of(game: Game) -> set[Axis]:
    """Returns the sides of the board that the app has a control for."""
    axes = {control.axis for control in game.controls if control.axis}
    # In "Size: [3] × [3]", the first field has the rows.
    return {"rows", "columns"} if len(axes) > 1 else axes


def allows(game: Game, size: Size) -> bool:
    """Returns whether the size fields' own limits allow this size."""
    for axis, number in _numbers_for(game, size).items():
        for field in (each for each in _controls_for(game, axis) if each.is_field):
            highest = field.element.attributes.get("max", "")
            if _text_for(field, number) is None or (highest.isdecimal() and number > int(highest)):
                return False
    return True


async def ask_for_size(game: Game, old: Size, new: Size) -> None:
    """Does what a user would do to get the size. The caller must check whether it worked."""
    tab, typed_axis = game.tab, None
    old_numbers = _numbers_for(game, old)
    for axis, number in _numbers_for(game, new).items():
        if change := number - old_numbers[axis]:
            typed_axis = await _set(game, axis, number, change) or typed_axis
    if buttons := tab.view.with_role("apply"):
        await tab.press(buttons[0])
    if typed_axis and _still_has(game, old):
        await tab.press_enter(_control_for(game, typed_axis, "other"))
    # In some apps a new size only applies to the next game.
    buttons = tab.view.with_role("start") + tab.view.with_role("reset")
    if buttons and _still_has(game, old):
        await tab.press(buttons[0])


async def change_size(game: Game, old: Size, new: Size) -> None:
    """Asks for the size, and raises an EarlyVerdict if the board doesn't get it."""
    await ask_for_size(game, old, new)
    board = game.tab.board
    if board.size != new:
        is_turned = board.size == Size(new.columns, new.rows) and not board.is_one_grid
        doubt = "a style may draw its rows as columns" if is_turned else ""
        if board.size == old:
            # A button that does nothing by itself may be the one that applies the size.
            doubt = game.doubt_about_any_control
        why = f"The board is {board.size} when it is set to {new}."
        raise game.verdict_on(Fault(why, f"{new.rows} rows of {new.columns} squares.", doubt=doubt))


def _still_has(game: Game, size: Size) -> bool:
    board = game.tab.view.board
    return board is not None and board.size == size


def _numbers_for(game: Game, size: Size) -> dict[Axis, int]:
    if axes_of(game) == {"size"}:
        return {"size": size.rows}
    return {"rows": size.rows, "columns": size.columns}


async def _set(game: Game, axis: Axis, number: int, change: int) -> Axis | None:
    """Sets one side of the board. Returns the axis if the number was typed into a field."""
    if any(control.is_field for control in _controls_for(game, axis)):
        field = _control_for(game, axis, "other")
        if (text := _text_for(field, number)) is None:
            raise cant_tell(f"{field.name} does not offer {number}.")
        await game.tab.fill(field, text)
        return axis
    for _ in range(abs(change)):
        await game.tab.press(_control_for(game, axis, "more" if change > 0 else "fewer"))
    return None


def _controls_for(game: Game, axis: Axis) -> list[Control]:
    controls = game.tab.view.controls
    own = [control for control in controls if control.axis == axis]
    return own or [control for control in controls if control.axis == "size"]


def _control_for(game: Game, axis: Axis, role: Role) -> Control:
    for control in _controls_for(game, axis):
        if control.role == role:
            return control
    why = f"The page has no control that sets the {axis} now."
    raise game.verdict_on(Fault(why, doubt=game.doubt_about_controls))


def _text_for(field: Control, number: int) -> str | None:
    """Returns what to type, or the option to choose if the field is a list."""
    if field.element.tag != "select":
        return str(number)
    options = (each for each in field.element.options if str(number) in each)
    return min(options, key=len, default=None)
