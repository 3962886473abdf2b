// Turns what the visitor chooses or drops into code for the editor.

import { baseName, mainFile, textPaths } from "./code.js";

/** The files cannot be used. The message is for the visitor. */
export class Refusal extends Error {}

/** Returns the files of a file input by path, and the folders that were left out. */
export function chosenFiles(list, limits) {
  const found = { blobs: new Map(), skipped: new Set(), areLoose: ![...list].some((file) => file.webkitRelativePath) };
  for (const file of list) {
    // The chosen folder itself may have any name.
    const path = file.webkitRelativePath.replace(/^.*?\//, "") || file.name;
    const skipped = path.split("/").slice(0, -1).find((name) => isSkipped(name, limits));
    skipped ? found.skipped.add(skipped) : add(found, path, file, limits);
  }
  return found;
}

/** Returns the same for a drop. A folder that is left out is never even listed. */
export async function droppedFiles({ items, files }, limits) {
  const entries = [...items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
  if (!entries.some((entry) => entry.isDirectory)) return chosenFiles(files, limits);
  const found = { blobs: new Map(), skipped: new Set() };
  async function visit(entry, folder) {
    if (entry.isFile) return add(found, folder + entry.name, await new Promise((...ends) => entry.file(...ends)), limits);
    if (isSkipped(entry.name, limits)) return found.skipped.add(entry.name);
    for (const child of await childrenOf(entry)) await visit(child, `${folder}${entry.name}/`);
  }
  const isOneProject = entries.length === 1 && entries[0].name !== "node_modules";
  for (const entry of isOneProject ? await childrenOf(entries[0]) : entries) await visit(entry, "");
  return found;
}

/**
 * Returns new `code`, or `corrections` to files of the `current` project, with a `note` on either;
 * or else `choices` of code by folder. One file is read here, and a project or a zip by the checker.
 */
export async function readCode({ blobs, skipped, areLoose }, current, limits, checker) {
  if (!blobs.size) throw new Refusal("There are no files of your own in that folder.");
  const paths = [...blobs.keys()].map((name) => areLoose && pathInProject(current, name));
  if (paths.every(Boolean)) {
    const texts = await Promise.all([...blobs.values()].map(async (file, n) => [paths[n], await textOf(file, limits)]));
    return { corrections: Object.fromEntries(texts), note: `Replaced ${[...blobs.keys()].join(", ")}. The other files stay.` };
  }
  const [[path, file]] = blobs;
  const isZip = blobs.size === 1 && /\.zip$/i.test(path);
  if (blobs.size === 1 && !isZip) {
    if (!limits.endings.some((ending) => path.toLowerCase().endsWith(ending))) {
      throw new Refusal(`${file.name} is not JavaScript, TypeScript, Python or a zip.`);
    }
    return { code: { files: { [path]: await textOf(file, limits) }, entry: path, shown: path } };
  }
  if (isZip && file.size > limits.megabytes * 1e6) throw new Refusal(`The zip is larger than ${limits.megabytes} MB.`);
  const { refusal, choices, ...code } = await checker.open(blobs, isZip ? path : null);
  if (refusal) throw new Refusal(refusal);
  const opened = (each) => ({ ...each, shown: mainFile(each) });
  if (choices) return { choices: Object.entries(choices).map(([folder, each]) => [folder, opened(each)]) };
  const folders = [...skipped].filter((folder) => !folder.startsWith("."));
  return { code: opened(code), note: folders.length ? `Skipped ${folders.join(", ")}.` : "" };
}

/** Returns the path of the project's file that has this name, if there is one. */
function pathInProject(code, name) {
  const paths = textPaths(code).filter((path) => baseName(path) === name);
  if (Object.keys(code.files).length === 1) return undefined;
  if (paths.includes(code.shown)) return code.shown;
  if (paths.length > 1) throw new Refusal(`The project has ${paths.length} files named ${name}. Open the one to replace, and try again.`);
  return paths[0];
}

export const tooLong = (what, { characters }) => `${what} has more than ${characters.toLocaleString("en")} characters.`;

async function textOf(file, limits) {
  if (file.size > 4 * limits.characters) throw new Refusal(tooLong(file.name, limits)); // up to four bytes each
  // A FileReader honours a byte-order mark, as the command does.
  const text = await new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result), onerror: () => reject(reader.error) });
    reader.readAsText(file);
  });
  if (text.length > limits.characters) throw new Refusal(tooLong(file.name, limits));
  if (!text.trim()) throw new Refusal(`${file.name} is empty.`);
  return text;
}

const isSkipped = (folder, limits) => folder.startsWith(".") || limits.skipped.includes(folder);

function add({ blobs }, path, file, limits) {
  blobs.set(path, file);
  if (blobs.size > limits.files) throw new Refusal(`It has more than ${limits.files.toLocaleString("en")} files.`);
}

async function childrenOf(folder) {
  const [reader, children] = [folder.createReader(), []];
  for (;;) {
    const some = await new Promise((...ends) => reader.readEntries(...ends));
    if (!some.length) return children;
    children.push(...some);
  }
}
