// Notices what an app leaves on its window. A new frame takes as long as twenty steps, so an app
// that has left nothing there is opened again in the same one.

const SHARED = [window, document, Array.prototype, Object.prototype, String.prototype, Array, Object, Math];

/** Returns a function that says whether anything was added or replaced since this call. */
export function watchForTraces() {
  let hasListened = false;
  for (const target of [window, document]) {
    const listen = target.addEventListener.bind(target);
    target.addEventListener = (type, ...rest) => {
      hasListened ||= type !== "selectionchange"; // That one is React's own.
      listen(type, ...rest);
    };
  }
  const before = properties();
  return () => {
    const now = properties();
    return hasListened || now.length !== before.length || now.some((value, index) => !Object.is(value, before[index]));
  };
}

function properties() {
  const valuesOf = (object) => Object.keys(object).filter((key) => !key.startsWith("_react")).map((key) => read(object, key));
  return SHARED.flatMap(valuesOf);
}

/** A getter such as `scrollY` changes by itself, but a handler such as `onclick` is the app's. */
const read = (object, key) => (key.startsWith("on") ? object[key] : Object.getOwnPropertyDescriptor(object, key).value);
