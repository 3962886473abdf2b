// The class's report: the table, and beside it the cell that is open. class_report.py packs it.

import { useEffect, useState } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import STYLES from "./check.css" with { type: "text" };
import { CellPanel } from "./report-cell.jsx";
import { buttonOf, ClassTable, Legend } from "./report-table.jsx";
import REPORT_STYLES from "./report.css" with { type: "text" };

const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export function show(element, data, download) {
  const students = data.students.map((student, index) => ({ ...student, index }));
  createRoot(element).render(<><style>{STYLES + REPORT_STYLES}</style><Report {...data} students={students} download={download} /></>);
}

function Report({ students, challenges, note, ...forTheApps }) {
  const numbers = Object.keys(challenges);
  const [isNarrowed, setNarrowed] = useState(false);
  const [cursor, setCursor] = useState({ student: students[0], number: numbers[0] });
  const [isOpen, setOpen] = useState(false);
  const needALook = students.filter((student) => student.needsALook.length);
  const rows = isNarrowed ? needALook : students;

  /** Returns the cell that lies so far down and to the right, if there is one. */
  function neighbour(down, right) {
    const cell = { student: rows[rows.indexOf(cursor.student) + down], number: numbers[numbers.indexOf(cursor.number) + right] };
    return cell.student && cell.number ? cell : null;
  }

  function moveTo(cell) {
    if (!cell) return;
    const isInTheTable = !isOpen || document.activeElement.closest("table");
    setCursor(cell);
    if (isInTheTable) buttonOf(cell).focus();
    else buttonOf(cell).scrollIntoView({ block: "nearest" });
  }

  function close() {
    flushSync(() => setOpen(false)); // On a phone, the table is hidden until then.
    buttonOf(cursor).focus();
  }

  function narrow({ target: { checked } }) {
    setNarrowed(checked);
    if (checked && !needALook.includes(cursor.student)) setCursor({ ...cursor, student: needALook[0] });
  }

  useEffect(() => {
    function onKeyDown(event) {
      const { key, target, altKey, ctrlKey, metaKey, shiftKey } = event;
      if (key === "Escape" && isOpen) return close();
      const usesArrows = target.closest(".cm-editor, select, [role=log]");
      if (!MOVES[key] || usesArrows || altKey || ctrlKey || metaKey || shiftKey || !(isOpen || target.closest("table"))) return;
      event.preventDefault();
      moveTo(neighbour(...MOVES[key]));
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });

  return (
    <main className={`check report${isOpen ? " open" : ""}`}>
      <div className="report-class">
        <h1>Tic-tac-toe: the class's report</h1>
        <p><b>For the teacher alone.</b> This file holds every student's name, grades and code. {note}</p>
        <div className="report-bar">
          <label><input type="checkbox" checked={isNarrowed} disabled={!needALook.length} onChange={narrow} /> Only those that need a look ({needALook.length} of {students.length})</label>
          <Legend />
        </div>
        <ClassTable {...{ students, rows, challenges, cursor, isOpen }} onOpen={(cell) => (setCursor(cell), setOpen(true))} />
      </div>
      {isOpen && <CellPanel {...cursor} {...forTheApps} challenges={challenges} previous={neighbour(-1, 0)} next={neighbour(1, 0)} onMove={moveTo} onClose={close} />}
    </main>
  );
}
