// What an app expects of its window and a sandbox forbids: storage, dialogs and the network.

import { excuse, noteUse, standIn } from "./stand-ins.js";
import { stub } from "./stubs.js";

// These wait in real time, or need an origin, so a check cannot have them.
const UNAVAILABLE = "XMLHttpRequest WebSocket EventSource Worker SharedWorker indexedDB caches";
const WITHOUT_EFFECT = "AudioContext webkitAudioContext speechSynthesis";

export function define(target, values) {
  for (const [name, value] of Object.entries(values)) {
    Object.defineProperty(target, name, { value, writable: true, configurable: true });
  }
}

export const each = (names, valueOf) => Object.fromEntries(names.split(" ").map((name) => [name, valueOf(name)]));

/** Returns a stand-in for `localStorage`. Its items are its own properties, as in a browser. */
export function storage(items = {}) {
  const methods = {
    getItem: (key) => (Object.hasOwn(own, key) ? String(own[key]) : null),
    setItem: (key, value) => void (own[key] = String(value)),
    removeItem: (key) => void delete own[key],
    clear: () => Object.keys(own).forEach(methods.removeItem),
    key: (index) => Object.keys(own)[index] ?? null,
    get length() {
      return Object.keys(own).length;
    },
  };
  const own = Object.assign(Object.create(methods), items);
  return own;
}

/**
 * `kept` is what the page before a reload had stored. `onReload` gets the same for the next page,
 * and `onAlert` each message. Returns the two kinds of storage.
 */
export function prepareWindow(kept, { onAlert, onReload }) {
  const stores = each("localStorage sessionStorage", (name) => storage(kept[name]));
  define(window, {
    ...stores,
    ...each(UNAVAILABLE, (name) => standIn(`the browser's ${name}`)),
    ...each(WITHOUT_EFFECT, () => stub("")),
    fetch: function fetch(...values) {
      noteUse("the browser's fetch", { callee: fetch, values });
      return new Promise(() => {});
    },
    process: { env: { NODE_ENV: "development", PUBLIC_URL: "" } },
    alert: (message) => onAlert(String(message)),
    confirm: () => true,
    prompt: () => (excuse("an answer to prompt()"), null),
  });
  HTMLMediaElement.prototype.play = async () => {};
  let lastId = 0; // Only a page on HTTPS or localhost has this function.
  crypto.randomUUID ??= () => `00000000-0000-4000-8000-${String(++lastId).padStart(12, "0")}`;

  // The frame can go to no address, so every way out of the page opens the app again.
  const reload = () => onReload(stores);
  addEventListener("beforeunload", reload);
  addEventListener("pagehide", reload);
  addEventListener("submit", (event) => {
    if (event.defaultPrevented || event.target.getAttribute("method") === "dialog") return;
    event.preventDefault();
    reload();
  });
  addEventListener("click", (event) => {
    const link = event.target.closest?.("a[href]");
    if (/^(#|https?:)/.test(link?.getAttribute("href") ?? "")) event.preventDefault();
  });
  return stores;
}
