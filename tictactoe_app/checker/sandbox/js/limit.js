// The time limit. Nothing can interrupt a script, so the student's code checks the limit itself:
// compile.js makes each of its loops and calls take one unit of fuel.

const FUEL = 50_000; // between two checks of the clock

export class Frozen extends Error {}

export const limit = {
  fuel: FUEL,
  refills: 0,
  deadline: Infinity,
  frozen: null, // the first Frozen since `start`, in case the student's code catches it
  now: () => 0, // in seconds

  start(seconds) {
    this.deadline = this.now() + seconds;
    this.frozen = null;
  },

  refill() {
    if (this.frozen || this.now() > this.deadline) throw (this.frozen ??= new Frozen());
    this.fuel = FUEL;
    this.refills += 1;
  },

  /** Returns the number of loops and calls so far, which is the same on every machine. */
  work() {
    return (this.refills + 1) * FUEL - this.fuel;
  },
};
