// The worker that loads a JavaScript file and calls its functions, for checker/functions/code.py.
// Each load gets a new one.

import { dropTimers, fakeTimersAndRandomness, seedRandom, settle } from "./clock.js";
import { limit } from "./limit.js";
import { parametersOf } from "./parameters.js";
import { Program } from "./program.js";
import { stores } from "./stores.js";
import { aboutStub } from "./stubs.js";
import { Exit, Missing, NoKeyboard, prepareSurroundings, seen, standInFor } from "./surroundings.js";

const LONGEST = 200; // A longer text is cut short before it is passed on.
const LARGEST = 1e308; // JSON has no infinity

let program = null;
let builtIn = null; // the names of the globals that were there before the file
const functions = {};

async function load({ program: compiled, error, names, seed }) {
  if (error) return { failure: { kind: "exception", ...thrown(error) } };
  seedRandom(Math.imul(seed ?? limit.now() * 1e6, 2654435761)); // Near seeds then start far apart.
  program = new Program(compiled, standInFor);
  try {
    await program.run(awaited);
  } catch (error) {
    if (!(error instanceof NoKeyboard)) throw error; // Its game has started, and is not played.
  }
  dropTimers();
  const needed = [...seen.missing];
  seen.isLoading = false;
  return { value: { ...findFunctions(names), unset: unsetVariables(), missing: needed } };
}

/** Looks in the first file, and then in those that it imports. */
function findFunctions(names) {
  const found = { functions: {}, repeated: [], unavailable: {} };
  for (const name of names) {
    const values = [...program.modules.values()].flatMap((module) => [
      attempt(() => module.exports[name] ?? (Object.hasOwn(module.names, name) ? module.names[name] : ownGlobal(name))),
      attempt(() => module.exports.default.name === name && module.exports.default),
    ]);
    const own = values.filter((value) => typeof value === "function" && !aboutStub(value));
    const absent = values.find((value) => value instanceof Missing);
    if (own.length) {
      functions[name] = own[0];
      found.functions[name] = parametersOf(own[0]);
      if (new Set(own).size > 1) found.repeated.push(name);
    } else if (absent) {
      found.unavailable[name] = absent.message;
    }
  }
  return found;
}

/** Returns a global that the student has made, as by `window.findBestMove = …`. */
const ownGlobal = (name) => (builtIn.has(name) ? undefined : globalThis[name]);

/** Returns the variables at the top level that hold nothing after loading. */
function unsetVariables() {
  const isUnset = (names, name) => [undefined, null, ""].includes(attempt(() => names[name]));
  return [...program.modules.values()].flatMap(({ names }) =>
    Object.keys(names).filter((name) => isUnset(names, name)),
  );
}

/** Returns what `action` returns or throws. */
function attempt(action) {
  try {
    return action();
  } catch (error) {
    return error;
  }
}

async function call({ name, board }, given) {
  const before = JSON.stringify(given[board], sparingUndefined);
  const values = Object.assign([], given);
  seen.browserParts.clear();
  stores.firstUndefined = null;
  let value = functions[name](...values);
  if (value instanceof Promise) ({ value } = await awaited(value));
  if (seen.browserParts.size) throw new Missing([...seen.browserParts][0]);
  const shown = show(value).slice(0, LONGEST);
  if (typeof value === "string" && /^\d+$/.test(value)) value = Number(value); // as for…in gives
  const after = JSON.stringify(values[board], sparingUndefined);
  return {
    value: plain(value),
    shown,
    board_after: after === before ? null : plain(JSON.parse(after)),
    wrote_undefined: stores.firstUndefined && program.placeIn(stores.firstUndefined.stack),
  };
}

const sparingUndefined = (_, value) => (value === undefined ? "undefined" : value);

