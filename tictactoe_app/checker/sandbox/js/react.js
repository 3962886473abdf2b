// React as the student's code imports it.

import { browser } from "./browser.js"; // first, as React looks at the window when it loads
import React from "react";
import ReactDOM from "react-dom";
import { createRoot as createRealRoot } from "react-dom/client";
import { aboutStub } from "./stubs.js";

const A_TAG = /(button|\bdiv|\bspan)$/i; // as in styled.div, motion.span or IconButton

export const roots = {
  open: [],
  isLegacy: false, // whether the app was written for React 17 or earlier
  onCrash: () => {},
};

/** Stands for an element of the student's own index.html, which is not loaded. */
function newContainer() {
  return browser.document.body.appendChild(browser.document.createElement("div"));
}

const createPortal = (children, container, key) =>
  ReactDOM.createPortal(children, container ?? browser.document.body, key);

function createRoot(container) {
  const root = createRealRoot(container ?? newContainer(), {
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
  const isIcon = !onClick && inside[0] === undefined && !A_TAG.test(stub.name);
  const tag = isIcon ? "i" : (A_TAG.exec(stub.name)?.[1].toLowerCase() ?? "div");
  const title = isIcon ? stub.name : undefined;
  return React.createElement(tag, { key, onClick, disabled, title }, ...inside);
}

const dom = { ...ReactDOM, createRoot, createPortal, render: legacyRender };

export const PACKAGES = { react: React, "react-dom": dom, "react-dom/client": dom };
export const { Fragment } = React;

/** For a file with no imports, which was written for a page that loads React by itself. */
export const REACT_GLOBALS = { ...React, React, ReactDOM: dom };
