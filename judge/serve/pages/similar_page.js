// For staff: which of the class's submissions are alike.
import { download, get, getBlob, withQuery } from "./api.js";
import { AssignmentMenu } from "./assignment_menu.js";
import { ClassFrame } from "./class_frame.js";
import { fill, make } from "./dom.js";
import { actionButton, errorBox, working } from "./widgets.js";
/** @import {ClassState, Page, Visit} from "./types.js" */

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function similarPage({ me, query, signal }) {
  /** @type {ClassState} */
  const state = await get("class", signal);
  const errors = errorBox();
  const progress = make("div", { role: "status" });
  const frame = new ClassFrame(signal);
  const assignments = new AssignmentMenu("similar", state, query, () => refresh.click());
  const path = () => withQuery("similar", { format: "html", assignment: assignments.chosen });

  // The page is not kept up to date, since that would close the pair that is being read.
  async function compare() {
    fill(progress, working("Comparing…"));
    try {
      for (let shown = ""; shown !== path(); ) {
        shown = path();
        await frame.show(await getBlob(shown, signal), () => !signal.aborted, false);
      }
    } finally {
      fill(progress);
    }
  }

  const refresh = actionButton("Compare again", errors, compare, { id: "compare" });
  const save = () => download(path(), `${assignments.chosen || me.course || "class"}-similar.html`);
  const bar = make(
    "div",
    { class: "bar" },
    make("div", { class: "row" }, make("h1", {}, "Similar"), assignments.element, progress),
    make("div", { class: "row" }, actionButton("↓ HTML", errors, save), refresh),
  );
  const top = make("div", { class: "class-top" }, bar, errors);
  const content = make("div", { class: "class-page" }, top, frame.element);
  return { title: "Similar", content, onShown: () => refresh.click() };
}
