"""assets/scripts/tree.jsx, as Reflex sees it."""

from dataclasses import dataclass
from typing import Annotated, Any

import reflex as rx
from reflex.event import EventChain, passthrough_event_spec
from reflex.vars import VarData
from reflex.vars.function import ArgsFunctionOperation, FunctionStringVar

from tictactoe_app.state.tree.state import TreeState
from tictactoe_app.state.tree.views import TreeView

from .scripts import FOLDER

SCRIPT = f"{FOLDER}/tree.jsx"
_IMPORTS = VarData(imports={SCRIPT: ["usePage", "isWaiting", "choose"]})


@dataclass(frozen=True)
class Page:
    link: str | None  # None until the browser has read its address
    is_pruning: bool
    view: TreeView  # null until the server has answered for this link


def _from_page(expression: str, kind: type) -> Any:
    hook = VarData.merge(_IMPORTS, VarData(hooks={"const treePage = usePage();": None}))
    return rx.Var(expression, _var_type=kind, _var_data=hook).guess_type()


PAGE: Page = _from_page("treePage", Page)
IS_WAITING: bool = _from_page("isWaiting(treePage)", bool)


def choose(**changes: object) -> Any:
    """An event that the browser handles itself: it changes `line` or `is_pruning`."""
    call: rx.Var[None] = FunctionStringVar.create("choose", _var_data=_IMPORTS).call(changes)
    return ArgsFunctionOperation.create((), call).to(EventChain)


class Conversation(rx.Component):
    library = SCRIPT
    tag = "Conversation"
    connection: rx.Var[str]
    answer: rx.Var[TreeView]
    on_ask: Annotated[rx.EventHandler, passthrough_event_spec(str, list[int], bool)]


class Rows(rx.Component):
    library = SCRIPT
    tag = "Rows"


def conversation() -> rx.Component:
    return Conversation.create(
        connection=TreeState.router.session.session_id,
        answer=TreeState.view,
        on_ask=TreeState.show,
    )
