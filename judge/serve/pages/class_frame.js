// Shows a report on the class in a frame, and swaps in newer ones without disturbing the reader.
import { withQuery } from "./api.js";
import { make } from "./dom.js";

/**
 * @param {ParentNode} root
 * @param {string} selector
 */
const all = (root, selector) => [
  .../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(selector)),
];

/** @param {Document} page */
function linkToAttempts(page) {
  for (const view of all(page, "article.submission[data-who]")) {
    const href = new URL(withQuery("#/submissions", { student: view.dataset.who }), location.href);
    const link = make("a", { href: href.href, target: "_top" }, "All of this student's attempts");
    view.querySelector(".outcome")?.before(make("p", { class: "meta attempts" }, link));
  }
}

/**
 * @param {Document} from
 * @param {Document} to
 */
function copyControls(from, to) {
  for (const [id, event] of [["find", "input"], ["show", "change"]]) {
    const [old, fresh] = [from, to].map(
      (page) => /** @type {?HTMLInputElement} */ (page.getElementById(id)),
    );
    if (!old || !fresh) continue;
    // A filter is listed only while somebody matches it.
    const option = old.querySelector(":checked");
    if (option && !fresh.querySelector(`[value="${CSS.escape(old.value)}"]`)) {
      fresh.append(option.cloneNode(true));
    }
    fresh.value = old.value;
    if (id === "find") fresh.setSelectionRange(old.selectionStart, old.selectionEnd);
    fresh.dispatchEvent(new Event(event));
  }
  const sorted = /** @type {?HTMLTableCellElement} */ (from.querySelector("#heat [aria-sort]"));
  const heading = sorted && all(to, "#heat th[scope=col]")[sorted.cellIndex];
  // A click sorts upwards, and a second one downwards.
  for (let clicks = 0; heading && clicks < 2; ++clicks) {
    if (heading.getAttribute("aria-sort") === sorted.getAttribute("aria-sort")) break;
    heading.querySelector("button")?.click();
  }
}

/**
 * @param {Document} from
 * @param {Document} to
 */
function copyScrolling(from, to) {
  for (const selector of ["#students .scroll", "#hardest .scroll", "#doubts ul", "html"]) {
    const old = from.querySelector(selector);
    if (old) to.querySelector(selector)?.scrollTo(old.scrollLeft, old.scrollTop);
  }
}

/**
 * The ids of submissions shift as new ones arrive, so a row is known by its student.
 * @param {Element} element
 * @param {Document} to
 */
function counterpart(element, to) {
  if (element.id) return to.getElementById(element.id);
  const cell = element.closest("td");
  if (cell?.closest("#heat")) {
    const student = (/** @type {?Element} */ row) => row?.querySelector("th span")?.textContent;
    const wanted = student(cell.closest("tr"));
    const row = all(to, "#heat tbody tr").find((one) => student(one) === wanted);
    return row?.children[cell.cellIndex]?.querySelector("a");
  }
  const stops = "main :is(a, button, summary):not(#heat tbody *)";
  return all(to, stops)[all(element.ownerDocument, stops).findIndex((one) => one === element)];
}

export class ClassFrame {
  element = make("div", { class: "class-frame" });
  /** @type {?HTMLIFrameElement} */
  #shown = null;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    signal.addEventListener("abort", () => {
      for (const frame of this.element.querySelectorAll("iframe")) URL.revokeObjectURL(frame.src);
    });
  }

  get drawerIsOpen() {
    return Boolean(this.#shown?.contentDocument?.querySelector("#drawer > :target"));
  }

  /**
   * Loads a report out of sight, and then shows it if it is still wanted.
   * @param {Blob} report
   * @param {() => boolean} wanted
   * @param {boolean} sameWork Whether it is a newer report on what is shown already.
   */
  async show(report, wanted, sameWork) {
    const src = URL.createObjectURL(new Blob([report], { type: "text/html" }));
    const frame = make("iframe", { src, title: "The class's results", class: "loading" });
    await new Promise((loaded) => {
      frame.addEventListener("load", loaded, { once: true });
      this.element.append(frame);
    });
    const page = frame.contentDocument;
    if (!page || !wanted() || (sameWork && this.drawerIsOpen)) {
      discard(frame);
      return false;
    }
    linkToAttempts(page);
    // The page around the frame has its own heading.
    page.querySelector("main > header")?.setAttribute("hidden", "");
    page.querySelector("main")?.style.setProperty("padding-top", "4px");
    frame.classList.remove("loading");
    const old = this.#shown?.contentDocument;
    if (old && sameWork) {
      copyControls(old, page);
      copyScrolling(old, page);
      if (document.activeElement === this.#shown) {
        const successor = old.activeElement && counterpart(old.activeElement, page);
        frame.focus({ preventScroll: true });
        successor?.focus({ preventScroll: true });
      }
    }
    if (this.#shown) discard(this.#shown);
    this.#shown = frame;
    return true;
  }
}

/** @param {HTMLIFrameElement} frame */
function discard(frame) {
  URL.revokeObjectURL(frame.src);
  frame.remove();
}
