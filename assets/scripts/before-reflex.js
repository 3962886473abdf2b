// A plain script in the head of every page, since these must be in place before Reflex connects.

// Every event carries the address, and the server hangs up on a huge one. Cut short like this, it
// is still too long for a game, and gets the message that says so.
if (location.href.length > 20000) {
  history.replaceState(history.state, "", `${location.pathname}#${"x".repeat(10000)}`);
}

// Some chat programs write %23 for the #, which makes the game a part of the path.
if (location.pathname.includes("%23")) location.replace(location.href.replace("%23", "#"));

// A link pasted into this tab differs only after the #, which loads nothing by itself.
addEventListener("hashchange", () => location.reload());

// Reflex would close its socket for good on this event, even if the page then stays, as it does
// for a download. It closes it on `pagehide` too, which is when the page really goes.
addEventListener("beforeunload", (event) => event.stopImmediatePropagation());
