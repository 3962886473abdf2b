// Fetches the page that tictactoe_app/checker/page/ builds, so that the game carries none of it.

import { useEffect, useRef, useState } from "react";
import { getBackendURL } from "$/utils/state";

async function load() {
  const root = globalThis.exported ? new URL(import.meta.env.BASE_URL, location) : getBackendURL();
  const response = await fetch(new URL("check/files.json", root), { cache: "no-cache" });
  if (!response.ok) throw new Error(response.status === 503 ? await response.text() : "");
  const site = { ...(await response.json()), root, game: import.meta.env.BASE_URL };
  const { body } = await fetch(new URL(site.files.page.url, root));
  const script = await new Response(body.pipeThrough(new DecompressionStream("gzip"))).text();
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const { show } = await import(/* @vite-ignore */ address);
  return (element) => show(element, site);
}

export function Checker() {
  const place = useRef();
  const [{ show, error }, setLoaded] = useState({});
  useEffect(() => void load().then((show) => setLoaded({ show }), (error) => setLoaded({ error })), []);
  useEffect(() => show?.(place.current), [show]);
  if (show) return <div ref={place} />;
  if (!error) return <p role="status">Loading the checker…</p>;
  const why = error.name === "Error" ? error.message : "";
  return <p role="alert">The checker could not be loaded. Check the connection, and reload the page. {why}</p>;
}
