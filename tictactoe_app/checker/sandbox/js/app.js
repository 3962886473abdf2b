// The commands that open a React app and use it. checker/app/tab.py sends them.

import { browser, openWindow } from "./browser.js";
import { attempt, clock, dropTimers, flush, seedRandom, settle } from "./clock.js";
import { click, fill, pressEnter } from "./events.js";
import { limit } from "./limit.js";
import { describeError, Program } from "./modules.js";
import { describe } from "./page.js";
import { element, render, roots } from "./react.js";
import { regexesSeen, setWatching } from "./regexes.js";
import { missing } from "./stubs.js";

const USUAL_NAMES = ["App", "Game", "TicTacToe", "Board"];

let program = null;
let elements = []; // those of the page that was last described
let error = null; // the first that was thrown since the last command
let crash = null; // one that left the page blank

function load({ project }) {
  try {
    program = new Program(project);
    return {};
  } catch (thrown) {
    return { error: describeError(thrown, null) };
  }
}

function start({ isReload }) {
  // The old page gets no more time, so its clean-up cannot freeze the new one.
  const { deadline } = limit;
  limit.start(0);
  for (const root of roots.open.splice(0)) attempt(() => root.unmount());
  flush();
  dropTimers();
  Object.assign(limit, { deadline, frozen: null });
  error = crash = null;
  openWindow({ isReload });
  try {
    const { exports, names } = program.run().get(program.entry);
    flush();
    if (!roots.open.length) render(element(componentOf(exports, names)));
  } catch (thrown) {
    crash = describeError(thrown, program);
  }
}

/** Returns the component to show, for a file that doesn't render one itself. */
function componentOf(exports, names) {
  const component = exports.default ?? USUAL_NAMES.map((name) => names[name]).find(Boolean);
  if (component) return component;
  throw new Error("it shows no component: it has no default export, and no App or Game");
}

function open({ watch }) {
  missing.clear();
  roots.isLegacy = false;
  clock.timersRun = 0;
  setWatching(watch);
  start({ isReload: false });
}

/** Returns a command that does `action`, waits for the page, and describes it. */
function asUser(action) {
  return (request) => {
    const [workBefore, timeBefore] = [limit.work(), limit.now()];
    error = crash = null;
    clock.onError = (thrown) => (error ??= describeError(thrown, program));
    roots.onCrash = (thrown, stack) => (crash ??= describeError(thrown, program, stack));
    limit.start(request.seconds);
    seedRandom(request.seed);
    attempt(() => action(request));
    let isIdle = settle();
    if (browser.wantsReload) {
      start({ isReload: true });
      isIdle = settle();
    }
    // Before version 18, React rendered after each update that a timer made, not after them all.
    if (roots.isLegacy && clock.timersRun) missing.add("React 17");
    return {
      page: describe(browser.document.body, (elements = [])),
      froze: limit.frozen && describeError(limit.frozen, program),
      crash,
      error,
      is_idle: isIdle,
      alerts: browser.alerts.splice(0),
      missing: [...missing],
      used_randomness: clock.draws > 0,
      regexes: regexesSeen(),
      work: limit.work() - workBefore,
      seconds: limit.now() - timeBefore,
    };
  };
}

export const APP_COMMANDS = {
  load_app: load,
  open: asUser(open),
  click: asUser(({ index }) => click(elements[index])),
  fill: asUser(({ index, text }) => fill(elements[index], text)),
  enter: asUser(({ index }) => pressEnter(elements[index])),
};
