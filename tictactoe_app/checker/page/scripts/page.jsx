// The page: the code on one side, and the verdicts on the other. assets/scripts/checker.jsx loads it.

import { useEffect, useMemo, useRef, useState } from "react";
import { createRoot } from "react-dom/client";
import STYLES from "./check.css" with { type: "text" };
import { isBlank, isPicture, loadDraft, mainFile, nameOf, saveDraft } from "./draft.js";
import { Editor } from "./editor.jsx";
import { chosenFiles, droppedFiles, readCode, Refusal, tooLong } from "./reading.js";
import STARTER from "./starter.txt" with { type: "text" };
import { explain, placesIn, useChecker } from "./use-checker.js";
import { Challenges, FunctionsReport, Surroundings } from "./verdicts.jsx";

const NOT_KEPT = "This browser has no room to keep the code, so a reload would lose it.";

/** Returns the function that takes the page away again. */
export function show(element, site) {
  const root = createRoot(element);
  root.render(<><style>{STYLES}</style><Page site={site} /></>);
  return () => queueMicrotask(() => root.unmount());
}

function Page({ site }) {
  const { limits } = site;
  const [draft, setDraft] = useState(loadDraft);
  const [message, setMessage] = useState({}); // an `alert`, or a `note`
  const [isReading, setReading] = useState(false);
  const [target, setTarget] = useState(null); // the place that the editor goes to
  const { checker, loading, run, check, forget } = useChecker(site, setMessage);
  const [results, lastRead] = [useRef(), useRef()];
  const { code, replaced, version = 0 } = draft;
  const name = useMemo(() => nameOf(code, code.shown), [code]);
  const places = placesIn(run);

  useEffect(() => void (saveDraft(draft) || setMessage({ alert: NOT_KEPT })), [draft]);
  useEffect(() => void (places[0] && run.files === code.files && goTo(places[0], false)), [JSON.stringify(places[0])]);
  const isDragging = useDrop((transfer) => read(() => droppedFiles(transfer, limits)));

  const change = (changes) => setDraft((now) => ({ ...now, code: { ...now.code, ...changes(now.code) } }));

  function replace(next, note) {
    lastRead.current = null;
    setReading(false);
    forget();
    setTarget(null);
    setMessage({ note });
    setDraft((now) => ({
      code: { shown: mainFile(next), ...next },
      replaced: isBlank(now.code) ? now.replaced : now.code,
      version: (now.version ?? 0) + 1,
    }));
  }

  async function read(findFiles) {
    const mine = (lastRead.current = {}); // a later choice wins, even if it is read sooner
    setReading(true);
    setMessage({});
    try {
      const found = await findFiles();
      const next = await readCode(found, limits, checker);
      const skipped = [...found.skipped].filter((folder) => !folder.startsWith("."));
      if (lastRead.current === mine) replace(next, skipped.length ? `Skipped ${skipped.join(", ")}.` : "");
    } catch (error) {
      if (lastRead.current !== mine) return;
      setReading(false);
      setMessage({ alert: `${error instanceof Refusal ? error.message : explain(error)} The code here is unchanged.` });
    }
  }

  function goTo({ file, line }, takesFocus = true) {
    const path = Object.keys(code.files).find((each) => nameOf(code, each) === file);
    if (path === undefined) return;
    change(() => ({ shown: path }));
    setTarget({ path, line, takesFocus });
  }

  function startCheck() {
    if (isReading || run?.isRunning) return;
    if (isBlank(code)) return setMessage({ alert: "There is no code yet. Paste some, choose a file, or use the starter." });
    setMessage({});
    setTarget(null);
    saveDraft(draft); // In some browsers, an app that never ends can take the page with it.
    check(code);
    results.current.scrollIntoView({ block: "nearest" });
  }

  return (
    <div className="check">
      <section className={`check-code card${isDragging ? " dragging" : ""}`} aria-label="Your code">
        <div className="check-bar">
          <FileInput label="Your files" multiple onFiles={(list) => read(() => chosenFiles(list, limits))} />
          <FileInput label="A folder" webkitdirectory="" onFiles={(list) => read(() => chosenFiles(list, limits))} />
          <button onClick={() => replace({ files: { "": STARTER }, entry: "" }, "This is the starter: no challenge is solved yet.")}>Starter</button>
          {replaced && <button className="check-back" title="The code that this replaced" onClick={() => replace(replaced)}>Bring back</button>}
          <FileName code={code} name={name} onChoose={(shown) => (setTarget(null), change(() => ({ shown })))} />
        </div>
        {message.alert && <p className="check-message" role="alert">{message.alert}</p>}
        <p className="check-message" aria-live="polite">{message.note}</p>
        <Editor
          key={`${version} ${code.shown}`}
          text={code.files[code.shown]}
          name={name}
          marks={places.filter(({ file }) => file === name && run.files[code.shown] === code.files[code.shown])}
          target={target?.path === code.shown ? target : null}
          maxLength={limits.characters}
          onChange={(text) => change(({ files, shown }) => ({ files: { ...files, [shown]: text } }))}
          onTooLong={() => setMessage({ alert: `${tooLong("With that, the code", limits)} It is unchanged.` })}
          onCheck={startCheck}
        />
        <p className="check-aside">Your code never leaves this browser. It is checked here, and kept here as a draft.</p>
      </section>
      <section className="check-results" aria-label="Verdicts">
        <div className="check-run" ref={results}>
          <button className="primary" disabled={isReading} aria-disabled={run?.isRunning || undefined} onClick={startCheck}>Check</button>
          <button aria-disabled={!run?.isRunning} onClick={() => checker.stop()}>Stop</button>
          <Status {...statusOf(run, loading, isReading, run?.files !== code.files)} />
        </div>
        <Surroundings value={{ game: site.game, goTo }}>
          {run?.paragraphs ? <FunctionsReport paragraphs={run.paragraphs} /> : <Challenges challenges={site.challenges} verdicts={run?.verdicts} />}
        </Surroundings>
      </section>
    </div>
  );
}

