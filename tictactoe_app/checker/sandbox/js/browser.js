// The window and the document that the app sees. linkedom gives the elements.

import { browser as BROWSER_NAMES } from "globals";
import * as dom from "linkedom/worker";
import { clock, queueMicrotask, queueRender, timeGlobals } from "./clock.js";
import { missing, missingStub, stub } from "./stubs.js";

const SAME_EVERYWHERE = "URL URLSearchParams TextEncoder TextDecoder AbortController atob btoa";
const WITHOUT_EFFECT = "console Audio AudioContext webkitAudioContext scrollTo focus navigator";
const NOT_IN_A_BROWSER = "Bun Deno global setImmediate";

// What linkedom leaves out of form controls, and React relies on.
Object.defineProperties(dom.HTMLInputElement.prototype, {
  type: attribute("type", () => "text"),
  min: attribute("min", () => ""),
  max: attribute("max", () => ""),
  valueAsNumber: getter((input) => parseFloat(input.value)),
});
Object.defineProperties(dom.HTMLOptionElement.prototype, {
  value: attribute("value", (option) => option.textContent),
  selected: { value: false, writable: true },
});
Object.defineProperties(dom.HTMLSelectElement.prototype, {
  value: getter((select) => (select.options.find((o) => o.selected) ?? select.options[0])?.value),
});
Object.assign(dom.HTMLElement.prototype, { scrollIntoView() {}, scrollTo() {}, select() {} });
Object.assign(dom.HTMLAudioElement.prototype, { play: stub(""), pause() {}, load() {} });

function getter(read) {
  return {
    get() {
      return read(this);
    },
  };
}

function attribute(name, fallback) {
  return {
    ...getter((element) => element.getAttribute(name) ?? fallback(element)),
    set(value) {
      this.setAttribute(name, value);
    },
  };
}

function storage() {
  const items = new Map();
  return {
    getItem: (key) => items.get(String(key)) ?? null,
    setItem: (key, value) => void items.set(String(key), String(value)),
    removeItem: (key) => void items.delete(String(key)),
    clear: () => items.clear(),
  };
}

/** The page that is open. React reads its globals from here too. */
export const browser = Object.assign(globalThis.__browser, {
  alerts: [],
  wantsReload: false,
  setImmediate: queueRender,
  queueMicrotask,
  reportError: (error) => clock.onError(error),
});

/** Replaces the window. A reload keeps what the app has stored. */
export function openWindow({ isReload = false } = {}) {
  const { document } = dom.parseHTML('<html><head></head><body><div id="root"></div></body></html>');
  const listen = (method) => (...values) => document[method](...values);
  const own = {
    ...dom,
    ...timeGlobals,
    ...each(SAME_EVERYWHERE, (name) => globalThis[name]),
    ...each(WITHOUT_EFFECT, () => stub("")),
    ...each(NOT_IN_A_BROWSER, () => undefined),
    ...each("addEventListener removeEventListener dispatchEvent", listen),
    ...each("localStorage sessionStorage", (name) => (isReload ? browser.window[name] : storage())),
    structuredClone: (value) => structuredClone(value),
    crypto: { randomUUID: () => crypto.randomUUID() },
    document,
    event: undefined,
    innerWidth: 1280,
    innerHeight: 720,
    process: { env: { NODE_ENV: "production", PUBLIC_URL: "" } },
    location: { ...pageAddress(), reload: () => void (browser.wantsReload = true) },
    matchMedia: () => ({ matches: false, addEventListener() {}, removeEventListener() {} }),
    alert: (message) => void browser.alerts.push(String(message)),
    confirm: () => true,
    prompt: () => (missing.add("an answer to prompt()"), null),
  };
  const window = new Proxy(own, {
    get(_, name) {
      if (name in own) return own[name];
      return name in BROWSER_NAMES ? missingStub(`the browser's ${name}`) : globalThis[name];
    },
  });
  Object.assign(own, each("window self top parent globalThis", () => window));
  Object.defineProperty(document, "defaultView", { value: window });
  document.oninput = null; // by which React knows that there are input events
  Object.assign(browser, { window, document, wantsReload: false });
}

/** Whether the student's code must get this global from the window, and not from the host. */
export const isWindowName = (name) => name in BROWSER_NAMES || name in browser.window;

function pageAddress() {
  const { href, origin, protocol, host, hostname, pathname } = new URL("http://localhost/");
  return { href, origin, protocol, host, hostname, pathname, search: "", hash: "" };
}

function each(names, valueOf) {
  return Object.fromEntries(names.split(" ").map((name) => [name, valueOf(name)]));
}

openWindow();
