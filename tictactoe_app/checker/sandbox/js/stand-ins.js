// Decides whether a stand-in for a package, or for a part of the browser, may explain an app's fault.
// It may if it stands for something that is drawn, causes an error, or is called during a move.

import { stub } from "./stubs.js";

export const standIns = {
  used: new Set(), // what the app has used in any way
  excuses: new Set(), // of those, what may explain a fault
  isOpening: true,
};

const calledAtTheStart = new WeakSet();

export function excuse(what) {
  standIns.used.add(what);
  standIns.excuses.add(what);
}

/** `call` has the stand-in that was called and its arguments. Without one, it was drawn. */
export function noteUse(what, call) {
  if (!call) return excuse(what);
  standIns.used.add(what);
  if (standIns.isOpening) calledAtTheStart.add(call.callee);
  // Every move renders the page again, which repeats calls that have nothing to do with the game.
  const isPartOfEachRender = calledAtTheStart.has(call.callee);
  const mayGetTheGame = (value) => (standIns.isOpening ? Array.isArray(value) : Object(value) === value);
  if (!isPartOfEachRender || call.values.some(mayGetTheGame)) excuse(what);
}

export const standIn = (what) => stub("", (call) => noteUse(what, call));
