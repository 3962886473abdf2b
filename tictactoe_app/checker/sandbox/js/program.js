// Runs the student's compiled files. Python has found them, and what each import refers to.

import { limit } from "./limit.js";
import { Tracker } from "./recursion.js";
import { watch, watchText } from "./regexes.js";
import { stored } from "./stores.js";

const FRAME = /student-file-(\d+)\.js:(\d+)/;
const PARAMETERS = ["__host", "__limit", "__module", "require", "module", "exports"];
const LONGEST_MESSAGE = 200;

const fileName = (number) => `student-file-${number}.js`;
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
  #addresses = []; // of the files, if they were loaded as scripts

  /**
   * `importOther(name, path, importer)` returns what an import gives if it is not a script of the
   * student's. `scriptGlobals` are for files that neither import nor export.
   */
  constructor({ entry, files, imports }, importOther, scriptGlobals = {}) {
    Object.assign(this, { entry, files, imports, importOther, scriptGlobals, paths: Object.keys(files) });
  }

  /** Loads the files as a page's scripts, without running them. Safari gives no line for other code. */
  loadScripts() {
    const load = (path, number) => new Promise((resolve) => {
      const src = URL.createObjectURL(new Blob([`document.currentScript.run = ${this.#wrapped(path)}`], { type: "text/javascript;charset=utf-8" }));
      const script = document.head.appendChild(Object.assign(document.createElement("script"), { src }));
      script.onload = script.onerror = () => resolve((this.#functions[path] = script.run));
      this.#addresses[number] = src;
    });
    return Promise.all(this.paths.map(load));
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
    const named = stacks.join("\n").replace(/blob:[^:\s]+/g, (address) => fileName(this.#addresses.indexOf(address)));
    const [, number, line] = FRAME.exec(named) ?? [];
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
      this.modules.set(path, module);
      // The indirect call keeps the names of this module from the student's code.
      this.#functions[path] ??= (0, eval)(this.#wrapped(path));
      module.finished = this.#functions[path](this.#host, limit, module, require, module, module.exports, ...Object.values(this.scriptGlobals));
    }
    return this.modules.get(path);
  }

  /** Returns the file as a function's text. All that comes before the script stays on its first line. */
  #wrapped(path) {
    const { script, awaits, functions, isModule } = this.files[path];
    const parameters = [...PARAMETERS, ...(isModule ? [] : Object.keys(this.scriptGlobals))];
    const trackers = `const __trackers = __host.trackers(${functions});`;
    const text = `(function (${parameters}) { ${trackers} return (${awaits ? "async " : ""}function () {${script}\n})(); })`;
    return `${text}\n//# sourceURL=${fileName(this.paths.indexOf(path))}`;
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
