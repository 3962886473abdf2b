// Describes the page as JSON: what a user sees there, and what can be clicked or filled in.

const UNSEEN = ["script", "style", "audio", "iframe"];
const CLICKED = ["onClick", "onMouseDown", "onMouseUp", "onPointerDown", "onPointerUp"];
const ATTRIBUTES = "aria-label alt title placeholder src href id for name type min max".split(" ");
const FIELDS = ["input", "select", "textarea"];
const CLASSIC_SQUARES = 9;

/** Takes each transition and animation to its end, as if the user had waited. Returns how many. */
export function finishAnimations() {
  const finite = document.getAnimations().filter((each) => each.playState === "running" && each.effect.getComputedTiming().endTime < Infinity);
  finite.forEach((each) => each.finish());
  return finite.length;
}

/** A step names an element by its index here. Hidden ones count, so it holds at any width. */
export const allElements = () => [document.body, ...document.body.querySelectorAll("*")];

/** Returns the page as a tree. Each node has the `index` of its element in `elements`. */
export const describePage = (elements) => describe(document.body, new Map(elements.map((each, index) => [each, index])));

function describe(root, indexes) {
  const props = propsOf(root);
  const node = { index: indexes.get(root), tag: root.localName, children: [] };
  for (const name of root.getAttributeNames()) {
    // A picture's own data is of no use, and its file's name comes after that.
    if (ATTRIBUTES.includes(name)) (node.attributes ??= {})[name] = root.getAttribute(name).replace(/^data:[^#]*#/, "").slice(0, 200);
  }
  if (takesClicks(root)) node.clicks = true;
  if (root.disabled) node.is_disabled = true;
  if (props.style) node.style = mapValues(props.style, String);
  if (props.className) node.class_name = String(props.className);
  if (FIELDS.includes(node.tag)) node.value = root.value;
  if (node.tag === "select") {
    node.options = [...root.options].map((option) => option.textContent);
    return node;
  }
  if (root.childElementCount > CLASSIC_SQUARES && takesClicks(root.lastElementChild)) node.first_row = firstRowOf(root);
  for (let child = root.firstChild; child; child = child.nextSibling) {
    if (child.nodeType === Node.TEXT_NODE) node.children.push(child.data);
    else if (child.nodeType === Node.ELEMENT_NODE && isShown(child)) node.children.push(describe(child, indexes));
  }
  return node;
}

/** Returns how many of the element's children stand side by side at its top. */
function firstRowOf({ children }) {
  const lefts = [...children].map((child) => child.offsetLeft);
  return lefts.findIndex((left, index) => index && left <= lefts[index - 1]);
}

function isShown(element) {
  if (UNSEEN.includes(element.localName)) return false;
  const style = getComputedStyle(element);
  if (style.display === "none" || style.visibility !== "visible") return false;
  // A message that fades away was seen. So is a blank square, and a field behind its styled label.
  const isBlankControl = () => FIELDS.includes(element.localName) || (takesClicks(element) && !element.textContent);
  return style.opacity !== "0" || style.animationName !== "none" || isBlankControl();
}

function takesClicks(element) {
  const props = propsOf(element);
  return CLICKED.some((name) => props[name]);
}

let propsKey;

/** Returns the props that React keeps on an element, under a key that it makes up at the start. */
function propsOf(element) {
  propsKey ??= Object.keys(element).find((key) => key.startsWith("__reactProps$"));
  return element[propsKey] ?? {};
}

function mapValues(object, change) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
}
