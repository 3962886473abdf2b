// The page: the code on one side, and the app and its verdicts on the other.
// assets/scripts/checker.jsx loads it.

import { useEffect, useMemo, useRef, useState, useSyncExternalStore } from "react";
import { createRoot } from "react-dom/client";
import { AppPanel } from "./app-panel.jsx";
import STYLES from "./check.css" with { type: "text" };
import { asRequest, isBlank, nameOf } from "./code.js";
import { Draft } from "./draft.js";
import { Editor } from "./editor.jsx";
import { FileChoice } from "./file-choice.jsx";
import { FileInput, useDrop } from "./file-inputs.jsx";
import { chosenFiles, droppedFiles, readCode, Refusal, tooLong } from "./reading.js";
import STARTER from "./starter.txt" with { type: "text" };
import { Status, statusOf } from "./status.jsx";
import { useApp } from "./use-app.js";
import { explain, placesIn, useChecker } from "./use-checker.js";
import { Challenges, FunctionsReport, Surroundings } from "./verdicts.jsx";

const NOT_KEPT = "This browser has no room to keep the code, so a reload would lose it.";
const NO_CODE_YET = "There is no code yet. Paste some, choose a file, or use the starter.";

/** Returns the function that takes the page away again. */
export function show(element, site) {
  const root = createRoot(element);
  root.render(<><style>{STYLES}</style><Page site={site} draft={new Draft()} /></>);
  return () => queueMicrotask(() => root.unmount());
}

