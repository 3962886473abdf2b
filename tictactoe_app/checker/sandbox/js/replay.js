// Makes the steps of a check again, slowly enough to follow. It uses the check's timers and random
// numbers, so that the app does what it did there.

import { fakeTimersAndRandomness, flush, followRealTime, seedRandom, settle } from "./clock.js";
import { act } from "./events.js";
import { allElements, finishAnimations } from "./page.js";

const PAUSE_MILLISECONDS = 450; // before a click, before the app's answer, and after it
const MARK = { outline: "4px solid #7a3fd1", outlineOffset: "-3px" };

const later = setTimeout.bind(window);
const pause = () => new Promise((resolve) => later(resolve, PAUSE_MILLISECONDS));

export class Replay {
  #elements = [];
  #mark = null;

  constructor() {
    fakeTimersAndRandomness();
  }

  /** Makes one step, and says whether its element was missing. `open` starts the app. */
  async step(action, open) {
    const element = this.#elements[action.element];
    const isOpening = action.command === "open";
    if (!isOpening && !element) return { isAstray: true };
    if (!isOpening) await this.#point(element);
    seedRandom(action.seed);
    if (isOpening) open(action); // It may wait for a timer, which only `settle` runs.
    else if (!action.was_covered) await act(element, action);
    await flush();
    if (!isOpening && !action.is_hurried) await pause();
    await settle({ isHurried: action.is_hurried });
    finishAnimations();
    this.#elements = allElements();
    await pause();
    return {};
  }

  /** The last click stays marked until the visitor plays on. */
  end() {
    followRealTime();
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => this.#mark?.cancel(), { capture: true });
  }

  /** An animation marks the element without changing the app's page. */
  async #point(element) {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    // With scrollIntoView, the page around the frame would move too.
    if (top < 0 || bottom > innerHeight) scrollBy(0, (top + bottom - innerHeight) / 2);
    if (left < 0 || right > innerWidth) scrollBy((left + right - innerWidth) / 2, 0);
    this.#mark?.cancel();
    this.#mark = element.animate([MARK, MARK], { fill: "forwards" });
    await pause();
  }
}
