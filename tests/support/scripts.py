"""Students' files of functions in JavaScript, to be combined and spoiled."""

from support.servers import ROOT

EXAMPLE = (ROOT / "examples/my_player.js").read_text()
# With a cache, only to be quick.
REMEMBERS = """
const scores = new Map(), plain = minimax;
minimax = (board, depth, isMaximizing) => {
  const key = `${board} ${depth} ${isMaximizing}`;
  return scores.get(key) ?? scores.set(key, plain(board, depth, isMaximizing)).get(key);
};
"""
ANY_SIZE = """
function calculateWinnerNxM(grid, cols, rows) {
  const k = Math.min(rows, cols), at = (r, c) => c >= 0 && c < cols && grid[r * cols + c];
  for (let r = 0; r < rows; r++)
    for (let c = 0; c < cols; c++)
      for (const [down, right] of [[0, 1], [1, 0], [1, 1], [1, -1]]) {
        const line = Array.from({ length: k }, (_, n) => at(r + down * n, c + right * n));
        if (line[0] && line.every((mark) => mark === line[0])) return line[0];
      }
  return null;
}
"""
WINNER = EXAMPLE.partition("/** The score")[0]
# It needs WINNER.
BY_RULES = """
function findBestMove(squares, player) {
  const free = [4, 0, 2, 6, 8, 1, 3, 5, 7].filter((n) => squares[n] === null);
  const winFor = (mark) => free.find((n) => calculateWinner(squares.with(n, mark)));
  return winFor(player) ?? winFor(player === "X" ? "O" : "X") ?? free[0];
}
"""


def edited(old, new):
    assert EXAMPLE.count(old) == 1
    return EXAMPLE.replace(old, new) + REMEMBERS
