// Small pieces that several pages use.
import { byId, fill, make } from "./dom.js";
/** @import {Child} from "./dom.js" */

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {Record<string, string | boolean>} attributes
 */
export function button(label, action, attributes = {}) {
  const element = make("button", { type: "button", class: "button", ...attributes }, label);
  element.addEventListener("click", action);
  return element;
}

/**
 * A button that ignores clicks while its action runs. Disabling it would drop the focus.
 * @param {string} label
 * @param {Element} errors Where a failure is shown.
 * @param {() => Promise<unknown>} action
 * @param {Record<string, string | boolean>} attributes
 */
export function actionButton(label, errors, action, attributes = {}) {
  const element = button(label, act, attributes);
  async function act() {
    if (element.hasAttribute("aria-disabled")) return;
    element.setAttribute("aria-disabled", "true");
    fill(errors);
    try {
      await action();
    } catch (error) {
      showError(errors, error);
      errors.scrollIntoView({ block: "nearest" });
    } finally {
      element.removeAttribute("aria-disabled");
    }
  }
  return element;
}

/** A failure that says what went wrong and what to do about it. */
export class Failure extends Error {
  /**
   * @param {string} what
   * @param {string} fix
   * @param {number} status The HTTP status, or 0 if there was none.
   */
  constructor(what, fix, status = 0) {
    super(what);
    this.fix = fix;
    this.status = status;
  }
}

/**
 * The server's messages are written to follow a label such as "error:".
 * @param {string} text
 */
const sentence = (text) =>
  text.replace(/^[a-z](?=[a-z]*[ ,])/, (first) => first.toUpperCase()).replace(/[\w)"]$/, "$&.");

/**
 * @param {string} what
 * @param {?string} fix
 * @param {"" | "error" | "calm"} kind
 */
export function notice(what, fix = null, kind = "") {
  const advice = fix && make("p", { class: "advice" }, fix.startsWith("- {") ? fix : sentence(fix));
  return make("div", { class: `note ${kind}` }, make("p", {}, sentence(what)), advice);
}

export const errorBox = () => make("div", { class: "errors", role: "alert" });

/**
 * @param {Element} box
 * @param {unknown} error
 */
export function showError(box, error) {
  if (error instanceof Failure) {
    fill(box, notice(error.message, error.fix, "error"));
  } else if (!(error instanceof DOMException && error.name === "AbortError")) {
    fill(box, notice("Something went wrong in this page.", "Reload it and try again.", "error"));
    reportError(error);
  }
}

let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  const element = Object.assign(byId("toast"), { textContent: text, hidden: false });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (element.hidden = true), 4000);
}

/**
 * @param {string} title
 * @param {?string} text
 * @param {string} tone
 */
export function pane(title, text, tone = "quiet") {
  const body = make("pre", {}, text || make("em", {}, "(nothing)"));
  return make("figure", { class: tone }, make("figcaption", {}, title), body);
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export const field = (label, control) =>
  make("label", { class: "field" }, make("span", {}, label), control);

/**
 * @param {string} id
 * @param {string[][]} options Each is a value and its label.
 * @param {string} value
 */
export function menu(id, options, value) {
  const items = options.map(([key, label]) => make("option", { value: key }, label));
  return Object.assign(make("select", { id }, ...items), { value });
}

/** @param {Child[]} children */
export const working = (...children) => make("p", { class: "working" }, ...children);

/** @param {Child[]} children */
export const emptyState = (...children) => make("p", { class: "empty" }, ...children);

/**
 * @param {string} title
 * @param {Child[]} lead
 */
export const heading = (title, ...lead) =>
  make("div", {}, make("h1", {}, title), make("p", { class: "lead" }, ...lead));
