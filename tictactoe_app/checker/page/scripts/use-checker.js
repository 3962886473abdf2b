// The state of a check, for React.

import { useEffect, useRef, useState } from "react";
import { Checker, Stopped } from "./checker.js";
import { asRequest } from "./code.js";
import { DownloadError } from "./downloads.js";

/** `run` is the last check: the `code` that it was for, and its report so far. */
export function useChecker(site, setMessage) {
  const [loading, setLoading] = useState({ doing: "Starting Python" });
  const [checker] = useState(() => new Checker(site, setLoading));
  const [run, setRun] = useState(null);
  const current = useRef(null);

  useEffect(() => {
    checker.prepare().catch((error) => setMessage({ alert: explain(error) }));
    return () => checker.close();
  }, []);

  async function check(code) {
    const mine = (current.current = {});
    const update = (news) => current.current === mine && setRun((now) => ({ ...now, ...news }));
    setRun({ code, isRunning: true });
    try {
      const { refusal, ...report } = await checker.check(asRequest(code), update);
      update(refusal ? { summary: `It could not be checked. ${refusal}` } : report);
    } catch (error) {
      update({ summary: error instanceof Stopped ? "Stopped." : explain(error) });
    }
    update({ isRunning: false });
  }

  function forget() {
    current.current = null;
    checker.stop();
    setRun(null);
  }

  return { checker, loading, run, check, forget };
}

/** Returns the lines that the report points to. */
export function placesIn(run) {
  const parts = [...(run?.paragraphs?.flat() ?? []), ...Object.values(run?.verdicts ?? {})];
  return parts.flatMap(({ place, cause }) => [place, cause?.place]).filter(Boolean);
}

export function explain(error) {
  if (error instanceof DownloadError) return error.message;
  if (error instanceof DOMException) return "A file could not be read. Choose it again.";
  if (!globalThis.WebAssembly) return "This browser cannot run the checker, which needs WebAssembly.";
  console.error(error);
  return `The checker itself failed: ${error.message.trim().split("\n").at(-1).slice(0, 200)}`;
}
