// The parts of the Game tree page that scroll or move the focus: the bar, the rows and the code.

import { useEffect, useLayoutEffect, useRef } from "react";
import { usePage } from "./tree.jsx";

const NEAREST = { block: "nearest", inline: "nearest" };

/** Tells the stylesheet how much of the screen the bar covers, so that nothing scrolls under it. */
export function Bar({ children }) {
  const bar = useRef();
  const { step } = usePage(); // Its sentence changes the height, which must be known before the page scrolls.
  useLayoutEffect(() => {
    const parts = [bar.current, bar.current.querySelector(".tree-walk")]; // a phone keeps only the second in view
    const measure = () => {
      const height = Math.max(...parts.map((part) => part.offsetHeight));
      bar.current?.closest("main").style.setProperty("--bar-height", `${height}px`);
    };
    const observer = new ResizeObserver(measure);
    parts.forEach((part) => observer.observe(part));
    measure();
    return () => observer.disconnect();
  }, [step]);
  return <div ref={bar} className="tree-bar">{children}</div>;
}

/** Keeps the current line in view in a long function, without scrolling the page. */
export function CodeLines({ children }) {
  const list = useRef();
  const { step } = usePage();
  useEffect(() => {
    const line = list.current.querySelector("[aria-current]");
    if (line) list.current.scrollTop = line.offsetTop - Math.max(0, list.current.clientHeight - line.offsetHeight) / 2;
  }, [step]);
  return <ol ref={list} tabIndex={0}>{children}</ol>;
}

/** Scrolls as little as brings a step's board and its code into view together. */
function revealStep(board) {
  // A second smooth scroll would cancel the first, so jumps find the place, and one scroll goes there.
  const start = scrollY;
  const jump = { ...NEAREST, behavior: "instant" };
  for (const part of [document.querySelector(".tree-code"), board]) part?.scrollIntoView(jump);
  const end = scrollY;
  scrollTo({ top: start, behavior: "instant" });
  scrollTo({ top: end });
}

// The arrow keys, what to scroll to, and a place for the focus when its row is taken away.
export function Rows({ children }) {
  const list = useRef();
  const focused = useRef();
  const { view, step, wasBoardPressed, shows_code: showsCode } = usePage();
  const boardAt = (line) => list.current.querySelector(`[data-line="${line}"]`);
  const firstCut = view && !view.is_whole ? view.note?.line : undefined;

  useLayoutEffect(() => {
    const isLost = focused.current?.isConnected === false && document.activeElement === document.body;
    if (isLost) list.current.lastElementChild.querySelector("[aria-pressed=true]")?.focus();
  }, [view]);
  useLayoutEffect(() => {
    const frame = list.current.parentElement; // a wide figure scrolls sideways: start at its top board
    frame.scrollLeft = boardAt("")?.offsetLeft - frame.clientWidth / 2;
  }, [view?.link, view?.columns, showsCode]);
  useEffect(() => {
    if (!wasBoardPressed && !step) boardAt(firstCut)?.closest("li").nextElementSibling?.scrollIntoView(NEAREST);
  }, [firstCut]);
  useEffect(() => {
    if (step) revealStep(boardAt(step.line));
  }, [step?.number, showsCode]);

  function onKeyDown(event) {
    const board = event.target.closest("button");
    if (!board || event.altKey || event.ctrlKey || event.metaKey) return;
    const row = board.closest("li");
    const boards = [...row.querySelectorAll("button")];
    const below = (selector) => row.nextElementSibling?.querySelector(selector);
    const own = `[data-parent="${board.dataset.line}"]`;
    const targets = {
      ArrowLeft: boards[boards.indexOf(board) - 1],
      ArrowRight: boards[boards.indexOf(board) + 1],
      Home: boards[0],
      End: boards.at(-1),
      ArrowUp: boardAt(board.dataset.parent),
      ArrowDown: below(`${own}[aria-pressed=true]`) ?? below(own) ?? below("[aria-pressed=true]"),
    };
    if (!targets[event.key]) return;
    event.preventDefault();
    targets[event.key].focus();
  }

  const onFocus = (event) => (focused.current = event.target);
  const onClick = (event) => event.target.closest("button")?.scrollIntoView(NEAREST); // out from under the bar
  return <ol ref={list} onKeyDown={onKeyDown} onFocus={onFocus} onClick={onClick}>{children}</ol>;
}
