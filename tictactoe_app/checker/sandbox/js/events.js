// What a browser does when the user clicks or types.

import { browser } from "./browser.js";
import { flush } from "./clock.js";

const BEFORE_A_CLICK = ["pointerdown", "mousedown", "pointerup", "mouseup"];

/** Returns false if a handler prevented what the browser would do next. */
function fire(element, type, details = {}) {
  const event = new browser.window.Event(type, { bubbles: true, cancelable: true });
  const goesOn = element.dispatchEvent(Object.assign(event, { button: 0, ...details }));
  flush();
  return goesOn;
}

/** A form that nothing stops loads the page again. */
function submit(form) {
  if (!form) return;
  for (const field of form.querySelectorAll("input[name], select[name]")) form[field.name] = field;
  form.elements = form;
  if (fire(form, "submit")) browser.wantsReload = true;
}

/** Goes past React's own setter, by which it would take the change for the app's. */
function setAsUser(field, name, value) {
  const setter = Object.getOwnPropertyDescriptor(field.constructor.prototype, name)?.set;
  if (setter) setter.call(field, value);
  else field[name] = value;
}

export function click(element) {
  if (element.closest("button[disabled], input[disabled], fieldset[disabled]")) return;
  for (const type of BEFORE_A_CLICK) fire(element, type);
  if (element.matches("input[type=radio], input[type=checkbox]")) {
    setAsUser(element, "checked", element.type === "radio" || !element.checked);
  }
  const submits = element.matches("button:not([type]), [type=submit]");
  if (fire(element, "click") && submits) submit(element.closest("form"));
}

/** Replaces the field's text, or chooses the option with that text, and leaves the field. */
export function fill(field, text) {
  if (field.hasAttribute("disabled")) return;
  if (field.localName === "select") {
    for (const option of field.options) option.selected = option.textContent === text;
  } else {
    setAsUser(field, "value", text);
  }
  for (const type of ["input", "change", "focusout"]) fire(field, type);
}

export function pressEnter(field) {
  const key = { key: "Enter", code: "Enter", keyCode: 13, charCode: 13 };
  if (fire(field, "keydown", key) && fire(field, "keypress", key)) submit(field.closest("form"));
  fire(field, "keyup", key);
}
