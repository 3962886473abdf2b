// Turns one of the student's files into a plain script, with Babel. Every line keeps its number.

import { transform } from "@babel/standalone";
import { instrument } from "./instrument.js";

/** A mistake in the student's files that keeps them from running at all. */
export class CompileError extends Error {
  constructor(name, message, file, line = null) {
    super(message);
    Object.assign(this, { name, place: { file, line } });
  }
}

/** Returns the `script`, with the facts about it that instrument.js notes. */
export function compile(path, source, isApp) {
  const facts = { functions: 0, awaits: false, isModule: false, imports: [], exports: [], stars: [], sharedGlobalRegexes: [] };
  const isTypeScript = /\.[cm]?tsx?$/i.test(path);
  const hasJsx = !/\.[cm]?ts$/i.test(path);
  try {
    const { code } = transform(/\.json$/i.test(path) ? `module.exports = ${source}` : source.replace(/^#!.*/, ""), {
      sourceType: "unambiguous",
      retainLines: true,
      comments: false,
      compact: false,
      highlightCode: false,
      presets: [
        ...(hasJsx ? [["react", { runtime: "automatic", throwIfNamespace: false }]] : []),
        isTypeScript ? ["typescript", { allExtensions: true, isTSX: hasJsx, allowDeclareFields: true }] : "flow",
      ],
      plugins: [
        (babel) => instrument(babel, { path, isApp, facts }),
        "transform-export-namespace-from",
        "transform-dynamic-import",
        // A file of functions may assign to a variable that it has not declared, as scripts may.
        ["transform-modules-commonjs", { strictMode: isApp }],
      ],
    });
    return { ...facts, script: code };
  } catch (error) {
    // Babel's message starts with a file's name, and ends with the place and a drawing of it.
    const message = error.message.split("\n")[0].replace(/^\/?unknown( file)?: /, "").replace(/:? \(\d+:\d+\):?$/, "");
    const line = error.loc?.line ?? Number(/^> *(\d+) \|/m.exec(error.message)?.[1]);
    throw new CompileError("SyntaxError", message, path, line || null);
  }
}
