// React as the student's app imports it, and stand-ins for all other packages.

import { queueTask } from "./clock.js";
import { standIn, standIns } from "./stand-ins.js";
import { aboutStub, stub } from "./stubs.js";

const A_TAG = /(button|\bdiv|\bspan)$/i; // as in styled.div, motion.span or IconButton
const WITHOUT_EFFECT = /^(web-vitals|canvas-confetti|react-confetti)$/;

const MAKES_A_TYPE = /^(\w+Of(Type)?|shape|exact)$/;

/** React 18 calls each type, and takes any result but null for a mistake. */
const anyType = Object.defineProperty(() => null, "isRequired", { get: () => anyType });
const propTypes = new Proxy({}, {
  get(_, name) {
    if (name === "default") return propTypes;
    return MAKES_A_TYPE.test(String(name)) ? () => anyType : anyType;
  },
});

export class Packages {
  containers = []; // the elements that the app renders into
  isStrict = true; // if not, StrictMode does nothing
  usesStrictMode = false;
  #real;
  #own;

  /**
   * `source` is React's script. `onLog` gets React's warnings, and `onCrash` an error that took the
   * app off the page, with its components.
   */
  constructor(source, { onLog, onCrash }) {
    // React schedules its work with setImmediate if there is one, so `flush` can see when it is done.
    const text = `window.loadReact = (console, setImmediate) => {${source}\n}`;
    document.head.appendChild(Object.assign(document.createElement("script"), { text })).remove();
    loadReact({ error: onLog, warn: onLog, info() {}, log() {} }, queueTask);
    this.#real = globalThis.__react;

    const { react, "react-dom": dom, "react-dom/client": client, "react/jsx-runtime": runtime } = this.#real;
    const createRoot = (container, options) => {
      const root = client.createRoot(container, { onUncaughtError: onCrash, onRecoverableError() {}, ...options });
      this.containers.push(container);
      return root;
    };
    const render = (element, container, ...rest) => {
      if (container) this.containers.push(container);
      return dom.render(element, container, ...rest);
    };
    // React 19 records a stack for each element, for its developer tools, until this count is high.
    const internals = react.__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE ?? {};
    Object.defineProperty(internals, "recentlyCreatedOwnerStacks", { get: () => Infinity, set() {} });
    this.#own = {
      react: { ...react, createElement: this.#withStandIns(react.createElement) },
      "react/jsx-runtime": { ...runtime, jsx: this.#withStandIns(runtime.jsx), jsxs: this.#withStandIns(runtime.jsxs) },
      "react-dom": { ...dom, ...(dom.render && { render, createRoot }) },
      "react-dom/client": { ...client, createRoot },
    };
  }

  get(name) {
    if (Object.hasOwn(this.#own, name)) return this.#own[name];
    if (name === "prop-types") return propTypes;
    if (WITHOUT_EFFECT.test(name)) return stub("");
    return standIn(`the ${name.startsWith(".") ? "file" : "package"} "${name}"`);
  }

  /** For a script that was written for a page which loads React by itself, as on CodePen. */
  get scriptGlobals() {
    const { react, "react-dom": dom, "react-dom/client": client } = this.#own;
    return { React: react, ReactDOM: { ...dom, ...client } };
  }

  /** Shows a component that no entry file shows, as the tutorial's index.js would. */
  renderAlone(component, container) {
    const { createElement, StrictMode } = this.#own.react;
    this.#own["react-dom/client"].createRoot(container).render(createElement(StrictMode, null, createElement(component)));
  }

  /** Wraps a function that makes elements. A missing package's component shows what is put into it. */
  #withStandIns(make) {
    const { StrictMode, Fragment } = this.#real.react;
    return (type, props, ...rest) => {
      if (type === StrictMode) {
        this.usesStrictMode = true;
        return make(this.isStrict ? type : Fragment, props, ...rest);
      }
      if (standIns.used.size || props?.children instanceof Function) [props?.children].flat().forEach((child) => aboutStub(child)?.onUse());
      const about = aboutStub(type);
      if (!about) return make(type, props, ...rest);
      about.onUse();
      const { key, onClick, disabled, children } = props ?? {};
      const isIcon = !onClick && children === undefined && !A_TAG.test(about.name);
      const tag = isIcon ? "i" : (A_TAG.exec(about.name)?.[1].toLowerCase() ?? "div");
      return make(tag, { ...(key && { key }), onClick, disabled, children, title: isIcon ? about.name : undefined }, ...rest);
    };
  }
}
