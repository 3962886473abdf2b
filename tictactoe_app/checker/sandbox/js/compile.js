// Turns one of the student's files into a plain script. Every line keeps its number.
//
// Sucrase removes JSX, types and imports. The edits here add the time limit, show each regular
// expression to regexes.js and what is put on a board to stores.js, and make `await` use the
// clock of clock.js.

import { parse } from "acorn";
import { ancestor, full } from "acorn-walk";
import MagicString from "magic-string";
import { transform } from "sucrase";

const TAKE_FUEL = "--__limit.fuel<0&&__limit.refill()";
const TAKES_A_PATTERN = ["match", "matchAll", "search"];
const MAY_BE_UNSET = ["Identifier", "MemberExpression", "ConditionalExpression"];
const PARSING = {
  ecmaVersion: "latest",
  allowAwaitOutsideFunction: true,
  allowImportExportEverywhere: true,
  preserveParens: true,
};

/** Returns the script, its syntax tree, and the names that it declares and uses. */
export function compile(path, source) {
  const isModule = /^\s*(import|export)\b/m.test(source);
  const { code } = transform(source.replace(/^\uFEFF|^#!.*/, "").replace(/\r\n?/g, "\n"), {
    transforms: [
      ...(/\.[cm]?tsx?$/i.test(path) ? ["typescript"] : []),
      ...(/\.[cm]?ts$/i.test(path) ? [] : ["jsx"]),
      ...(isModule ? ["imports"] : []),
    ],
    jsxPragma: "__host.element",
    jsxFragmentPragma: "__host.Fragment",
    production: true,
    disableESTransforms: true,
  });
  const tree = parse(code, PARSING);
  const text = new MagicString(code);
  const file = { code, tree, awaits: false, used: new Set(), declared: declaredIn(tree) };
  full(tree, (node) => node.type === "Identifier" && file.used.add(node.name));
  ancestor(tree, editsOf(text, file));
  return { ...file, script: text.toString(), hasImports: /^\s*import\b/m.test(source) };
}

function declaredIn(tree) {
  const declarations = tree.body.flatMap((node) => node.declarations ?? [node]);
  return [...new Set(declarations.map((node) => node.id?.name).filter(Boolean))];
}

/** The walk reaches the inner nodes first, so each edit goes around the earlier ones. */
function editsOf(text, file) {
  const wrap = (node, before, after) =>
    text.prependRight(node.start, before).appendLeft(node.end, after);
  const loop = (node) => wrap(node.body, `{${TAKE_FUEL};`, "}");
  const watch = (node) => wrap(node, "__host.watch(", ")");

  function store(value) {
    const isVariable = MAY_BE_UNSET.includes(value?.type) && value.name !== "undefined";
    if (isVariable) wrap(value, " __host.stored(", ")");
  }

  function call(node) {
    if (node.callee.property?.name === "with") store(node.arguments[1]);
    if (node.callee.name === "RegExp") watch(node);
    const takesAPattern = TAKES_A_PATTERN.includes(node.callee.property?.name);
    const [pattern] = node.arguments;
    if (takesAPattern && pattern && pattern.type !== "SpreadElement") {
      wrap(pattern, "__host.watchText(", ")");
    }
  }

  function anyFunction(node, _, ancestors) {
    if (node.expression) wrap(node.body, "{return ", "}");
    if (node.async && !node.generator) {
      const parent = ancestors.at(-2);
      const isMethod = parent.value === node && (parent.method || parent.kind === "method");
      const word = file.code.indexOf("async", (isMethod ? parent : node).start);
      text.update(word, word + "async".length, " ");
      const values = node.type === "ArrowFunctionExpression" ? "[]" : "arguments";
      wrap(node.body, `{${TAKE_FUEL};return __host.runAsync(function*()`, `.apply(this,${values}))}`);
    } else if (node.expression) {
      wrap(node.body, `{${TAKE_FUEL};`, "}");
    } else {
      text.appendLeft(node.body.start + 1, `${TAKE_FUEL};`);
    }
  }

  function awaited(node, _, ancestors) {
    const owner = ancestors.findLast((each) => each.type.includes("Function"));
    if (owner?.generator) return;
    file.awaits ||= !owner;
    // A line that began with a bracket would continue the line above it.
    text.update(node.start, node.start + "await".length, "__host.awaited(yield(");
    text.appendLeft(node.end, "))");
  }

  return {
    ForStatement: loop,
    ForInStatement: loop,
    ForOfStatement: loop,
    WhileStatement: loop,
    DoWhileStatement: loop,
    Function: anyFunction,
    AwaitExpression: awaited,
    AssignmentExpression: (node) => node.left.computed && store(node.right),
    CallExpression: call,
    NewExpression: call,
    Literal: (node) => node.regex && wrap(node, " __host.watch(", ")"),
    MetaProperty: (node) =>
      node.meta.name === "import" && text.update(node.start, node.end, "__host.meta"),
  };
}
