// What the browser keeps for the Game tree page: what the address says, and the last view that
// answered it. So a server that restarts takes nothing off the screen, and going through the calls
// never waits for it.

import { useEffect } from "react";
import { createStore } from "./store.js";
import { NO_CHOICES, queryOf, readAddress, stopWritingAddress, writeAddress } from "./tree-address.js";
import "../styles/tree.css"; // here, so that no other page loads them
import "../styles/tree-print.css";
import "../styles/tree-code.css";

export { replaceGame } from "./way-back.jsx";

const NO_STEP = 0;
const BLANK = {
  link: null,
  query: "",
  choices: NO_CHOICES,
  view: null,
  shows_code: false,
  stepNumber: NO_STEP,
  revealed: [],
  wasBoardPressed: false, // whether that was the last choice
};
const page = createStore(BLANK);

const answers = (view, { link, query }) => view?.link === link && view.query === query;
const hasModifier = (event) => event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;

/** Returns -1 for no step. A step below a closed board is shown as the return of that board's call. */
function stepIndex({ view, stepNumber }) {
  if (!view || !stepNumber) return -1;
  const index = view.steps.findIndex((step) => step.number >= stepNumber);
  return index < 0 ? view.steps.length - 1 : index;
}

export function usePage() {
  const now = page.use();
  const { choices, view, revealed } = now;
  const step = view?.steps[stepIndex(now)] ?? null;
  const isShown = (line) => (step ? view.known_from[line] <= step.number : !choices.hide_scores || !view?.counts);
  const given = (choices.hide_scores && view?.caption?.given) || [];
  return {
    ...now,
    step,
    // A whole tree has no notes beside its rows, so the bar explains a board that is pressed.
    explains_step: Boolean(step) && !(now.wasBoardPressed && view.is_whole),
    is_waiting: !answers(view, now),
    has_next: stepIndex(now) + 1 < view?.steps.length,
    isKnown: (line) => isShown(line) || revealed.includes(line) || given.includes(line),
  };
}

function openAddress() {
  const address = readAddress();
  page.change({ ...BLANK, ...address, view: address.link === page.now.link ? page.now.view : null });
}

function update(changes) {
  page.change(changes);
  writeAddress(page.now);
}

function choose(name, value, changes) {
  const choices = { ...page.now.choices, [name]: value };
  update({ choices, query: queryOf(choices), wasBoardPressed: name === "line", ...changes });
}

const valueOf = ({ target }) => (target.type === "checkbox" ? (target.checked ? "on" : "") : target.value);

// Another search has other steps, so it starts again.
export const changeSearch = (name, event) => choose(name, valueOf(event), { stepNumber: NO_STEP });
export const hideScores = (event) => choose("hide_scores", valueOf(event), { revealed: [] });
export const showCode = (event) => update({ shows_code: event.target.checked });

export function press(line) {
  const { choices, revealed } = page.now;
  choose("line", line, { revealed: choices.hide_scores ? [...new Set([...revealed, line])] : revealed });
}

export function stepBy(by) {
  if (!answers(page.now.view, page.now)) return;
  const [{ steps }, index] = [page.now.view, stepIndex(page.now) + by];
  if (index < steps.length) update({ stepNumber: steps[index]?.number ?? NO_STEP, wasBoardPressed: false });
}

export const stopWalk = () => update({ stepNumber: NO_STEP });

function onPageKey(event) {
  if (hasModifier(event)) return;
  if (event.key === "Escape") stopWalk();
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!by || event.target.closest("select, .tree-board")) return;
  event.preventDefault();
  stepBy(by);
}

// Asks the server after each choice and each new connection, and takes only the matching answer.
export function Conversation({ connection, answer, onAsk }) {
  const { link, query, shows_code: showsCode } = page.use();
  useEffect(() => {
    openAddress();
    const listening = new AbortController();
    addEventListener("popstate", openAddress, listening);
    addEventListener("keydown", onPageKey, listening);
    return () => (listening.abort(), stopWritingAddress(), page.change(BLANK));
  }, []);
  useEffect(() => {
    if (connection && link !== null) onAsk(link, query);
  }, [connection, link, query, showsCode]); // The file may have been edited since the code was fetched.
  useEffect(() => {
    if (!answers(answer, page.now)) return;
    page.change({ view: answer });
    if (!answer.no_tree?.is_error) writeAddress(page.now); // a damaged address stays, so that it can be fixed
  }, [answer, link, query]);
  return null;
}

/** A link to another tree. The new entry in the browser's history keeps this one's way back to the game. */
export function TreeLink({ to, children }) {
  const href = `${import.meta.env.BASE_URL}tree/${to}`;
  function onClick(event) {
    if (hasModifier(event)) return;
    event.preventDefault();
    history.pushState(history.state, "", href);
    openAddress();
    scrollTo({ top: 0, behavior: "instant" });
  }
  return <a href={href} onClick={onClick}>{children}</a>;
}
