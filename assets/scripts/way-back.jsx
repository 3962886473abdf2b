// The link from another page back to the game that it was opened from, as that game is now.
// Back and Forward can come in between, so a game is known by its entry in the browser's history.

import { useEffect, useState } from "react";
import { rememberReplaced } from "./connection.js";

function entryKey(firstKey) {
  const key = history.state?.game ?? firstKey;
  if (key !== history.state?.game) history.replaceState({ ...history.state, game: key }, "");
  return key;
}

export function rememberGame(link) {
  const key = entryKey(sessionStorage.getItem("continued-game") ?? `game-${Date.now()}`);
  sessionStorage.removeItem("continued-game");
  sessionStorage.setItem(key, link);
  sessionStorage.setItem("last-game", key);
}

function findGame(takesLastGame) {
  const link = location.hash.slice(1);
  const last = sessionStorage.getItem("last-game");
  const isFromLastGame = last && (takesLastGame || sessionStorage.getItem(last) === link);
  const key = entryKey(isFromLastGame ? last : `game-${Date.now()}`);
  // A page that was opened directly leads back to its own game, also after a link to another tree.
  if (sessionStorage.getItem(key) === null) sessionStorage.setItem(key, link);
  return sessionStorage.getItem(key);
}

/** For Play from here: the game that the link opens replaces the one that this page leads back to. */
export function replaceGame(event) {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return; // it opens elsewhere
  rememberReplaced(findGame());
  sessionStorage.setItem("continued-game", history.state.game);
}

/** `takesLastGame` is for a page whose address holds no game. */
export function WayBack({ children, takesLastGame }) {
  const [link, setLink] = useState(null);
  useEffect(() => {
    const update = () => setLink(findGame(takesLastGame));
    update();
    addEventListener("pageshow", update);
    return () => removeEventListener("pageshow", update);
  }, []);
  // No address until the game is known: it would lead to a new one.
  return <a href={link === null ? undefined : `${import.meta.env.BASE_URL}${link && "#"}${link}`}>{children}</a>;
}
