// Says that the page is reconnecting from the moment the connection drops. Reflex itself reports
// only failed attempts, and on a dead network the first takes 20 seconds to fail.

let isDropped = false;

export function showConnection() {
  const game = document.querySelector(".game");
  const isOffline = isDropped || game?.dataset.unreachable === "true";
  if (!game || isOffline === (game.dataset.offline === "true")) return;
  game.dataset.offline = isOffline;
  const message = isOffline ? "Reconnecting… Your game is safe in the address." : "";
  game.querySelector(".connection").textContent = message;
}

// Reflex's instrumentation hook is the one place where it tells a script about its socket.
window.__reflex_otel = {
  onSocketConnect() {
    isDropped = false;
    showConnection();
  },
  onSocketDisconnect(reason) {
    isDropped = reason !== "io client disconnect"; // which is the user leaving the page
    showConnection();
  },
};
