import { useEffect, useState, type FormEvent } from "react";
import { Grid } from "./components/Grid";
import { chooseMove, emptyBoard, isOver, play, resized, STAGE, winnerOf } from "./logic";
import type { Board, Mark } from "./logic";
import styles from "./App.module.css";

export default function App() {
  const [boards, setBoards] = useState<Board[]>([emptyBoard(3, 3)]);
  const [shown, setShown] = useState(0);
  const [user, setUser] = useState<Mark>("X");
  const [wanted, setWanted] = useState({ rows: "3", cols: "3" });
  const board = boards[shown];
  const isComputersTurn = STAGE >= 3 && board.turn !== user && !isOver(board);

  function add(next: Board) {
    setBoards([...boards.slice(0, shown + 1), next]);
    setShown(shown + 1);
  }

  function restart(first: Board) {
    setBoards([first]);
    setShown(0);
  }

  useEffect(() => {
    if (!isComputersTurn) return;
    const timer = setTimeout(() => add(play(board, chooseMove(board))), 300);
    return () => clearTimeout(timer);
  });

  function pick(index: number) {
    if (!isComputersTurn && !isOver(board) && board.cells[index] === "-") add(play(board, index));
  }

  function applySize(event: FormEvent) {
    event.preventDefault();
    const [rows, cols] = [Number(wanted.rows), Number(wanted.cols)];
    if (STAGE >= 7) add(resized(board, rows, cols));
    else restart(emptyBoard(rows, cols));
  }

  const winner = winnerOf(board);
  const rival = user === "X" ? "O" : "X";
  return (
    <main className={styles.app}>
      <h1>{import.meta.env.VITE_TITLE ?? "Three in a row"}</h1>
      <p>{winner ? <>Victor: <b>{winner}</b></> : `Next player: ${board.turn}`}</p>
      <Grid board={board} onPick={pick} />
      {STAGE >= 2 && <button onClick={() => restart(emptyBoard(board.rows, board.cols))}>Reset Game</button>}
      {STAGE >= 4 && (
        <button disabled={isOver(board)} onClick={() => setUser(rival)}>Switch to Player {rival}</button>
      )}
      {STAGE >= 6 && (
        <form onSubmit={applySize}>
          Rows: <input value={wanted.rows} onChange={(e) => setWanted({ ...wanted, rows: e.target.value })} />
          Cols: <input value={wanted.cols} onChange={(e) => setWanted({ ...wanted, cols: e.target.value })} />
          <button>Apply Size</button>
        </form>
      )}
      <ul>
        {boards.map((_, n) => (
          <li key={n}>
            {n === shown ? `You are at move #${n}` : (
              <button onClick={() => setShown(n)}>{n ? `Go to move #${n}` : "Go to game start"}</button>
            )}
          </li>
        ))}
      </ul>
    </main>
  );
}