function statusOf(run, loading, isReading, hasChanged) {
  if (isReading) return loading ?? { doing: "Reading your files" };
  if (!run) return loading ?? { text: "Ready." };
  if (!run.isRunning) return { text: hasChanged ? `${run.summary} The code has changed since.` : run.summary };
  if (!run.doing) return loading ?? { doing: "Starting" };
  const busy = run.busy ? `Your code has been busy for ${run.busy} s.` : "";
  return { doing: run.doing, share: run.share, amount: `${run.amount ?? run.step ?? ""} ${busy}` };
}

/** The amount changes too often to be read aloud, so it stands outside the status. */
function Status({ text, doing, amount, share }) {
  return (
    <div>
      <p role="status">{text ?? `${doing}…`}</p> <span className="check-aside">{amount}</span>
      {doing && <progress aria-label={doing} value={share} />}
    </div>
  );
}

function FileInput({ label, onFiles, ...kind }) {
  function onChange({ target }) {
    if (target.files.length) onFiles([...target.files]);
    target.value = ""; // so that the same file can be chosen again, once it is fixed
  }
  return <label className="check-file">{label}<input className="spoken" type="file" onChange={onChange} {...kind} /></label>;
}

function FileName({ code, name, onChoose }) {
  const paths = Object.keys(code.files).filter((path) => !isPicture(path)).sort();
  if (paths.length === 1) return !isBlank(code) && <span className="check-name">{name}</span>;
  return (
    <select className="check-name" aria-label="File" value={code.shown} onChange={({ target }) => onChoose(target.value)}>
      {paths.map((path) => <option key={path}>{path}</option>)}
    </select>
  );
}

/** Takes files that are dropped anywhere on the page. Returns whether some are held over it. */
function useDrop(onDrop) {
  const [isDragging, setDragging] = useState(false);
  useEffect(() => {
    function follow(event) {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover");
      if (event.type === "drop") onDrop(event.dataTransfer);
    }
    const kinds = ["dragover", "dragleave", "drop"];
    kinds.forEach((kind) => addEventListener(kind, follow));
    return () => kinds.forEach((kind) => removeEventListener(kind, follow));
  });
  return isDragging;
}
