// What the router needs, to move between an export's pages without ever losing the game.

// With `Visit` (visit.js) the router follows the address, so a new # needs no reload. And each
// page that has been left would connect again when the tab comes back into view.
for (const kind of ["hashchange", "visibilitychange"]) {
  addEventListener(kind, (event) => event.stopImmediatePropagation(), { capture: true });
}

// Some hosts serve a folder's page only as index.html, so a reload needs that name in the address.
// The router must never see it, and before-reflex.js takes it off for the first page.
const needsFileName = location.pathname.endsWith("/index.html");

function setPath(path, state = history.state) {
  history.replaceState(state, "", path + location.search + location.hash);
}

function showFileName() {
  if (needsFileName && location.pathname.endsWith("/")) setPath(`${location.pathname}index.html`);
}

// The router does not see the game change the address, so it would take a link that it has opened
// before for the place where it still is. A key of its own makes each arrival a new one.
addEventListener("popstate", () => {
  const state = { key: `${Math.random()}`, ...history.state };
  setPath(location.pathname.replace(/index\.html$/, ""), state);
});

// Later the network may be gone, or a new export may have replaced the files. The router would
// then reload, and the working game would be lost. So every page is fetched at the start.
const stylesheets = new Map();
let fetchingPages;

function fetchAllPages() {
  const routes = Object.values(__reactRouterManifest.routes);
  async function keep(path) {
    const response = await fetch(path);
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    stylesheets.set(path, URL.createObjectURL(await response.blob()));
  }
  fetchingPages ??= Promise.all(routes.flatMap(({ module, css }) => [import(module), ...css.map(keep)]));
  return fetchingPages.then(() => true, () => false);
}

// A browser keeps a script for the life of the page, but may ask for a stylesheet again.
function useKeptStylesheet({ target }) {
  const kept = target.rel === "stylesheet" && stylesheets.get(target.getAttribute("href"));
  if (kept) target.href = kept;
}
addEventListener("error", useKeptStylesheet, { capture: true });
