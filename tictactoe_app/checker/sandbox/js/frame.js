// The page's end of one sandboxed frame. What comes out of it is only ever read as JSON text.

import FRAME from "./frame.html" with { type: "text" };

export const MAX_RELOADS = 5; // in a row, since an app can reload itself for ever
const LONGEST_MESSAGE = 50_000_000; // characters
const LOADING_MILLISECONDS = 3000;
// An app needs a real size to be laid out, even while nobody watches it.
const OUT_OF_SIGHT = "position: fixed; top: 0; left: -2000px; width: 1280px; height: 720px; border: 0";

// A frame's own policy cannot stop it from going to another address. Only the page's can.
const policy = { httpEquiv: "Content-Security-Policy", content: "frame-src 'none'" };
document.head.append(Object.assign(document.createElement("meta"), policy));

export class Frame {
  #element = document.createElement("iframe");
  #channel = new MessageChannel();
  #timer = null;
  onMessage = () => {};

  /**
   * Runs `settings.script` in a new frame, or in a worker there if `settings.isWorker`.
   * The frame is shown if it is given a `place` on the page.
   */
  constructor(settings, place) {
    const element = this.#element;
    element.setAttribute("sandbox", "allow-scripts allow-forms");
    element.srcdoc = FRAME.replace("CLOCK", settings.clock ?? "");
    if (place) element.title = "App";
    else Object.assign(element, { title: "Sandbox", ariaHidden: "true", tabIndex: -1, style: OUT_OF_SIGHT });
    const start = () => (clearTimeout(this.#timer), element.contentWindow.postMessage(settings, "*", [this.#channel.port2]));
    element.addEventListener("load", start, { once: true });
    this.#channel.port1.onmessage = ({ data }) => this.onMessage(read(data));
    this.#attach(place ?? document.body, LOADING_MILLISECONDS);
  }

  /**
   * Chromium may put a new frame into the process of an old one that is stuck for good. It ends
   * that process only when no frame has been in it for a while, so this one leaves and comes back.
   */
  #attach(place, patience) {
    place.append(this.#element);
    this.#timer = setTimeout(() => {
      this.#element.remove();
      this.#timer = setTimeout(() => this.#attach(place, 2 * patience), patience);
    }, patience);
  }

  post(message) {
    this.#channel.port1.postMessage(message);
  }

  /** Returns the next message, in place of giving it to `onMessage`. */
  nextMessage() {
    return new Promise((resolve) => (this.onMessage = resolve));
  }

  get hasFocus() {
    return document.activeElement === this.#element;
  }

  focus() {
    this.#element.focus();
  }

  /** Ends all that runs in the frame. */
  close() {
    clearTimeout(this.#timer);
    this.#channel.port1.close();
    this.#element.remove();
  }
}

function read(text) {
  try {
    if (text.length <= LONGEST_MESSAGE) return { ...JSON.parse(text) };
  } catch {}
  return { lost: "crash" };
}
