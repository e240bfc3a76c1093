// Panels of which one shows at a time. The arrow keys move between their tabs.
import { make } from "./dom.js";
import { button } from "./widgets.js";

/**
 * @param {Record<string, HTMLElement>} contents The panels' contents, by their labels.
 * @param {(label: string) => void} onSelect
 */
export function tabbedPanels(contents, onSelect) {
  const items = Object.entries(contents).map(([label, content]) => {
    const id = label.toLowerCase();
    const tab = button(label, () => select(label), {
      id: `${id}-tab`,
      class: "tab",
      role: "tab",
      "aria-controls": id,
    });
    const attributes = { id, class: "panel", role: "tabpanel", "aria-labelledby": tab.id };
    return { label, tab, panel: make("div", { ...attributes, tabindex: 0 }, content) };
  });
  const list = make("div", { class: "tabs", role: "tablist" }, ...items.map(({ tab }) => tab));

  /** @param {string} chosen */
  function select(chosen) {
    const hadFocus = items.some(({ panel }) => panel.contains(document.activeElement));
    for (const { label, tab, panel } of items) {
      tab.setAttribute("aria-selected", String(label === chosen));
      tab.tabIndex = label === chosen ? 0 : -1;
      panel.hidden = label !== chosen;
      if (hadFocus && label === chosen) tab.focus();
    }
    onSelect(chosen);
  }

  list.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || event.altKey || event.metaKey) return;
    const index = items.findIndex(({ tab }) => tab === event.target);
    const next = items[(index + step + items.length) % items.length];
    next.tab.focus();
    select(next.label);
    event.preventDefault();
  });
  return { list, panels: items.map(({ panel }) => panel), select };
}
