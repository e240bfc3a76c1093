// One submission's result, which fills in as it is graded.
import { get, poll } from "./api.js";
import { fill, make, whenChanged } from "./dom.js";
import { errorBox, working } from "./widgets.js";
import { count, outOf, verdictLook, verdictWords } from "./words.js";
/** @import {EndedCase, Submission} from "./types.js" */

/** @param {EndedCase[]} cases */
function caseSquares(cases) {
  return [...new Set(cases.map(({ set }) => set))].map((set) => {
    const squares = cases
      .filter((one) => one.set === set)
      .sort((a, b) => a.number - b.number)
      .map(({ number, verdict }) => {
        const { tone, sign } = verdictLook(verdict);
        const title = `Case ${number}: ${verdictWords(verdict)}`;
        return make("span", { class: tone, title, role: "img", "aria-label": title }, sign);
      });
    return make("div", { class: "case-row" }, make("b", {}, set), make("div", {}, ...squares));
  });
}

/** @param {Submission} submission */
function stateText({ status, ahead, progress, explaining }) {
  if (status === "queued") {
    const place = ahead ? `waiting behind ${count(ahead, "other")}` : "next in line";
    return `Your submission is stored, and is ${place}.`;
  }
  if (status === "running") return progress?.done ? "Running the tests…" : "Getting ready to test…";
  return explaining ? "The judge is looking for a small failing input and the line at fault…" : "";
}

const stops = "summary, a, button, [tabindex]";

/**
 * Replaces the report, keeping what the reader has opened, scrolled and focused.
 * @param {HTMLElement} box
 * @param {string} html
 */
function replaceReport(box, html) {
  const label = (/** @type {?Element} */ element) => element?.textContent.trim().slice(0, 80);
  const titleOf = (/** @type {Element} */ details) => label(details.querySelector("summary"));
  const folds = () => [...box.querySelectorAll("details")];
  const opened = new Set(folds().filter((details) => details.open).map(titleOf));
  const focused = box.contains(document.activeElement) ? document.activeElement : null;
  const scroller = box.closest(".panel") ?? box;
  const [top, pageTop] = [scroller.scrollTop, scrollY];

  box.innerHTML = html;
  // What helps most comes first, since a long table of sets would push it off the screen.
  box.querySelector(".sets")?.before(...box.querySelectorAll(".sets ~ .note, .counterexample"));
  for (const details of folds()) details.open ||= opened.has(titleOf(details));
  if (focused) {
    const text = label(focused);
    const candidates = [.../** @type {NodeListOf<HTMLElement>} */ (box.querySelectorAll(stops))];
    const same = candidates.find((one) => one.matches(focused.tagName) && label(one) === text);
    (same ?? candidates[0])?.focus({ preventScroll: true });
  }
  scroller.scrollTop = top;
  scrollTo(scrollX, pageTop);
}

/**
 * @param {number | string} id
 * @param {AbortSignal} signal
 * @param {(submission: Submission) => void} onChange
 */
export function liveResult(id, signal, onChange) {
  const errors = errorBox();
  const state = make("div", { role: "status" });
  const progressBox = make("div", { class: "progress" });
  const report = make("div", { class: "report" });
  const showState = whenChanged((/** @type {string[]} */ [text, verdict]) => {
    fill(state, verdict && make("p", { class: "unseen" }, verdict), text && working(text));
  });
  const showReport = whenChanged((/** @type {string} */ html) => replaceReport(report, html));
  const draw = whenChanged((/** @type {Submission} */ submission) => {
    const { status, progress, verdict, score, max_score: max } = submission;
    const outcome = status === "done" && `${verdictWords(verdict ?? "")}, ${outOf(score, max)}.`;
    showState([stateText(submission), outcome || ""]);
    fill(progressBox);
    if (progress?.total) {
      const { done, total, cases } = progress;
      progressBox.append(
        make("i", { class: "meter", style: `--share: ${done / total}` }),
        make("p", { class: "meta" }, `${done} of ${count(total, "case")}`),
        ...caseSquares(cases),
      );
    }
    showReport(submission.html ?? "");
    onChange(submission);
  });
  poll(signal, errors, async () => {
    /** @type {Submission} */
    const submission = await get(`submissions/${id}?html=1`, signal);
    draw(submission);
    // Asking less often from far back in the queue leaves the server's time for grading.
    if (submission.status !== "done") return Math.min(5000, 400 + 100 * (submission.ahead ?? 0));
    return submission.explaining ? 1000 : null;
  });
  return make("div", { class: "result" }, errors, state, progressBox, report);
}
