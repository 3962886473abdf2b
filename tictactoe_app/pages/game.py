"""The page that the game is played on. As the tutorial's `Game` does, it hands out the state."""

import reflex as rx
from reflex_components_core.core.banner import has_connection_errors

from tictactoe_app.advice import components as advice
from tictactoe_app.components.board import board
from tictactoe_app.components.controls import controls
from tictactoe_app.components.either import either
from tictactoe_app.components.history import history
from tictactoe_app.components.masthead import in_site, link, masthead
from tictactoe_app.components.offers import offers
from tictactoe_app.components.scripts import CopyLink, Game
from tictactoe_app.components.set_up import fix_link_button, set_up_button
from tictactoe_app.components.settings import settings
from tictactoe_app.components.status import commentary, notices, status
from tictactoe_app.state.game import GameState

IS_LOADED = GameState.is_hydrated & GameState.link.bool()


def game_page() -> rx.Component:
    game_board = board(
        GameState.board,
        GameState.size,
        on_play=GameState.play,
        answered=GameState.answered,
        label_of=advice.label_of,
        point_at=advice.RINGED,
    )
    game = Game.create(
        status(GameState.status, GameState.x_is_next, is_loaded=IS_LOADED),
        game_board,
        controls(advice.hint_button()),
        rx.el.div(
            offers(advice.review_button()),
            notices(GameState.status, fix_link_button()),
            commentary(GameState.status, advice.EXPLANATION, advice.advice(), advice.HAS_ADVICE),
            class_name="below",
        ),
        settings(advice.show_values(), set_up_button(), advice.legend()),
        history(advice.remark_on, advice.review_footer()),
        link=GameState.link,
        is_ready=GameState.is_hydrated,
        keeps_address=GameState.bad_link.bool(),  # so that a reload does not lose it
        settings={
            "speed": GameState.speed,
            "newest_first": GameState.newest_first.to_string(),
            "last_link": GameState.link,
            "dropped_link": GameState.dropped_link,
            **advice.SETTINGS,
        },
        replies=GameState.replies,
        columns=GameState.size.columns,
        self_play=GameState.self_play,
        answered=GameState.answered,
        is_unreachable=has_connection_errors,
        on_lost=GameState.open_address,
    )
    return rx.el.div(
        masthead(
            "Tic-tac-toe",
            link_with_game("Game tree", in_site("/tree/")),
            link_with_game("Board sizes", in_site("/sizes/")),
            CopyLink.create(link=GameState.link, answered=GameState.answered),
        ),
        rx.el.main(game),
        class_name="game-page",
    )


def link_with_game(name: str, path: str) -> rx.Component:
    """Returns a link that carries the game. It leads nowhere until the game is loaded."""
    return link(name, custom_attrs={"href": either(IS_LOADED, f"{path}#{GameState.link}", None)})
