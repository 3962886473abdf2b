// The app's own index.html, style sheets and pictures.

import { MEDIA, STYLE } from "./file-kinds.js";

const ONLY_FONTS = /fonts?\b|icons?\b/i; // An address with these words changes no layout.
const MADE_BY_A_TOOL = /@tailwind|@apply|@import\s+["']tailwindcss/;
const ROOT_ID = /(?:getElementById\(\s*["']|querySelector\(\s*["']#)([\w-]+)/g;

export class Resources {
  absent = []; // the imports that name a style sheet or a picture which is not there
  hasAllStyles = true;
  #program;
  #added = new Set();

  constructor(program) {
    this.#program = program;
  }

  /** Fills the document as the app's index.html does, without its scripts. */
  showPage() {
    const { page, resources, imports, files, entry } = this.#program;
    if (!page) {
      const ids = [...files[entry].script.matchAll(ROOT_ID)].map((match) => match[1]);
      for (const id of new Set(["root", ...ids])) document.body.append(Object.assign(document.createElement("div"), { id }));
      return;
    }
    const parsed = new DOMParser().parseFromString(resources[page], "text/html");
    for (const link of parsed.querySelectorAll("link[rel=stylesheet]")) {
      const address = link.getAttribute("href");
      if (!ONLY_FONTS.test(address)) this.#addStyleSheet(imports[page][address]);
    }
    if (parsed.querySelector("script[src*=tailwind]")) this.hasAllStyles = false;
    parsed.querySelectorAll("script, link, meta, noscript").forEach((element) => element.remove());
    document.head.append(...parsed.head.querySelectorAll("style"));
    document.body.replaceWith(parsed.body);
  }

  /** Returns what the import of a style sheet or a picture gives, and undefined for any other. */
  get(name, path, importer, react) {
    const isStyle = STYLE.test(name);
    if (!isStyle && !MEDIA.test(name)) return undefined;
    if (!path && name.startsWith(".")) this.absent.push({ name, file: importer });
    if (isStyle) return { __esModule: true, default: this.#addStyleSheet(path) };
    const ReactComponent = () => react.createElement("svg", { "aria-label": name });
    // The file's name says which mark a picture shows, so it stays in the address.
    const content = this.#program.resources[path];
    const address = content ? `${content}#${name}` : name;
    return { __esModule: true, default: name.endsWith("?react") ? ReactComponent : address, ReactComponent };
  }

  addStyle(text) {
    return document.head.appendChild(Object.assign(document.createElement("style"), { textContent: text })).sheet;
  }

  /** Returns the sheet's class names, which a CSS module makes its own. */
  #addStyleSheet(path) {
    const { resources, imports } = this.#program;
    const text = resources[path];
    const suffix = /\.module\./.test(path) ? `_${Object.keys(resources).indexOf(path)}` : "";
    if (text === undefined || !/\.css$/i.test(path) || MADE_BY_A_TOOL.test(text)) this.hasAllStyles = false;
    // Half of a Sass file would be worse than none.
    if (/\.css$/i.test(path) && !this.#added.has(path)) {
      this.#added.add(path);
      Object.values(imports[path]).forEach((imported) => this.#addStyleSheet(imported));
      const { cssRules } = this.addStyle(text);
      if (suffix) renameClasses(cssRules, suffix);
    }
    return new Proxy({}, { get: (_, name) => String(name) + suffix });
  }
}

function renameClasses(rules, suffix) {
  for (const rule of rules) {
    if (rule.selectorText) rule.selectorText = rule.selectorText.replace(/\.[a-z_][\w-]*/gi, `$&${suffix}`);
    renameClasses(rule.cssRules ?? [], suffix);
  }
}
