// A student's own submissions, or everybody's for staff.
import { get, withQuery } from "./api.js";
import { fill, make } from "./dom.js";
import { teachesClass } from "./header.js";
import { submissionList } from "./submission_list.js";
import { field, heading, menu } from "./widgets.js";
import { personName } from "./words.js";
/** @import {Link, Page, Visit, Work} from "./types.js" */

/**
 * The address may name a student or a problem that the course no longer has.
 * @param {string} name
 * @param {string[][]} options
 * @param {URLSearchParams} query
 */
function filterMenu(name, options, query) {
  const value = query.get(name) ?? "";
  const known = options.some(([key]) => key === value);
  return menu(name, known ? options : [...options, [value, value]], value);
}

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function submissionsPage({ me, query, signal }) {
  const everybody = teachesClass(me);
  /** @type {[Work, {links: Link[]}]} */
  const [work, { links }] = await Promise.all([
    get("problems", signal),
    everybody ? get("links", signal) : { links: [] },
  ]);
  const titles = work.problems.map(({ id, title }) => [id, title]);
  const names = links.map((link) => [link.student, personName(link)]);
  const problems = filterMenu("problem", [["", "All problems"], ...titles], query);
  const students = filterMenu("student", [["", "Everybody"], ...names], query);
  const list = make("section", { class: "list-card" });
  let watching = new AbortController();

  function showList() {
    watching.abort();
    watching = new AbortController();
    const filter = { student: everybody ? students.value : "", problem: problems.value };
    const filtered = filter.student || filter.problem;
    const view = submissionList(
      {
        filter,
        describe: (one) => [everybody && `${personName(one)} · `, one.title],
        emptyText: filtered ? "No submission matches." : "Nothing has been submitted yet.",
        restMs: everybody ? 2000 : 20_000,
      },
      AbortSignal.any([signal, watching.signal]),
    );
    fill(list, view);
    return filter;
  }

  const filters = make(
    "div",
    { class: "row filters" },
    everybody && field("Student", students),
    field("Problem", problems),
  );
  filters.addEventListener("change", () => {
    history.replaceState(null, "", withQuery("#/submissions", showList()));
  });
  showList();
  const lead = everybody
    ? "These are everybody's submissions. New ones appear as they arrive."
    : "This is everything that you have submitted. Choose one to see its result.";
  const content = make("div", { class: "column" }, heading("Submissions", lead), filters, list);
  return { title: "Submissions", content };
}
