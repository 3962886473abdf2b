// The sandbox's script comes as a file of its own, since the command runs the very same one.

export const GRACE_SECONDS = 10; // past the time limit, for code that cannot be stopped from inside

let module = null;

export const addressOf = (script) => URL.createObjectURL(new Blob([script], { type: "text/javascript" }));

/** Returns what sandbox/js/sandbox.js exports. `download` returns a promise of a file, by name. */
export async function importSandbox(download) {
  const script = await download("sandbox");
  return (module ??= import(addressOf(script)));
}
