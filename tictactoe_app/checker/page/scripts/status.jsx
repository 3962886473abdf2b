// The line that says what the checker is doing, or what it found.

export function statusOf(run, loading, isReading, hasChanged) {
  if (isReading) return loading ?? { doing: "Reading your files" };
  if (!run) return loading ?? { text: "Ready." };
  if (!run.isRunning) return { text: hasChanged ? `${run.summary} The code has changed since.` : run.summary };
  if (!run.doing) return loading ?? { doing: "Starting" };
  const busy = run.busy ? `Your code has been busy for ${run.busy} s.` : "";
  return { doing: run.doing, share: run.share, amount: `${run.amount ?? run.step ?? ""} ${busy}` };
}

/** The amount changes too often to be read aloud, so it stands outside the status. */
export function Status({ text, doing, amount, share }) {
  return (
    <div>
      <p role="status">{text ?? `${doing}…`}</p> <span className="check-aside">{amount}</span>
      {doing && <progress aria-label={doing} value={share} />}
    </div>
  );
}
