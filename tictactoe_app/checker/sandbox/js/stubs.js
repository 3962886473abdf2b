// Stand-ins for what is not here: packages, files and parts of a browser.

const names = new WeakMap();

/** What the student's code has used of those. A fault may then be the stand-in's. */
export const missing = new Set();

/** Returns a value that can be called, read and taken apart in any way. */
export function stub(name, onUse = () => {}) {
  const use = () => (onUse(), stub(name, onUse));
  const known = {
    [Symbol.toPrimitive]: () => "",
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
    apply: use,
    construct: use,
  });
  names.set(anything, { name, onUse });
  return anything;
}

/** Returns a stub that notes, when it is used, that `what` is missing. */
export const missingStub = (what) => stub("", () => missing.add(what));

/** Returns the name and the `onUse` of a stub, or undefined for any other value. */
export const aboutStub = (value) => names.get(value);
