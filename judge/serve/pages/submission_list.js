// A live list of submissions, newest first, a page at a time.
import { get, poll, withQuery } from "./api.js";
import { make, refill, whenChanged } from "./dom.js";
import { time } from "./times.js";
import { button, emptyState, errorBox } from "./widgets.js";
import { outOf, statusBadge } from "./words.js";
/** @import {Child} from "./dom.js" */
/** @import {Summary} from "./types.js" */

/**
 * @typedef {object} ListOptions
 * @property {{problem: string, student: string}} filter
 * @property {(submission: Summary) => Child[]} describe Gives a row's name.
 * @property {string} emptyText
 * @property {number} restMs How long to wait between looks while nothing is being graded.
 * @property {(id: number) => void} [onOpen] Takes the place of following a row's link.
 */

/**
 * @param {Summary} submission
 * @param {ListOptions} options
 */
function row(submission, { describe, onOpen }) {
  const { id, status, score, max_score: max, file_name: file } = submission;
  const facts = make("small", {}, `#${id} · `, time(submission.handed_in), file && ` · ${file}`);
  const link = make(
    "a",
    { href: `#/submissions/${id}`, "data-key": id },
    make("span", { class: "name" }, make("b", {}, ...describe(submission)), facts),
    make("span", { class: "badges" }, statusBadge(submission)),
    make("span", { class: "score" }, status === "done" && outOf(score, max)),
  );
  link.addEventListener("click", (event) => {
    if (!onOpen || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    onOpen(id);
  });
  return make("li", {}, link);
}

/**
 * @param {ListOptions} options
 * @param {AbortSignal} signal
 */
export function submissionList(options, signal) {
  const errors = errorBox();
  const body = make("div", { class: "submissions", tabindex: -1 });
  /** @type {number[]} The last id of each page before this one. */
  const earlierPages = [];
  let turn = new AbortController();

  /** @param {{submissions: Summary[], more: boolean}} page */
  function draw({ submissions, more }) {
    const older = () => turnPage(() => earlierPages.push(submissions[submissions.length - 1].id));
    const newer = () => turnPage(() => earlierPages.pop());
    refill(
      body,
      submissions.length
        ? make("ul", { class: "problems" }, ...submissions.map((one) => row(one, options)))
        : emptyState(options.emptyText),
      make(
        "div",
        { class: "row end" },
        earlierPages.length > 0 && button("Newer", newer, { "data-key": "newer" }),
        more && button("Older", older, { "data-key": "older" }),
      ),
    );
  }

  /** @param {() => void} move */
  function turnPage(move) {
    move();
    body.focus();
    body.scrollIntoView();
    watch();
  }

  function watch() {
    turn.abort();
    turn = new AbortController();
    const ended = AbortSignal.any([signal, turn.signal]);
    const path = withQuery("submissions", { ...options.filter, before: earlierPages.at(-1) });
    const drawChanges = whenChanged(draw);
    poll(ended, errors, async () => {
      /** @type {{submissions: Summary[], more: boolean}} */
      const page = await get(path, ended);
      drawChanges(page);
      return page.submissions.some(({ status }) => status !== "done") ? 1000 : options.restMs;
    });
  }

  watch();
  return make("div", {}, errors, body);
}
