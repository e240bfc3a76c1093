// The text area for source code, on top of CodeMirror.
import { make } from "./dom.js";
import { extensionOf, languageOf } from "./files.js";
/** @import {Doc, Editor} from "codemirror" */
/** @import {Language} from "./types.js" */

/** @type {Record<string, string>} */
const modes = {
  c: "text/x-csrc",
  cpp: "text/x-c++src",
  java: "text/x-java",
  python: "text/x-python",
  rust: "text/x-rustsrc",
};
const otherCppExtensions = [".h", ".hh", ".hpp", ".cc", ".cxx"];

/**
 * Tab indents, so Esc followed by Tab is the way out for somebody with no mouse.
 * @param {Editor} editor
 */
function letEscapeThenTabLeave(editor) {
  let leaving = false;
  editor.on("keydown", (_, event) => {
    if (event.key === "Tab" && leaving) Object.assign(event, { codemirrorIgnore: true });
    if (event.key !== "Shift") leaving = event.key === "Escape";
  });
}

export class CodeArea {
  element = make("div", { class: "code" });
  /** @type {?() => void} */
  #unmark = null;
  #editor;

  constructor() {
    this.#editor = CodeMirror(this.element, {
      theme: "judge",
      lineNumbers: true,
      indentUnit: 4,
      matchBrackets: true,
      autoCloseBrackets: true,
      screenReaderLabel: "Your program. To leave the editor, press Escape and then Tab.",
      extraKeys: {
        Tab: (editor) =>
          editor.execCommand(editor.somethingSelected() ? "indentMore" : "insertSoftTab"),
        "Shift-Tab": "indentLess",
      },
    });
    letEscapeThenTabLeave(this.#editor);
    this.#editor.on("change", () => this.clearMark());
    // CodeMirror would paste the text of a dropped file, which is to be uploaded instead.
    this.#editor.on("drop", (_, event) => {
      if (event.dataTransfer?.files.length) event.preventDefault();
    });
    new ResizeObserver(() => this.#editor.refresh()).observe(this.element);
  }

  /**
   * @param {Doc} doc
   * @param {string} name
   * @param {Language[]} languages
   */
  show(doc, name, languages) {
    if (this.#editor.getDoc() !== doc) {
      this.clearMark();
      this.#editor.swapDoc(doc);
    }
    const family = otherCppExtensions.includes(extensionOf(name))
      ? "cpp"
      : languageOf(name, languages)?.family;
    this.#editor.setOption("mode", modes[family ?? ""] ?? "text/plain");
  }

  focus() {
    this.#editor.focus();
  }

  /**
   * @param {number} number The line, counted from 1.
   * @param {string} text
   */
  mark(number, text) {
    this.clearMark();
    const editor = this.#editor;
    if (number < 1 || number > editor.lineCount()) return;
    const line = editor.addLineClass(number - 1, "background", "faulty-line");
    const widget = editor.addLineWidget(line, make("div", { class: "fault-note" }, text));
    editor.scrollTo(0, editor.heightAtLine(number - 1, "local") - this.element.clientHeight / 3);
    this.#unmark = () => {
      editor.removeLineClass(line, "background", "faulty-line");
      widget.clear();
    };
  }

  clearMark() {
    this.#unmark?.();
    this.#unmark = null;
  }
}
