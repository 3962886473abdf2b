// Keeps the game's link in the address bar, and copies it.

let shown;
let retry;

export function showAddress(game) {
  const { link } = game.dataset;
  if (!link || link === shown) return;
  clearTimeout(retry);
  try {
    history.replaceState(history.state, "", `${location.pathname}#${link}`);
  } catch {
    // Browsers limit how often the address may change: some throw, others do nothing.
  }
  if (location.hash === `#${link}`) shown = link;
  else retry = setTimeout(showAddress, 500, game);
}

// A link pasted into this tab differs only after the #, which loads nothing by itself.
addEventListener("hashchange", () => location.reload());

// Links between the pages carry the game along.
for (const type of ["pointerdown", "click"]) {
  addEventListener(type, ({ target }) => {
    const anchor = target.closest?.("a[data-keeps-game]");
    if (anchor) anchor.hash = location.hash;
  });
}

let forget;

addEventListener("click", async ({ target }) => {
  if (!target.closest?.("button.copy")) return;
  const message = document.querySelector(".copied");
  message.textContent = (await copy(location.href)) ? "Link copied" : "Copy it from the address bar";
  clearTimeout(forget);
  forget = setTimeout(() => (message.textContent = ""), 2500);
});

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // There is no clipboard API over plain HTTP, as on a classroom's network.
    const fill = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    addEventListener("copy", fill, { once: true });
    return document.execCommand("copy");
  }
}
