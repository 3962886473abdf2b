// The script of an app's frame. It does the steps that checker/app/tab.py asks for.

import { dropTimers, fakeTimersAndRandomness, flush, randomness, seedRandom, settle } from "./clock.js";
import { click, fill, isCovered, pressEnter } from "./events.js";
import { limit } from "./limit.js";
import { describe, finishAnimations } from "./page.js";
import { recursion } from "./recursion.js";
import { regexesSeen, setWatching } from "./regexes.js";
import { RunningApp } from "./running-app.js";
import { excuse, standIns } from "./stand-ins.js";
import { stub } from "./stubs.js";
import { watchForTraces } from "./traces.js";
import { prepareWindow } from "./window.js";

const WAITS_FOR_AN_ANIMATION = /(animation|transition)end/i;
const HURRIED_MILLISECONDS = 150; // between two quick clicks

globalThis.startApp = (settings, port) => {
  const { stringify } = JSON;
  const alerts = settings.kept.alerts ?? [];
  let [errors, warnings] = [[], []];
  let elements = []; // those of the page that was last described
  let hasGoneWrong = false; // React may then be in the middle of something.
  let isLeaving = false;

  function onReload(stores) {
    if (!isLeaving) port.postMessage(stringify({ reload: { ...stores, alerts } }));
    isLeaving = true;
  }

  limit.clock = settings.clock;
  Error.stackTraceLimit = 30; // so that a warning's stack reaches through React to the student's line
  window.console = stub("");
  fakeTimersAndRandomness();
  const stores = prepareWindow(settings.kept, { onAlert: (message) => alerts.push(message), onReload });
  const app = new RunningApp(settings, { onError: (error) => errors.push(error), onWarning: (each) => warnings.push(each) });
  const waitsForAnimations = Object.values(settings.program.files).some(({ script }) => WAITS_FOR_AN_ANIMATION.test(script));
  const hasLeftTraces = watchForTraces();

  function open({ watch, is_strict: isStrict }) {
    if (elements.length) {
      if (hasGoneWrong || hasLeftTraces()) return onReload({});
      Object.values(stores).forEach((each) => each.clear());
      standIns.used.clear();
      standIns.excuses.clear();
      dropTimers();
    }
    setWatching(watch);
    app.start(isStrict); // It may wait for a timer, which only `settle` runs.
  }

  const ACTIONS = {
    open,
    click: ({ element }) => click(elements[element]),
    fill: ({ element, text }) => fill(elements[element], text),
    enter: ({ element }) => pressEnter(elements[element]),
  };

  /** Does the step, waits for the page, and describes it. */
  async function doStep(request) {
    const [workBefore, timeBefore] = [limit.work(), limit.now()];
    [errors, warnings] = [[], []];
    Object.assign(recursion, { calls: 0, branches: 0 });
    standIns.isOpening = request.command === "open";
    limit.start(request.seconds);
    seedRandom(request.seed);
    // A user can close a box that lies on a button, so only a square is out of reach under one.
    const wasCovered = request.is_square && isCovered(elements[request.element]);
    if (!wasCovered) await ACTIONS[request.command](request);
    const isIdle = await settle(request.is_hurried ? { milliseconds: HURRIED_MILLISECONDS } : {});
    hasGoneWrong ||= Boolean(limit.frozen) || errors.length > 0 || !(isIdle || (await flush()));
    if (finishAnimations() && waitsForAnimations) excuse("the end of an animation");
    return {
      page: describe(document.body, (elements = [])),
      froze: limit.frozen && app.program.describe(limit.frozen),
      [app.isBlank ? "crash" : "error"]: errors.find((error) => error.line) ?? errors[0],
      warnings,
      is_idle: isIdle,
      was_covered: wasCovered,
      alerts: isLeaving ? [] : alerts.splice(0),
      missing: [...standIns.excuses],
      absent: app.resources.absent,
      has_all_styles: app.resources.hasAllStyles && !standIns.used.size,
      recursion,
      is_lone: app.isLone,
      uses_strict_mode: app.packages.usesStrictMode,
      used_randomness: randomness.draws > 0,
      regexes: regexesSeen(),
      work: limit.work() - workBefore,
      seconds: limit.now() - timeBefore,
    };
  }

  port.onmessage = async ({ data }) => {
    const answer = await doStep(data).then(stringify).catch(() => stringify({ lost: "crash" }));
    if (!isLeaving) port.postMessage(answer);
  };
};
