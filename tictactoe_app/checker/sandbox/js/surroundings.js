// What a file finds around it while only its functions are checked. It runs in a worker, which has
// no page, so the document and all packages are stubs.

import { isMissingScript } from "./file-kinds.js";
import { stub } from "./stubs.js";
import { define, each, storage } from "./window.js";

const STUBS = "document $ jQuery React ReactDOM matchMedia Audio AudioContext webkitAudioContext scrollTo focus";

export class Exit extends Error {}
export class NoKeyboard extends Error {}

/** Something that is not here was needed, so the result would mean nothing. */
export class Missing extends Error {}

export const seen = {
  isLoading: true,
  printed: false,
  missing: new Set(), // what was needed while loading
  browserParts: new Set(), // what was needed, and a worker does not have
};

const print = () => void (seen.printed = true);
const throwing = (kind, message) => () => {
  throw new kind(message);
};
const prompt = throwing(NoKeyboard, "there is no keyboard");
const output = new Proxy(stub(""), { get: (anything, key) => (key === "write" ? print : anything[key]) });

const OWN_MODULES = {
  console: new Proxy({}, { get: () => print }),
  process: { env: {}, argv: [], stdin: stub(""), stdout: output, stderr: output, exit: throwing(Exit) },
};

/** `windowNames` are the globals of a real window. */
export function prepareSurroundings(windowNames) {
  // Handlers such as `onload` are only ever set.
  const absent = windowNames.filter((name) => !(name in globalThis) && !name.startsWith("on"));
  define(globalThis, {
    ...each(["fetch", ...absent].join(" "), (name) => stub("", (call) => call && seen.browserParts.add(`the browser's ${name}`))),
    ...each(STUBS, () => stub("")),
    ...each("localStorage sessionStorage", () => storage()),
    ...each("window global", () => globalThis),
    ...OWN_MODULES,
    prompt,
    confirm: prompt,
    alert() {},
    __dirname: ".",
  });
}

/** Returns what stands in for an import that is none of the student's scripts. */
export function standInFor(name) {
  const plainName = name.replace(/^node:/, "");
  if (Object.hasOwn(OWN_MODULES, plainName)) return OWN_MODULES[plainName];
  if (name === "react/jsx-runtime") return stub("");

  function onUse(isCalled) {
    if (!isCalled) return;
    if (!seen.isLoading) throw new Missing(name);
    seen.missing.add(name);
  }
  const anything = stub(name, onUse);
  if (!isMissingScript(name)) return anything;
  // A constant from a file that was not handed in spoils the result, without ever being called.
  return new Proxy(anything, { get: (_, key) => (key === "__esModule" || onUse(true), anything[key]) });
}
