// For staff: the class's results as they come in, the downloads, and regrading.
import { download, get, getBlob, poll, post, withQuery } from "./api.js";
import { AssignmentMenu } from "./assignment_menu.js";
import { ClassFrame } from "./class_frame.js";
import { fill, make, whenChanged } from "./dom.js";
import { actionButton, button, errorBox, notice, working } from "./widgets.js";
import { count } from "./words.js";
/** @import {ClassState, Notice, Page, Visit} from "./types.js" */

/** @param {ClassState} state */
function queueText({ students, submissions, waiting, running }) {
  const queue = waiting + running ? `${running} being graded, ${waiting} waiting` : "None waiting";
  return `${count(students, "student")} · ${count(submissions, "submission")} · ${queue}`;
}

/**
 * @param {() => string} assignment
 * @param {string} course
 * @param {Element} errors
 */
function downloadButtons(assignment, course, errors) {
  return [
    ["CSV", "report", "csv", "Download the grades, for a spreadsheet"],
    ["JSON", "report", "json", "Download the whole report, for scripts and judge merge"],
    ["Archive", "archive", "zip", "Download the attempts that count, for judge grade"],
  ].map(([label, route, extension, title]) => {
    const format = route === "report" ? extension : "";
    const save = () =>
      download(
        withQuery(route, { format, assignment: assignment() }),
        `${assignment() || course || "class"}.${extension}`,
      );
    return actionButton(`↓ ${label}`, errors, save, { id: `download-${extension}`, title });
  });
}

/** @param {Element} outcome */
async function regrade(outcome) {
  fill(outcome, working("Reading the course again…"));
  try {
    /** @type {{regrading: number, warnings: Notice[]}} */
    const { regrading, warnings } = await post("regrade", {});
    const effect = regrading
      ? `${count(regrading, "submission")} will be graded again.`
      : "No submission needs grading again.";
    const done = notice(`The course was read again. ${effect}`, null, "calm");
    done.prepend(button("Dismiss", () => fill(outcome), { class: "button plain dismiss" }));
    fill(outcome, done, ...warnings.map(({ what, fix }) => notice(what, fix)));
  } catch (error) {
    fill(outcome);
    throw error;
  }
}

/**
 * Keeps the frame's report as new as the server can afford.
 * @param {ClassFrame} frame
 * @param {string} assignment
 * @param {AbortSignal} signal
 * @param {(state: ClassState, heldBack: boolean) => void} onState
 * @returns {() => Promise<number>} A step for poll.
 */
function reportUpdater(frame, assignment, signal, onState) {
  /** @type {?string} */
  let revision = null;
  let notBefore = 0;
  return async () => {
    /** @type {ClassState} */
    const state = await get("class", signal);
    const stale = state.revision !== revision;
    const sameWork = revision !== null;
    const heldBack = stale && sameWork && frame.drawerIsOpen;
    onState(state, heldBack);
    if (!stale || heldBack) return 2000;
    const start = performance.now();
    if (start < notBefore) return Math.min(2000, notBefore - start);
    const report = await getBlob(withQuery("report", { format: "html", assignment }), signal);
    // A large class's report is costly, and grading should get nearly all of the server's time.
    notBefore = performance.now() + Math.max(3000, 20 * (performance.now() - start));
    if (await frame.show(report, () => !signal.aborted, sameWork)) revision = state.revision;
    return 2000;
  };
}

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function classPage({ me, query, signal }) {
  /** @type {ClassState} */
  const first = await get("class", signal);
  const [errors, reportErrors] = [errorBox(), errorBox()];
  const outcome = make("div", { id: "regraded", role: "status" });
  const notices = make("div");
  const queue = make("p", { id: "queue", class: "meta" });
  const frame = new ClassFrame(signal);
  const assignments = new AssignmentMenu("class", first, query, watch);
  let watching = new AbortController();

  const drawNotices = whenChanged((/** @type {Notice[]} */ list) => {
    fill(notices, ...list.map(({ what, fix }) => notice(what, fix)));
  });

  /**
   * @param {ClassState} state
   * @param {boolean} heldBack
   */
  function draw(state, heldBack) {
    assignments.draw(state.assignments);
    drawNotices(state.notices);
    fill(queue, queueText(state), heldBack && " · Close the details to see the newest results.");
  }

  function watch() {
    watching.abort();
    watching = new AbortController();
    const ended = AbortSignal.any([signal, watching.signal]);
    fill(reportErrors);
    poll(ended, reportErrors, reportUpdater(frame, assignments.chosen, ended, draw));
  }

  const regradeButton = actionButton("Regrade", errors, () => regrade(outcome).then(watch), {
    id: "regrade",
    title: "Read the course, the roster and the adjustments again, and regrade what they change",
  });
  const downloads = downloadButtons(() => assignments.chosen, me.course, errors);
  const bar = make(
    "div",
    { class: "bar" },
    make("div", { class: "row" }, make("h1", {}, "Class"), assignments.element, queue),
    make("div", { class: "row" }, ...downloads, regradeButton),
  );
  draw(first, false);
  const top = make("div", { class: "class-top" }, bar, errors, outcome, reportErrors, notices);
  const content = make("div", { class: "class-page" }, top, frame.element);
  // A frame loads only once it is in the document.
  return { title: "Class", content, onShown: watch };
}
