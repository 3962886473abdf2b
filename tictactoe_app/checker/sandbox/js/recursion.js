// Notes the recursion of the student's functions, for challenge 5. instrument.js has each function
// call `enter` and `leave` on a tracker of its own.

import { limit } from "./limit.js";

/**
 * `calls` are those of a function that is already running. `branches` are those that follow
 * another from the same caller, as a search's moves do. A function that counts down has none, and
 * neither has one that copies a list, since its inner calls do no work.
 */
export const recursion = { calls: 0, branches: 0 };

export class Tracker {
  depth = 0;
  left = 0; // the depth of the call that has just returned, if it did any work

  enter() {
    if (this.depth++) {
      recursion.calls += 1;
      if (this.left === this.depth) recursion.branches += 1;
    }
    this.left = 0;
    return limit.fuel;
  }

  leave(fuel) {
    this.left = fuel === limit.fuel ? 0 : this.depth;
    this.depth -= 1;
  }
}
