// The ways in for files: a button, and a drop anywhere on the page.

import { useEffect, useState } from "react";

export function FileInput({ label, onFiles, ...kind }) {
  function onChange({ target }) {
    if (target.files.length) onFiles([...target.files]);
    target.value = ""; // so that the same file can be chosen again, once it is fixed
  }
  return <label className="check-file">{label}<input className="spoken" type="file" onChange={onChange} {...kind} /></label>;
}

/** Returns whether files are held over the page. */
export function useDrop(onDrop) {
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
