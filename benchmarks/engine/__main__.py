import argparse
import os
from pathlib import Path

from benchmarks.sections import chosen

from . import limits, matches, proofs, strength

parser = argparse.ArgumentParser(add_help=False)
parser.add_argument("--gomocup", type=Path, metavar="PATH", help="a Gomoku program to play against")
parser.add_argument("--games", type=int, default=60, help="in each match of release and gomocup")
options, _ = parser.parse_known_args()
if options.gomocup and not (options.gomocup.is_file() and os.access(options.gomocup, os.X_OK)):
    parser.error(f"{options.gomocup} is not a program")
if options.games < 1:
    parser.error("--games must be at least 1")

SECTIONS = {
    "positions": proofs.positions,
    "playouts": matches.playouts,
    "sizes": proofs.sizes,
    "threats": strength.threats,
    "release": lambda: strength.against_release(options.games),
    "gomocup": lambda: strength.against_gomocup(options.gomocup, options.games),
    "matches": matches.against_mcts,
    "clock": limits.clock,
    "memory": limits.memory,
    "long": proofs.long_proofs,
}

for name in chosen("Measures the engine beside its peers.", SECTIONS, parser):
    SECTIONS[name]()
