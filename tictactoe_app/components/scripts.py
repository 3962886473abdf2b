"""The small React components in assets/scripts, as Reflex components. Each is explained there."""

from typing import Annotated, Any

import reflex as rx
from reflex.event import EventSpec, no_args_event_spec, passthrough_event_spec
from reflex.vars import VarData

FOLDER = "$/public/scripts"


class Game(rx.Component):
    library, tag = f"{FOLDER}/page.jsx", "Game"
    link: rx.Var[str]
    is_ready: rx.Var[bool]
    keeps_address: rx.Var[bool]
    settings: rx.Var[dict[str, str]]
    self_play: rx.Var[bool]
    replies: rx.Var[int]
    columns: rx.Var[int]
    answered: rx.Var[str]
    is_unreachable: rx.Var[bool]
    on_lost: Annotated[rx.EventHandler, no_args_event_spec]


class ConnectionNotice(rx.Component):
    library, tag = f"{FOLDER}/page.jsx", "ConnectionNotice"


class Notice(rx.Component):
    library, tag = f"{FOLDER}/page.jsx", "Notice"
    text: rx.Var[str]


class CopyLink(rx.Component):
    library, tag = f"{FOLDER}/copy-link.jsx", "CopyLink"
    link: rx.Var[str]
    answered: rx.Var[str]


class WayBack(rx.Component):
    library, tag = f"{FOLDER}/way-back.jsx", "WayBack"
    takes_last_game: rx.Var[bool]


class Checker(rx.Component):
    library, tag = f"{FOLDER}/checker.jsx", "Checker"


class Frame(rx.Component):
    library, tag = f"{FOLDER}/board.jsx", "Frame"
    rows: rx.Var[int]
    columns: rx.Var[int]
    show: rx.Var[int]


class StepList(rx.Component):
    library, tag = f"{FOLDER}/history.jsx", "StepList"
    current: rx.Var[int]
    count: rx.Var[int]
    is_reversed: rx.Var[bool]


class Select(rx.Component):
    library, tag = f"{FOLDER}/fields.jsx", "Select"
    name: rx.Var[str]
    options: rx.Var[dict[str, str]]
    value: rx.Var[str]
    answered: rx.Var[str]
    on_choose: Annotated[rx.EventHandler, passthrough_event_spec(str)]


class Checkbox(rx.Component):
    library, tag = f"{FOLDER}/fields.jsx", "Checkbox"
    value: rx.Var[bool]
    answered: rx.Var[str]
    on_choose: Annotated[rx.EventHandler, passthrough_event_spec(bool)]


class Toggle(Checkbox):
    tag = "Toggle"
    on: rx.Var[str]
    off: rx.Var[str]


class Stepper(rx.Component):
    library, tag = f"{FOLDER}/fields.jsx", "Stepper"
    name: rx.Var[str]
    value: rx.Var[str]
    now: rx.Var[int]
    max: rx.Var[int]
    smaller: rx.Var[str]
    larger: rx.Var[str]
    answered: rx.Var[str]
    on_enter: Annotated[rx.EventHandler, passthrough_event_spec(str)]
    on_nudge: Annotated[rx.EventHandler, passthrough_event_spec(bool, str)]


class More(rx.Component):
    library, tag = f"{FOLDER}/fields.jsx", "More"
    opens: rx.Var[bool]


class Watch(rx.Component):
    library, tag = f"{FOLDER}/watch.js", "Watch"
    value: rx.Var[str]
    on_change: Annotated[rx.EventHandler, no_args_event_spec]


class OwnMarks:
    """The hook `useOwnMarks`: the board's rows, with the user's clicks shown at once."""

    def __init__(self, rows: Any, next_marks: Any, answered: Any) -> None:
        call = f"const ownMarks = useOwnMarks({rows!s}, {next_marks!s}, {answered!s})"
        hook = VarData(hooks={call: None}, imports={f"{FOLDER}/board.jsx": "useOwnMarks"})
        data = VarData.merge(
            *(var._get_all_var_data() for var in (rows, next_marks, answered)), hook
        )
        self.rows = rx.Var("ownMarks.rows", _var_data=data).to(list[list[str]])

    def add(self, row: rx.Var[Any], column: rx.Var[Any]) -> EventSpec:
        return rx.call_function(rx.Var(f"() => ownMarks.add([{row!s}, {column!s}])"))
