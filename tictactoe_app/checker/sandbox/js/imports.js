// Checks an app's imports as a bundler does, before any of it runs.

import { CompileError } from "./compile.js";
import { isMissingScript } from "./file-kinds.js";

/** `targets` has, for each file, the path behind each of its imports. */
export function checkImports(files, targets) {
  /** Says yes too if the file's exports show only when it runs. */
  function mayExport(path, name, seen = []) {
    const file = files[path];
    if (!file?.isModule || file.exports.includes(name)) return true;
    const others = file.stars.map((source) => targets[path][source]).filter((other) => !seen.includes(other));
    return name !== "default" && others.some((other) => mayExport(other, name, [...seen, path]));
  }

  for (const [path, { imports }] of Object.entries(files)) {
    for (const { source, names, line } of imports) {
      const target = targets[path][source];
      if (!target && isMissingScript(source)) {
        throw new CompileError("", `it imports "${source}", and there is no such file`, path, line);
      }
      const wrong = names.find((name) => !mayExport(target, name));
      if (wrong) {
        const what = wrong === "default" ? "has no default export" : `does not export ${wrong}`;
        throw new CompileError("", `"${source}" ${what}`, path, line);
      }
    }
  }
}
