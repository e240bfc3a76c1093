// Asks the person a question in a modal dialog.
import { make } from "./dom.js";
import { button } from "./widgets.js";

/**
 * Resolves to the label of the chosen button, or to "" if the dialog was cancelled.
 * @param {string} title
 * @param {HTMLElement} body
 * @param {string[]} choices The last one is the main one.
 * @returns {Promise<string>}
 */
function open(title, body, choices) {
  const dialog = make("dialog", { "aria-labelledby": "dialog-title" });
  const field = body.querySelector("input");
  const buttons = choices.map((choice) =>
    button(choice, () => {
      if (!field || field.reportValidity()) dialog.close(choice);
    }),
  );
  const main = buttons[buttons.length - 1];
  main.classList.add("primary");
  field?.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    main.click();
  });
  const cancel = button("Cancel", () => dialog.close());
  const row = make("div", { class: "row end" }, cancel, ...buttons);
  dialog.append(make("h2", { id: "dialog-title" }, title), body, row);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string[]} choices
 */
export const ask = (title, text, ...choices) => open(title, make("p", {}, text), choices);

/**
 * Resolves to the text, or to "" if the dialog was cancelled.
 * @param {{title: string, label: string, value: string, action: string}} question
 * @param {(text: string) => string} objection Says what is wrong with a text, or returns "".
 */
export async function askForText({ title, label, value, action }, objection) {
  const input = make("input", { value, spellcheck: "false", autocapitalize: "off" });
  const check = () => input.setCustomValidity(objection(input.value.trim()));
  input.addEventListener("input", check);
  check();
  const answer = open(title, make("label", { class: "field" }, label, input), [action]);
  input.select();
  return (await answer) && input.value.trim();
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
