// A plain script in the head of every page, since these must be in place before Reflex connects.

// Every event carries the address, and the server hangs up on a huge one. Cut short like this, it
// is still too long for a game, and gets the message that says so.
if (location.href.length > 20000) {
  history.replaceState(history.state, "", `${location.pathname}#${"x".repeat(10000)}`);
}

// Some chat programs write %23 for the #, which makes the game a part of the path or the query.
if ((location.pathname + location.search).includes("%23")) location.replace(location.href.replace("%23", "#"));

// The router knows each page by its folder's name, not by its file's.
if (location.pathname.endsWith("/index.html")) {
  history.replaceState(history.state, "", location.href.replace("/index.html", "/"));
}

// A link pasted into this tab differs only after the #, which loads nothing by itself.
addEventListener("hashchange", () => location.reload());

// Reflex would close its socket for good on this event, even if the page then stays, as it does
// for a download. It closes it on `pagehide` too, which is when the page really goes.
addEventListener("beforeunload", (event) => event.stopImmediatePropagation());

// Socket.IO gives up on a connection that gets no answer, but leaves it open. A browser lets only
// one at a time wait for each server, so every later attempt would queue behind it for minutes.
globalThis.WebSocket = class extends WebSocket {
  constructor(url, ...protocols) {
    super(url, ...protocols);
    const giveUp = () => this.readyState === 0 && this.close(); // 0 is CONNECTING
    if (`${url}`.includes("/_event")) setTimeout(giveUp, 10000);
  }
};

// Where site data is blocked or full these throw, and Reflex stops. Their stand-ins last only as
// long as the page, but the game is in the address.
for (const name of ["localStorage", "sessionStorage"]) {
  try {
    globalThis[name].setItem("probe", "probe");
    globalThis[name].removeItem("probe");
  } catch {
    const items = new Map();
    const value = {
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, text) => items.set(key, `${text}`),
      removeItem: (key) => items.delete(key),
    };
    Object.defineProperty(globalThis, name, { value });
  }
}

// Like the address, the tab's settings go with every event, in case the server has forgotten them.
// So does the game for Bring back: that of this entry of the history, or else the tab's latest.
// connection.js adds more, but under `make run` it arrives only after the first event has gone.
globalThis.__reflex_otel = {
  onEventSend({ router_data: route }) {
    route.query = { ...JSON.parse(sessionStorage.getItem("settings")), ...history.state?.offer };
  },
};
