// Clicks and types as a user does. The browser does the rest, such as ticking a box or sending a form.

const BEFORE_A_CLICK = ["pointerdown", "mousedown", "pointerup", "mouseup"];
// The middle of an element, and a point near each corner, as shares of its width and height.
const POINTS = [[0.5, 0.5], [0.2, 0.2], [0.8, 0.2], [0.2, 0.8], [0.8, 0.8]];

/** Returns false if a handler prevented what the browser would do next. */
async function fire(element, Kind, type, details = {}) {
  const goesOn = element.dispatchEvent(new Kind(type, { bubbles: true, cancelable: true, view: window, ...details }));
  await null; // React renders in a microtask, and a real event leaves room for that.
  return goesOn;
}

/** Returns whether a user could not click the element, as when a "Game over" box lies on it. */
export function isCovered(element) {
  const dialog = document.querySelector(":modal");
  if (dialog && !dialog.contains(element)) return true;
  if (element.closest("[inert]") || getComputedStyle(element).pointerEvents === "none") return true;
  if (element.getBoundingClientRect().bottom > innerHeight) {
    scrollBy({ top: element.getBoundingClientRect().bottom - innerHeight / 2, behavior: "instant" });
  }
  const { left, top, width, height } = element.getBoundingClientRect();
  return POINTS.every(([x, y]) => {
    const stack = document.elementsFromPoint(left + x * width, top + y * height);
    return stack.includes(element) && !element.contains(stack[0]);
  });
}

/** Does a step of checker/app/verdict.py to the element. */
export const act = (element, { command, text }) => ({ click, fill, enter })[command](element, text);

async function click(element) {
  if (element.closest("button:disabled, input:disabled")) return;
  for (const type of BEFORE_A_CLICK) await fire(element, type.startsWith("pointer") ? PointerEvent : MouseEvent, type);
  await fire(element, MouseEvent, "click", { detail: 1 });
}

/** Replaces the field's text, or chooses the option with that text, and leaves the field. */
async function fill(field, text) {
  if (field.matches(":disabled") || field.readOnly) return;
  await fire(field, FocusEvent, "focusin");
  if (field.localName === "select") {
    field.selectedIndex = [...field.options].findIndex((option) => option.textContent === text);
  } else {
    // This goes past React's own setter, by which it would take the change for the app's.
    Reflect.set(Object.getPrototypeOf(field), "value", text, field);
  }
  await fire(field, InputEvent, "input");
  await fire(field, Event, "change");
  await fire(field, FocusEvent, "focusout");
}

async function enter(field) {
  const press = (type) => fire(field, KeyboardEvent, type, { key: "Enter", code: "Enter", keyCode: 13, charCode: 13 });
  // Only a real key sends a form.
  if ((await press("keydown")) && (await press("keypress"))) field.form?.requestSubmit();
  await press("keyup");
}
