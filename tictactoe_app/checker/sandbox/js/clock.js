// Timers and random numbers for a check: `settle` runs at once all that a user would wait for.

import FakeTimers from "@sinonjs/fake-timers";
import { limit } from "./limit.js";

const MAX_WAIT = 10_000; // milliseconds that a user would wait for the page
const HURRIED_WAIT = 150; // between two quick clicks
const MAX_TIMERS = 1000; // in that time: an animation never ends
const MAX_TURNS = 500; // of the event loop in a row, with no timer between them
const START = Date.UTC(2025, 0, 1);
const FAKED = /^(Date|(set|clear)(Timeout|Interval)|(request|cancel)(AnimationFrame|IdleCallback))$/;

const realRandom = Math.random;
const channel = new MessageChannel();
const tasks = [];
channel.port1.onmessage = () => tasks.shift()();

let clock = null;
let state = 0;

export const randomness = { draws: 0 };

/** Runs the task in a later turn of the event loop. React's work comes through here too. */
export function queueTask(task) {
  tasks.push(task);
  channel.port2.postMessage(null);
}

export function fakeTimersAndRandomness() {
  clock = FakeTimers.install({ now: START, toFake: Object.keys(FakeTimers.timers).filter((name) => FAKED.test(name)) });
  performance.now = () => clock.now - START;
  // Time also passes while code runs, so a search that watches the clock comes to an end.
  limit.onRefill = () => clock.setSystemTime(clock.now + 1);
  Math.random = random;
}

/** From now on the timers keep pace with the real clock, and no random number is known before. */
export function followRealTime() {
  clock.setTickMode({ mode: "interval", delta: 10 });
  Math.random = realRandom;
}

export function seedRandom(seed) {
  state = seed >>> 0;
  randomness.draws = 0;
}

/** A linear congruential generator, since `Math.random` cannot be seeded. */
function random() {
  randomness.draws += 1;
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return state / 2 ** 32;
}

/** The clock goes back to its start too. */
export function dropTimers() {
  clock.reset();
}

/** Waits for the promises and the renders that are due now. Returns false if they never end. */
export async function flush() {
  for (let turn = 0; turn < MAX_TURNS; turn++) {
    await new Promise(queueTask);
    if (!tasks.length) return true;
  }
  return false;
}

/** Waits as a user would, or until `isDone`. Returns false if the page is still busy after that. */
export async function settle({ isHurried = false, isDone = () => false }) {
  let hasWaited = false;
  const patience = clock.setTimeout(() => (hasWaited = true), isHurried ? HURRIED_WAIT : MAX_WAIT);
  try {
    for (let count = 0; count < MAX_TIMERS && (await flush()) && !limit.frozen && !hasWaited; count++) {
      if (clock.countTimers() === 1 || isDone()) return true;
      queueTask(() => clock.next()); // An error there is then uncaught, as in a real timer.
    }
    return false;
  } finally {
    clock.clearTimeout(patience);
  }
}
