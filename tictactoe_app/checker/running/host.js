// The process that a JavaScript file runs in. process.py describes what it reads and writes.

import { readSync, writeSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { dirname } from "node:path";
import { inspect } from "node:util";
import { runInThisContext, Script } from "node:vm";
import { bundle, parametersOf, SCRIPT } from "./bundle.js";

const LONGEST = 200; // of a text that is passed on
const BROWSER = "document localStorage sessionStorage location alert addEventListener React ReactDOM $";

class Exit extends Error {}
class NoKeyboard extends Error {}

const functions = {};
const files = [];
const last = { line: 0 }; // of the script, as it runs
let placeOf = () => null;
let isLoaded = false;
let printed = false;

/** Stands for anything at all. `onUse` is told when it is called. */
function stub(onUse = () => {}) {
  const own = { [Symbol.toPrimitive]: () => "", [Symbol.iterator]: () => [].values(), then: null };
  const anything = new Proxy(function () {}, {
    get: (_, key) => (Object.hasOwn(own, key) ? own[key] : anything),
    set: () => true,
    getPrototypeOf: () => anything,
    apply: () => (onUse(), anything),
    construct: () => (onUse(), anything),
  });
  return anything;
}

/** A stub is enough to load a file, but a move that was made with one would mean nothing. */
function packageFor(name) {
  if (isBuiltin(name) && !name.includes("readline")) return createRequire(import.meta.url)(name);
  return stub(() => {
    if (isLoaded) throw new Error(`it needs "${name}", and only the files beside it are loaded`);
  });
}

function replaceTheSurroundings(seed) {
  const print = () => (printed = true);
  const fail = (kind, message) => () => {
    throw new kind(message);
  };
  for (const name of BROWSER.split(" ")) globalThis[name] = stub();
  const prompt = fail(NoKeyboard, "there is no keyboard");
  Object.assign(globalThis, { window: globalThis, console: stub(print), prompt, confirm: prompt });
  process.stdout.write = process.stderr.write = print;
  process.exit = fail(Exit);
  Object.defineProperty(process, "stdin", { value: stub() });
  process.on("uncaughtException", () => {}).on("unhandledRejection", () => {});
  let draws = 0;
  if (seed !== null) Math.random = () => Number(Bun.hash(`${seed} ${draws++}`) >> 11n) / 2 ** 53;
}

async function load({ path, names, seconds }) {
  const bundled = await bundle(path, names.filter(isName), files);
  placeOf = bundled.placeOf;
  const module = { exports: {} };
  let getters = {};
  const run = runInThisContext(bundled.script, { filename: SCRIPT });
  const offer = (all) => (getters = all);
  const given = [packageFor, module, module.exports, path, dirname(path), offer, last];
  try {
    within(seconds, () => run(...given));
  } catch (error) {
    if (!(error instanceof NoKeyboard)) throw error; // its game has started, and is not played
  }
  for (const [name, get] of Object.entries(getters)) {
    try {
      functions[name] = module.exports?.[name] ?? get();
    } catch {} // it is not at the top level
  }
  isLoaded = true;
  const found = Object.entries(functions).filter(([, each]) => each instanceof Function);
  return { value: Object.fromEntries(found.map(([name, each]) => [name, parametersOf(each)])) };
}

function isName(word) {
  try {
    return Boolean(new Function(`"use strict"; async () => { let ${word}; }`));
  } catch {
    return false;
  }
}

async function call({ name, seconds, board }, given) {
  const before = JSON.stringify(given);
  let list;
  let value = await within(seconds, () => {
    list = Object.assign([], JSON.parse(before));
    return functions[name](...list);
  });
  const shown = inspect(value, { depth: 1, breakLength: Infinity }).slice(0, LONGEST);
  if (typeof value === "string" && /^\d+$/.test(value)) value = Number(value); // as for…in gives
  const isChanged = JSON.stringify(list[board]) !== JSON.stringify(given[board]);
  return { value: plain(value), shown, after: isChanged ? plain(list[board]) : null };
}

/** As JSON can hold it. Python reads 1e999 as infinity. */
function plain(value, depth = 2) {
  if (value === Infinity || value === -Infinity) return JSON.rawJSON(`${Math.sign(value)}e999`);
  if (typeof value === "string") return value.slice(0, LONGEST);
  if (typeof value !== "object") return typeof value === "bigint" ? Number(value) : value;
  if (!value || !depth) return null;
  const entries = Object.entries(value).map(([key, item]) => [key, plain(item, depth - 1)]);
  return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

const JOB = new Script("__job()");

function within(seconds, job) {
  globalThis.__job = job;
  last.line = 0;
  try {
    return JOB.runInThisContext({ timeout: Math.min(Math.ceil(seconds * 1000), 2 ** 31 - 1) });
  } catch (error) {
    if (error?.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw Object.assign(error, { place: last.line ? placeOf(last.line) : null, seconds });
  }
}

function failureFor(error) {
  let [what, detail, place] = ["threw an error", "its message could not be read", null];
  try {
    const frames = [...String(error?.stack).matchAll(new RegExp(`${SCRIPT}:(\\d+):(\\d+)`, "g"))];
    place = error?.place ?? frames.map(([, line, column]) => placeOf(line, column)).find(Boolean);
    if (error instanceof Error) what = `threw ${error.name}`.slice(0, LONGEST);
    detail = String(error?.message ?? error).replace(/\s+/g, " ").slice(0, LONGEST);
  } catch {} // that runs the student's code too
  const at = [place?.[0] ?? null, place?.[1] ?? ""];
  if (error instanceof Exit) return ["exit", "called exit", "", ...at];
  if (error?.seconds) return ["timeout", `was still running after ${error.seconds} s`, "", ...at];
  return ["exception", what, detail, ...at];
}

async function attempt(action) {
  printed = false;
  const { value, shown = "", failure, after } = await action().catch((error) => ({
    failure: failureFor(error),
  }));
  const line = JSON.stringify([[value, shown, failure, printed, after], files.splice(0)]);
  for (let rest = Buffer.from(line + "\n"); rest.length; ) rest = rest.subarray(writeSync(1, rest));
}

/** Waits without a turn of the event loop, so the file's timers don't run between calls. */
function nextRequest() {
  const buffer = Buffer.alloc(65536);
  let text = "";
  while (!text.endsWith("\n")) {
    const length = readSync(0, buffer);
    if (!length) process.reallyExit(0);
    text += buffer.toString("latin1", 0, length);
  }
  return JSON.parse(text);
}

const start = nextRequest();
process.chdir(dirname(start.path));
replaceTheSurroundings(start.seed);
await attempt(() => load(start));
for (;;) {
  const request = nextRequest();
  for (const given of request.calls) await attempt(() => call(request, given));
}
