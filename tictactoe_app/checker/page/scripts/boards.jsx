// Small drawings of boards. A board is a list of rows, such as "XO-".

/** Squares that differ from `before` are tinted. */
export function Board({ rows, before }) {
  const [height, width] = [rows.length, rows[0].length];
  const isComparable = before?.length === height && before[0].length === width;
  const squares = rows.flatMap((row, y) => [...row].map((mark, x) => ({ mark, x, y })));
  const lines = (count, line) => Array.from({ length: count - 1 }, (_, n) => line(n + 1)).join("");
  const spoken = rows.map((row) => [...row].map((mark) => (mark === "-" ? "empty" : mark)).join(" ")).join(", ");
  return (
    <svg className="check-board" role="img" aria-label={spoken} viewBox={`0 0 ${width} ${height}`} style={{ "--columns": width }}>
      {squares.map(({ mark, x, y }) => (
        <g key={`${x} ${y}`} className={mark} transform={`translate(${x} ${y})`}>
          {isComparable && before[y][x] !== mark && <rect width="1" height="1" />}
          {mark === "X" && <path d="m.28.28.44.44m0-.44-.44.44" />}
          {mark === "O" && <circle cx=".5" cy=".5" r=".24" />}
        </g>
      ))}
      <path className="grid" d={lines(width, (x) => `M${x} 0V${height}`) + lines(height, (y) => `M0 ${y}H${width}`)} />
    </svg>
  );
}

/** `blank` is what stands in the place of a board that is not there. */
export function Figure({ rows, before, blank = "No board", className, children }) {
  return (
    <figure className={className}>
      {rows.length ? <Board rows={rows} before={before} /> : <div className="check-no-board">{blank}</div>}
      <figcaption>{children}</figcaption>
    </figure>
  );
}

/** A board above its moves, each with the score that the student's minimax returned. */
export function ScoreTree({ scores: [top, ...moves] }) {
  const node = ({ board, score, isRight }, before) => (
    <Figure key={board.join()} rows={board} before={before} className={isRight ? "" : "wrong"}>
      <b>{score}</b> {!isRight && <mark>wrong</mark>}
    </Figure>
  );
  return (
    <div className="check-tree" role="group" aria-label="The scores that your minimax returned">
      <div>{node(top)}</div>
      {moves.length > 0 && (
        <div className="check-moves" style={{ "--moves": moves.length }}>
          <svg viewBox={`0 0 ${moves.length} 1`} preserveAspectRatio="none" aria-hidden="true">
            <path d={moves.map((_, n) => `M${moves.length / 2} 0L${n + 0.5} 1`).join("")} />
          </svg>
          {moves.map((move) => node(move, top.board))}
        </div>
      )}
    </div>
  );
}
