// React as the student's code imports it.

import { browser } from "./browser.js"; // first, as React looks at the window when it loads
import React from "react";
import ReactDOM from "react-dom";
import { createRoot as createRealRoot } from "react-dom/client";
import { aboutStub } from "./stubs.js";

export const roots = {
  open: [],
  isLegacy: false, // whether the app was written for React 17 or earlier
  onCrash: () => {},
};

function createRoot(container) {
  // The student's own index.html may have another id than "root".
  const root = createRealRoot(container ?? browser.document.getElementById("root"), {
    onUncaughtError: (error, { componentStack }) => roots.onCrash(error, componentStack),
    onCaughtError: (error) => browser.reportError(error),
    onRecoverableError: () => {},
  });
  roots.open.push(root);
  return root;
}

export function render(element, container) {
  createRoot(container).render(element);
}

function legacyRender(element, container) {
  roots.isLegacy = true;
  render(element, container);
}

/** Makes what JSX describes. A component from a missing package shows what is put into it. */
export function element(type, props, ...children) {
  const stub = aboutStub(type);
  if (!stub) return React.createElement(type, props, ...children);
  stub.onUse();
  const { key, onClick, disabled } = props ?? {};
  const inside = children.length ? children : [props?.children];
  const tag = /button/i.test(stub.name) ? "button" : inside[0] === undefined ? "i" : "div";
  const title = tag === "i" ? stub.name : undefined; // it may be an icon
  return React.createElement(tag, { key, onClick, disabled, title }, ...inside);
}

const dom = { ...ReactDOM, createRoot, render: legacyRender };

export const PACKAGES = { react: React, "react-dom": dom, "react-dom/client": dom };
export const { Fragment } = React;

/** For a file with no imports, which was written for a page that loads React by itself. */
export const REACT_GLOBALS = { ...React, React, ReactDOM: dom };
