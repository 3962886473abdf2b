// The script of a frame in which the visitor plays an app. shown-app.js is its other end.

import { STYLE } from "./file-kinds.js";
import { limit } from "./limit.js";
import { Log } from "./log.js";
import { Replay } from "./replay.js";
import { RunningApp } from "./running-app.js";
import { standIns } from "./stand-ins.js";
import TUTORIAL from "./tutorial.css" with { type: "text" };
import { prepareWindow } from "./window.js";

const later = setTimeout.bind(window); // A replay fakes the timers.

globalThis.startApp = (settings, port) => {
  const { stringify } = JSON;
  const post = (message) => port.postMessage(stringify(message));
  const log = new Log((lines) => post({ lines }));
  const replay = settings.isReplay ? new Replay() : null;
  const named = new Set(); // the stand-ins that the log has named
  let isLeaving = false;

  function onReload(stores) {
    log.flush();
    if (!isLeaving) post({ reload: stores });
    isLeaving = true;
  }

  function onError({ name, message, file, line }) {
    if (!limit.frozen) log.add({ kind: "error", text: `${name}: ${message}`, file, line });
  }

  /** The time limit is for one stretch of work. It starts anew whenever the page gets a turn. */
  function watchTheTime() {
    if (limit.deadline !== Infinity) return;
    limit.start(settings.seconds);
    later(() => {
      limit.deadline = Infinity;
      if (!limit.frozen) return;
      const { file, line } = app.program.describe(limit.frozen);
      log.add({ kind: "error", text: `It was still running after ${settings.seconds} s.`, file, line });
      log.flush();
      post({ hasFrozen: true });
    });
  }

  async function open({ is_strict: isStrict }) {
    await app.start(isStrict);
    const { absent } = app.resources;
    for (const { name } of absent) log.add({ kind: "warning", text: `${name} is not among the files.` });
    // A pasted App.js comes without the tutorial's style sheet, and its squares would have no size.
    const hasStyles = Object.keys(settings.program.resources).some((path) => /\.(css|html)$/i.test(path));
    if (!hasStyles || absent.some(({ name }) => STYLE.test(name))) app.resources.addStyle(TUTORIAL);
  }

  function nameStandIns() {
    for (const what of [...standIns.used].filter((each) => !named.has(each))) {
      named.add(what);
      log.add({ kind: "warning", text: `The app uses ${what}, which is not available here.` });
    }
  }

  window.console = log.console;
  const { onRefill } = limit;
  limit.onRefill = () => (onRefill(), watchTheTime());
  prepareWindow(settings.kept, { onAlert: (text) => log.add({ kind: "alert", text }), onReload });
  const app = new RunningApp(settings, { onError, onWarning: ({ message, ...place }) => log.add({ kind: "warning", text: message, ...place }) });

  port.onmessage = async ({ data: request }) => {
    if (request.command === "answer") return nameStandIns(), post({});
    if (request.command === "play") return replay.end();
    await app.isLoaded;
    if (!replay) return open(request);
    const done = await replay.step(request, open);
    if (!isLeaving && !limit.frozen) post({ done });
  };
};
