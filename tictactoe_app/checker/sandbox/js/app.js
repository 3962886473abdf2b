// The script of an app's frame. It does the steps that checker/app/tab.py asks for.

import { dropTimers, fakeTimersAndRandomness, flush, randomness, seedRandom, settle } from "./clock.js";
import { act, isCovered } from "./events.js";
import { limit } from "./limit.js";
import { allElements, describePage, finishAnimations } from "./page.js";
import { recursion } from "./recursion.js";
import { regexesSeen, setWatching } from "./regexes.js";
import { RunningApp } from "./running-app.js";
import { excuse, standIns } from "./stand-ins.js";
import { stub } from "./stubs.js";
import { watchForTraces } from "./traces.js";
import { prepareWindow } from "./window.js";

const QUICK_SECONDS = 0.1;
const WAITS_FOR_AN_ANIMATION = /(animation|transition)end/i;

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
    if (standIns.isOpening) open(request);
    else if (!wasCovered) await act(elements[request.element], request);
    const isIdle = await settle({ isHurried: request.is_hurried });
    hasGoneWrong ||= Boolean(limit.frozen) || errors.length > 0 || !(isIdle || (await flush()));
    if (finishAnimations() && waitsForAnimations) excuse("the end of an animation");
    return {
      page: stringify(describePage((elements = allElements()))),
      froze: limit.frozen && app.program.describe(limit.frozen),
      [app.isBlank ? "crash" : "error"]: errors.find((error) => error.line) ?? errors[0],
      warnings,
      is_idle: isIdle,
      was_covered: wasCovered,
      alerts: isLeaving ? [] : alerts.splice(0),
      missing: [...standIns.excuses],
      absent: app.resources.absent,
      has_all_styles: app.resources.hasAllStyles && !standIns.used.size,
      recursion: { ...recursion },
      is_lone: app.isLone,
      uses_strict_mode: app.packages.usesStrictMode,
      used_randomness: randomness.draws > 0,
      regexes: regexesSeen(),
      work: limit.work() - workBefore,
      seconds: limit.now() - timeBefore,
    };
  }

  /** Also does the steps that are guessed to follow, for as long as all is quick and goes well. */
  async function doSteps({ ahead = [], ...request }) {
    const [start, answers] = [limit.now(), [await doStep(request)]];
    for (const guess of ahead) {
      if (hasGoneWrong || isLeaving || limit.now() > start + QUICK_SECONDS || !elements[guess.element]) break;
      answers.push(await doStep({ ...guess, seconds: request.seconds }));
    }
    if (!request.is_reload) answers[0].followers = answers.length - 1;
    return { answers };
  }

  port.onmessage = async ({ data }) => {
    await app.isLoaded;
    const message = await doSteps(data).then(stringify).catch(() => stringify({ lost: "crash" }));
    if (!isLeaving) port.postMessage(message);
  };
};
