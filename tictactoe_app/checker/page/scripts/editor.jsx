// CodeMirror, as a React component.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { useEffect, useLayoutEffect, useRef } from "react";
import { languageOf } from "./languages.js";

const HINT = "Paste your App.js here, or drop a file, a project folder or a zip.";

const language = new Compartment();
const setMarks = StateEffect.define();
const markedLines = StateField.define({
  create: () => Decoration.none,
  update: (marks, change) => change.effects.find((effect) => effect.is(setMarks))?.value ?? marks.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

/**
 * It starts from `text`, so another file needs another `key`. `marks` are places, each with a
 * `line` and `why`, and it scrolls to each new `target`.
 */
export function Editor({ text, name, marks, target, maxLength, ...handlers }) {
  const [box, view, latest] = [useRef(), useRef(), useRef()];
  latest.current = handlers;

  useLayoutEffect(() => {
    function fits({ newDoc }) {
      if (newDoc.length > maxLength) latest.current.onTooLong();
      return newDoc.length <= maxLength;
    }
    const extensions = [
      ...[lineNumbers(), history(), indentOnInput(), bracketMatching(), placeholder(HINT), markedLines],
      syntaxHighlighting(classHighlighter),
      language.of([]),
      // Tab is left alone, so that it moves on to the next control.
      keymap.of([{ key: "Mod-Enter", run: () => (latest.current.onCheck(), true) }, ...defaultKeymap, ...historyKeymap]),
      EditorState.changeFilter.of(fits),
      EditorView.contentAttributes.of({ "aria-label": "Code", tabindex: "0" }),
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => dataTransfer.files.length > 0 }), // the page takes files
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && latest.current.onChange(state.doc.toString())),
    ];
    view.current = new EditorView({ doc: text, extensions, parent: box.current });
    return () => view.current.destroy();
  }, []);

  useEffect(() => view.current.dispatch({ effects: language.reconfigure(languageOf(name)) }), [name]);

  const startOf = (line) => view.current.state.doc.line(Math.min(line, view.current.state.doc.lines)).from;

  useEffect(() => {
    const mark = ({ line, why }) => Decoration.line({ class: "check-marked", attributes: { title: why } }).range(startOf(line));
    view.current.dispatch({ effects: setMarks.of(Decoration.set(marks.map(mark), true)) });
  }, [JSON.stringify(marks)]);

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
