// Names the open file, and offers the others.

import { baseName, textPaths } from "./code.js";

export function FileChoice({ code, name, onChoose }) {
  const paths = textPaths(code);
  if (paths.length === 1) return <span className="check-name">{baseName(name)}</span>;
  // The name comes first, since a long folder's name would fill the box.
  const labelOf = (path) => {
    const hasNamesake = paths.some((other) => other !== path && baseName(other) === baseName(path));
    return hasNamesake ? `${baseName(path)} in ${path.slice(sharedFolder(paths).length, -baseName(path).length) || "/"}` : baseName(path);
  };
  return (
    <select className="check-name" aria-label="File" value={code.shown} onChange={({ target }) => onChoose(target.value)}>
      {paths.map((path) => <option key={path} value={path}>{labelOf(path)}</option>)}
    </select>
  );
}

/** Returns the longest folder that holds all the paths, with its slash. */
function sharedFolder(paths) {
  const folders = [...paths[0].matchAll(/\//g)].map(({ index }) => paths[0].slice(0, index + 1));
  return folders.findLast((folder) => paths.every((path) => path.startsWith(folder))) ?? "";
}
