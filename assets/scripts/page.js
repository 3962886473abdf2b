// What only a browser can do: the address bar, focus and scrolling. No rule of the game is here.
// Each module looks at the page after React has drawn it, and puts its own part in order.

import { showAddress } from "./address.js";
import { keepBoardFocus } from "./board.js";
import { showConnection } from "./connection.js";
import { showFieldValues } from "./fields.js";

let stepInView;

function keepStepInView(game) {
  const step = game.querySelector('[aria-current="step"]');
  const list = step.closest("ol");
  const where = `${game.dataset.link} ${step.offsetTop} ${step.offsetHeight} ${list.clientHeight}`;
  if (where === stepInView) return; // leave the user's own scrolling alone
  stepInView = where;
  // Not scrollIntoView, which would scroll the page as well.
  const bottom = step.offsetTop + step.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(step.offsetTop, Math.max(list.scrollTop, bottom));
}

let isFrameRequested = false;

function afterDrawing() {
  showConnection();
  const game = document.querySelector(".game");
  if (!game?.dataset.link) return;
  showAddress(game);
  showFieldValues(game);
  keepBoardFocus(game);
  if (isFrameRequested) return;
  isFrameRequested = true;
  requestAnimationFrame(() => {
    isFrameRequested = false;
    keepStepInView(game);
  });
}

new MutationObserver(afterDrawing).observe(document, {
  subtree: true,
  childList: true,
  attributeFilter: ["data-link", "data-value", "data-refusals", "data-unreachable", "data-offline"],
});
afterDrawing();
