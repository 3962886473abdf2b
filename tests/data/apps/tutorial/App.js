// One file in the tutorial's shape. The computer answers in the same click.
import { useState } from "react";
import "./styles.css";

const STAGE = 7; // the last challenge that is done

function Square({ value, onSquareClick }) {
  return <button className="square" onClick={onSquareClick}>{value}</button>;
}

function Board({ step, onPlay }) {
  const { squares, rows, columns, next } = step;
  const winner = calculateWinner(squares, rows, columns);
  function handleClick(i) {
    if (winner || squares[i]) return;
    onPlay(i);
  }
  let status = "Next player: " + next;
  if (squares.every(Boolean)) status = "Draw";
  if (winner) status = "Winner: " + winner;
  return (
    <>
      <div className="status">{status}</div>
      {range(rows).map((row) => (
        <div className="board-row" key={row}>
          {range(columns).map((column) => row * columns + column).map((i) => (
            <Square key={i} value={squares[i]} onSquareClick={() => handleClick(i)} />
          ))}
        </div>
      ))}
    </>
  );
}

export default function Game() {
  const [history, setHistory] = useState([emptyStep(3, 3)]);
  const [currentMove, setCurrentMove] = useState(0);
  const step = history[currentMove];
  const { rows, columns } = step;

  function add(...steps) {
    const nextHistory = [...history.slice(0, currentMove + 1), ...steps];
    setHistory(nextHistory);
    setCurrentMove(nextHistory.length - 1);
  }

  function handlePlay(i) {
    const mine = play(step, i);
    if (STAGE < 3 || isOver(mine)) add(mine);
    else add(mine, play(mine, chooseMove(mine)));
  }

  function reset() {
    setHistory([emptyStep(rows, columns)]);
    setCurrentMove(0);
  }

  function switchSides() {
    if (!isOver(step)) add(play(step, chooseMove(step)));
  }

  function resize(newRows, newColumns) {
    if (!(newRows >= 3 && newColumns >= 3)) return;
    const resized = emptyStep(newRows, newColumns);
    if (STAGE < 7) {
      setHistory([resized]);
      setCurrentMove(0);
      return;
    }
    const squares = resized.squares.map((_, i) => {
      const [row, column] = [Math.floor(i / newColumns), i % newColumns];
      return row < rows && column < columns ? step.squares[row * columns + column] : null;
    });
    add({ ...resized, squares, next: step.next });
  }

  return (
    <div className="game">
      <div className="game-board">
        <Board step={step} onPlay={handlePlay} />
        {STAGE >= 2 && <button onClick={reset}>Reset</button>}
        {STAGE >= 4 && <button onClick={switchSides}>Switch to Player {other(step.next)}</button>}
      </div>
      {STAGE >= 6 && (
        <div>
          <label>Rows <input type="number" min={3} max={8} value={rows}
            onChange={(e) => resize(Number(e.target.value), columns)} /></label>
          <label>Columns <input type="number" min={3} max={8} value={columns}
            onChange={(e) => resize(rows, Number(e.target.value))} /></label>
        </div>
      )}
      <ol>
        {history.map((_, move) => (
          <li key={move}>
            <button onClick={() => setCurrentMove(move)}>
              {move ? "Go to move #" + move : "Go to game start"}
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}

const range = (length) => Array.from({ length }, (_, i) => i);
const other = (player) => (player === "X" ? "O" : "X");

function emptyStep(rows, columns) {
  return { squares: Array(rows * columns).fill(null), rows, columns, next: "X" };
}

function play(step, i) {
  const squares = step.squares.slice();
  squares[i] = step.next;
  return { ...step, squares, next: other(step.next) };
}

function isOver({ squares, rows, columns }) {
  return squares.every(Boolean) || calculateWinner(squares, rows, columns);
}

function calculateWinner(squares, rows = 3, columns = 3) {
  if (STAGE >= 1 && rows === 3 && columns === 3) {
    const text = squares.map((mark) => mark ?? "-").join("");
    const match = /^(?:(?:...){0,2}([OX])\1\1|.{0,2}([OX])..\2..\2|([OX])...\3...\3|..([OX]).\4.\4)/.exec(text);
    return match && (match[1] || match[2] || match[3] || match[4]);
  }
  const length = Math.min(rows, columns);
  for (let start = 0; start < squares.length; start++) {
    if (!squares[start]) continue;
    for (const [down, right] of [[0, 1], [1, 0], [1, 1], [1, -1]]) {
      const lastColumn = (start % columns) + right * (length - 1);
      if (lastColumn < 0 || lastColumn >= columns) continue;
      let count = 1;
      while (count < length && squares[start + count * (down * columns + right)] === squares[start]) count++;
      if (count === length) return squares[start];
    }
  }
  return null;
}

function chooseMove({ squares, next, rows, columns }) {
  return STAGE >= 5 ? findBestMove(squares.slice(), next, rows, columns) : byTheRules(squares, next);
}

function byTheRules(squares, player) {
  const free = [4, 0, 2, 6, 8, 1, 3, 5, 7].filter((i) => !squares[i]);
  const wins = (mark) => free.find((i) => calculateWinner(squares.with(i, mark)));
  return wins(player) ?? wins(other(player)) ?? free[0];
}

function findBestMove(squares, player, rows = 3, columns = 3) {
  const depth = squares.length > 9 ? 2 : Infinity;
  let best = null;
  let bestScore = -Infinity;
  for (let i = 0; i < squares.length; i++) {
    if (squares[i]) continue;
    squares[i] = player;
    const score = minimax(squares, player === "O", rows, columns, depth) * (player === "X" ? 1 : -1);
    squares[i] = null;
    if (score > bestScore) [best, bestScore] = [i, score];
  }
  return best;
}

function minimax(squares, isMaximizing, rows = 3, columns = 3, depth = Infinity) {
  const winner = calculateWinner(squares, rows, columns);
  if (winner) return winner === "X" ? 1 : -1;
  if (depth === 0 || squares.every(Boolean)) return 0;
  let best = isMaximizing ? -Infinity : Infinity;
  for (let i = 0; i < squares.length; i++) {
    if (squares[i]) continue;
    squares[i] = isMaximizing ? "X" : "O";
    const score = minimax(squares, !isMaximizing, rows, columns, depth - 1);
    squares[i] = null;
    best = isMaximizing ? Math.max(best, score) : Math.min(best, score);
  }
  return best;
}
