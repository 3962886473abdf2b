export const STAGE = 7; // the last challenge that is done

export type Mark = "X" | "O";
export interface Board {
  cells: string[];
  rows: number;
  cols: number;
  turn: Mark;
}

const patterns = new Map<string, RegExp>();

export function emptyBoard(rows: number, cols: number): Board {
  return { cells: Array(rows * cols).fill("-"), rows, cols, turn: "X" };
}

export function play(board: Board, index: number): Board {
  const turn = board.turn === "X" ? "O" : "X";
  return { ...board, cells: board.cells.with(index, board.turn), turn };
}

export function resized(board: Board, rows: number, cols: number): Board {
  const cells = emptyBoard(rows, cols).cells.map((_, index) => {
    // New columns are added on the left.
    const col = (index % cols) - (cols - board.cols);
    return (col >= 0 && board.cells[Math.floor(index / cols) * board.cols + col]) || "-";
  });
  return { ...board, cells, rows, cols };
}

export function winnerOf({ cells, rows, cols }: Board): string | undefined {
  const size = `${rows}x${cols}`;
  if (STAGE < 1) {
    const lines = ["012", "345", "678", "036", "147", "258", "048", "246"];
    return ["X", "O"].find((mark) => lines.some((line) => [...line].every((i) => cells[+i] === mark)));
  }
  if (!patterns.has(size)) {
    const runs = [0, cols - 1, cols, cols + 1].map((gap) => `(?:.{${gap}}\\1){${Math.min(rows, cols) - 1}}`);
    patterns.set(size, new RegExp(`([XO])(?:${runs.join("|")})`));
  }
  let text = "";
  cells.forEach((cell, index) => (text += index % cols ? cell : "|" + cell));
  return text.match(patterns.get(size)!)?.[1];
}

export const isOver = (board: Board) => !board.cells.includes("-") || Boolean(winnerOf(board));

const freeCells = (board: Board) => [...board.cells.keys()].filter((i) => board.cells[i] === "-");

/** From the side of the player to move. */
function negamax(board: Board, depth: number, alpha: number, beta: number): number {
  if (winnerOf(board)) return -1 - depth;
  if (!depth || isOver(board)) return 0;
  for (const index of freeCells(board)) {
    alpha = Math.max(alpha, -negamax(play(board, index), depth - 1, -beta, -alpha));
    if (alpha >= beta) break;
  }
  return alpha;
}

export function chooseMove(board: Board): number {
  const free = freeCells(board);
  if (STAGE < 5) {
    const rival = board.turn === "X" ? "O" : "X";
    const wins = (turn: Mark) => free.find((i) => winnerOf(play({ ...board, turn }, i)));
    return wins(board.turn) ?? wins(rival) ?? [4, 0, 2, 6, 8, 1, 3, 5, 7].find((i) => free.includes(i))!;
  }
  const depth = board.cells.length > 9 ? 1 : 9;
  const scores = free.map((index) => -negamax(play(board, index), depth, -99, 99));
  return free[scores.indexOf(Math.max(...scores))];
}
