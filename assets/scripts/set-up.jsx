// The Set up dialog. The text stays in the page, so that a lost connection cannot lose it, and the
// server says what it reads in it.

import { useEffect, useRef, useState } from "react";
import { Frame } from "./board.jsx";
import { useIsDropped, usePending } from "./connection.js";

const NEXT_MARK = { "-": "X", X: "O", O: "-" };

export function SetUp({ label, ...props }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button aria-haspopup="dialog" onClick={() => setOpen(true)}>{label}</button>
      {isOpen && <Dialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function Dialog({ preview, refusal, answered, onRead, onStart, onClose, ...initial }) {
  const dialog = useRef();
  const [text, setText] = useState(initial.text);
  const [isEdited, setEdited] = useState(false);
  const [chosen, setChosen] = useState(null);
  const [isSubmitted, setSubmitted] = useState(false);
  const [pending, add] = usePending(answered);
  const isDropped = useIsDropped();

  const rows = pending.findLast(Array.isArray) ?? preview.rows;
  const toMove = preview.is_link ? preview.to_move : (chosen ?? (isEdited ? preview.to_move : initial.toMove));
  const isAnswered = isSubmitted && !pending.length && !isDropped;

  function read(newText, newRows = rows) {
    setText(newText);
    setSubmitted(false);
    onRead(newText);
    add(newRows);
  }
  function cycle(row, column) {
    const marks = [...rows[row]];
    marks[column] = NEXT_MARK[marks[column]];
    const newRows = rows.map((old, index) => (index === row ? marks.join("") : old));
    setEdited(true);
    read(newRows.join("\n") + (rows.length === 1 ? "/" : ""), newRows);
  }
  function submit(event) {
    event.preventDefault();
    onStart(text, chosen ?? (isEdited ? "" : initial.toMove));
    add(null);
    setSubmitted(!isDropped);
  }

  useEffect(() => {
    if (!dialog.current.open) dialog.current.showModal();
    // Ready for a paste; but on a phone the keyboard would cover the squares.
    if (matchMedia("(pointer: coarse)").matches) dialog.current.focus();
    else dialog.current.querySelector("textarea").select();
  }, []);
  useEffect(() => void (isDropped ? setSubmitted(false) : read(text, [])), [isDropped]);
  useEffect(() => void (isAnswered && !refusal && dialog.current.close()), [isAnswered, refusal]);

  const problem = isDropped ? "Reconnecting…" : isAnswered && refusal;
  return (
    <dialog ref={dialog} tabIndex={-1} className="set-up card" aria-labelledby="set-up-title" onClose={onClose}>
      <form onSubmit={submit}>
        <h2 id="set-up-title">Set up</h2>
        <div className="typed">
          <label htmlFor="set-up-text">Board</label>
          <textarea
            id="set-up-text"
            value={text}
            maxLength={50000}
            spellCheck={false}
            autoCapitalize="off"
            autoCorrect="off"
            wrap="off"
            aria-invalid={Boolean(problem)}
            aria-describedby="set-up-help"
            onChange={(event) => (setEdited(true), read(event.target.value))}
          />
          <p id="set-up-help" role={problem ? "alert" : undefined} key={Boolean(problem)}>
            {problem || "Paste a board or a link, or click squares."}
          </p>
        </div>
        <figure>
          <Squares rows={rows} onClick={cycle} />
          <figcaption>{problem ? "" : preview.caption}</figcaption>
        </figure>
        <fieldset disabled={preview.is_link}>
          <legend>Who moves</legend>
          {["X", "O"].map((player) => (
            <label key={player}>
              <input type="radio" name="to-move" checked={toMove === player} onChange={() => setChosen(player)} />
              {player}
            </label>
          ))}
        </fieldset>
        <footer>
          <button type="button" onClick={() => dialog.current.close()}>Cancel</button>
          <button className="primary">Start from here</button>
        </footer>
      </form>
    </dialog>
  );
}

function Squares({ rows, onClick }) {
  const columns = rows[0]?.length ?? 0;
  const square = (mark, row, column) => (
    <div role="gridcell" key={column}>
      <button
        type="button"
        tabIndex={-1}
        className={`square ${mark === "-" ? "empty" : mark}`}
        aria-label={`Mark at row ${row + 1}, column ${column + 1}: ${mark === "-" ? "empty" : mark}`}
        onClick={() => onClick(row, column)}
      />
    </div>
  );
  return (
    <Frame rows={rows.length} columns={columns}>
      {columns > 0 && (
        <div className="board" role="grid" aria-label="Squares" style={{ "--rows": rows.length, "--columns": columns }}>
          {rows.map((marks, row) => (
            <div role="row" key={row}>{[...marks].map((mark, column) => square(mark, row, column))}</div>
          ))}
        </div>
      )}
    </Frame>
  );
}
