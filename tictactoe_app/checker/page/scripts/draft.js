// The visitor's code, which this browser keeps, and the code that it has replaced.

import { isBlank, NO_CODE } from "./code.js";

const KEY = "check-draft";
const MAX_REPLACED = 10;

/** `current` has the `code`, and a list of `replaced` code that starts with the next to bring back. */
export class Draft {
  current;
  #stored = readStored(); // the text that this tab last read or wrote
  #isKept = true;
  #onChange = () => {};

  constructor() {
    this.current = parse(this.#stored);
  }

  /** For React. The draft follows what other tabs do to it. */
  subscribe = (onChange) => {
    const follow = () => this.#follow();
    this.#onChange = onChange;
    const events = ["storage", "pageshow", "focus"];
    events.forEach((type) => addEventListener(type, follow));
    return () => events.forEach((type) => removeEventListener(type, follow));
  };

  /** Whether a reload would find the code. */
  get isKept() {
    return this.#isKept;
  }

  edit(changes) {
    this.#set({ ...this.current, code: { ...this.current.code, ...changes } });
  }

  replace(code) {
    this.#set({ code, replaced: [this.current.code, ...this.current.replaced] });
  }

  /** The current code goes last, so that pressing again and again leads through all and back. */
  bringBack() {
    const [code, ...older] = this.current.replaced;
    this.#set({ code, replaced: [...older, this.current.code] });
  }

  #set({ code, replaced }) {
    // Another tab may have written since this one last heard of it.
    const theirs = readStored() === this.#stored ? null : parse(readStored());
    const unseen = theirs ? [theirs.code, ...theirs.replaced] : [];
    this.current = tidy(code, [...unseen, ...replaced]);
    this.#isKept = store(this.current);
    this.#stored = readStored();
    this.#onChange();
  }

  #follow() {
    if (readStored() === this.#stored) return;
    const { code: mine } = this.current;
    const { code, replaced } = parse((this.#stored = readStored()));
    if (!this.#stored) return this.#set(this.current); // Clearing the storage is no edit.
    const shown = Object.hasOwn(code.files, mine.shown) ? mine.shown : code.shown;
    this.current = tidy({ ...code, shown }, this.#isKept ? replaced : [mine, ...replaced]);
    this.#isKept = true;
    this.#onChange();
  }
}

/** Leaves out what is blank or is there twice, so that it pushes no work off the list. */
function tidy(code, replaced) {
  const all = [code, ...replaced];
  const isNew = (each, index) => all.findIndex((other) => areEqual(each.files, other.files)) === index + 1;
  return { code, replaced: replaced.filter((each, index) => isNew(each, index) && !isBlank(each)).slice(0, MAX_REPLACED) };
}

function areEqual(files, others) {
  const paths = Object.keys(files);
  return paths.length === Object.keys(others).length && paths.every((path) => files[path] === others[path]);
}

function readStored() {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** A stored `replaced` is a list, or in the first format one code or null. */
function parse(text) {
  try {
    const { code, replaced } = JSON.parse(text);
    if (typeof code.files[code.shown] === "string") return { code, replaced: [replaced ?? []].flat() };
  } catch {}
  return { code: NO_CODE, replaced: [] };
}

/** Returns whether the browser had room for the code. Replaced code gives way to it. */
function store({ code, replaced }) {
  for (let count = replaced.length; count >= 0; count--) {
    try {
      localStorage.setItem(KEY, JSON.stringify({ code, replaced: replaced.slice(0, count) }));
      return true;
    } catch {}
  }
  return false;
}
