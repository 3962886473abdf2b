// One cell of the class's table: its verdict, that version of the app, and its source.

import { useLayoutEffect, useMemo, useRef, useState } from "react";
import { AppPanel } from "./app-panel.jsx";
import { mainFile } from "./code.js";
import { Editor } from "./editor.jsx";
import { FileChoice } from "./file-choice.jsx";
import { Answer } from "./report-table.jsx";
import { useApp } from "./use-app.js";
import { Surroundings, Verdict } from "./verdicts.jsx";

/** `previous` and `next` are the cells above and below, if there are any. */
export function CellPanel({ student, number, challenges, previous, next, onMove, onClose, ...forTheApps }) {
  const [panel, heading] = [useRef(), useRef()];
  const cell = student.cells[number];

  useLayoutEffect(() => {
    panel.current.scrollTo(0, 0);
    // The focus may have been on something that has gone, such as the table on a phone.
    const { activeElement } = document;
    if (activeElement === document.body || !activeElement.offsetParent) heading.current.focus();
  }, [student, number]);

  return (
    <section className="report-cell card" aria-labelledby="cell-name" ref={panel}>
      <header>
        <h2 id="cell-name" tabIndex={-1} ref={heading}>{student.name}</h2>
        <button className="quiet" aria-label="Previous student" aria-disabled={!previous} onClick={() => onMove(previous)}>↑ Previous</button>
        <button className="quiet" aria-label="Next student" aria-disabled={!next} onClick={() => onMove(next)}>↓ Next</button>
        <button className="quiet" onClick={onClose}>Close</button>
      </header>
      <p className="check-aside">{[student.id, ...student.links].filter(Boolean).join(" · ")}</p>
      {student.needsALook.length > 0 && <p className="report-note"><b>Needs a look:</b> {student.needsALook.join(" ")}</p>}
      <h3>Challenge {number}, {challenges[number].title}<span className="spoken">: </span><Answer cell={cell} /></h3>
      <Version key={`${student.index} ${number}`} cell={cell} {...forTheApps} />
    </section>
  );
}

function Version({ cell: { verdict, origin, entry, project: packed }, texts, download, seconds }) {
  const project = useMemo(() => packed && unpack(packed, texts), []);
  const files = { ...project?.files, ...project?.resources };
  const { app, show, handlers } = useApp();
  const ownPlaces = [verdict.place, verdict.cause?.place].filter((place) => place && Object.hasOwn(files, place.file));
  const [target, setTarget] = useState(ownPlaces[0]);
  const [shown, setShown] = useState(target?.file ?? (project && mainFile(project)));

  function goTo(place) {
    if (!Object.hasOwn(files, place.file)) return;
    setShown(place.file);
    setTarget({ ...place, takesFocus: true });
  }

  return (
    <Surroundings value={{ goTo, showFault: (fault) => show({ fault }), download, seconds }}>
      <div className="report-origin">
        <p className="check-aside">{[origin, entry && `Run from ${entry}`].filter(Boolean).map((each) => `${each}. `)}</p>
        {project && <button onClick={() => show({})}>Run</button>}
      </div>
      {app && <AppPanel key={app.key} load={async () => ({ project })} fault={app.fault} {...handlers} />}
      <div className="report-verdict"><Verdict verdict={verdict} isOpen /></div>
      {project && (
        <section className="check-code card" aria-label="Source">
          <div className="check-bar"><b>Source</b><FileChoice code={{ files, shown }} name={shown} onChoose={(path) => (setTarget(null), setShown(path))} /></div>
          <Editor path={shown} text={files[shown]} name={shown} marks={[...ownPlaces, ...(app?.places ?? [])].filter(({ file }) => file === shown)} target={target} />
        </section>
      )}
    </Surroundings>
  );
}

/** Puts each file's text back in the place of its hash. */
function unpack(project, texts) {
  const withTexts = (hashes) => Object.fromEntries(Object.entries(hashes).map(([path, hash]) => [path, texts[hash]]));
  return { ...project, files: withTexts(project.files), resources: withTexts(project.resources) };
}
