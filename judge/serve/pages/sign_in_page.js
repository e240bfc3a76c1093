// What somebody sees who is not signed in.
import { make } from "./dom.js";
import { storeToken } from "./storage.js";
import { field, notice } from "./widgets.js";
/** @import {Page} from "./types.js" */

/**
 * @param {boolean} refused Whether the server turned a token down.
 * @param {() => void} onSignIn
 * @returns {Page}
 */
export function signInPage(refused, onSignIn) {
  const input = make("input", {
    id: "link",
    required: true,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const submit = make("button", { class: "button primary" }, "Sign in");
  const form = make("form", { class: "row" }, field("Or paste your link here", input), submit);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    storeToken(input.value.trim());
    onSignIn();
  });
  const refusal = notice(
    "That link does not work. It may have been cut short, or replaced by a newer one.",
    "Check that you have the whole link, or ask your teacher for a new one.",
  );
  const content = make(
    "section",
    { class: "sign-in" },
    make("h1", {}, "Open your link to sign in"),
    make("p", {}, "Your teacher has a personal link for you. Open it, and you are signed in."),
    refused && refusal,
    form,
    make("p", { class: "meta" }, "If you started the judge yourself, look at what it printed."),
  );
  return { title: "Sign in", content };
}
