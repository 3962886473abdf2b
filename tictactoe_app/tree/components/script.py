"""The Game tree page's scripts in assets/scripts/, as Reflex sees them."""

from dataclasses import dataclass
from typing import Annotated, Any

import reflex as rx
from reflex.event import EventChain, passthrough_event_spec
from reflex.vars import VarData
from reflex.vars.function import FunctionStringVar

from tictactoe_app.components.scripts import FOLDER
from tictactoe_app.tree.state import TreeState
from tictactoe_app.tree.views.page import TreeView
from tictactoe_app.tree.views.steps import SearchStep

SCRIPT = f"{FOLDER}/tree.jsx"
SCROLLING = f"{FOLDER}/tree-scrolling.jsx"
_HOOK = VarData(imports={SCRIPT: ["usePage"]}, hooks={"const treePage = usePage();": None})


@dataclass(frozen=True)
class PageView:
    choices: dict[str, str]  # as in the address
    view: TreeView  # null until the server has answered for this link
    is_waiting: bool
    shows_code: bool
    step: SearchStep  # null unless the user is going through the calls
    has_next: bool
    explains_step: bool  # whether the bar's sentence is about the step, not about a board


PAGE: Any = rx.Var("treePage", _var_type=PageView, _var_data=_HOOK).guess_type()


def is_known(line: object) -> Any:
    """Whether that board's score is on show, neither hidden nor still to be found."""
    return FunctionStringVar.create("treePage.isKnown", _var_data=_HOOK).call(line).to(bool)


def in_browser(function: str, *arguments: object) -> Any:
    """An event that the script handles itself. The browser's event is the last argument."""
    imports = VarData(imports={SCRIPT: [function]})
    handler: Any = FunctionStringVar.create(function, _var_data=imports)
    return handler.partial(*arguments).to(EventChain)


class Conversation(rx.Component):
    library, tag = SCRIPT, "Conversation"
    connection: rx.Var[str]
    answer: rx.Var[TreeView | None]
    on_ask: Annotated[rx.EventHandler, passthrough_event_spec(str, str)]


class Bar(rx.Component):
    library, tag = SCROLLING, "Bar"


class Rows(rx.Component):
    library, tag = SCROLLING, "Rows"


class CodeLines(rx.Component):
    library, tag = SCROLLING, "CodeLines"


class Invitation(rx.Component):
    library, tag = f"{FOLDER}/tree-invitation.jsx", "Invitation"


class TreeLink(rx.Component):
    library, tag = SCRIPT, "TreeLink"
    to: rx.Var[str]


def conversation() -> rx.Component:
    return Conversation.create(
        connection=TreeState.router.session.session_id,
        answer=TreeState.view,
        on_ask=TreeState.show,
    )
