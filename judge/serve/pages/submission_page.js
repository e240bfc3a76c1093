// One submission on a page of its own.
import { get, withQuery } from "./api.js";
import { make } from "./dom.js";
import { editSubmissionButton } from "./edit_submission.js";
import { filesDraft } from "./files.js";
import { liveResult } from "./result.js";
import { timeAndDistance } from "./times.js";
import { errorBox, heading } from "./widgets.js";
import { personName } from "./words.js";
/** @import {Page, Submission, Visit} from "./types.js" */

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function submissionPage(visit) {
  const { me, id, signal } = visit;
  /** @type {Submission} */
  const submission = await get(`submissions/${id}`, signal);
  const { student, problem } = submission;
  const own = student === me.student;
  const draft = filesDraft(me, problem);
  const errors = errorBox();
  const edit = editSubmissionButton(submission.id, signal, errors, {
    current: () => draft.load() ?? {},
    replace(files) {
      draft.save(files);
      location.hash = `#/problems/${encodeURIComponent(problem)}`;
    },
  });
  if (!own) edit.textContent = "Copy to my editor";
  const href = withQuery("#/submissions", { student: me.staff ? student : "", problem });
  const attempts = make("a", { class: "button", href }, "All attempts");
  const top = heading(
    submission.title,
    !own && `${personName(submission)} · `,
    `Submission #${submission.id} · `,
    timeAndDistance(submission.handed_in),
  );
  const content = make(
    "div",
    { class: "column" },
    make("div", { class: "bar" }, top, make("div", { class: "row" }, attempts, edit)),
    errors,
    make("section", {}, liveResult(submission.id, signal, () => {})),
  );
  return { title: `Submission #${submission.id}`, content };
}
