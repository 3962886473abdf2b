// Shows the server's value in each field, without overwriting what the user is typing.

const shown = new WeakMap();
const beingTyped = new WeakSet();

export function showFieldValues(game) {
  for (const field of game.querySelectorAll("[data-value]")) {
    const { value } = field.dataset;
    // A refusal or a lost connection leaves a field with a value that the server never took.
    const lapses = `${field.type === "text" && game.dataset.refusals} ${game.dataset.offline === "true"}`;
    if (shown.get(field) === `${value} ${lapses}`) continue;
    shown.set(field, `${value} ${lapses}`);
    if (field.type === "checkbox") field.checked = value === "true";
    else if (!beingTyped.has(field)) field.value = value;
  }
}

addEventListener("input", ({ target }) => target.type === "text" && beingTyped.add(target));
addEventListener("focusout", ({ target }) => beingTyped.delete(target));
addEventListener("submit", ({ target }) => beingTyped.delete(target.elements.text), true);

addEventListener("keydown", (event) => {
  if (event.target.role !== "spinbutton") return;
  const { nextSibling, previousSibling } = event.target;
  const button = { ArrowUp: nextSibling, ArrowDown: previousSibling }[event.key];
  if (!button) return;
  event.preventDefault();
  beingTyped.delete(event.target);
  button.click();
});
