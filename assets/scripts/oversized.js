// Every event carries the address, and the server hangs up on a huge one. Cut short like this, it
// is still too long for a game, and gets the message that says so.
// Not a module: this must run before Reflex connects.

if (location.href.length > 20000) {
  history.replaceState(history.state, "", `${location.pathname}#${"x".repeat(10000)}`);
}
