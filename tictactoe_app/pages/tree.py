"""The Game tree page: minimax's scores for the game in the address, level by level."""

import reflex as rx
from reflex_components_core.core.banner import has_connection_errors

from tictactoe_app.components.either import either
from tictactoe_app.components.masthead import masthead
from tictactoe_app.components.scripts import CopyLink, WayBack
from tictactoe_app.tree.components.bar import bar
from tictactoe_app.tree.components.boards import VIEW, tree
from tictactoe_app.tree.components.code import code_panel
from tictactoe_app.tree.components.examples import all_examples, caption_or_invitation
from tictactoe_app.tree.components.script import PAGE, TreeLink, conversation
from tictactoe_app.tree.views.choices import ORDERS
from tictactoe_app.tree.views.page import NoTree

KEY = {
    "MAX and MIN": "Who is to move on the boards of a row: X wants a high score, and O a low one.",
    "Backed up": "The score that the board above takes for its own, along the heavy line.",
    "X wins in 3": "With best play, in three more moves, counting those of both sides.",
    "Guess": "At the depth limit: the lines without an O, less the lines without an X.",
}
ALPHA_BETA_KEY = {
    "α and β": "The best that X and O can already get higher up, as the search reaches a board.",
    "Exact": "Alpha-beta saw enough to settle the score.",
    "≤ and ≥": "Alpha-beta stopped early, with only a bound. “Really” gives minimax's score.",
    "Cut by α, cut by β": "Never tried: the board above had already reached α or β.",
    "Pruned": "Never tried, because of a cut higher up. A grey score is minimax's.",
}
KEYS = "← and → go through the calls, and Esc stops. On a board, arrows move and Enter chooses."


def tree_page() -> rx.Component:
    way_back = WayBack.create("Back to the game")
    return rx.fragment(
        masthead("Game tree", way_back, CopyLink.create(link=""), is_wide=True),
        rx.el.main(
            conversation(),
            rx.cond(
                VIEW,
                rx.fragment(
                    rx.cond(
                        VIEW.no_tree,
                        no_tree(VIEW.no_tree),
                        rx.fragment(caption_or_invitation(), bar(facts())),
                    ),
                    rx.cond(VIEW.rows, tree_and_code()),
                    rx.cond(VIEW.counts, rx.fragment(all_examples(), key())),
                ),
                rx.el.p("Growing the tree…", class_name="tree-loading"),
            ),
            rx.el.p(either(has_connection_errors, "Reconnecting…", ""), role="status"),
            class_name="tree wide",
            data_waiting=PAGE.is_waiting,
        ),
    )


def no_tree(view: NoTree) -> rx.Component:
    return rx.el.div(
        rx.el.h2(view.heading),
        rx.el.p(view.text, role=either(view.is_error, "alert", "note")),
        rx.cond(view.offer, TreeLink.create(view.offer, to=f"#{view.game_link}")),
        class_name="tree-notice card",
    )


def tree_and_code() -> rx.Component:
    return rx.el.div(
        rx.el.div(formulas(), tree(), class_name="tree-figure"),
        rx.cond(PAGE.shows_code & VIEW.code, code_panel()),
        class_name="tree-and-code",
    )


def facts() -> rx.Component:
    counts, usual = VIEW.counts, VIEW.usual_counts
    by_alpha_beta = rx.el.span(rx.el.b(counts.pruned), " by alpha-beta")
    usual_pruned = either(usual.pruned, f" and {usual.pruned}", "")
    return rx.el.div(
        rx.el.p(search_in_words(), class_name="tree-printed"),
        rx.el.p(
            "Positions visited from here: ",
            rx.el.span(rx.el.b(counts.plain), " by plain minimax"),
            rx.cond(counts.pruned, rx.fragment(", ", by_alpha_beta)),
            ".",
            either(usual, f" Row by row with no limit: {usual.plain}{usual_pruned}.", ""),
        ),
        rx.cond(VIEW.warning, rx.el.p(VIEW.warning, role="alert")),
        class_name="tree-facts",
    )


def formulas() -> rx.Component:
    endings = rx.foreach(VIEW.formulas, lambda each: rx.el.span(f"{each[0]} ", rx.el.b(each[1])))
    return rx.el.p(endings, class_name="tree-scores")


def search_in_words() -> str:
    """Stands in for the controls on paper."""
    search = either(PAGE.choices["alpha_beta"], "Alpha-beta", "Minimax")
    order = either(PAGE.choices["order"], ORDERS["centre"], ORDERS[""])
    return f"{search}. Move order: {order}. Depth limit: {PAGE.choices['limit'] | 'None'}."


def key() -> rx.Component:
    def entries(terms: dict[str, str]) -> rx.Component:
        return rx.fragment(*[rx.el.div(rx.el.dt(term), rx.el.dd(terms[term])) for term in terms])

    for_alpha_beta = rx.cond(PAGE.choices["alpha_beta"], entries(ALPHA_BETA_KEY))
    keys = rx.el.div(rx.el.dt("Keys"), rx.el.dd(KEYS), class_name="tree-keys")
    return rx.el.dl(entries(KEY), for_alpha_beta, keys, class_name="tree-key card")
