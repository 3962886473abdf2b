// Runs the student's compiled files. Python has found them, and what each import refers to.

import { limit } from "./limit.js";
import { Tracker } from "./recursion.js";
import { watch, watchText } from "./regexes.js";
import { stored } from "./stores.js";

const FRAME = /student-file-(\d+)\.js:(\d+)/;
const LONGEST_MESSAGE = 200;

const meta = { url: "http://localhost/", env: { MODE: "development", DEV: true, PROD: false, BASE_URL: "/" } };

export class Program {
  modules = new Map(); // the `exports` and the top-level `names` of each file that has run, by path
  calledHandler = null; // the place of a mistake such as onClick={reset()}, once it has run
  #host = {
    ...{ watch, watchText, stored, meta },
    trackers: (count) => Array.from({ length: count }, () => new Tracker()),
    handler: (value, place) => (typeof value === "function" || (this.calledHandler ??= place), value),
  };
  #functions = {}; // that run each file

  /**
   * `importOther(name, path, importer)` returns what an import gives if it is not a script of the
   * student's. `scriptGlobals` are for files that neither import nor export.
   */
  constructor({ entry, files, imports }, importOther, scriptGlobals = {}) {
    Object.assign(this, { entry, files, imports, importOther, scriptGlobals, paths: Object.keys(files) });
  }

  /** Runs the files, and returns the entry's module. `wait` waits for a file with a top-level `await`. */
  async run(wait = (promise) => promise) {
    this.modules = new Map();
    for (const path of this.paths.filter((each) => this.files[each].awaits).reverse()) {
      await wait(this.#require(path).finished);
    }
    return this.#require(this.entry);
  }

  /** Returns the student's file and line in the first of `stacks` that has one. */
  placeIn(...stacks) {
    const [, number, line] = FRAME.exec(stacks.join("\n")) ?? [];
    return this.paths[number] ? { file: this.paths[number], line: Number(line) } : { file: "", line: null };
  }

  /** Returns what was thrown, as JSON. */
  describe(error, componentStack = "") {
    const isError = error instanceof Error;
    return {
      name: isError ? String(error.name) : "an error",
      message: withoutBabelsNames(String(isError ? error.message : error)).slice(0, LONGEST_MESSAGE),
      ...this.placeIn(error?.stack, componentStack),
    };
  }

  #require(path) {
    if (!this.modules.has(path)) {
      const module = { exports: {}, names: {} };
      const require = (name) => this.#import(name, path);
      const given = { __host: this.#host, __limit: limit, __module: module, require, module, exports: module.exports };
      Object.assign(given, this.files[path].isModule ? {} : this.scriptGlobals);
      this.modules.set(path, module);
      module.finished = (this.#functions[path] ??= this.#asFunction(path, Object.keys(given)))(...Object.values(given));
    }
    return this.modules.get(path);
  }

  /** All that comes before the script stays on its first line. */
  #asFunction(path, parameters) {
    const { script, awaits, functions } = this.files[path];
    const trackers = `const __trackers = __host.trackers(${functions});`;
    const wrapped = `(function (${parameters}) { ${trackers} return (${awaits ? "async " : ""}function () {${script}\n})(); })`;
    // The indirect call keeps the names of this module from the student's code.
    return (0, eval)(`${wrapped}\n//# sourceURL=student-file-${this.paths.indexOf(path)}.js`);
  }

  #import(name, importer) {
    const path = this.imports[importer][name];
    return Object.hasOwn(this.files, path) ? this.#require(path).exports : this.importOther(name, path, importer);
  }
}

/** Babel turns an imported `useState` into `(0, _react.useState)`, which the student never wrote. */
function withoutBabelsNames(message) {
  return message.replace(/\(0 ?, ?_\w+\.([\w$]+)\)/g, "$1").replace(/\b_(\w+)\.default\b/g, "$1");
}
