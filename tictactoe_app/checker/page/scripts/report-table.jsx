// The class's table: a row for each student, and a button for each verdict.

const KINDS = {
  met: { sign: "✓", words: "met" },
  broken: { sign: "✗", words: "not met: started, but broken" },
  "not-started": { sign: "–", words: "not met: not started" },
  unknown: { sign: "?", words: "can't tell" },
};

function kindOf({ verdict: { answer }, isStarted }) {
  if (answer === "not met") return isStarted ? "broken" : "not-started";
  return answer === "met" ? "met" : "unknown";
}

const idOf = ({ student, number }) => `cell-${student.index}-${number}`;
const countMet = (cells) => cells.filter((cell) => kindOf(cell) === "met").length;

export const buttonOf = (cell) => document.getElementById(idOf(cell));

export function Answer({ cell }) {
  return <b className={`report-answer ${kindOf(cell)}`}>{KINDS[kindOf(cell)].words}</b>;
}

export function Legend() {
  return (
    <ul className="report-legend check-aside" aria-label="What the signs mean">
      {Object.entries(KINDS).map(([kind, { sign, words }]) => <li key={kind}><span className={`report-sign ${kind}`}>{sign}</span> {words}</li>)}
    </ul>
  );
}

/** The totals are of all the `students`, whichever `rows` are shown. Tab stops only at the `cursor`. */
export function ClassTable({ students, rows, challenges, cursor, isOpen, onOpen }) {
  const numbers = Object.keys(challenges);
  const hasNamesake = (student) => students.some((other) => other !== student && other.name === student.name);

  function cellOf(student, number) {
    const cell = student.cells[number];
    const isCursor = student === cursor.student && number === cursor.number;
    return (
      <td key={number}>
        <button
          id={idOf({ student, number })}
          className={`report-sign ${kindOf(cell)}`}
          aria-label={`${student.name}, challenge ${number}: ${cell.verdict.answer}`}
          title={KINDS[kindOf(cell)].words}
          aria-current={(isCursor && isOpen) || undefined}
          tabIndex={isCursor ? 0 : -1}
          onClick={() => onOpen({ student, number })}
        >
          {KINDS[kindOf(cell)].sign}
        </button>
      </td>
    );
  }

  return (
    <table className="report-table card" aria-label="The class">
      <thead>
        <tr>
          <th scope="col">Name</th>
          {numbers.map((number) => <th key={number} scope="col">{number} <span className="report-extra">{challenges[number].title}</span></th>)}
          <th scope="col">Met</th>
          <th scope="col" className="report-look">Needs a look</th>
        </tr>
      </thead>
      <tbody>
        <tr className="report-totals">
          <th scope="row">Met, of {students.length}</th>
          {numbers.map((number) => <td key={number}>{countMet(students.map(({ cells }) => cells[number]))}</td>)}
          <td />
          <td className="report-look" />
        </tr>
        {rows.map((student) => (
          <tr key={student.index} className={student.needsALook.length ? "needs-a-look" : undefined}>
            <th scope="row">{student.name} {hasNamesake(student) && <span className="check-aside">{student.id || student.links[0]}</span>}</th>
            {numbers.map((number) => cellOf(student, number))}
            <td>{countMet(Object.values(student.cells))}</td>
            <td className="report-look">{student.needsALook.join(" ")}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
