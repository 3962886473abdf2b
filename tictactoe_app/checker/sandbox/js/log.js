// What an app logs, as lines of text. A search can log a million times, so most of that is counted.

import { stub } from "./stubs.js";

const MAX_LINES = 100; // of one stretch of work
const LONGEST_LINE = 500;
const KINDS = { log: "log", info: "log", debug: "log", table: "log", dir: "log", warn: "warning", error: "error" };

const later = setTimeout.bind(window); // A replay fakes the timers.

export class Log {
  #onLines;
  #lines = [];
  #leftOut = 0;

  constructor(onLines) {
    this.#onLines = onLines;
    const write = (kind) => (...values) => {
      if (this.#lines.length < MAX_LINES) this.add({ kind, text: values.map(textOf).join(" ") });
      else this.#leftOut += 1;
    };
    const methods = Object.fromEntries(Object.entries(KINDS).map(([name, kind]) => [name, write(kind)]));
    this.console = Object.setPrototypeOf(methods, stub(""));
  }

  add({ text, ...line }) {
    if (!this.#lines.length) later(() => this.flush());
    this.#lines.push({ ...line, text: text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text });
  }

  flush() {
    const more = this.#leftOut ? [{ kind: "log", text: `… and ${this.#leftOut.toLocaleString("en")} more lines` }] : [];
    if (this.#lines.length) this.#onLines([...this.#lines.splice(0), ...more]);
    this.#leftOut = 0;
  }
}

function textOf(value) {
  try {
    const isData = Array.isArray(value) || value?.constructor === Object;
    return isData ? JSON.stringify(value, keepOddValues) : String(value);
  } catch {
    return "[object]"; // It holds itself, as an event does.
  }
}

/** JSON would show these as null, which hides the very mistake that a student is looking for. */
function keepOddValues(key, value) {
  return value === undefined || (typeof value === "number" && !Number.isFinite(value)) ? String(value) : value;
}
