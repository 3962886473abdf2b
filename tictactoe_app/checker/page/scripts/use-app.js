// Which app is shown beside the verdicts, for both pages.

import { useRef, useState } from "react";

/** `app` has what `show` was given, a `key` for its panel, and the `places` of its errors. */
export function useApp() {
  const [app, setApp] = useState(null);
  const opener = useRef(null);

  function show(details) {
    opener.current = document.activeElement;
    setApp((now) => ({ ...details, key: (now?.key ?? 0) + 1, places: [] }));
  }

  const handlers = {
    onPlaces: (places) => setApp((now) => now && { ...now, places }),
    onClose: () => (setApp(null), opener.current?.focus()),
  };
  return { app, show, hide: () => setApp(null), handlers };
}
