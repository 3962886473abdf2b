// The link from another page back to the game that it was opened from, as that game is now.
// Back and Forward can come in between, so a game is known by its entry in the browser's history.

import { useEffect, useState } from "react";
import { tellNextGame } from "./connection.js";

function entryKey(firstKey) {
  const key = history.state?.game ?? firstKey;
  if (key !== history.state?.game) history.replaceState({ ...history.state, game: key }, "");
  return key;
}

export function rememberGame(link, droppedLink) {
  const key = entryKey(sessionStorage.getItem("continued-game") ?? `game-${Date.now()}`);
  sessionStorage.removeItem("continued-game");
  sessionStorage.setItem(key, link);
  sessionStorage.setItem(`${key}-dropped`, droppedLink);
  sessionStorage.setItem("last-game", key);
}

function findGame(takesLastGame) {
  const link = location.hash.slice(1);
  const last = sessionStorage.getItem("last-game");
  const isFromLastGame = last && (takesLastGame || sessionStorage.getItem(last) === link);
  const key = entryKey(isFromLastGame ? last : `game-${Date.now()}`);
  // A page that was opened directly leads back to its own game, also after a link to another tree.
  if (sessionStorage.getItem(key) === null) sessionStorage.setItem(key, link);
  // The link back makes a new entry in the history, to which the offer of Bring back goes along.
  const found = sessionStorage.getItem(key);
  tellNextGame({ last_link: found, dropped_link: sessionStorage.getItem(`${key}-dropped`) });
  return found;
}

/** For Play from here: the game that the link opens replaces the one that this page leads back to. */
export function replaceGame(event) {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return; // it opens elsewhere
  tellNextGame({ replaced: findGame() });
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
