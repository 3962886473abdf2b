"""Games to review, and the review as the page runs it."""

from functools import reduce
from random import Random

from tictactoe_app.advice.searches.review import Reviewer
from tictactoe_app.game import Position
from tictactoe_app.game.timeline import Step, after_move

# The position after #5 is there again after #11, and O leaves X's open three alone both times.
REPEATS = "v1/14x14k5/h8,g7,i8,h7,j8,a14,n14,13x15k5,o1,o13,14x14k5,a1/at12/X/off"
# X has a win at #11 and plays elsewhere, and is lost before #15.
WIN_LET_GO = (
    "v1/15x15k5/h8,g8,i8,j8,h9,h10,j6,j7,k11,l12,e5,h7,d12,g9,l4,i7,m13,k7,c3,g7/at20/X/off"
)
# X is lost before #23, which takes a long search to prove.
LOST_EARLIER = (
    "v1/15x15k5/h8,h10,i9,j10,g10,g9,f8,g8,e5,f6,h11,i11,k13,f9,e10,g5,g7,h6,i7,i6,g6,j7,"
    "j5,h5,k8,h4,i3,h3,h2,h7/at30/X/off"
)


def history_of(size, *squares):
    return reduce(after_move, squares, (Step(Position.empty(size)),))


def random_game(size, seed):
    history, chance = history_of(size), Random(seed)
    while not history[-1].position.is_over:
        history = after_move(history, chance.choice(history[-1].position.empty_squares))
    return history


def reviewed(history, limit, analyses=()):
    analyses = dict(analyses)
    while (reviewer := Reviewer(history, analyses)).unchecked:
        found = reviewer.next_search()(limit)
        assert not found.items() <= analyses.items(), "the review goes round in circles"
        analyses = analyses | found
    return reviewer
