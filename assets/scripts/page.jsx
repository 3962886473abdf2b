// The game's link with the browser: the address bar and the connection.

import { createContext, useContext, useEffect, useLayoutEffect, useRef, useState } from "react";
import { forgetGame, rememberSeen, rememberSettings, useTrouble } from "./connection.js";
import { rememberGame } from "./way-back.jsx";

const Trouble = createContext("");

export function Game(props) {
  const { link, isReady, keepsAddress, settings, selfPlay, replies, columns, onLost, children, ...connection } = props;
  const trouble = useTrouble(connection.answered, connection.isUnreachable);
  const isLoaded = isReady && link !== "";
  const [hasLoaded, setHasLoaded] = useState(false);

  useEffect(() => {
    if (!isLoaded) return;
    setHasLoaded(true);
    rememberSettings(settings, selfPlay);
  }, [isLoaded, JSON.stringify(settings), selfPlay]);
  useLayoutEffect(() => void (isLoaded && rememberSeen(replies, columns)), [isLoaded, replies, columns]);
  useEffect(() => forgetGame, []); // in an export the scripts outlast the page

  useEffect(() => {
    if (isReady && !link) onLost(); // the server has forgotten the game, so send it the address
  }, [isReady, link]);
  useAddress(isLoaded && !keepsAddress && link, settings.dropped_link);

  const classes = ["game", !isLoaded && !hasLoaded && "loading", trouble && "offline"];
  return (
    <fieldset className={classes.filter(Boolean).join(" ")} disabled={!isLoaded && !hasLoaded}>
      <Trouble value={trouble}>{children}</Trouble>
    </fieldset>
  );
}

// An export puts the file's name back into the address, which makes it no other game.
const address = () => globalThis.location?.href.replace("/index.html", "/");

/** Keeps `link`, if there is one, in the address bar, and with it the game for Bring back. */
function useAddress(link, droppedLink) {
  const own = useRef(address()); // what this game was read from, or last wrote
  useEffect(() => {
    if (!link) return;
    // Browsers limit how often the address may change, so keep trying until it has.
    const timer = setInterval(show, 500);
    function show() {
      // After Back or a pasted link the address is another game's, well before any event says so.
      if (address() !== own.current) return;
      try {
        rememberGame(link, droppedLink);
        const offer = { last_link: link, dropped_link: droppedLink };
        history.replaceState({ ...history.state, offer }, "", `${location.pathname}#${link}`);
      } catch {}
      own.current = address();
      if (location.hash === `#${link}` && history.state?.offer?.dropped_link === droppedLink) clearInterval(timer);
    }
    show();
    return () => clearInterval(timer);
  }, [link, droppedLink]);

  // Back can lead to another game with the same address, which has its own offer of Bring back.
  // No `hashchange` tells of that. An export's router follows it by itself.
  useEffect(() => {
    const reopen = () => address() === own.current && history.state?.offer && location.reload();
    if (!globalThis.exported) addEventListener("popstate", reopen);
    return () => removeEventListener("popstate", reopen);
  }, []);
}

export function ConnectionNotice() {
  return <p className="connection" aria-live="polite">{useContext(Trouble)}</p>;
}

/** A message that scrolls into view, since on a phone its place can be off the screen. */
export function Notice({ text, children, ...props }) {
  const box = useRef();
  useEffect(() => void box.current.scrollIntoView({ block: "nearest" }), [text]);
  return <div ref={box} {...props}><p role="alert">{text}</p>{children}</div>;
}
