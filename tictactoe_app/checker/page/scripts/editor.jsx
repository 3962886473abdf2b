// CodeMirror, as a React component.

import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, StateEffect, StateField, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { useEffect, useLayoutEffect, useRef } from "react";
import { indentOf, languageOf } from "./languages.js";

const HINT = "Paste your App.js here, or drop a file, a project folder or a zip.";

const language = new Compartment();
const setMarks = StateEffect.define();
const markedLines = StateField.define({
  create: () => Decoration.none,
  update: (marks, change) => change.effects.find((effect) => effect.is(setMarks))?.value ?? marks.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * Shows the `text` of the file at `path`. Each file keeps its own undo history and its place.
 * `marks` are places, each with a `line` and `why`, and it scrolls to each new `target`. Without
 * `onChange`, the text can only be read.
 */
export function Editor({ path, text, name, marks, target, ...options }) {
  const [box, view, latest] = [useRef(), useRef(), useRef()];
  const { current: left } = useRef(new Map()); // the state and the scroll of each file, by path
  latest.current = options;

  useLayoutEffect(() => {
    view.current = new EditorView({ parent: box.current });
    return () => view.current.destroy();
  }, []);

  useLayoutEffect(() => {
    const { current: editor } = view;
    const { state, scroll } = left.get(path) ?? { state: EditorState.create({ doc: text, extensions: extensionsFor(latest) }) };
    editor.setState(state);
    editor.dispatch({ effects: scroll ?? [] });
    if (!scroll) editor.scrollDOM.scrollTo(0, 0);
    return () => void left.set(path, { state: editor.state, scroll: editor.scrollSnapshot() });
  }, [path]);

  // A text from elsewhere, such as a dropped file or another tab, is a step that can be undone.
  useLayoutEffect(() => {
    const { state } = view.current;
    if (state.toText(text).eq(state.doc)) return;
    const annotations = [Transaction.remote.of(true), isolateHistory.of("full")];
    view.current.dispatch({ changes: { from: 0, to: state.doc.length, insert: text }, selection: { anchor: 0 }, annotations, filter: false });
  }, [path, text]);

  useEffect(() => view.current.dispatch({ effects: language.reconfigure([languageOf(name), indentUnit.of(indentOf(name))]) }), [path, name]);

  const startOf = (line) => view.current.state.doc.line(Math.min(line, view.current.state.doc.lines)).from;

  useEffect(() => {
    const mark = ({ line, why }) => Decoration.line({ class: "check-marked", attributes: { title: why } }).range(startOf(line));
    view.current.dispatch({ effects: setMarks.of(Decoration.set(marks.map(mark), true)) });
  }, [path, JSON.stringify(marks)]);

  useEffect(() => {
    if (!target) return;
    const { current: editor } = view;
    const anchor = startOf(target.line);
    if (target.takesFocus) {
      editor.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
      editor.focus();
    } else {
      // Only the editor scrolls: on a phone the page is showing the verdicts.
      editor.scrollDOM.scrollTop = editor.lineBlockAt(anchor).top - editor.scrollDOM.clientHeight / 2;
    }
  }, [target]);

  return <div ref={box} className="check-editor" />;
}

function extensionsFor(latest) {
  const forReading = [
    ...[lineNumbers(), markedLines, syntaxHighlighting(classHighlighter), language.of([])],
    EditorView.contentAttributes.of({ "aria-label": "Code", tabindex: "0" }),
  ];
  if (!latest.current.onChange) return [forReading, EditorState.readOnly.of(true)];

  function fits({ newDoc }) {
    const { maxLength, onTooLong } = latest.current;
    if (newDoc.length > maxLength) onTooLong();
    return newDoc.length <= maxLength;
  }
  function tellOfEdits({ transactions, state }) {
    if (transactions.some((each) => each.docChanged && !each.annotation(Transaction.remote))) latest.current.onChange(state.doc.toString());
  }
  const shortcut = { key: "Mod-Enter", run: () => (latest.current.onCheck(), true), shift: () => (latest.current.onRun(), true) };
  return [
    ...[forReading, history(), indentOnInput(), bracketMatching(), placeholder(HINT)],
    // After Esc, CodeMirror leaves Tab to the browser.
    keymap.of([shortcut, indentWithTab, ...defaultKeymap, ...historyKeymap]),
    EditorState.changeFilter.of(fits),
    EditorView.domEventHandlers({ drop: ({ dataTransfer }) => dataTransfer.files.length > 0 }), // the page takes files
    EditorView.updateListener.of(tellOfEdits),
  ];
}
