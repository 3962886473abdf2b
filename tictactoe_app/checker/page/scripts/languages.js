// Which language a file is in, by its name, or else by its text.

import { jsxLanguage, tsxLanguage, typescriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";

const PYTHON = /^[ \t]*def \w+ *\(|^from [\w.]+ import /m;
const JAVASCRIPT = /^[ \t]*(export |function\b|const |let |var )/m;
const TYPES = /^(export )?(interface \w+.*\{|type \w+.* =)|[\w)}]\??: (string|number|boolean|[A-Z]\w*(?=\[\]| *[)|]))\b|\buse\w+</m;

export function languageOf(name) {
  if (/\.(py|ipynb)$/i.test(name)) return pythonLanguage;
  if (/\.tsx$/i.test(name)) return tsxLanguage;
  return /\.[cm]?ts$/i.test(name) ? typescriptLanguage : jsxLanguage;
}

export const indentOf = (name) => " ".repeat(languageOf(name) === pythonLanguage ? 4 : 2);

/** Returns `name`, unless there is none, or the text is plainly in another language. */
export function guessName(name, text) {
  const [isPython, isScript] = [PYTHON.test(text), JAVASCRIPT.test(text)];
  const wasPython = languageOf(name) === pythonLanguage;
  if (isPython && !isScript) return wasPython ? name : "player.py";
  if (name && !(wasPython && isScript && !isPython)) return name;
  return TYPES.test(text) ? "App.tsx" : "App.js";
}
