// The visitor's code, which this browser keeps, and the code that it last replaced.
//
// Code is `files` by path, the `entry` that runs first, and the path that is `shown`. Pasted code
// has the path "", and gets a name from its language.

import { guessName } from "./languages.js";

const KEY = "check-draft";
export const NO_CODE = { files: { "": "" }, entry: "", shown: "" };

export const isBlank = ({ files }) => Object.values(files).every((text) => !text.trim());

/** The checker needs to know only that a picture is there. */
export const isPicture = (path) => /\.(?!([cm]?[jt]sx?|json|css|html|py|ipynb)$)\w+$/i.test(path);

export function loadDraft() {
  try {
    const { code, replaced } = JSON.parse(localStorage.getItem(KEY));
    if (typeof code.files[code.shown] === "string") return { code, replaced };
  } catch {}
  return { code: NO_CODE, replaced: null };
}

/** Returns whether the browser had room for it. */
export function saveDraft({ code, replaced }) {
  for (const kept of [replaced, null]) {
    try {
      localStorage.setItem(KEY, JSON.stringify({ code, replaced: kept }));
      return true;
    } catch {}
  }
  return false;
}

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
