// The JavaScript side of protocol.py. The same bundle runs in Bun and in a Web Worker.

import "./react-globals.js";
import { APP_COMMANDS } from "./app.js";
import { random } from "./clock.js";
import { FUNCTION_COMMANDS } from "./functions.js";
import { limit } from "./limit.js";

// A command returns its last answer, and can give earlier ones to `answer`.
const COMMANDS = { ...APP_COMMANDS, ...FUNCTION_COMMANDS };

/** Returns the function that handles a request. `now` gives the time, in seconds. */
globalThis.createHost = ({ now }) => {
  limit.now = now;
  Math.random = random;
  return (request, answer) => answer(COMMANDS[request.command](request, answer));
};
