"""The numbers that tune the engine. They change its speed and its choices, never a proven result.

A *node* is one position that a search visits. The search runs in *rounds*, each with a number of
nodes, and a name that ends in SHARE is a multiple of that number. The look-ahead's weights, which
were fitted to games, are the table in evaluation.py. After a change, run `make check-book`.
"""

# Rounds (questions.py, budget.py)
FIRST_ROUND_NODES = 32
ROUND_GROWTH = 1.5
MIN_PROVER_NODES = 2  # A prover skips a round in which it would get fewer.
CLEAN_UP_TIME = 0.02  # This part of the time is kept for freeing the table after the search.

# How the provers share a round (questions.py, solver.py, analysis.py)
PROVABLE_POTENTIAL = 4  # The full search seldom finishes above this, so its share shrinks.
PROVABLE_SQUARES = 40  # The same holds above this many empty squares.
MANY_EMPTY_SQUARES = 36  # With fewer, the full search is about as quick as the other provers.
CROWDED_THREAT_SHARE = 0.1  # So with fewer, the threat search gets only this.
BLOCKABLE_POTENTIAL = 2.5  # The blocking search is not tried above this.
FULL_SEARCH_WHILE_BLOCKING = 0.2  # The full search keeps this part while blocking may work.
MIN_HOLD_SHARE = 0.25  # This is enough on a large board, where the look-ahead also defends.
DISTANCE_SHARE = 0.1  # `analyse` spends this on counting plies while any value is unknown.

# Improving a move that is already forced or proven, which should not take long (solver.py)
REFINE_WORK = 60_000  # This is divided by the board's area, since a larger board has slower nodes.
FORCED_BLOCK_NODES = 6_000  # These look for a win that starts with a forced block.
SHORTEN_WIN_NODES = 1_500  # These shorten a win whose exact length is out of reach.

# Choosing a move without a proof (heuristic.py)
LOOKAHEAD_SHARE = 4  # The look-ahead's nodes are several times quicker than a prover's.
LOOKAHEAD_SHARE_NEAR_PROOF = 0.4  # It gets only this where the full search is likely to finish,
LOOKAHEAD_FIRST_NODES = 1_500  # once it has had this many nodes.
REFUTATION_SHARE = 0.5  # This goes to proving that its best move loses.
WIN_PROOF_SHARE = 2  # This goes to proving that its best move wins,
PROMISING_SCORE = 120  # if that move scores at least this.

# Proof-number search (proof_numbers.py, full_search.py, moves.py, potential.py)
REFUTATION_OVERLAP = 0.3  # Refutations share positions, so all but the costliest count this much.
FULL_SWITCH_RATIO = 2.5  # The search stays with a move until it costs this many times the next.
FULL_COST_EXPONENT = 4  # A move with half the priority is taken to cost 2 to this power as much.
PRIORITY_RATIO = 0.25  # To order moves, a line is multiplied by this for each mark it needs.

# The threat search (threats.py). The four tables give what a line adds to the priority of its
# squares, by the number of marks that the line needs.
ATTACKER_OWN_LINES = {2: 0.28, 3: 0.22, 4: 0.07}
ATTACKER_OTHER_LINES = {2: 0.15, 3: 0.045}
DEFENDER_OWN_LINES = {2: 0.5, 3: 1.0}
DEFENDER_OTHER_LINES = {2: 3.0, 3: 1.0}
THREAT_SWITCH_RATIO = 1.5  # as FULL_SWITCH_RATIO
THREAT_COST_EXPONENT = 3  # as FULL_COST_EXPONENT
COUNTER_THREAT_COST = 0.3  # An attack costs this much more for each line the defender can force on.
REFUTATION_COST = 0.3  # This is the first estimate for each of the defender's moves.
KNOWN_ATTACK_COST = 0.01  # This is the estimate for an attack that won with the same lines before.

# The other provers (guided.py, blocking.py, forcing.py, defence.py)
GUIDED_MOVES = 3  # The look-ahead may choose this many of the attacker's moves in a row.
NODES_PER_GUIDED_MOVE = 1_500
BLOCKING_REPLIES = 4  # The defender tries this many replies to each attacking move.
BLOCKING_RATIO = 0.7  # To order them, a line is multiplied by this for each mark it needs.
BLOCKED_GROUP_WORTH = 1.5  # Stopping a group of lines counts as this many lines with no mark.
MAX_FORCING_NODES = 200  # A crowded board has millions of forcing sequences that lead nowhere.
MAX_PAIRING_GAIN = 7  # One mark seldom frees more: two squares in four directions, less its own.
MAX_PAIRING_ATTEMPTS = 12  # This many marks are tried, to see if one completes a pairing.

# The look-ahead (lookahead.py, alpha_beta.py)
ROOT_WIDTH = 24  # This many moves are compared at the top, unless all of them lose.
SCORE_NOISE = 4  # With a seed, each of them gets a random bonus below this.
WIDTH = 6  # This many moves are tried at a deeper position,
WIDTH_PER_PLY = 2  # and this many more for each ply still to go,
EXTRA_WIDTH_IF_LOSING = 10  # and this many more if all of those lose.
URGENCY_REDUCTION = 0.004  # A move loses this much depth for each point of urgency that it trails.
BLOCK_DEPTH = 0.2  # The answer to a four counts as this many plies.
DEFENCE_DEPTH = 0.3  # The answer to an open three counts as this many.
FUTILITY_MARGIN = 50  # A lead of this much for each ply still to go is not searched further.
MAX_FOURS = 6  # This many fours in a row are tried at the end of a line of play.

# Memory
MAX_TABLE_BYTES = 135_000_000  # the provers' table
MAX_KNOWN_ATTACKS = 20_000  # the attacks that the threat search has proven
MAX_CACHED_SCORES = 80_000  # the look-ahead's table
MAX_CACHED_RUNS = 25_000  # the contents of rows, columns and diagonals in patterns.py

# The small search where the opening book ends (book/small_search.py). It takes about 60 ms.
SMALL_SEARCH_NODES = 2_500
SMALL_SEARCH_NODES_LONG_LINES = 300  # With five or more in a row, nodes are slower.
# In play it may take this many times the nodes that the book was made for. The later positions are
# too many to check, and one of them can take longer than the position at which the book ends.
SMALL_SEARCH_RESERVE = 10
