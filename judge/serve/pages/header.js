// The bar at the top of every page.
import { ask } from "./dialogs.js";
import { byId, fill, make } from "./dom.js";
import { forgetDrafts, forgetToken } from "./storage.js";
import { button } from "./widgets.js";
import { personName } from "./words.js";
/** @import {Me} from "./types.js" */

/**
 * Without a roster, the only person is both staff and a student.
 * @param {Me} me
 */
export const teachesClass = (me) => me.staff && !me.graded;

/**
 * @param {Me} me
 * @param {() => void} onSignOut
 */
async function signOut(me, onSignOut) {
  const text =
    "This removes your drafts from this browser. Everything that you submitted stays with the " +
    "judge, and your link signs you in again.";
  if (!(await ask("Sign out?", text, "Sign out"))) return;
  forgetDrafts(me.student);
  forgetToken();
  history.replaceState(null, "", "#/problems");
  onSignOut();
}

/**
 * @param {?Me} me
 * @param {string} current The tab that is open.
 * @param {() => void} onSignOut
 */
export function showHeader(me, current, onSignOut) {
  const brand = make("span", { class: "brand" }, make("span", {}, me?.course || "judge"));
  if (!me) return fill(byId("top"), brand);
  const tabs = ["Problems", "Submissions"];
  if (me.staff) tabs.push("Class");
  if (teachesClass(me)) tabs.push("Similar", "Links");
  const links = tabs.map((label) => {
    const tab = label.toLowerCase();
    return make("a", { href: `#/${tab}`, "aria-current": tab === current && "page" }, label);
  });
  fill(
    byId("top"),
    brand,
    make("nav", { "aria-label": "Pages" }, ...links),
    make("span", { class: "who" }, personName(me)),
    button("Sign out", () => signOut(me, onSignOut), { id: "sign-out", class: "button plain" }),
  );
}
