// Describes the page as JSON: what a user sees there, and what can be clicked or filled in.

const UNSEEN = ["script", "style", "template", "noscript", "audio"];
const CLICKED = ["onClick", "onMouseDown", "onMouseUp", "onPointerDown", "onPointerUp"];
const ATTRIBUTES = "aria-label alt title placeholder src href id for name type min max".split(" ");
const FIELDS = ["input", "select", "textarea"];

/** Returns the tree below `root`. Each element in it has its index in `elements` as `index`. */
export function describe(root, elements) {
  const props = propsOf(root);
  const node = { index: elements.push(root) - 1, tag: root.localName, children: [] };
  for (const { name, value } of root.attributes) {
    if (ATTRIBUTES.includes(name)) (node.attributes ??= {})[name] = String(value).slice(0, 200);
  }
  if (CLICKED.some((name) => props[name])) node.clicks = true;
  if (props.style) node.style = mapValues(props.style, String);
  // Styles are not loaded, so a change of class only tells that something may look different.
  if (props.className) node.class_name = String(props.className);
  if (FIELDS.includes(node.tag)) node.value = String(root.value ?? "");
  if (node.tag === "select") {
    node.options = root.options.map((option) => option.textContent);
    return node;
  }
  for (const child of root.childNodes) {
    if (child.nodeType === child.TEXT_NODE) node.children.push(child.data);
    else if (isShown(child)) node.children.push(describe(child, elements));
  }
  return node;
}

function isShown(node) {
  if (node.nodeType !== node.ELEMENT_NODE || UNSEEN.includes(node.localName)) return false;
  const { hidden, open, type, style } = propsOf(node);
  const isClosed = node.localName === "dialog" && !open;
  const isStyledAway =
    style?.display === "none" || style?.visibility === "hidden" || String(style?.opacity) === "0";
  return !(hidden || type === "hidden" || isClosed || isStyledAway);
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
