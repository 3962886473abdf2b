// Makes the board one tab stop with arrow keys, and never lets focus fall off the page.

let cursor = { row: 0, column: 0 };
let focused; // the last control that had focus, unless the user took it away
let pannedTo;

const clamp = (index, list) => list[Math.max(0, Math.min(index, list.length - 1))];
const indexOf = (element) => [...element.parentNode.children].indexOf(element);

function squareAt({ row, column }) {
  const rows = document.querySelector('[role="grid"]').children;
  return clamp(column, clamp(row, rows).children).firstChild;
}

function placeTabStop() {
  const stop = squareAt(cursor);
  if (stop.tabIndex !== 0) {
    document.querySelector('.square[tabindex="0"]')?.setAttribute("tabindex", "-1");
    stop.tabIndex = 0;
  }
  return stop;
}

export function keepBoardFocus(game) {
  const stop = placeTabStop();
  const isAdrift = [document.body, focused].includes(document.activeElement);
  if (focused && isAdrift) {
    const isUsable = focused.isConnected && !focused.matches(":disabled");
    (isUsable ? focused : stop).focus({ preventScroll: true });
  }
  const middle = (list) => list[list.length >> 1];
  const board = game.querySelector(".board");
  const target = board.querySelector(".last") ?? middle(middle(board.firstChild.children).children);
  const isNewBoard = !pannedTo?.isConnected;
  if (target !== pannedTo) requestAnimationFrame(() => panTo(target, isNewBoard));
  pannedTo = target;
}

// On a board larger than its frame, start in the middle, and keep the last move in sight.
function panTo(square, always) {
  const frame = square.closest(".frame");
  if (!frame) return;
  const [inner, outer] = [square.getBoundingClientRect(), frame.getBoundingClientRect()];
  const beyond = (low, high) => inner[low] < outer[low] || inner[high] > outer[high];
  const offCentre = (low, high) => (inner[low] + inner[high] - outer[low] - outer[high]) / 2;
  if (always || beyond("left", "right")) frame.scrollLeft += offCentre("left", "right");
  if (always || beyond("top", "bottom")) frame.scrollTop += offCentre("top", "bottom");
}

addEventListener("focusin", ({ target }) => {
  focused = target.closest?.(".game") ? target : undefined;
  if (!target.matches?.(".square")) return;
  cursor = { row: indexOf(target.parentNode.parentNode), column: indexOf(target.parentNode) };
  placeTabStop();
});

addEventListener("focusout", ({ target }) => {
  // A control that is removed or disabled loses focus too, but not by the user's wish.
  queueMicrotask(() => {
    const wasLeft = target.isConnected && !target.matches(":disabled");
    if (wasLeft && focused === target && document.activeElement !== target) focused = undefined;
  });
});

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

addEventListener("keydown", (event) => {
  const step = KEYS[event.key];
  if (!step || !event.target.matches?.(".square") || event.altKey || event.metaKey) return;
  event.preventDefault();
  squareAt({ row: cursor.row + step[0], column: cursor.column + step[1] }).focus();
});
