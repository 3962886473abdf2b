// What a file finds around it while only its functions are checked. No page is shown, so the
// document and all packages are stubs. Under Bun it also gets Node's own modules.

import { browser, isWindowName, openWindow } from "./browser.js";
import { stub } from "./stubs.js";

const STUBS = "document $ jQuery React ReactDOM matchMedia";
const REAL = "Date performance crypto Bun";
const FILE_OF_CODE = /^\.(?!.*\.(?![cm]?[jt]sx?$|json$)\w+(\?\w+)?$)/;

export class Exit extends Error {}
export class NoKeyboard extends Error {}

/** Something that is not here was needed, so the result would mean nothing. */
export class Missing extends Error {}

export const seen = {
  isLoading: true,
  printed: false,
  missing: new Set(), // what was needed while loading
};

const print = () => void (seen.printed = true);
const throwing = (kind, message) => () => {
  throw new kind(message);
};
const prompt = throwing(NoKeyboard, "there is no keyboard");
const overlay = (base, own) =>
  new Proxy({}, { get: (_, key) => (Object.hasOwn(own, key) ? own[key] : base[key]) });

const realProcess = globalThis.process;
const OWN_MODULES = {
  console: new Proxy({}, { get: () => print }),
  process: overlay(realProcess ?? { env: {}, argv: [] }, {
    stdin: stub(""),
    stdout: overlay(stub(""), { write: print }),
    stderr: overlay(stub(""), { write: print }),
    exit: throwing(Exit),
  }),
};

/** `folder` is where the file lies on the disk, if it does. */
export function openSurroundings(folder, fileName) {
  openWindow();
  const own = browser.window;
  const window = new Proxy(own, {
    // As in a browser, a new property of the window is a global variable.
    set: (_, name, value) => Reflect.set(isWindowName(name) ? own : globalThis, name, value),
  });
  for (const name of STUBS.split(" ")) own[name] = stub("");
  for (const name of REAL.split(" ")) own[name] = globalThis[name];
  Object.assign(own, OWN_MODULES, { prompt, confirm: prompt, alert() {} });
  Object.assign(own, { window, self: window, globalThis: window, global: window });
  Object.assign(own, { __dirname: folder, __filename: `${folder}/${fileName}` });
  Object.assign(seen, { isLoading: true, missing: new Set() });
  try {
    realProcess.chdir(folder);
  } catch {} // Few files read others by a relative path, and those then fail with a clear error.
}

/** Returns what stands in for an import that is none of the student's files. */
export function standInFor(name) {
  const plainName = name.replace(/^node:/, "");
  if (Object.hasOwn(OWN_MODULES, plainName)) return OWN_MODULES[plainName];
  const builtIn = !name.includes("readline") && realProcess?.getBuiltinModule?.(name);
  if (builtIn) return builtIn;

  function onUse() {
    if (!seen.isLoading) throw new Missing(name);
    seen.missing.add(name);
  }
  const anything = stub(name, onUse);
  if (!FILE_OF_CODE.test(name)) return anything;
  // A constant from a file that was not handed in spoils the result, without ever being called.
  return new Proxy(anything, { get: (_, key) => (key === "__esModule" || onUse(), anything[key]) });
}
