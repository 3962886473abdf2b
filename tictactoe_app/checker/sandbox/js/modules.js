// Runs the student's files from memory. Python has found them, and what each import refers to.

import { browser, isWindowName } from "./browser.js";
import { runAsync } from "./clock.js";
import { compile } from "./compile.js";
import { limit } from "./limit.js";
import { element, Fragment, PACKAGES, REACT_GLOBALS } from "./react.js";
import { watch, watchText } from "./regexes.js";
import { stored } from "./stores.js";
import { missingStub, stub } from "./stubs.js";

const STYLE = /\.(css|scss|sass|less)$/i;
const PICTURE = /\.(svg|png|jpe?g|gif|webp|avif|ico|mp3|wav|ogg|woff2?|ttf)(\?\w+)?$/i;
const WITHOUT_EFFECT = /^(prop-types|web-vitals|canvas-confetti|react-confetti)$|reportWebVitals/;
const FRAME = /student-file-(\d+)\.js:(\d+)/;
const LONGEST_MESSAGE = 200;

const meta = { url: "http://localhost/", env: { MODE: "production", PROD: true, BASE_URL: "/" } };
const awaited = (value) => value;
const HOST = { element, Fragment, watch, watchText, runAsync, meta, awaited, stored };

/** A file that is not valid JavaScript or TypeScript. */
class UnreadableFile extends Error {
  constructor(file, { message, loc }) {
    super(message.replace(/ \(\d+:\d+\)$/, ""));
    Object.assign(this, { name: "SyntaxError", place: { file, line: loc?.line ?? null } });
  }
}

export class Program {
  /** Unless `isStrict`, even a module may assign to a variable that it has not declared. */
  constructor({ entry, files, imports }, { isStrict = true } = {}) {
    Object.assign(this, { entry, imports, paths: Object.keys(files) });
    const prepared = (path, number) => [path, prepare(path, files[path], number, isStrict)];
    this.files = new Map(this.paths.map(prepared));
  }

  /** Runs the files from the start. Returns each one's `exports` and top-level `names`, by its path. */
  run() {
    this.modules = new Map();
    this.require(this.entry);
    return this.modules;
  }

  require(path) {
    if (!this.modules.has(path)) {
      const module = { exports: {}, names: {} };
      const { start, hasImports } = this.files.get(path);
      const globalValue = (name) => this.globalValue(name, hasImports);
      this.modules.set(path, module);
      start(HOST, limit, globalValue, (name) => this.import(name, path), module, module.exports);
    }
    return this.modules.get(path).exports;
  }

  globalValue(name, hasImports) {
    return !hasImports && name in REACT_GLOBALS ? REACT_GLOBALS[name] : browser.window[name];
  }

  import(name, importer) {
    const path = this.imports[importer][name];
    return path ? this.require(path) : this.standInFor(name);
  }

  /** Returns what is imported in place of a package, a style or a file that is not here. */
  standInFor(name) {
    if (Object.hasOwn(PACKAGES, name)) return PACKAGES[name];
    if (STYLE.test(name)) return { __esModule: true, default: new Proxy({}, { get: (_, k) => k }) };
    if (PICTURE.test(name)) return picture(name);
    if (WITHOUT_EFFECT.test(name)) return stub("");
    return missingStub(`the ${name.startsWith(".") ? "file" : "package"} "${name}"`);
  }

  /** Returns the student's file and line in the first of `stacks` that has one. */
  placeIn(...stacks) {
    const [, number, line] = FRAME.exec(stacks.join("\n")) ?? [];
    return line ? { file: this.paths[number], line: Number(line) } : { file: "", line: null };
  }
}

/** Returns what was thrown as JSON. `program` is null if it could not be compiled. */
export function describeError(error, program, componentStack = "") {
  const isError = error instanceof Error;
  return {
    name: isError ? String(error.name) : "an error",
    message: String(isError ? error.message : error).slice(0, LONGEST_MESSAGE),
    ...(error?.place ?? program?.placeIn(error?.stack, componentStack)),
  };
}

function picture(name) {
  const ReactComponent = () => element("svg", { title: name });
  return { __esModule: true, default: name.endsWith("?react") ? ReactComponent : name, ReactComponent };
}

function prepare(path, source, number, isStrict) {
  try {
    const isData = /\.json$/i.test(path);
    const file = compile(path, isData ? `module.exports = ${source}` : source);
    // The indirect call keeps the names of this module from the student's code.
    const start = (0, eval)(`${wrapped(file, isStrict)}\n//# sourceURL=student-file-${number}.js`);
    return { ...file, start };
  } catch (error) {
    throw new UnreadableFile(path, error);
  }
}

/** Returns the script as a function. All that comes before it stays on its first line. */
function wrapped({ script, used, declared, awaits, hasImports }, isStrict) {
  const isGiven = (name) => isWindowName(name) || (!hasImports && name in REACT_GLOBALS);
  const globals = [...used].filter(isGiven).map((name) => `var ${name}=__global("${name}");`);
  const names = declared.map((name) => `get ${name}(){return ${name}}`);
  const strict = isStrict && script.startsWith('"use strict"') ? '"use strict";' : "";
  const body = `{${strict}__module.names={${names}};${script}\n}`;
  const run = awaits ? `__host.runAsync(function*()${body}())` : `(function()${body})()`;
  const parameters = "__host,__limit,__global,require,module,exports";
  return `(function(${parameters}){var __module=module;${globals.join("")}${run}})`;
}
