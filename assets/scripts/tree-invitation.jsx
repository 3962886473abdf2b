import { useState } from "react";

const CLOSED = "tree-invitation-closed";

/** The way to the first example. Once it is closed, it stays closed in this browser. */
export function Invitation({ children }) {
  const [isClosed, setClosed] = useState(() => localStorage.getItem(CLOSED) === "true");
  function close() {
    document.querySelector(".tree-bar input").focus(); // The button takes the focus away with it.
    localStorage.setItem(CLOSED, true);
    setClosed(true);
  }
  if (isClosed) return null;
  return (
    <div className="tree-caption tree-invitation">
      {children}
      <button aria-label="Close the invitation" onClick={close}>×</button>
    </div>
  );
}