/** Runs the timers until the promise is kept. Returns its `value`, or the promise if it never is. */
async function awaited(promise) {
  let outcome = null;
  promise.then((value) => (outcome = { value }), (error) => (outcome = { error }));
  await settle({ isDone: () => outcome });
  if (outcome && "error" in outcome) throw outcome.error;
  return outcome ?? { value: promise };
}

/** Returns the value as JSON can hold it. */
function plain(value, depth = 2) {
  if (typeof value === "number") return Math.max(-LARGEST, Math.min(LARGEST, value));
  if (typeof value === "bigint") return Number(value);
  if (typeof value === "string") return value.slice(0, LONGEST);
  if (typeof value === "boolean") return value;
  if (typeof value !== "object" || !value || !depth) return null;
  const entries = Object.entries(value).slice(0, 2 * LONGEST);
  const items = entries.map(([key, item]) => [key, plain(item, depth - 1)]);
  return Array.isArray(value) ? items.map(([, item]) => item) : Object.fromEntries(items);
}

/** Returns the value much as a console shows it. */
function show(value, depth = 2) {
  if (typeof value === "string") return `'${value}'`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || !value) return String(value);
  if (typeof value.then === "function") return "a promise that is never kept";
  if (!depth) return "…";
  const entries = Object.entries(value).slice(0, LONGEST);
  if (Array.isArray(value)) return `[${entries.map(([, item]) => show(item, depth - 1)).join(", ")}]`;
  return `{${entries.map(([key, item]) => `${key}: ${show(item, depth - 1)}`).join(", ")}}`;
}

/** Returns the fields of `Failure` in reply.py. */
function failureFor(error, seconds) {
  const described = attempt(() => program.describe(error)); // That runs the student's code.
  const { file = "", line = null } = described ?? {};
  if (error === limit.frozen) {
    return { kind: "timeout", what: `was still running after ${seconds} s`, file, line };
  }
  if (error instanceof Exit) return { kind: "exit", what: "called exit", file, line };
  if (error instanceof Missing) {
    return { kind: "exception", what: "stopped", missing: error.message, file, line };
  }
  return { kind: "exception", ...thrown({ ...described, file, line }) };
}

function thrown({ name, message, file, line }) {
  const error = String(name).slice(0, LONGEST);
  const detail = String(message).replace(/\s+/g, " ");
  // A ReferenceError has the variable only in its message, which Safari words in its own way.
  const [, before, after] = /^([\w$]+) is not defined|variable: ([\w$]+)/.exec(detail) ?? [];
  return { what: `threw ${error}`, error, detail, unknown_name: before ?? after ?? "", file, line };
}

/** Does `action` within the time limit, and returns the answer. */
async function answerTo(action, seconds) {
  const start = limit.now();
  let answer;
  seen.printed = false;
  limit.start(seconds);
  try {
    answer = await action();
    if (limit.frozen) throw limit.frozen; // The student's code has caught it.
  } catch (error) {
    answer = { failure: failureFor(limit.frozen ?? error ?? String(error), seconds) };
  }
  return { ...answer, printed: seen.printed, seconds: limit.now() - start };
}

const COMMANDS = {
  async load_functions(request, answer) {
    const result = await answerTo(() => load(request), request.seconds);
    answer(result.failure ? { ...result, value: { missing: [...seen.missing] } } : result);
  },

  /** Gives an answer for each call, up to the first that runs out of time. */
  async call(request, answer) {
    for (const given of request.calls) {
      answer(await answerTo(() => call(request, given), request.seconds));
      if (limit.frozen) return;
    }
  },
};

onmessage = ({ data: { clock, windowNames }, ports: [port] }) => {
  const { stringify } = JSON;
  const answer = (value) => port.postMessage(stringify(value));
  limit.clock = clock;
  fakeTimersAndRandomness();
  prepareSurroundings(windowNames);
  builtIn = new Set(Object.getOwnPropertyNames(globalThis));
  port.onmessage = ({ data }) => COMMANDS[data.command](data, answer).catch(() => answer({ lost: "crash" }));
  answer({});
};
