// Code is `files` by path, the `entry` that runs first, and the path that is `shown`. Pasted code
// has the path "", and gets a name from its language.

import { guessName } from "./languages.js";

export const NO_CODE = { files: { "": "" }, entry: "", shown: "" };

export const isBlank = ({ files }) => Object.values(files).every((text) => !text.trim());

/** Returns the paths that the editor can show, which leaves out pictures and sounds. */
export const textPaths = ({ files }) => Object.keys(files).filter((path) => !/\.(?!([cm]?[jt]sx?|json|css|html|py|ipynb)$)\w+$/i.test(path)).sort();

export const baseName = (path) => path.split("/").at(-1);

/** Returns the name under which a file is checked. A lone file may have been pasted over. */
export function nameOf({ files }, path) {
  return Object.keys(files).length === 1 ? guessName(path, files[path]) : path;
}

/** Returns the code as the checker takes it. */
export function asRequest(code) {
  const files = Object.entries(code.files).map(([path, text]) => [nameOf(code, path), text]);
  return { files: Object.fromEntries(files), entry: nameOf(code, code.entry) };
}

/** Returns the path that a student most likely edits: App.js, rather than index.js. */
export function mainFile({ files, entry }) {
  return Object.keys(files).find((path) => /(^|\/)(app|game)\.[jt]sx?$/i.test(path)) ?? entry;
}
