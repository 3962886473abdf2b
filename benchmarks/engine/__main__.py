from benchmarks.sections import chosen

from . import limits, matches, proofs

SECTIONS = {
    "positions": proofs.positions,
    "playouts": matches.playouts,
    "sizes": proofs.sizes,
    "matches": matches.against_mcts,
    "clock": limits.clock,
    "memory": limits.memory,
    "long": proofs.long_proofs,
}

for name in chosen("Measures the engine beside its peers.", SECTIONS):
    SECTIONS[name]()
