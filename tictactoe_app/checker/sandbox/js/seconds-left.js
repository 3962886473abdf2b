// Asks the command how much CPU time a step has left. A browser has only the wall clock, and on a
// busy machine much of that time went to other programs.

const Request = XMLHttpRequest; // An app gets a stand-in under this name.

/** `clock` is the address to ask. The page has none. */
export function secondsLeft(clock) {
  if (!clock) return 0;
  const request = new Request();
  request.open("GET", clock, false);
  request.send();
  return Number(request.responseText);
}
