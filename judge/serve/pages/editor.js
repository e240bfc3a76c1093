// The student's files for one problem, each in a tab, kept as a draft.
import { CodeArea } from "./code_area.js";
import { ask, askForText } from "./dialogs.js";
import { make, refill } from "./dom.js";
import {
  defaultName, extensionOf, filesDraft, isBlank, languageOf, requiredNames, sameContent,
} from "./files.js";
import { Draft } from "./storage.js";
import { button, emptyState, menu } from "./widgets.js";
/** @import {Doc} from "codemirror" */
/** @import {Content, Files, Problem, Visit} from "./types.js" */

/** @typedef {{name: string, content: Content, doc: Doc}} Tab */

const nameLabel = "Its name, with an ending that gives its language";
const savedText = "Your draft is saved in this browser.";

export class Editor {
  /** @type {Tab[]} */
  #tabs = [];
  #active = 0;
  #area = new CodeArea();
  #strip = make("div", { class: "file-tabs", role: "group", "aria-label": "Files" });
  #saved = make("span", { id: "saved" });
  #bytesNote = emptyState(
    "This file is not UTF-8 text, so it cannot be edited here. It will be sent exactly as it is.",
  );
  #remove = button("Remove", () => this.#removeFile(), { id: "remove", class: "button plain" });
  #problem;
  #draft;
  #languageMenu;
  /** @type {Draft<string>} */
  #lastLanguage;

  /**
   * @param {Problem} problem
   * @param {Visit} visit
   */
  constructor(problem, { me, signal }) {
    this.#problem = problem;
    this.#draft = filesDraft(me, problem.id);
    this.#lastLanguage = new Draft(me.student, "language");
    this.#languageMenu = menu("language", problem.languages.map(({ id, name }) => [id, name]), "");
    this.#languageMenu.setAttribute("aria-label", "Language");
    this.#languageMenu.addEventListener("change", () => this.#changeLanguage());
    const tools = make(
      "div",
      { class: "row tools" },
      this.#languageMenu,
      button("New file", () => this.#newFile(), { id: "new-file", class: "button plain" }),
      button("Rename", () => this.#renameFile(), { id: "rename", class: "button plain" }),
      this.#remove,
    );
    const exit = [make("kbd", {}, "Esc"), " then ", make("kbd", {}, "Tab"), " leaves the editor."];
    this.element = make(
      "div",
      { class: "editor" },
      make("div", { class: "editor-bar" }, this.#strip, tools),
      this.#area.element,
      this.#bytesNote,
      make("p", { class: "editor-foot" }, this.#saved, make("span", { class: "keys" }, ...exit)),
    );
    this.#loadDraft();
    // Otherwise a second browser tab would save its stale copy over this draft.
    const onStorage = (/** @type {StorageEvent} */ event) => {
      if (event.key === this.#draft.key) this.#loadDraft();
    };
    addEventListener("storage", onStorage, { signal });
  }

  /** @returns {Files} */
  get files() {
    return Object.fromEntries(this.#tabs.map(({ name, content }) => [name, content]));
  }

  /** The language of the first file that has one. */
  get language() {
    return this.#tabs.map(({ name }) => languageOf(name, this.#problem.languages)).find(Boolean);
  }

  /**
   * @param {Files} files
   * @param {string} shown The name of the file to show.
   */
  replace(files, shown = "") {
    this.#load(files, shown);
    this.#save();
  }

  /** @param {HTMLElement[]} tools */
  addTools(...tools) {
    this.#languageMenu.after(...tools);
  }

  focus() {
    this.#area.focus();
  }

  /**
   * Marks a line, unless the file has changed since it was submitted.
   * @param {Files} submitted
   * @param {string} name
   * @param {{line: number, text: string}} finding
   */
  markFault(submitted, name, { line, text }) {
    const index = this.#tabs.findIndex((tab) => tab.name === name);
    if (index < 0 || !sameContent(this.#tabs[index].content, submitted[name])) return;
    // Changing tabs under somebody who is typing would send their keys to the wrong file.
    if (index !== this.#active && this.#area.element.contains(document.activeElement)) return;
    this.#select(index);
    this.#area.mark(line, text);
  }

  clearFault() {
    this.#area.clearMark();
  }

  #loadDraft() {
    const draft = this.#draft.load();
    this.#load(draft ?? this.#emptyFiles(), this.#tabs[this.#active]?.name);
    this.#saved.textContent = draft
      ? savedText
      : "Write your program here, or drop its files here.";
  }

  #emptyFiles() {
    const { languages } = this.#problem;
    const language = languages.find(({ id }) => id === this.#lastLanguage.load()) ?? languages[0];
    const names = requiredNames(this.#problem);
    return Object.fromEntries((names.length ? names : [defaultName(language)]).map((n) => [n, ""]));
  }

  /**
   * @param {Files} files
   * @param {string | undefined} shown
   */
  #load(files, shown) {
    this.#tabs = Object.entries(files).map(([name, content]) => this.#tabFor(name, content));
    this.#select(Math.max(0, this.#tabs.findIndex(({ name }) => name === shown)));
  }

  /**
   * A file that is already open keeps its history, so that Ctrl+Z undoes an upload over it.
   * @param {string} name
   * @param {Content} content
   */
  #tabFor(name, content) {
    const text = typeof content === "string" ? content : "";
    const old = this.#tabs.find((tab) => tab.name === name);
    if (old) {
      if (!sameContent(old.content, content)) old.doc.setValue(text);
      return Object.assign(old, { content });
    }
    const tab = { name, content, doc: CodeMirror.Doc(text) };
    CodeMirror.on(tab.doc, "change", (_, change) => {
      if (change.origin === "setValue") return;
      tab.content = tab.doc.getValue();
      this.#save();
    });
    return tab;
  }

  #save() {
    const kept = this.#draft.save(this.files);
    this.#saved.classList.toggle("unsaved", !kept);
    this.#saved.textContent = kept
      ? savedText
      : "This browser cannot save your draft, so keep a copy of your own.";
  }

  /** @param {number} index */
  #select(index) {
    this.#active = index;
    const { name, content, doc } = this.#tabs[index];
    const buttons = this.#tabs.map((tab, i) =>
      button(tab.name, () => this.#select(i), {
        class: "tab",
        "data-key": tab.name,
        "aria-pressed": String(i === index),
      }),
    );
    refill(this.#strip, ...buttons);
    const { languages } = this.#problem;
    const language = languageOf(name, languages);
    this.#languageMenu.value = language?.id ?? "";
    this.#languageMenu.hidden = !language || requiredNames(this.#problem).includes(name);
    this.#remove.hidden = this.#tabs.length === 1;
    this.#bytesNote.hidden = typeof content === "string";
    this.#area.element.hidden = typeof content !== "string";
    this.#area.show(doc, name, languages);
  }

  /**
   * @param {string} name
   * @param {?Tab} self The file that is to get the name, if it exists already.
   */
  #objectionTo(name, self) {
    if (!name) return "Type a name for the file.";
    const taken = this.#tabs.some((tab) => tab !== self && tab.name === name);
    return taken ? "Another file has this name." : "";
  }

  /** @param {string} name */
  #rename(name) {
    this.#tabs[this.#active].name = name;
    this.#select(this.#active);
    this.#save();
  }

  #changeLanguage() {
    const { languages } = this.#problem;
    const tab = this.#tabs[this.#active];
    const language = languages[this.#languageMenu.selectedIndex];
    const name =
      tab.name === defaultName(languageOf(tab.name, languages))
        ? defaultName(language)
        : tab.name.slice(0, -extensionOf(tab.name).length) + language.extension;
    this.#lastLanguage.save(language.id);
    if (!this.#objectionTo(name, tab)) this.#rename(name);
    else this.#select(this.#tabs.findIndex((other) => other.name === name));
  }

  async #newFile() {
    const question = { title: "New file", label: nameLabel, value: "", action: "Add" };
    const name = await askForText(question, (text) => this.#objectionTo(text, null));
    if (!name) return;
    this.replace({ ...this.files, [name]: "" }, name);
    this.focus();
  }

  async #renameFile() {
    const tab = this.#tabs[this.#active];
    const question = { title: "Rename file", label: nameLabel, value: tab.name, action: "Rename" };
    const name = await askForText(question, (text) => this.#objectionTo(text, tab));
    if (name) this.#rename(name);
  }

  async #removeFile() {
    const { name, content } = this.#tabs[this.#active];
    const text = "It will be taken out of your draft. Your earlier submissions keep their copies.";
    if (!isBlank(content) && !(await ask(`Remove ${name}?`, text, "Remove"))) return;
    const files = this.files;
    delete files[name];
    this.replace(files);
    this.#strip.querySelector("button")?.focus();
  }
}
