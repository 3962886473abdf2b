// Stand-ins for what is not here: packages, files and parts of a browser.

const names = new WeakMap();

/**
 * Returns a value that can be called, read and taken apart in any way. `onUse` gets the `callee`
 * and the `values` of each call, and nothing when the value is turned into text.
 */
export function stub(name, onUse = () => {}) {
  const use = (values = []) => (onUse({ callee: anything, values }), stub(name, onUse));
  const known = {
    [Symbol.toPrimitive]: () => (onUse(), ""),
    [Symbol.iterator]: () => [use(), use(), use()].values(),
    __esModule: true,
    then: undefined,
    prototype: {},
  };
  const anything = new Proxy(function () {}, {
    get(_, key) {
      if (!Object.hasOwn(known, key)) {
        known[key] = stub(key === "default" ? name : `${name} ${String(key)}`, onUse);
      }
      return known[key];
    },
    set: () => true,
    apply: (_, self, values) => use(values),
    construct: (_, values) => use(values),
  });
  names.set(anything, { name, onUse });
  return anything;
}

/** Returns the name and the `onUse` of a stub, or undefined for any other value. */
export const aboutStub = (value) => names.get(value);
