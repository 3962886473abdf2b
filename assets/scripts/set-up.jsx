// The Set up dialog. The text stays in the page, so that a lost connection cannot lose it, and the
// server says what it reads in it.

import { useEffect, useRef, useState } from "react";
import { Frame } from "./board.jsx";
import { useIsDropped, useIsWaiting, usePending } from "./connection.js";

const NEXT_MARK = { "-": "X", X: "O", O: "-" };

let openWith; // there is one dialog, which outlasts the notice whose button may open it

export function FixLink({ text }) {
  return <button aria-haspopup="dialog" onClick={() => openWith({ text })}>Mend it in Set up</button>;
}

export function SetUp(props) {
  const [opened, setOpened] = useState(null);
  const button = useRef();
  useEffect(() => void (openWith = setOpened), []);
  function onClose() {
    setOpened(null);
    button.current.focus({ preventScroll: true });
  }
  return (
    <>
      <button ref={button} aria-haspopup="dialog" onClick={() => setOpened({})}>Set up</button>
      {opened && <Dialog {...props} {...opened} onClose={onClose} />}
    </>
  );
}

function Dialog({ preview, refusal, answered, onRead, onStart, onSalvage, onClose, ...game }) {
  const dialog = useRef();
  // Each is null until the user changes it, and till then follows the game.
  const [typed, setTyped] = useState(null);
  const [length, setLength] = useState(null);
  const [chosen, setChosen] = useState(null);
  const [held, setHeld] = useState(null); // who moves, until a paste or a title changes that
  const [isSubmitted, setSubmitted] = useState(false);
  const [clicked, addClicked] = usePending(answered);
  const isDropped = useIsDropped();
  const isWaiting = useIsWaiting(answered);

  const text = typed ?? game.text;
  const rows = clicked.at(-1) ?? preview.rows;
  const side = held ?? (typed === null ? game.toMove : null);
  const toMove = preview.is_link ? preview.to_move : (side ?? preview.to_move);
  const inARow = preview.is_link ? preview.in_a_row : (length ?? game.inARow);
  const isAnswered = isSubmitted && !isWaiting && !isDropped;

  function cycle(row, column) {
    if (isDropped || (isWaiting && !clicked.length)) return; // these squares are not yet those of the text
    const marks = [...rows[row]];
    marks[column] = NEXT_MARK[marks[column]];
    const newRows = rows.map((old, index) => (index === row ? marks.join("") : old));
    const newText = newRows.join("\n") + (rows.length === 1 ? "/" : "");
    // The new text has only the squares, so what else the old one said is kept beside it.
    const newLength = preview.is_link ? inARow : length;
    setTyped(newText);
    setHeld(toMove);
    setLength(newLength);
    read(newText, newLength);
    addClicked(newRows);
  }
  function edit({ target, nativeEvent }) {
    // A key changes the board that is there, so who moves stays. A paste brings a new board.
    const isKey = nativeEvent.data?.length === 1 || /^(delete|insertLineBreak)/.test(nativeEvent.inputType);
    const isShown = side || (rows.length && !isWaiting);
    setTyped(target.value);
    setHeld(isKey && isShown ? toMove : null);
  }
  const lastRead = useRef();
  function read(newText, newLength) {
    const question = JSON.stringify([newText, newLength, isDropped]);
    if (question === lastRead.current) return;
    lastRead.current = question;
    setSubmitted(false);
    onRead(newText, newLength, chosen);
  }
  function submit(event) {
    event.preventDefault();
    onStart(text, length, side, chosen);
    setSubmitted(!isDropped);
  }
  function salvage() {
    onSalvage(text);
    setSubmitted(!isDropped);
  }

  useEffect(() => {
    if (!dialog.current.open) dialog.current.showModal();
    // Ready for a paste; but on a phone the keyboard would cover the squares.
    if (matchMedia("(pointer: coarse)").matches) dialog.current.focus();
  }, []);
  useEffect(() => {
    const field = dialog.current.querySelector("textarea");
    if (typed === null && document.activeElement === field) field.select();
    read(text, length);
  }, [text, length, isDropped]);
  useEffect(() => void (preview.side_named && typed !== null && setHeld(null)), [preview.side_named]);
  useEffect(() => void (isAnswered && !refusal && dialog.current.close()), [isAnswered, refusal]);

  const problem = isDropped ? "Reconnecting…" : isAnswered && refusal;
  const isUnreadable = Boolean(preview.caption) && !rows.length;
  return (
    <dialog ref={dialog} tabIndex={-1} className="set-up card" aria-labelledby="set-up-title" onClose={onClose}>
      <form>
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
            aria-invalid={Boolean(problem) || isUnreadable}
            aria-describedby="set-up-help set-up-caption"
            onChange={edit}
            onKeyDown={(event) => event.repeat && typed === null && event.preventDefault()}
          />
          <p id="set-up-help" role={problem ? "alert" : undefined} key={Boolean(problem)}>
            {problem || "Paste a board or a link, or click squares."}
          </p>
        </div>
        <figure>
          <Squares rows={rows} onClick={cycle} />
          <figcaption id="set-up-caption" className={isUnreadable ? "error" : undefined}>{problem ? "" : preview.caption}</figcaption>
          {preview.offer && <button type="button" onClick={salvage}>{preview.offer}</button>}
        </figure>
        <fieldset disabled={preview.is_link}>
          <legend>Who moves</legend>
          {["X", "O"].map((player) => (
            <label key={player}>
              <input type="radio" name="to-move" checked={toMove === player} onChange={() => (setChosen(player), setHeld(player))} />
              {player}
            </label>
          ))}
          <label className="length">
            In a row
            <input inputMode="numeric" placeholder="auto" value={inARow} onChange={(event) => setLength(event.target.value)} />
          </label>
        </fieldset>
        <footer>
          <button type="button" onClick={() => dialog.current.close()}>Cancel</button>
          {/* Enter clicks it too. A sandboxed frame would block the form's own event. */}
          <button className="primary" onClick={submit}>Start from here</button>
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
