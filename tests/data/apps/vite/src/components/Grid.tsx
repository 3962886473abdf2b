import type { Board } from "../logic";

interface Props {
  board: Board;
  onPick: (index: number) => void;
}

export const Grid = ({ board, onPick }: Props) => (
  <div style={{ display: "grid", gridTemplateColumns: `repeat(${board.cols}, 40px)` }}>
    {board.cells.map((cell, index) => (
      <div className="square" key={index} onClick={() => onPick(index)}>{cell}</div>
    ))}
  </div>
);
