// One problem: its statement, results and attempts on one side, and the editor on the other.
import { get, poll, post, sleep, withQuery } from "./api.js";
import { ask } from "./dialogs.js";
import { fill, make } from "./dom.js";
import { editSubmissionButton } from "./edit_submission.js";
import { Editor } from "./editor.js";
import { isBlank } from "./files.js";
import { liveResult } from "./result.js";
import { RunPanel } from "./run_panel.js";
import { statementView } from "./statement.js";
import { submissionList } from "./submission_list.js";
import { tabbedPanels } from "./tabs.js";
import { time, timeAndDistance } from "./times.js";
import { acceptUploads } from "./upload.js";
import { actionButton, emptyState, errorBox, Failure, notice, showError } from "./widgets.js";
import { attemptsUsed, badge, count, outOf, verdictBadge } from "./words.js";
/** @import {Page, Problem, Submission, Summary, Visit, Work} from "./types.js" */

/** @param {Problem} problem */
function summaryOf(problem) {
  const { verdict, due, opens } = problem;
  const tried = verdict !== null && verdict !== "MISSING";
  const limits = [count(problem.points, "point"), problem.time_limit, problem.memory_limit];
  const standing = make(
    "span",
    { id: "standing", class: "badges", title: "The attempt that counts" },
    problem.excused && badge("quiet", "Excused"),
    problem.late && badge("warn", "Late"),
    tried && verdictBadge(verdict),
    tried && make("b", {}, outOf(problem.score, problem.points)),
  );
  const facts = make("p", { class: "meta" }, limits.join(" · "));
  if (due) facts.append(" · Due ", timeAndDistance(due));
  if (opens) facts.append(" · Students will see this from ", time(opens));
  return [
    make("div", { class: "bar" }, make("h1", {}, problem.title), standing),
    facts,
    problem.files.length > 0 && make("p", { class: "meta" }, `Files: ${problem.files.join(", ")}`),
  ];
}

class ProblemPage {
  #summary = make("div", { class: "summary" });
  #result = make("div", {}, emptyState("Submit your program, and its verdict will appear here."));
  #attempts = make("div");
  #attemptsUsed = make("span", { id: "attempts-used", class: "meta" });
  #lateWork = make("div", { id: "late-work" });
  #errors = errorBox();
  /** @type {?AbortController} */
  #watchingResult = null;
  #watchingAttempts = new AbortController();
  #problem;
  #visit;
  #editor;
  #tabs;

