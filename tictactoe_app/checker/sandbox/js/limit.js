// The time limit. Nothing can interrupt a script, so the student's code checks the limit itself:
// instrument.js makes each of its loops and calls take one unit of fuel.

import { secondsLeft } from "./seconds-left.js";

const FUEL = 50_000; // between two checks of the clock

const realNow = performance.now.bind(performance); // clock.js replaces it

export class Frozen extends Error {}

export const limit = {
  fuel: FUEL,
  refills: 0,
  deadline: Infinity,
  frozen: null, // the first Frozen since `start`, in case the student's code catches it
  clock: null, // see the constructor in sandbox.js
  onRefill: () => {},

  /** Returns the real time, in seconds. */
  now: () => realNow() / 1000,

  start(seconds) {
    this.deadline = this.now() + seconds;
    this.frozen = null;
  },

  refill() {
    if (!this.frozen && this.now() > this.deadline) {
      const seconds = secondsLeft(this.clock);
      if (seconds > 0) this.start(seconds);
      else this.frozen = new Frozen();
    }
    if (this.frozen) throw this.frozen;
    this.fuel = FUEL;
    this.refills += 1;
    this.onRefill();
  },

  /** Returns the number of loops and calls so far, which is the same on every machine. */
  work() {
    return (this.refills + 1) * FUEL - this.fuel;
  },
};
