// Timers, promises and random numbers, without real time: `settle` runs at once all that is waiting.

import Promise from "promise-polyfill";
import { limit } from "./limit.js";

const MAX_WAIT = 10_000; // milliseconds that a user would wait for the page
const MAX_TIMERS = 1000; // in that time: an animation never ends
const MAX_RENDERS = 500; // in a row, with no timer between them
const WORK_PER_MILLISECOND = 50_000;
const START = Date.UTC(2025, 0, 1);

const microtasks = [];
const renders = []; // React's own tasks: it would never work again if one were dropped
const timers = new Map();
let waited = 0;
let lastTimer = 0;
let state = 0;

export const clock = { onError: () => {}, draws: 0, timersRun: 0 };

/** Time also passes while code runs, so a search that watches the clock comes to an end. */
const elapsed = () => waited + limit.work() / WORK_PER_MILLISECOND;

function addTimer(action, delay, values, repeats) {
  const wait = Math.max(Number(delay) || 0, repeats ? 4 : 0);
  timers.set(++lastTimer, { action: () => action(...values), due: waited + wait, wait, repeats });
  return lastTimer;
}

const clearTimer = (id) => void timers.delete(id);

export const queueMicrotask = (action) => void microtasks.push(action);
export const queueRender = (action) => void renders.push(action);

Promise._immediateFn = queueMicrotask;
Promise._unhandledRejectionFn = (error) => clock.onError(error);

class AppDate extends Date {
  constructor(...values) {
    super(...(values.length ? values : [AppDate.now()]));
  }
  static now() {
    return START + Math.floor(elapsed());
  }
}

export const timeGlobals = {
  setTimeout: (action, delay, ...values) => addTimer(action, delay, values, false),
  setInterval: (action, delay, ...values) => addTimer(action, delay, values, true),
  requestAnimationFrame: (action) => addTimer(() => action(elapsed()), 16, [], false),
  requestIdleCallback: (action) => addTimer(action, 1, [{ timeRemaining: () => 50 }], false),
  clearTimeout: clearTimer,
  clearInterval: clearTimer,
  cancelAnimationFrame: clearTimer,
  cancelIdleCallback: clearTimer,
  queueMicrotask,
  Promise,
  Date: AppDate,
  performance: { now: elapsed },
};

/** Runs an async function that compile.js has turned into a generator. */
export function runAsync(generator) {
  return new Promise((resolve, reject) => {
    const resume = (method) => (value) => {
      try {
        const step = generator[method](value);
        if (step.done) resolve(step.value);
        else Promise.resolve(step.value).then(resume("next"), resume("throw"));
      } catch (error) {
        reject(error);
      }
    };
    resume("next")();
  });
}

export function seedRandom(seed) {
  state = seed >>> 0;
  clock.draws = 0;
}

/** Stands in for Math.random: a linear congruential generator. */
export function random() {
  clock.draws += 1;
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return state / 2 ** 32;
}

export function dropTimers() {
  timers.clear();
  microtasks.splice(0).forEach(attempt);
}

export function attempt(action) {
  try {
    action();
  } catch (error) {
    clock.onError(error);
  }
}

/** Runs what is due now. Returns false if the page keeps on rendering. */
export function flush() {
  for (let count = 0; count < MAX_RENDERS; count++) {
    while (microtasks.length) attempt(microtasks.shift());
    if (!renders.length) return true;
    attempt(renders.shift());
  }
  return false;
}

/** Waits as a user would. Returns false if the page is still busy after that. */
export function settle() {
  const end = waited + MAX_WAIT;
  for (let count = 0; count < MAX_TIMERS && flush() && !limit.frozen; count++) {
    if (!timers.size) return true;
    const [id, timer] = [...timers].reduce((a, b) => (b[1].due < a[1].due ? b : a));
    if (timer.due > end) break;
    waited = timer.due;
    if (timer.repeats) timer.due += timer.wait;
    else timers.delete(id);
    clock.timersRun += 1;
    attempt(timer.action);
  }
  return false;
}
