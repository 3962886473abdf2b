// The sandbox of one check. It says which step is running, and ends code that has gone silent.

import { GRACE_SECONDS } from "./sandbox-module.js";

const NOTICEABLE_SECONDS = 2;
const PAINT_MILLISECONDS = 50;

export class WatchedSandbox {
  #create;
  #onNews;
  #sandbox;
  #timer = null;
  #shown = new Set(); // the steps that have been shown
  #focused = null;
  #isClosed = false;

  constructor(create, onNews) {
    this.#create = create;
    this.#onNews = onNews;
    this.#sandbox = create();
  }

  /** Passes on the request, if there is one, and returns the answers that have come. */
  async exchange({ request, seconds }) {
    if (request?.step) await this.#show(request);
    if (this.#isClosed) return [];
    this.#keepFocus();
    if (request) await this.#sandbox.send({ ...request, ahead: [] }); // or a step would run under another's name
    let silent = 0; // counted, not read from a clock: a laptop may have been asleep
    const stuck = new Promise((resolve) => {
      this.#timer = setInterval(() => {
        if (++silent >= NOTICEABLE_SECONDS) this.#onNews({ busy: silent, step: request?.step });
        if (silent >= seconds + GRACE_SECONDS) resolve([{ lost: "timeout" }]);
      }, 1000);
    });
    const answers = await Promise.race([this.#sandbox.receive(), stuck]);
    clearInterval(this.#timer);
    if (silent >= NOTICEABLE_SECONDS) this.#onNews({ busy: 0 });
    if (answers.some((answer) => answer.lost) && !this.#isClosed) {
      this.#sandbox.close();
      this.#sandbox = this.#create();
    }
    return answers;
  }

  close() {
    this.#isClosed = true;
    clearInterval(this.#timer);
    this.#sandbox.close();
    this.#keepFocus();
  }

  /**
   * In some browsers the page stands still while a step runs, so the step is drawn first. That
   * takes longer than most steps, so it is done only when a step is new on a board of that size.
   */
  async #show({ step, size }) {
    const key = `${size} ${step}`;
    if (this.#shown.has(key) || document.hidden) return;
    this.#shown.add(key);
    this.#onNews({ step });
    await new Promise((resolve) => {
      requestAnimationFrame(() => setTimeout(resolve));
      setTimeout(resolve, PAINT_MILLISECONDS);
    });
  }

  /** An app can take the focus, as with `autoFocus`, while the visitor is typing. */
  #keepFocus() {
    const { activeElement } = document;
    if (activeElement?.localName === "iframe" && activeElement.tabIndex < 0) this.#focused?.focus({ preventScroll: true });
    else this.#focused = activeElement;
  }
}
