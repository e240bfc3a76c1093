// Lets staff choose the assignment that a tab is about, and keeps the choice in the address.
import { fill, make, whenChanged } from "./dom.js";
import { menu } from "./widgets.js";
/** @import {ClassState} from "./types.js" */

/** @param {ClassState} state */
function latestOpen({ assignments }) {
  const date = (/** @type {{opens: ?string, due: ?string}} */ { opens, due }) =>
    Date.parse(opens ?? due ?? "") || 0;
  const open = assignments.filter((one) => one.open);
  return open.sort((a, b) => date(a) - date(b)).at(-1)?.name ?? "";
}

export class AssignmentMenu {
  element = menu("assignment", [], "");

  draw = whenChanged((/** @type {ClassState["assignments"]} */ list) => {
    const options = list.map(({ name, open }) =>
      make("option", { value: name }, name, !open && " (not open yet)"),
    );
    fill(this.element, make("option", { value: "" }, "All open work"), ...options);
    Object.assign(this.element, { value: this.chosen, hidden: !list.length });
  });

  /**
   * @param {string} tab
   * @param {ClassState} state
   * @param {URLSearchParams} query
   * @param {() => void} onChange
   */
  constructor(tab, state, query, onChange) {
    const asked = query.get("assignment");
    const known = asked === "" || state.assignments.some(({ name }) => name === asked);
    this.chosen = known ? (asked ?? "") : latestOpen(state);
    this.element.setAttribute("aria-label", "Assignment");
    this.element.addEventListener("change", () => {
      this.chosen = this.element.value;
      history.replaceState(null, "", `#/${tab}?assignment=${encodeURIComponent(this.chosen)}`);
      onChange();
    });
    this.draw(state.assignments);
  }
}
