// Reads and writes the Game tree page's address. tree/views/choices.py checks the values.

const CHOICES = ["alpha_beta", "hide_scores", "order", "limit", "line", "example"]; // the server draws these
const DISPLAY = ["code", "step", "revealed"]; // the browser alone acts on these
const TOP = "top"; // no move leads to the top board, so its line is empty

export const NO_CHOICES = Object.fromEntries(CHOICES.map((name) => [name, ""]));

export function queryOf(values) {
  const given = Object.entries(values).filter(([, value]) => value);
  return `${new URLSearchParams(given)}`.replaceAll("%2C", ",");
}

let retry;
export const stopWritingAddress = () => clearTimeout(retry);

export function readAddress() {
  stopWritingAddress();
  // A full stop at the very end belongs to the sentence around the address.
  const given = new URLSearchParams(location.hash ? location.search : location.search.replace(/\.$/, ""));
  const read = (names) => Object.fromEntries(names.map((name) => [name, given.get(name) ?? ""]));
  const [choices, display] = [read(CHOICES), read(DISPLAY)];
  return {
    link: location.hash.slice(1),
    query: queryOf({ ...choices, ...display }), // with all of it, so that the server can name a damaged part
    choices,
    shows_code: display.code === "on",
    stepNumber: Number(display.step),
    revealed: display.revealed ? display.revealed.split(",").map((line) => (line === TOP ? "" : line)) : [],
  };
}

export function writeAddress(page) {
  stopWritingAddress();
  const address = new URL(location);
  address.search = queryOf({
    ...page.choices,
    code: page.shows_code && "on",
    step: page.stepNumber,
    revealed: page.revealed.map((line) => line || TOP).join(),
  });
  if (page.view?.game_link) address.hash = page.view.game_link;
  try {
    history.replaceState(history.state, "", address);
  } catch {
    retry = setTimeout(writeAddress, 500, page); // Safari limits how often the address may change
  }
}
