// The commands that load a file and call its functions. checker/functions/code.py sends them.

import { browser } from "./browser.js";
import { clock, dropTimers, seedRandom, settle } from "./clock.js";
import { limit } from "./limit.js";
import { describeError, Program } from "./modules.js";
import { parametersOf } from "./parameters.js";
import { setWatching } from "./regexes.js";
import { stores } from "./stores.js";
import { aboutStub, missing } from "./stubs.js";
import { Exit, Missing, NoKeyboard, openSurroundings, seen, standInFor } from "./surroundings.js";

const LONGEST = 200; // A longer text is cut short before it is passed on.
const LARGEST = 1e308; // JSON has no infinity
const LOOK_UP = "__lookUp";

let program = null;
let functions = {};

class FunctionsProgram extends Program {
  globalValue(name, hasImports) {
    return browser.window[name] ?? super.globalValue(name, hasImports);
  }

  standInFor(name) {
    return standInFor(name);
  }
}

/** Adds a function that reaches each name in the file's own scope, even if it is imported. */
function withLookUp(path, source, names) {
  if (/\.json$/i.test(path)) return source;
  return `${source}\n;function ${LOOK_UP}(){return {${names.map((name) => `${name}:()=>${name}`)}}}`;
}

function load({ project, names, folder, seed }) {
  program = null;
  functions = {};
  dropTimers();
  setWatching(false);
  seedRandom(Math.imul(seed ?? Date.now(), 2654435761)); // Near seeds then start far apart.
  const parts = project.entry.split("/");
  openSurroundings([folder, ...parts.slice(0, -1)].join("/"), parts.at(-1));
  const files = Object.entries(project.files).map(([path, source]) => [
    path,
    withLookUp(path, source, names),
  ]);
  program = new FunctionsProgram({ ...project, files: Object.fromEntries(files) }, { isStrict: false });
  try {
    program.run();
    if ([...program.files.values()].some((file) => file.awaits)) waitForPromises();
  } catch (error) {
    if (!(error instanceof NoKeyboard)) throw error; // Its game has started, and is not played.
  }
  dropTimers();
  const needed = [...seen.missing];
  seen.isLoading = false;
  return { value: { ...findFunctions(names), unset: unsetVariables(), missing: needed } };
}

function waitForPromises() {
  const errors = [];
  clock.onError = (error) => errors.push(error);
  settle();
  if (errors.length) throw errors[0];
}

/** Looks in the first file, and then in those that it imports. */
function findFunctions(names) {
  const found = { functions: {}, repeated: [], unavailable: {} };
  for (const name of names) {
    const values = [...program.modules.values()].flatMap((module) => [
      attempt(() => module.exports[name] ?? module.names[LOOK_UP]()[name]()),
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

function call({ name, board }, given) {
  const before = JSON.stringify(given[board], sparingUndefined);
  const values = Object.assign([], given);
  missing.clear();
  stores.firstUndefined = null;
  let value = awaited(functions[name](...values));
  if (missing.size) throw new Missing([...missing][0]);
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

function awaited(value) {
  if (typeof value?.then !== "function") return value;
  let finish = () => value;
  clock.onError = () => {};
  value.then(
    (result) => (finish = () => result),
    (error) => (finish = () => { throw error; }),
  );
  settle();
  return finish();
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
  const described = attempt(() => describeError(error, program)); // That runs the student's code.
  const { name, message, file = "", line = null } = described ?? {};
  if (error === limit.frozen) {
    return { kind: "timeout", what: `was still running after ${seconds} s`, file, line };
  }
  if (error instanceof Exit) return { kind: "exit", what: "called exit", file, line };
  if (error instanceof Missing) {
    return { kind: "exception", what: "stopped", missing: error.message, file, line };
  }
  const detail = String(message).replace(/\s+/g, " ");
  return { kind: "exception", what: `threw ${name}`.slice(0, LONGEST), detail, file, line };
}

/** Does `action` within the time limit, and returns the answer. */
function answerTo(action, seconds) {
  const start = limit.now();
  let answer;
  seen.printed = false;
  limit.start(seconds);
  try {
    answer = action();
    if (limit.frozen) throw limit.frozen; // The student's code has caught it.
  } catch (error) {
    answer = { failure: failureFor(limit.frozen ?? error ?? String(error), seconds) };
  }
  return { ...answer, printed: seen.printed, seconds: limit.now() - start };
}

export const FUNCTION_COMMANDS = {
  load_functions(request) {
    const answer = answerTo(() => load(request), request.seconds);
    return answer.failure ? { ...answer, value: { missing: [...seen.missing] } } : answer;
  },

  /** Gives an answer for each call, up to the first that runs out of time. */
  call(request, answer) {
    for (const [index, given] of request.calls.entries()) {
      const result = answerTo(() => call(request, given), request.seconds);
      if (limit.frozen || index === request.calls.length - 1) return result;
      answer(result);
    }
  },
};
