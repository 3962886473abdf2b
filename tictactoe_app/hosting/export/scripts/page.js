// In the head of each exported page, after box.js and routes.js. It starts Python, and puts that in
// the place of the server.

const site = JSON.parse(document.currentScript.dataset.site);
document.currentScript.remove(); // or React would take it for one of its own
const FAILURES = {
  browser: "This browser cannot run the game, which needs WebAssembly. Try a newer one, or allow WebAssembly in its settings.",
  download: "The game could not be downloaded. Check the connection, and reload the page.",
  file: "The game cannot run from a file. Put its folder on a web server, or try it with: tictactoe preview FOLDER",
  frame: "The game cannot run in this frame, whose sandbox needs allow-same-origin.",
  missing: `The game could not be downloaded from ${location.origin}${site.base}. Reload the page. If it was published at another address, export it again with --base.`,
  python: "The game has stopped. Reload the page to go on; the browser's console has the cause.",
};

const NO_PAGE = "That page could not be downloaded. Check the connection, and reload: your game is in the address.";
const STALL_SECONDS = 15;

const fail = (cause) => box.alert(FAILURES[cause], { final: true });
const isCode = (element) => element.matches?.("script, link[rel=modulepreload]");
const start = { loaded: 0, total: 0, hasPython: false, hasPage: false };
addEventListener("error", ({ target }) => isCode(target) && !start.hasPage && fail("missing"), { capture: true });

let stallTimer;
function showStart(news) {
  const { loaded, total, hasPython, hasPage } = Object.assign(start, news);
  const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
  const amount = `${megabytes(loaded)} of ${megabytes(total)} MB`;
  clearTimeout(stallTimer);
  if (hasPython && hasPage) box.hide();
  else if (hasPython) showDownload("Loading the page…");
  else if (!total) showDownload("Loading Python…");
  else if (loaded < total) showDownload(`Loading Python: ${amount}`, loaded / total);
  else box.progress("Starting Python…");
}

/** A download that stalls may still go on, so its message gives way to any news. */
function showDownload(text, share, options) {
  box.progress(text, share);
  const stalled = "The download has stalled. Check the connection, and wait or reload the page.";
  clearTimeout(stallTimer);
  stallTimer = setTimeout(box.alert, STALL_SECONDS * 1000, stalled, options);
}

// For visit.js. That it exists also tells the app's scripts that there is no server.
globalThis.exported = {
  onVisit() {
    showFileName();
    fetchAllPages();
    showStart({ hasPage: true });
  },
  async hasAllPages() {
    const slow = setTimeout(showDownload, 300, "Loading the page…", undefined, { mayClose: true });
    const hasAll = await fetchAllPages();
    [slow, stallTimer].forEach((timer) => clearTimeout(timer));
    if (!hasAll) box.alert(NO_PAGE, { mayClose: true });
    return hasAll;
  },
};

const sockets = new Map();
let worker;
if (location.protocol === "file:") fail("file");
else if (origin === "null") fail("frame");
else if (!globalThis.WebAssembly || !globalThis.DecompressionStream) fail("browser");
else {
  showStart();
  worker = new Worker(site.worker, { type: "module" });
  worker.postMessage(site);
  worker.onerror = (event) => fail(event.message ? "python" : "missing");
  worker.onmessage = ({ data }) => {
    if (data.packet) sockets.get(data.socket)?.onmessage({ data: data.packet });
    else if (data.failure) fail(data.failure);
    else showStart(data);
  };
}

// What Socket.IO needs of a WebSocket. It opens at once and asks for no pings, so that neither a
// slow download nor a sleeping tab looks like a lost connection.
const NEVER = 1e9;
let count = 0;
globalThis.WebSocket = class {
  constructor(url) {
    this.id = `${++count}`;
    this.query = new URL(url).search.slice(1);
    sockets.set(this.id, this);
    const terms = { sid: this.id, upgrades: [], pingInterval: NEVER, pingTimeout: NEVER, maxPayload: NEVER };
    queueMicrotask(() => (this.onopen(), this.onmessage({ data: `0${JSON.stringify(terms)}` })));
  }

  send(packet) {
    worker?.postMessage([this.id, this.query, packet]);
  }

  close() {
    this.send("41"); // Socket.IO's goodbye
    sockets.delete(this.id);
  }
};
