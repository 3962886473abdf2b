// The seven challenges, and what the checker found.

import { createContext, useContext } from "react";
import { Figure, ScoreTree } from "./boards.jsx";
import { baseName } from "./code.js";

/**
 * `game` is the game's address, if there is one. `goTo` shows a place in the editor, and `showFault`
 * a verdict's steps in the app, unless the page `isBusy`. `download` and `seconds` are the sandbox's.
 */
export const Surroundings = createContext();

const LOOKS = { met: "met", "not met": "not-met" };

export function Challenges({ challenges, verdicts = {} }) {
  // Later faults often follow from the first, so only that is unfolded.
  const drawn = Object.keys(verdicts).filter((number) => hasDrawing(verdicts[number]));
  const first = drawn.find((number) => verdicts[number].answer === "not met") ?? drawn[0];
  return (
    <ol className="check-challenges card" aria-label="Challenges">
      {Object.entries(challenges).map(([number, { title, asks_for: asksFor }]) => {
        const verdict = verdicts[number];
        const name = `Challenge ${number}, ${title}`;
        return (
          <li key={number} className={LOOKS[verdict?.answer]} aria-label={verdict ? `${name}: ${verdict.answer}` : name}>
            <h2>
              {name}
              {verdict && <><span className="spoken">: </span><b>{verdict.answer}</b></>}
            </h2>
            {verdict?.answer !== "met" && <p className="check-aside">{asksFor}</p>}
            {verdict && <Verdict verdict={verdict} isOpen={number === first} />}
          </li>
        );
      })}
    </ol>
  );
}

const hasDrawing = ({ steps }) => steps?.length > 0;

export function Verdict({ verdict, isOpen }) {
  const { showFault, isBusy } = useContext(Surroundings);
  const { why, place, expected, cause, link, remarks = [] } = verdict;
  return (
    <>
      <p>{why} {place && <Place place={place} />}</p>
      {cause && <p><b>Cause:</b> {cause.text} {cause.place && <Place place={cause.place} />}</p>}
      {hasDrawing(verdict) && <button className="check-show" aria-disabled={isBusy || undefined} onClick={() => showFault(verdict)}>Show in the app</button>}
      {hasDrawing(verdict) ? (
        <details open={isOpen}>
          <summary>The steps</summary>
          <Steps {...verdict} />
          {link && <GameLink link={link} />}
          {cause?.scores.length > 0 && <Cause cause={cause} />}
        </details>
      ) : (
        expected && <p><b>Expected:</b> {expected}</p>
      )}
      {remarks.map((remark) => <p key={remark} className="check-aside">Remark: {remark}</p>)}
    </>
  );
}

function Steps({ steps, expected, expectedBoard, hasFrozen }) {
  const [before, last] = steps.slice(-2);
  const words = expected && <><b>Expected</b> {expected}</>;
  return (
    <div className="check-steps">
      {steps.slice(0, -1).map(({ text, board }, n) => (
        <Figure key={n} rows={board} before={steps[n - 1]?.board}>{n + 1}. {text}</Figure>
      ))}
      <div className="check-outcome">
        <Figure rows={last.board} before={before.board} blank={hasFrozen ? "It froze" : undefined} className="wrong"><b>What happened</b> {steps.length}. {last.text}</Figure>
        {expectedBoard.length ? <Figure rows={expectedBoard} before={before.board} className="right">{words}</Figure> : <p>{words}</p>}
      </div>
    </div>
  );
}

function Cause({ cause: { scores, board, seen, link } }) {
  return (
    <div className="check-cause">
      {scores.length ? <ScoreTree scores={scores} /> : <Figure rows={board} />}
      {seen.map((line) => <p key={line}>{line}</p>)}
      <GameLink link={link} />
    </div>
  );
}

/** The report of `tictactoe check`. A paragraph is a list of lines. */
export function FunctionsReport({ paragraphs }) {
  return (
    <section className="check-report card" aria-label="Report">
      {paragraphs.map((lines, n) => <div key={n}>{lines.map((line, n) => <Line key={n} {...line} />)}</div>)}
    </section>
  );
}

function Line({ text, link, cause, place = cause?.place, code }) {
  return (
    <>
      <p>{text} {link && <GameLink link={link}>Open it in the game</GameLink>} {place && <Place place={place} />}</p>
      {cause && <Cause cause={cause} />}
      {code && <pre>{code}</pre>}
    </>
  );
}

export function Place({ place }) {
  const { goTo } = useContext(Surroundings);
  return <button className="check-place" title={place.file} onClick={() => goTo(place)}>{baseName(place.file)}, line {place.line}</button>;
}

/** It opens in another tab, so that the report stays. */
function GameLink({ link, children = "Open this position in the game" }) {
  const { game } = useContext(Surroundings);
  return game && <a href={`${game}?values=on#${link}`} target="_blank">{children}</a>;
}
