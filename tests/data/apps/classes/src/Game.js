import React from "react";
import cross from "./pictures/cross.svg";
import nought from "./pictures/nought.svg";

const STAGE = 7; // the last challenge that is done

const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));
const other = (mark) => (mark === "X" ? "O" : "X");
const blank = (rows, columns) => Array.from({ length: rows }, () => Array(columns).fill(" "));
const put = (grid, [r, c], mark) => grid.with(r, grid[r].with(c, mark));
const free = (grid) => grid.flatMap((row, r) => row.flatMap((mark, c) => (mark === " " ? [[r, c]] : [])));
const isOver = (grid) => winner(grid) || !free(grid).length;

function winner(grid) {
  const length = Math.min(grid.length, grid[0].length);
  for (const [down, right] of [[0, 1], [1, 0], [1, 1], [1, -1]]) {
    for (let r = 0; r + down * (length - 1) < grid.length; r++) {
      for (let c = 0; c < grid[0].length; c++) {
        let line = "";
        for (let n = 0; n < length; n++) line += grid[r + down * n][c + right * n] ?? " ";
        if (STAGE >= 1 ? line.match("^(X+|O+)$") : line === "XXX" || line === "OOO") return line[0];
      }
    }
  }
}

const known = new Map();

function value(grid, mark, depth) {
  const key = `${grid.join("/")} ${mark} ${Math.min(depth, free(grid).length)}`;
  if (!known.has(key)) {
    const replies = () => free(grid).map((place) => -value(put(grid, place, mark), other(mark), depth - 1));
    known.set(key, winner(grid) ? -1 : !depth || isOver(grid) ? 0 : Math.max(...replies()));
  }
  return known.get(key);
}

function choose(grid, mark) {
  const places = free(grid);
  if (STAGE < 5 || (grid.flat().length === 9 && places.length > 7)) {
    const wins = (who) => places.find((place) => winner(put(grid, place, who)));
    const rank = ([r, c]) => (r === 1 && c === 1 ? 0 : (r + c) % 2 ? 2 : 1);
    return wins(mark) ?? wins(other(mark)) ?? places.toSorted((a, b) => rank(a) - rank(b))[0];
  }
  const depth = grid.flat().length > 9 ? 1 : 9;
  const values = places.map((place) => -value(put(grid, place, mark), other(mark), depth));
  return places[values.indexOf(Math.max(...values))];
}

export default class Game extends React.Component {
  state = { grid: blank(3, 3), turn: "X", isThinking: false };

  move(place) {
    const { grid, turn } = this.state;
    this.setState({ grid: put(grid, place, turn), turn: other(turn), isThinking: false });
  }

  async computerMoves() {
    this.setState({ isThinking: true })
    await pause(200)
    const { grid, turn } = this.state;
    if (isOver(grid)) this.setState({ isThinking: false });
    else this.move(choose(grid, turn));
  }

  click = async ([r, c]) => {
    const { grid, isThinking } = this.state;
    if (isThinking || isOver(grid) || grid[r][c] !== " ") return;
    this.move([r, c]);
    if (STAGE >= 3) await this.computerMoves();
  };

  resize(moreRows, moreColumns) {
    const { grid, turn } = this.state;
    const [rows, columns] = [grid.length + moreRows, grid[0].length + moreColumns];
    if (Math.min(rows, columns) < 1 || Math.max(rows, columns) > 8) return;
    const kept = blank(rows, columns).map((row, r) => row.map((_, c) => grid[r]?.[c] ?? " "));
    this.setState(STAGE >= 7 ? { grid: kept, turn } : { grid: blank(rows, columns), turn: "X" });
  }

  render() {
    const { grid, turn } = this.state;
    const reset = () => this.setState({ grid: blank(grid.length, grid[0].length), turn: "X" });
    return (
      <div>
        <h2>{winner(grid) ? `Player ${winner(grid)} wins!` : isOver(grid) ? "It's a tie" : `${turn}'s turn`}</h2>
        <table><tbody>
          {grid.map((row, r) => (
            <tr key={r}>
              {row.map((mark, c) => (
                <td className="square" key={c} onClick={() => this.click([r, c])}>
                  {mark !== " " && <img src={mark === "X" ? cross : nought} />}
                </td>
              ))}
            </tr>
          ))}
        </tbody></table>
        {STAGE >= 2 && <button onClick={reset}>New game</button>}
        {STAGE >= 4 && <button onClick={() => this.computerMoves()}>Switch to Player {other(turn)}</button>}
        {STAGE >= 6 && (
          <div>
            <button onClick={() => this.resize(-1, 0)}>-</button>
            <span>Rows {grid.length}</span>
            <button onClick={() => this.resize(1, 0)}>+</button>
            <button onClick={() => this.resize(0, -1)}>-</button>
            <span>Columns {grid[0].length}</span>
            <button onClick={() => this.resize(0, 1)}>+</button>
          </div>
        )}
      </div>
    );
  }
}