/** Each change to the `draft` is saved at once, so an app that takes the page with it loses nothing. */
function Page({ site, draft }) {
  const { limits } = site;
  const { code, replaced } = useSyncExternalStore(draft.subscribe, () => draft.current);
  const [message, setMessage] = useState({}); // an `alert`, a `note`, or `choices` of code
  const [isReading, setReading] = useState(false);
  const [target, setTarget] = useState(null); // the place that the editor goes to
  const { checker, loading, run, check, forget } = useChecker(site, setMessage);
  const { app, show: showApp, hide: hideApp, handlers } = useApp();
  const [results, lastRead] = [useRef(), useRef()];
  const name = useMemo(() => nameOf(code, code.shown), [code]);
  const isBusy = isReading || run?.isRunning; // An app would take time from the check.
  const alert = message.alert ?? (draft.isKept ? null : NOT_KEPT);

  // A line is marked for as long as its file is the one that ran.
  const withFiles = (places, ran) => places.map((place) => ({ ...place, files: ran.code.files }));
  const places = [...withFiles(app?.places ?? [], app), ...withFiles(placesIn(run), run)];
  const marks = places.filter(({ file, files }) => file === name && files[code.shown] === code.files[code.shown]);
  const first = places[0]?.files === code.files ? places[0] : null;
  useEffect(() => void (first && goTo(first, false)), [first?.file, first?.line]);
  const isDragging = useDrop((transfer) => read(() => droppedFiles(transfer, limits)));

  /** Drops all that was about the code which is being replaced. */
  function startOver(note) {
    lastRead.current = null;
    setReading(false);
    forget();
    hideApp();
    setTarget(null);
    setMessage({ note });
  }

  const replace = (next, note) => (startOver(note), draft.replace(next));

  async function read(findFiles) {
    const mine = (lastRead.current = {}); // a later choice wins, even if it is read sooner
    setReading(true);
    setMessage({});
    try {
      const { code: next, corrections, choices, note } = await readCode(await findFiles(), code, limits, checker);
      if (lastRead.current !== mine) return;
      const now = draft.current.code;
      if (choices) setMessage({ choices });
      else replace(next ?? { ...now, files: { ...now.files, ...corrections }, shown: Object.keys(corrections)[0] }, note);
    } catch (error) {
      if (lastRead.current !== mine) return;
      setMessage({ alert: `${error instanceof Refusal ? error.message : explain(error)} The code here is unchanged.` });
    }
    setReading(false);
  }

  function goTo({ file, line }, takesFocus = true) {
    const path = Object.keys(code.files).find((each) => nameOf(code, each) === file);
    if (path === undefined) return;
    if (path !== code.shown) draft.edit({ shown: path });
    setTarget({ path, line, takesFocus });
  }

  function mayStart() {
    if (isBusy) return false;
    setMessage(isBlank(code) ? { alert: NO_CODE_YET } : {});
    setTarget(null);
    return !isBlank(code);
  }

  function startCheck() {
    if (!mayStart()) return;
    hideApp();
    check(code);
    results.current.scrollIntoView({ block: "nearest" });
  }

  const startApp = () => mayStart() && showApp({ code });
  const showFault = (fault) => isBusy || showApp({ code: run.code, fault });
  const loadApp = () => checker.projectOf(asRequest(app.code)).catch((error) => ({ refusal: explain(error) }));

  return (
    <div className="check">
      <section className={`check-code card${isDragging ? " dragging" : ""}`} aria-label="Your code">
        <div className="check-bar">
          <FileInput label="Your files" multiple onFiles={(list) => read(() => chosenFiles(list, limits))} />
          <FileInput label="A folder" webkitdirectory="" onFiles={(list) => read(() => chosenFiles(list, limits))} />
          <button onClick={() => replace({ files: { "": STARTER }, entry: "", shown: "" }, "This is the starter: no challenge is solved yet.")}>Starter</button>
          {replaced.length > 0 && <button className="check-back" title="The code that this replaced" onClick={() => (startOver(), draft.bringBack())}>Bring back</button>}
          {!isBlank(code) && <FileChoice code={code} name={name} onChoose={(shown) => (setTarget(null), draft.edit({ shown }))} />}
        </div>
        {alert && <p className="check-message" role="alert">{alert}</p>}
        <p className="check-message" aria-live="polite">
          {message.note}
          {message.choices && <>There is more than one app. Choose one: {message.choices.map(([folder, each]) => <button key={folder} className="check-place" onClick={() => replace(each)}>{folder}</button>)}</>}
        </p>
        <Editor
          path={code.shown}
          text={code.files[code.shown]}
          name={name}
          marks={marks.map(({ line, why }) => ({ line, why }))}
          target={target?.path === code.shown ? target : null}
          maxLength={limits.characters}
          onChange={(text) => draft.edit({ files: { ...code.files, [code.shown]: text } })}
          onTooLong={() => setMessage({ alert: `${tooLong("With that, the code", limits)} It is unchanged.` })}
          onCheck={startCheck}
          onRun={startApp}
        />
        <p className="check-aside">Your code never leaves this browser, which keeps it as a draft. <span className="check-keys">Tab indents; Esc and then Tab moves on.</span></p>
      </section>
      <section className="check-results" aria-label="Verdicts">
        <div className="check-run" ref={results}>
          <button className="primary" disabled={isReading} aria-disabled={run?.isRunning || undefined} onClick={startCheck}>Check</button>
          <button aria-disabled={isBusy || undefined} onClick={startApp}>Run</button>
          <button aria-disabled={!run?.isRunning && !app} onClick={() => (checker.stop(), hideApp())}>Stop</button>
          <Status {...statusOf(run, loading, isReading, run?.code.files !== code.files)} />
        </div>
        <Surroundings value={{ game: site.game, goTo, showFault, isBusy, download: checker.download, seconds: limits.seconds }}>
          {app && <AppPanel key={app.key} load={loadApp} fault={app.fault} aside={app.code.files !== code.files && "The code has changed since. Run shows the new code."} {...handlers} />}
          {run?.paragraphs ? <FunctionsReport paragraphs={run.paragraphs} /> : <Challenges challenges={site.challenges} verdicts={run?.verdicts} />}
        </Surroundings>
      </section>
    </div>
  );
}
