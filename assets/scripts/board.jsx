// What a board needs of the browser: arrow keys, panning, and marks that don't wait for the server.

import { useLayoutEffect, useRef } from "react";
import { usePending } from "./connection.js";

const KEYS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
};
const clamp = (index, length) => Math.max(0, Math.min(index, length - 1));

/** The frame around a grid of buttons. It is one tab stop, and keeps square `show` in sight. */
export function Frame({ rows, columns, show = -1, children }) {
  const frame = useRef();
  const cursor = useRef([0, 0]);
  const hasFocus = useRef(false);
  const squares = () => [...frame.current.querySelectorAll("button")];
  const at = (row, column) => squares()[clamp(row, rows) * columns + clamp(column, columns)];

  function moveTabStop() {
    const stop = at(...cursor.current);
    frame.current.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    stop?.setAttribute("tabindex", "0");
    return stop;
  }

  useLayoutEffect(() => {
    const stop = moveTabStop();
    if (hasFocus.current && document.activeElement === document.body) stop?.focus();
    centre(frame.current, squares()[show] ?? at(rows >> 1, columns >> 1), true);
  }, [rows, columns]);
  useLayoutEffect(() => {
    const request = requestAnimationFrame(() => centre(frame.current, squares()[show], false));
    return () => cancelAnimationFrame(request);
  }, [show]);

  const events = {
    onFocus({ target }) {
      const index = squares().indexOf(target);
      if (index < 0) return;
      cursor.current = [Math.floor(index / columns), index % columns];
      hasFocus.current = true;
      moveTabStop();
    },
    onBlur: () => (hasFocus.current = false),
    onKeyDown(event) {
      if (!KEYS[event.key] || event.altKey || event.metaKey) return;
      event.preventDefault();
      at(...cursor.current.map((now, axis) => now + KEYS[event.key][axis])).focus();
    },
  };
  return <div className="frame" ref={frame} {...events}>{children}</div>;
}

function centre(frame, square, always) {
  if (!square) return;
  const [inner, outer] = [square.getBoundingClientRect(), frame.getBoundingClientRect()];
  const beyond = (low, high) => inner[low] < outer[low] + 16 || inner[high] > outer[high];
  const offCentre = (low, high) => (inner[low] + inner[high] - outer[low] - outer[high]) / 2;
  if (always || beyond("left", "right")) frame.scrollLeft += offCentre("left", "right");
  if (always || beyond("top", "bottom")) frame.scrollTop += offCentre("top", "bottom");
}

/** The rows with the marks of the clicks that are on their way, and `add` for another click. */
export function useOwnMarks(serverRows, nextMarks, answered) {
  const [clicks, add] = usePending(answered);
  const rows = serverRows.map((row) => [...row]);
  const marks = [...nextMarks];
  for (const [row, column] of clicks) {
    if (rows[row - 1]?.[column - 1] === "-") rows[row - 1][column - 1] = marks.shift() ?? "-";
  }
  return { rows, add };
}
