// The Babel plugin that prepares a file for the checks, and notes what it imports and exports.
//
// It adds the time limit. In an app it shows each regular expression to regexes.js and each call
// to recursion.js. In a file of functions it shows what is put on a board to stores.js.

const TAKES_A_PATTERN = ["match", "matchAll", "search"];
const MAY_BE_UNSET = ["Identifier", "MemberExpression", "ConditionalExpression"];

export function instrument({ types, template }, { path: file, isApp, facts }) {
  const statement = (code) => template.statement.ast(code);
  const through = (name, node) => types.callExpression(template.expression.ast(`__host.${name}`), [node]);

  /** Babel visits a node again after it was moved, and each must be changed only once. */
  function once(change) {
    const seen = new WeakSet();
    return (path) => void (seen.has(path.node) || (seen.add(path.node), change(path)));
  }

  function takeFuel(path) {
    path.ensureBlock();
    path.node.body.body.unshift(statement("--__limit.fuel < 0 && __limit.refill();"));
    if (path.node.await) noteAwait(path);
  }

  function trackCalls({ node, scope }) {
    const { body } = node.body;
    // Inside a block, two functions of one name are an error, and a constructor is never a search.
    const isRedeclared = (each) => types.isFunctionDeclaration(each) && !scope.getOwnBinding(each.id.name)?.constant;
    if (node.kind === "constructor" || body.some(isRedeclared)) return;
    const tracker = `__trackers[${facts.functions++}]`;
    const attempt = statement(`try {} finally { ${tracker}.leave(__fuel); }`);
    attempt.block.body = body.splice(1);
    body.push(statement(`var __fuel = ${tracker}.enter();`), attempt);
  }

  /** Notes a handler such as onClick={reset()}, which is a mistake unless it returns a function. */
  function watchHandler(path) {
    const { name, value } = path.node;
    if (!/^on[A-Z]/.test(name.name) || !types.isCallExpression(value?.expression)) return;
    const place = { name: name.name, code: path.get("value.expression").getSource().slice(0, 60), file, line: name.loc.start.line };
    value.expression = through("handler", value.expression);
    value.expression.arguments.push(types.valueToNode(place));
  }

  function noteAwait(path) {
    facts.awaits ||= !path.getFunctionParent();
  }

  function watchRegex(path) {
    const { flags = path.node.arguments[1]?.value, loc } = path.node;
    const isShared = !path.getFunctionParent() && /[gy]/.test(flags ?? "");
    if (isShared) facts.sharedGlobalRegexes.push({ file, line: loc.start.line });
    path.replaceWith(through("watch", path.node));
  }

  function watchCall(path) {
    const { callee, arguments: values } = path.node;
    if (TAKES_A_PATTERN.includes(callee.property?.name) && types.isExpression(values[0])) {
      values[0] = through("watchText", values[0]);
    }
    if (callee.name === "RegExp") watchRegex(path);
  }

  const stored = (value) => (MAY_BE_UNSET.includes(value.type) && value.name !== "undefined" ? through("stored", value) : value);

  const forApps = {
    RegExpLiteral: once(watchRegex),
    "CallExpression|NewExpression": once(watchCall),
    JSXAttribute: once(watchHandler),
  };
  const forFunctions = {
    AssignmentExpression: once(({ node }) => node.left.computed && (node.right = stored(node.right))),
    CallExpression: once(({ node: { callee, arguments: values } }) => {
      if (callee.property?.name === "with" && values[1]) values[1] = stored(values[1]);
    }),
  };

  return {
    visitor: {
      ...(isApp ? forApps : forFunctions),
      Loop: once(takeFuel),
      Function: { enter: once(takeFuel), exit: isApp ? once(trackCalls) : [] },
      AwaitExpression: noteAwait,
      MetaProperty(path) {
        if (path.node.meta.name === "import") path.replaceWith(template.expression.ast("__host.meta"));
      },
      Program: {
        // By now TypeScript's types are gone, and the imports and exports are still there.
        exit(path) {
          noteImportsAndExports(path, types, facts);
          const getters = Object.keys(path.scope.bindings).map((name) => `get ${name}() { return ${name}; }`);
          path.unshiftContainer("body", statement(`__module.names = {${getters}};`));
        },
      },
    },
  };
}

function noteImportsAndExports({ node: program, scope }, types, facts) {
  const nameOf = (node) => node.name ?? node.value;
  facts.isModule = program.sourceType === "module";
  for (const node of program.body) {
    const { source, specifiers = [], declaration } = node;
    if (source?.loc) {
      // Create React App accepts a wrong name as long as it is never used.
      const used = specifiers.filter((each) => types.isImportDeclaration(node) && scope.getBinding(each.local.name)?.referenced);
      const names = used.filter((each) => !types.isImportNamespaceSpecifier(each)).map((each) => (each.imported ? nameOf(each.imported) : "default"));
      facts.imports.push({ source: source.value, names, line: source.loc.start.line });
    }
    if (types.isExportAllDeclaration(node)) facts.stars.push(source.value);
    if (types.isExportDefaultDeclaration(node)) facts.exports.push("default");
    if (types.isExportNamedDeclaration(node)) {
      facts.exports.push(...specifiers.map((each) => nameOf(each.exported)));
      if (declaration) facts.exports.push(...Object.keys(types.getOuterBindingIdentifiers(declaration)));
    }
  }
}
