// A student's app, running: its frame, the step that is being made, and what it logs.

import { useContext, useEffect, useLayoutEffect, useRef, useState } from "react";
import { GRACE_SECONDS, importSandbox } from "./sandbox-module.js";
import { Place, Surroundings } from "./verdicts.jsx";

const MAX_LINES = 200;
const LONGEST_LINE = 600;
const KINDS = { log: "", warning: "Warning: ", error: "Error: ", alert: "Alert: " };
const STAGES = {
  starting: "Starting the app…",
  running: "It is running. Play it here.",
  astray: "The app does not show what it did in the check, so the steps end here. You can play on.",
  refused: "It could not be run.",
  frozen: "It froze, and was stopped.",
  reloading: "It keeps reloading itself, and was stopped.",
};
const ENDED = ["refused", "frozen", "reloading"];

/**
 * It starts when it appears, so another run needs another `key`. `load` returns a promise of the
 * `project` or of a `refusal`. With a `fault`, that verdict's steps are made first. `onPlaces` gets
 * the lines of its errors.
 */
export function AppPanel({ load, fault, aside, onPlaces, onClose }) {
  const { download, seconds } = useContext(Surroundings);
  const [{ stage, step, busy, refusal }, setNews] = useState({ stage: "starting" });
  const [lines, setLines] = useState([]);
  const [panel, place] = [useRef(), useRef()];

  useEffect(() => {
    const onNews = (news) => setNews((now) => ({ ...now, ...news }));
    const onLines = (more) => setLines((now) => [...now, ...more.slice(-MAX_LINES).map(checkedLine)].slice(-MAX_LINES));
    let [app, isClosed] = [null, false];
    async function start() {
      const [{ project, refusal }, { Sandbox, ShownApp }] = await Promise.all([load(), importSandbox(download)]);
      if (isClosed) return;
      if (refusal) return onNews({ stage: "refused", refusal });
      app = new ShownApp(new Sandbox(download), { place: place.current, seconds, grace: GRACE_SECONDS, onNews, onLines });
      await app.start(project, fault?.steps.map(({ action }) => action) ?? []);
    }
    start().catch((error) => onNews({ stage: "refused", refusal: `It could not be run. ${error.message}` }));
    return () => void ((isClosed = true), app?.close());
  }, []);

  useLayoutEffect(() => {
    if (fault) panel.current.focus({ preventScroll: true }); // Its button may be far below.
    panel.current.scrollIntoView({ block: "nearest" });
  }, []);

  const errors = lines.filter(({ kind, line }) => kind === "error" && line).map(({ file, line, text }) => ({ file, line, why: text }));
  useEffect(() => onPlaces(errors), [JSON.stringify(errors)]);

  return (
    <section className="check-app card" aria-label="Running app" tabIndex={-1} ref={panel}>
      <div className="check-app-bar">
        <div>
          <p aria-live="polite">{refusal ?? STAGES[stage] ?? <Progress fault={fault} step={step} isOver={stage === "replayed"} />}</p>
          {(busy > 0 || aside) && <p className="check-aside">{busy ? `It has been busy for ${busy} s.` : aside}</p>}
        </div>
        <button className="quiet" aria-label="Close the app" onClick={onClose}>Close</button>
      </div>
      <div className="check-stage" ref={place} hidden={ENDED.includes(stage)} inert={stage === "replaying"} />
      {lines.length > 0 && <Console lines={lines} />}
    </section>
  );
}

function Progress({ fault: { steps, why, expected }, step, isOver }) {
  if (!isOver) return <><b>Step {step + 1} of {steps.length}.</b> {steps[step].text}</>;
  const hasBoard = steps.at(-1).board.length > 0;
  return <><b>Step {steps.length}.</b> {why} {expected && <><b>Expected:</b> {expected}</>} {hasBoard && "You can play on from here."}</>;
}

function Console({ lines }) {
  const box = useRef();
  useLayoutEffect(() => void box.current.scrollTo(0, box.current.scrollHeight), [lines]);
  return (
    <div className="check-console" role="log" aria-label="Console" tabIndex={0} ref={box}>
      {lines.map((line, n) => (
        <p key={n} className={line.kind}><span className={line.kind === "error" ? "spoken" : ""}>{KINDS[line.kind]}</span>{line.text} {line.line && <Place place={line} />}</p>
      ))}
    </div>
  );
}

/** The app can send anything, so only a text and a place are taken from it. */
function checkedLine(sent) {
  const { kind, text, file, line } = { ...sent };
  const textOf = (value) => (typeof value === "string" ? value.slice(0, LONGEST_LINE) : "");
  return { kind: Object.hasOwn(KINDS, textOf(kind)) ? kind : "log", text: textOf(text), file: textOf(file), line: Number.isInteger(line) && line > 0 ? line : null };
}