  /**
   * @param {Problem} problem
   * @param {Visit} visit
   */
  constructor(problem, visit) {
    this.#problem = problem;
    this.#visit = visit;
    this.#editor = new Editor(problem, visit);
    acceptUploads(this.#editor, problem, visit, this.#errors);
    const runPanel = new RunPanel(problem, this.#editor, visit);
    const tryIt = async () => runPanel.run(this.#files(), this.#errors);
    const run = actionButton("Run", this.#errors, tryIt, { id: "run" });
    const submit = actionButton("Submit", this.#errors, () => this.#submit(), {
      id: "submit",
      class: "button primary",
    });
    this.#bindKeys(run, submit);
    const statement = statementView(problem, (index) => {
      runPanel.choose(index);
      run.click();
    });
    this.#tabs = tabbedPanels(
      { Statement: statement, Result: this.#result, Attempts: this.#attempts },
      (label) => this.#onTab(label),
    );
    this.#tabs.select("Statement");
    const { list, panels } = this.#tabs;
    const actions = make("div", { class: "row actions" }, this.#attemptsUsed, run, submit);
    const below = make("div", { class: "below" }, this.#lateWork, this.#errors, actions);
    this.element = make(
      "div",
      { class: "workspace" },
      make("section", { class: "reading" }, this.#summary, list, ...panels),
      make(
        "div",
        { class: "writing" },
        make("section", { "aria-label": "Your program" }, this.#editor.element, below),
        runPanel.element,
      ),
    );
    this.#drawStanding();
    this.#keepStandingFresh();
  }

  /**
   * @param {HTMLElement} run
   * @param {HTMLElement} submit
   */
  #bindKeys(run, submit) {
    run.append(make("small", { class: "keys", "aria-hidden": "true" }, "Ctrl+Enter"));
    submit.append(make("small", { class: "keys", "aria-hidden": "true" }, "Ctrl+Shift+Enter"));
    run.setAttribute("aria-keyshortcuts", "Control+Enter");
    submit.setAttribute("aria-keyshortcuts", "Control+Shift+Enter");
    const onKey = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.repeat) return;
      if (event.target instanceof Element && event.target.closest("dialog, a")) return;
      event.preventDefault();
      (event.shiftKey ? submit : run).click();
    };
    addEventListener("keydown", onKey, { signal: this.#visit.signal });
  }

  #drawStanding() {
    const problem = this.#problem;
    fill(this.#summary, ...summaryOf(problem));
    fill(this.#attemptsUsed, attemptsUsed(problem));
    fill(this.#lateWork, problem.late_work && notice(problem.late_work));
  }

  async #refreshStanding() {
    /** @type {Work} */
    const { problems } = await get("problems", this.#visit.signal);
    Object.assign(this.#problem, problems.find(({ id }) => id === this.#problem.id));
    this.#drawStanding();
  }

  // A deadline may pass, or a regrade may change the score, while the page is open.
  async #keepStandingFresh() {
    await sleep(60_000);
    poll(this.#visit.signal, this.#errors, () => this.#refreshStanding().then(() => 60_000));
  }

  /** @param {() => Promise<unknown>} step */
  #inBackground(step) {
    poll(this.#visit.signal, this.#errors, () => step().then(() => null));
  }

  #files() {
    const { files } = this.#editor;
    if (!Object.values(files).every(isBlank)) return files;
    throw new Failure("There is no program yet.", "Write one in the editor, or upload its files.");
  }

  async #submit() {
    const { me } = this.#visit;
    const problem = this.#problem;
    const files = this.#files();
    if (me.graded && problem.due) await this.#refreshStanding();
    const last = problem.attempts === problem.attempts_used + 1;
    const warnings = [problem.late_work, last && "This is your last attempt at this problem."];
    const warning = me.graded && warnings.filter(Boolean).join(" ");
    if (warning && !(await ask("Submit now?", warning, "Submit"))) return;
    const { id } = await post("submissions", { problem: problem.id, files }, me.max_bytes);
    problem.attempts_used += 1;
    this.#drawStanding();
    this.#open(id);
  }

  /** @param {number} id */
  #open(id) {
    this.#watch(id);
    this.#tabs.select("Result");
    // On a narrow screen, the result is above the editor.
    if (this.#tabs.list.getBoundingClientRect().top < 0) this.#summary.scrollIntoView();
  }

  /** @param {number} id */
  #watch(id) {
    this.#watchingResult?.abort();
    this.#watchingResult = new AbortController();
    const signal = AbortSignal.any([this.#visit.signal, this.#watchingResult.signal]);
    this.#editor.clearFault();
    const title = make("b", {}, `Submission #${id}`);
    const edit = editSubmissionButton(id, signal, this.#errors, {
      current: () => this.#editor.files,
      replace: (files) => {
        this.#editor.replace(files);
        this.#editor.focus();
        markFault();
      },
    });
    /** @type {?Submission} */
    let latest = null;
    const markFault = () => {
      if (latest) this.#markFault(latest, signal).catch((error) => showError(this.#errors, error));
    };
    const view = liveResult(id, signal, (submission) => {
      if (submission.status === "done" && latest?.status !== "done") {
        this.#inBackground(() => this.#refreshStanding());
      }
      latest = submission;
      markFault();
    });
    fill(this.#result, make("div", { class: "bar result-bar" }, title, edit), view);
  }

  /**
   * @param {Submission} submission
   * @param {AbortSignal} signal
   */
  async #markFault({ id, result, file_name: entry }, signal) {
    const edit = result?.repair?.edits[0];
    const fault = edit ? { ...edit, text: "Look at this line." } : result?.finding;
    if (!fault) return;
    const { files } = await get(`submissions/${id}/files`, signal);
    this.#editor.markFault(files, fault.file ?? entry ?? "", fault);
  }

  /** @param {string} label */
  #onTab(label) {
    const { me, signal } = this.#visit;
    const filter = { problem: this.#problem.id, student: me.staff ? me.student : "" };
    this.#watchingAttempts.abort();
    if (label === "Result" && !this.#watchingResult) {
      this.#inBackground(async () => {
        /** @type {{submissions: Summary[]}} */
        const { submissions } = await get(withQuery("submissions", filter), signal);
        if (submissions.length && !this.#watchingResult) this.#watch(submissions[0].id);
      });
    }
    if (label !== "Attempts") return;
    this.#watchingAttempts = new AbortController();
    const list = submissionList(
      {
        filter,
        describe: ({ id }) => [id === this.#problem.counted ? "This attempt counts" : "Attempt"],
        emptyText: "You have not submitted anything for this problem yet.",
        restMs: 20_000,
        onOpen: (id) => this.#open(id),
      },
      AbortSignal.any([signal, this.#watchingAttempts.signal]),
    );
    fill(this.#attempts, list);
  }
}

/**
 * @param {Visit} visit
 * @returns {Promise<Page>}
 */
export async function problemPage(visit) {
  /** @type {Problem} */
  const problem = await get(`problems/${visit.id}`, visit.signal);
  return { title: problem.title, content: new ProblemPage(problem, visit).element };
}
