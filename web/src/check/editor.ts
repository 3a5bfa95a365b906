/** The code editor. */

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Runtime } from "./messages.ts";

interface Handlers {
  onChange(code: string): void;
  onSubmit(): void;
}

export class Editor {
  readonly #view: EditorView;

  constructor(
    parent: HTMLElement,
    readonly handlers: Handlers,
  ) {
    this.#view = new EditorView({ parent });
  }

  get code(): string {
    return this.#view.state.doc.toString();
  }

  /** Replaces the code in a way that Undo takes back. */
  set code(insert: string) {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert } });
  }

  /** Starts afresh, with no history. */
  open(doc: string, runtime: Runtime, label: string): void {
    const submit = (): boolean => {
      this.handlers.onSubmit();
      return true;
    };
    const extensions = [
      runtime === "python" ? python() : javascript(),
      syntaxHighlighting(classHighlighter),
      lineNumbers(),
      highlightActiveLine(),
      history(),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      keymap.of([
        { key: "Mod-Enter", run: submit },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      EditorView.contentAttributes.of({
        "aria-label": label,
        "aria-describedby": "editor-help",
        tabindex: "0",
      }),
      // The page opens a dropped file in place of the code. The editor would insert it.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of((update) => update.docChanged && this.handlers.onChange(this.code)),
    ];
    this.#view.setState(EditorState.create({ doc, extensions }));
  }

  selectLine(number: number): void {
    const { doc } = this.#view.state;
    const { from, to } = doc.line(Math.min(number, doc.lines));
    this.#view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.#view.focus();
  }
}
