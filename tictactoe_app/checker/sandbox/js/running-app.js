// A student's app in this frame: starts it, and notes what goes wrong in it.

import { limit } from "./limit.js";
import { Packages } from "./packages.js";
import { Program } from "./program.js";
import { Resources } from "./resources.js";
import { excuse, standIns } from "./stand-ins.js";

const USUAL_NAMES = ["App", "Game", "TicTacToe", "Board"];
// The first is about the grader's React 18, which also runs apps for React 17. The others repeat an error.
const NOT_A_WARNING = /ReactDOM\.render is no longer supported|^The above error occurred|will try to recreate this component tree/;
const ABOUT_A_STAND_IN = /Invalid value for prop|Functions are not valid as a React child/;
const RENDERS_FOR_EVER = /^(Too many re-renders|Maximum update depth)/;
const LONGEST_WARNING = 200;

Error.stackTraceLimit = 30; // so that a warning's stack reaches through React to the student's line

export class RunningApp {
  isLone = false; // whether no file of its own puts it on the page
  hasFailedToStart = false;
  #compiled;
  #componentStack = "";

  /** `onError` gets each error that the app does not catch, and `onWarning` each of React's warnings. */
  constructor({ program, react }, { onError, onWarning }) {
    this.#compiled = program;
    this.packages = new Packages(react, {
      onLog: (...values) => this.#readLog(values, onWarning),
      onCrash: (error, { componentStack }) => this.#report(error, componentStack),
    });
    const importOther = (name, path, importer) =>
      this.resources.get(name, path, importer, this.packages.get("react")) ?? this.packages.get(name);
    this.program = new Program(program, importOther, this.packages.scriptGlobals);
    this.isLoaded = this.program.loadScripts(); // a promise, which `start` must come after
    this.onError = onError;
    addEventListener("error", (event) => (event.preventDefault(), this.#report(event.error)));
    addEventListener("unhandledrejection", (event) => (event.preventDefault(), this.#report(event.reason)));
  }

  /** Whether React has taken the whole app off the page, as it does after an error in a render. */
  get isBlank() {
    return this.hasFailedToStart || this.packages.containers.every((container) => !container.hasChildNodes());
  }

  /** Starts the app on an empty page. Whatever ran before is left behind. */
  async start(isStrict) {
    Object.assign(this, { resources: new Resources(this.#compiled), hasFailedToStart: false });
    Object.assign(this.packages, { containers: [], isStrict });
    document.documentElement.replaceWith(new DOMParser().parseFromString("", "text/html").documentElement);
    try {
      this.resources.showPage();
      const module = await this.program.run();
      // A script may wait for the page to load, which it did before the script was there.
      if (!this.packages.containers.length) {
        document.dispatchEvent(new Event("DOMContentLoaded", { bubbles: true }));
        dispatchEvent(new Event("load"));
      }
      if (!this.packages.containers.length) this.#renderAlone(module);
    } catch (error) {
      this.hasFailedToStart = true;
      this.#report(error);
    }
  }

  #renderAlone({ exports, names }) {
    const component = exports.default ?? USUAL_NAMES.map((name) => names[name]).find(Boolean);
    if (!component) throw new Error("it shows no component: it has no default export, and no App or Game");
    this.isLone = true;
    this.resources.hasAllStyles = false; // The file that is not here may import some.
    this.packages.renderAlone(component, document.getElementById("root") ?? document.body);
  }

  #report(error, componentStack = this.#componentStack) {
    if (error?.name === "SecurityError") excuse("a part of the browser that a sandbox forbids");
    standIns.used.forEach(excuse);
    const described = this.program.describe(limit.frozen ?? error, componentStack);
    this.onError(RENDERS_FOR_EVER.test(described.message) ? this.#placeOfTheLoop(described) : described);
  }

  /** React names only the component, whose own lines may be right. */
  #placeOfTheLoop(error) {
    const { calledHandler } = this.program;
    if (!calledHandler) return { ...error, file: "", line: null };
    const { name, code, ...place } = calledHandler;
    const advice = `${name}={${code}} calls the function during the render. Write ${name}={() => ${code}}`;
    return { ...error, ...place, message: `${error.message.split(".")[0]}. ${advice}` };
  }

  #readLog([format, ...values], onWarning) {
    if (typeof format !== "string") return;
    const text = format.replace(/%[sodc]/g, () => String(values.shift()));
    if (standIns.used.size && ABOUT_A_STAND_IN.test(text)) return;
    // React 18 names the components of an error only here.
    if (NOT_A_WARNING.test(text)) this.#componentStack = text;
    else onWarning({ message: summaryOf(text), ...this.program.placeIn(new Error().stack, text) });
  }
}

/** Returns the first paragraph of React's warning, without its link. */
function summaryOf(text) {
  const paragraph = text.replace(/^Warning: /, "").split(/\n\n|\n +at /)[0];
  const words = paragraph.replace(/\s+/g, " ").replace(/[^.]*https?:\/\/.*/, "").trim();
  return words.length > LONGEST_WARNING ? `${words.slice(0, LONGEST_WARNING)}…` : words;
}
