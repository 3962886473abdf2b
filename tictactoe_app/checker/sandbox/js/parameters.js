// Reads the parameters of a function from its text.

import { parseExpressionAt } from "acorn";

/** Returns them as `Parameter` in functions/names.py takes them. */
export function parametersOf(func) {
  const text = Function.prototype.toString.call(func);
  // A method can be read only inside an object, and a built-in function cannot be read at all.
  const { code, node } = read(`(${text})`) ?? read(`({${text}})`) ?? {};
  const parameters = (node?.properties?.[0].value ?? node)?.params ?? [];

  function describe(pattern, place) {
    const hasDefault = pattern.type === "AssignmentPattern";
    const target = hasDefault ? pattern.left : (pattern.argument ?? pattern);
    if (target.type === "ObjectPattern") {
      return target.properties.map((field) => {
        const [described] = describe(field.value ?? field, place);
        return { ...described, name: field.key?.name ?? "", is_field: true };
      });
    }
    const written = hasDefault ? code.slice(pattern.right.start, pattern.right.end) : null;
    const name = target.name ?? target.elements?.find(Boolean)?.argument?.name ?? "";
    return [{ name, default: pattern.type === "RestElement" ? "[]" : written, place }];
  }

  return parameters.flatMap(describe);
}

function read(code) {
  try {
    return { code, node: parseExpressionAt(code, 0, { ecmaVersion: "latest" }) };
  } catch {
    return null;
  }
}
