// Notes what the student's regular expressions are run on, for challenge 1.

const MAX_TEXTS = 20; // for each expression, of those that it matched and of those that it didn't
const LONGEST_TEXT = 1000;

let seen = null; // by the expression's source, or null while nothing is watched

class WatchedRegExp extends RegExp {
  exec(subject) {
    const match = super.exec(subject);
    const text = String(subject);
    if (seen && text.length <= LONGEST_TEXT) {
      if (!seen.has(this.source)) seen.set(this.source, { hits: new Set(), misses: new Set() });
      const texts = seen.get(this.source)[match ? "hits" : "misses"];
      if (texts.size < MAX_TEXTS) texts.add(text);
    }
    return match;
  }
}

/** Watching makes an expression slow, so it is off unless it is asked for. */
export function setWatching(isOn) {
  seen = isOn ? new Map() : null;
}

export const watch = (regex) => (seen && regex instanceof RegExp ? new WatchedRegExp(regex) : regex);

/** For methods such as `match`, which read a text as an expression. */
export const watchText = (value) =>
  seen && typeof value === "string" ? new WatchedRegExp(value) : value;

export function regexesSeen() {
  const uses = [...(seen?.values() ?? [])];
  return uses.map(({ hits, misses }) => ({ hits: [...hits], misses: [...misses] }));
}
