// Makes one script of a JavaScript or TypeScript file and those beside it, and maps its lines back.

import { SourceMap } from "node:module";
import { dirname, resolve } from "node:path";

export const SCRIPT = "students-bundle";
const END = 1e6; // a column past any line
const CODE = /\.([cm]?[jt]sx?|json)$/;
const PARAMETERS = "require, module, exports, __filename, __dirname, __offer, __last";
// Where Bun's output starts a turn of a loop, or a function: what to add there.
const MARKS = [
  [/^\s*(\} )?while \(/, (mark) => `$&${mark}, `],
  [/^\s*for \([^;"'`]*;(?=;)/, (mark) => `$&${mark}`],
  [/^\s*for \([^;"'`]*;/, (mark) => `$&${mark}, `],
  [/^\s*function .*\) \{$|=> \{$/, (mark) => `$&${mark};`],
];

/** The script is a function of PARAMETERS, which first offers a getter for each of `names`. */
export async function bundle(path, names, files) {
  const getters = names.map((name) => `${name}: () => ${name}`);
  const plugin = {
    name: "student",
    setup(build) {
      build.onResolve({ filter: /./ }, ({ path: wanted, importer }) => {
        const found = importer ? beside(wanted, importer) : path;
        return found ? { path: found } : { path: wanted, external: true };
      });
      build.onLoad({ filter: /./ }, async ({ path: file }) => {
        files.push(file);
        const text = (await Bun.file(file).text()).replace(/^#!/, "//");
        // On the first line, so that every line keeps its number.
        const offer = file === path ? `__offer({${getters}});` : "";
        const loader = file.match(/\.[cm]?(tsx?|json)$/i)?.[1].toLowerCase() ?? "jsx";
        return { contents: offer + text, loader };
      });
    },
  };
  const options = { format: "cjs", target: "node", sourcemap: "external", throw: false };
  const built = await Bun.build({ entrypoints: [path], plugins: [plugin], ...options });
  if (!built.success) {
    const { message, position } = built.logs.find((log) => log.level === "error");
    throw Object.assign(new SyntaxError(message), { place: [position?.line, position?.file] });
  }
  const [code, map] = await Promise.all(built.outputs.map((output) => output.text()));
  const lines = new SourceMap(JSON.parse(map));
  return {
    script: `(function (${PARAMETERS}) {\n${code.split("\n").map(marked).join("\n")}\n})`,
    placeOf(line, column = END) {
      // A column can lie before the line's first entry. Its last is then the nearest.
      const entries = [column - 1, END].map((at) => lines.findEntry(line - 2, at));
      const entry = entries.find(({ generatedLine }) => generatedLine === line - 2);
      return entry && [entry.originalLine + 1, resolve(entry.originalSource)];
    },
  };
}

/** A timeout does not say where it struck, so the script keeps note of where it is. */
function marked(line, index) {
  const [place, mark] = MARKS.find(([place]) => place.test(line)) ?? [];
  return place ? line.replace(place, mark(`__last.line = ${index + 2}`)) : line;
}

/** The student's own file of this name. Packages, styles and pictures have none. */
function beside(wanted, importer) {
  try {
    const file = wanted.startsWith(".") ? Bun.resolveSync(wanted, dirname(importer)) : "";
    return CODE.test(file) && file;
  } catch {
    return null; // not handed in, and perhaps not needed
  }
}

/** As `names.Parameter` takes them. Bun has already removed the types and the comments. */
export function parametersOf(func) {
  const text = Function.prototype.toString.call(func).replace(/^async\s+/, "");
  const list = text.match(/^[\w$]+(?=\s*=>)/) ?? partsOf(text.slice(text.indexOf("(")));
  return list.flatMap((part, place) =>
    part.startsWith("{")
      ? partsOf(part).map((field) => ({ ...parameter(field), place, is_field: true }))
      : { ...parameter(part), place },
  );
}

function parameter(text) {
  const fallback = text.startsWith("...") ? "[]" : text.match(/=\s*(.*)/)?.[1];
  return { name: text.match(/[\w$]+/)?.[0] ?? "", default: fallback ?? null };
}

/** What stands between the commas of the bracket with which `text` starts. */
function partsOf(text) {
  const parts = [""];
  let depth = 0;
  for (const character of text.slice(1)) {
    depth += "([{".includes(character) - ")]}".includes(character);
    if (depth < 0) break;
    if (character === "," && depth === 0) parts.push("");
    else parts[parts.length - 1] += character;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}
