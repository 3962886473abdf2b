// The page's end of the socket: whether it is up, and which actions still await their answer.

import { useEffect, useState } from "react";
import { addEvents } from "$/utils/context";
import { createStore } from "./store.js";

const line = createStore({ isDropped: false, sent: 0 });
let isSelfPlay = false; // not in the storage: a reload opens the game paused
let seen = {}; // what is on the screen, by which the server knows a click that is out of date
export const useIsDropped = () => line.use(({ isDropped }) => isDropped);
export const useIsWaiting = (answered) => line.use(({ isDropped, sent }) => !isDropped && sent > answered);

// Reflex's instrumentation hook is the one place where it lets a script see its socket.
const addSettings = globalThis.__reflex_otel?.onEventSend; // from before-reflex.js
globalThis.__reflex_otel = {
  onSocketConnect: () => line.change({ isDropped: false }),
  onSocketDisconnect: () => line.change({ isDropped: true }),
  onEventSend(event) {
    if (event.event_actions?.temporal) line.change({ sent: line.now.sent + 1 });
    addSettings(event);
    Object.assign(event.router_data.query, seen, { self_play: `${isSelfPlay}`, number: `${line.now.sent}` });
  },
};

export function rememberSettings(settings, selfPlay) {
  sessionStorage.setItem("settings", JSON.stringify(settings));
  isSelfPlay = selfPlay;
}

/** Leaves values for the next game that opens. They last until it remembers its own settings. */
export function tellNextGame(values) {
  const settings = JSON.parse(sessionStorage.getItem("settings"));
  sessionStorage.setItem("settings", JSON.stringify({ ...settings, ...values }));
}

export function rememberSeen(replies, columns) {
  seen = { replies_seen: `${replies}`, columns_seen: `${columns}` };
}

export function forgetGame() {
  [isSelfPlay, seen] = [false, {}];
}

/** Whether an action has had no answer for four seconds. */
export function useIsSilent(answered) {
  const isWaiting = useIsWaiting(answered);
  const [isSilent, setSilent] = useState(false);
  useEffect(() => {
    setSilent(false);
    const timer = isWaiting && setTimeout(setSilent, 4000, true);
    return () => clearTimeout(timer);
  }, [isWaiting, answered]);
  return isSilent;
}

/** What is wrong with the connection, in words, or "". */
export function useTrouble(answered, isUnreachable) {
  const isOffline = useIsDropped() || isUnreachable;
  const isSilent = useIsSilent(answered);
  useEffect(() => {
    // Reflex does not retry after every kind of drop, but it does when asked to send.
    if (!isOffline) return;
    const reconnect = () => addEvents([]);
    const timer = setInterval(reconnect, 2000);
    addEventListener("pageshow", reconnect); // Back can bring a whole page out of the browser's cache
    return () => (clearInterval(timer), removeEventListener("pageshow", reconnect));
  }, [isOffline]);
  // An export has no server and no connection to lose: its Python runs in this tab.
  if (globalThis.exported) return isSilent ? "Still working… Your game is safe in the address." : "";
  if (isOffline) return "Reconnecting… Your game is safe in the address.";
  return isSilent ? "The server is not answering. Your game is safe in the address." : "";
}

/**
 * Lets a control show the user's choice before the server has answered. Gives the choices that
 * are still on their way, and a function to call with each one, right after its event is sent.
 */
export function usePending(answered) {
  const [choices, setChoices] = useState([]);
  const isDropped = useIsDropped();
  const pending = choices.filter(({ number }) => !isDropped && number > Number(answered));
  const add = (value) => setChoices([...pending, { number: line.now.sent, value }]);
  return [pending.map(({ value }) => value), add];
}
