// The list of problems, with their deadlines and scores.
import { get, poll } from "./api.js";
import { make, refill, whenChanged } from "./dom.js";
import { teachesClass } from "./header.js";
import { timeAndDistance } from "./times.js";
import { emptyState, errorBox, heading, notice } from "./widgets.js";
import { attemptsUsed, badge, count, outOf, verdictBadge } from "./words.js";
/** @import {Assignment, Me, Page, Standing, Visit, Work} from "./types.js" */

/**
 * @param {Standing} problem
 * @param {Assignment} assignment
 */
function problemRow(problem, assignment) {
  const { id, due, score, points } = problem;
  const tried = problem.verdict !== null && problem.verdict !== "MISSING";
  const facts = make("small", {}, attemptsUsed(problem));
  if (due && due !== assignment.due) facts.append(" · Due for you ", timeAndDistance(due));
  const share = points ? Math.max(0, Math.min(1, (score ?? 0) / points)) : 0;
  const link = make(
    "a",
    { href: `#/problems/${encodeURIComponent(id)}`, "data-key": id },
    make("span", { class: "name" }, make("b", {}, problem.title), facts),
    make(
      "span",
      { class: "badges" },
      problem.excused && badge("quiet", "Excused"),
      problem.late && badge("warn", "Late"),
      tried && verdictBadge(problem.verdict ?? ""),
    ),
    make(
      "span",
      { class: "score" },
      tried || score ? outOf(score, points) : count(points, "point"),
      make("i", { class: "meter", style: `--share: ${share}` }),
    ),
  );
  return make("li", {}, link);
}

/**
 * @param {Assignment} assignment
 * @param {Work} work
 * @param {Me} me
 */
function assignmentCard(assignment, work, me) {
  const { name, due, late_policy: policy } = assignment;
  const problems = assignment.problems.flatMap((id) => work.problems.filter((p) => p.id === id));
  const opens = problems.length > 0 && problems.every((p) => p.opens) && problems[0].opens;
  const title = name ?? (work.assignments.length > 1 ? "Other problems" : "All problems");
  const total = assignment.excused ? "Excused" : outOf(assignment.total, assignment.max);
  return make(
    "section",
    { class: "assignment" },
    make("div", { class: "bar" }, make("h2", {}, title), me.graded && make("b", {}, total)),
    opens && make("p", { class: "meta" }, "Students will see this from ", timeAndDistance(opens)),
    due && make("p", { class: "meta" }, "Due ", timeAndDistance(due), policy && `. ${policy}`),
    make("ul", { class: "problems" }, ...problems.map((p) => problemRow(p, assignment))),
    ...assignment.changes.map((text) => notice(text, null, "calm")),
    ...assignment.notices.map((text) => notice(text)),
  );
}

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function problemsPage({ me, signal }) {
  const cards = make("div", { class: "stack" });
  const draw = whenChanged((/** @type {Work} */ work) => {
    const none = !work.problems.length && emptyState("No problem is open yet. Come back later.");
    refill(cards, none, ...work.assignments.map((one) => assignmentCard(one, work, me)));
  });
  /** @type {?Work} */
  let first = await get("problems", signal);
  const errors = errorBox();
  poll(signal, errors, async () => {
    draw(first ?? (await get("problems", signal)));
    first = null;
    return 20_000;
  });
  const advice = teachesClass(me)
    ? "You can try any problem as a student would. Your own submissions get no grade."
    : "Choose a problem to read it and write your program. Your best attempt counts.";
  const zone = me.timezone && ` Times are in ${me.timezone}.`;
  const top = heading("Problems", advice, zone);
  return { title: "Problems", content: make("div", { class: "column" }, top, errors, cards) };
}
