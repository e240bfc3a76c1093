// Runs the student's program on an input of their choice, at no cost.
import { get, poll, post } from "./api.js";
import { fill, make } from "./dom.js";
import { Draft } from "./storage.js";
import { field, menu, notice, pane, working } from "./widgets.js";
import { badge, verdictBadge } from "./words.js";
/** @import {Editor} from "./editor.js" */
/** @import {Example, Files, Problem, RunResult, Visit} from "./types.js" */

/** @typedef {{example: string, input: string, args: string, code: string}} Trial */

/**
 * @param {RunResult} result
 * @param {?string} expected The example's output, if the input was an example.
 */
function resultView(result, expected) {
  const { verdict, message, compile_log: log } = result;
  const ran = verdict !== "CE" && verdict !== "JE";
  const usage = ran && [result.time, result.memory].filter(Boolean).join(" · ");
  const outcome = verdict === "AC" ? badge("quiet", "Ended normally") : verdictBadge(verdict);
  const panes = make(
    "div",
    { class: "panes" },
    pane("Your output", result.output),
    expected !== null && pane("The example's output", expected),
    result.errors && pane("Standard error", result.errors, "warn"),
    ...result.files.map(({ name, text }) => pane(`File ${name}`, text)),
  );
  const summary = make("summary", {}, "Compiler messages");
  return [
    make("p", { class: "run-outcome" }, outcome, " ", make("small", {}, usage)),
    verdict !== "AC" && message && notice(message),
    result.rejection && notice("This input breaks the problem's rules.", result.rejection),
    ran && panes,
    result.cut && make("p", { class: "meta" }, "The output was long, so only its start is shown."),
    log && make("details", { open: !ran }, summary, make("pre", { class: "log" }, log)),
  ];
}

/** @param {string} id */
const textBox = (id) =>
  make("textarea", { id, rows: 3, wrap: "off", spellcheck: "false", autocapitalize: "off" });

export class RunPanel {
  #boxes = { input: textBox("input"), args: textBox("args"), code: textBox("statements") };
  #output = make("div", { id: "run-output", role: "status" });
  #dataFiles = make("p", { class: "meta" });
  #examples;
  #problem;
  #editor;
  #visit;
  /** @type {Draft<Trial>} */
  #draft;

  /**
   * @param {Problem} problem
   * @param {Editor} editor
   * @param {Visit} visit
   */
  constructor(problem, editor, visit) {
    this.#problem = problem;
    this.#editor = editor;
    this.#visit = visit;
    this.#draft = new Draft(visit.me.student, `input:${problem.id}`);
    const options = problem.examples.map((one, index) => [one.case, `Example ${index + 1}`]);
    this.#examples = menu("example", [...options, ["", "Your own input"]], "");
    this.#examples.setAttribute("aria-label", "What to run it on");
    this.#examples.hidden = !options.length;
    this.#examples.addEventListener("change", () => this.choose(this.#examples.selectedIndex));
    const { input, args, code } = this.#boxes;
    const fields = make(
      "div",
      { class: "run-fields" },
      problem.takes_code && field("Statements that call your code", code),
      problem.takes_args && field("Arguments, one on each line", args),
      field("Input", input),
    );
    fields.addEventListener("input", () => this.#edited());
    const title = make("h2", {}, "Try it ", make("small", {}, "A run costs no attempt."));
    this.element = make(
      "section",
      { class: "run" },
      make("div", { class: "bar" }, title, this.#examples),
      fields,
      this.#dataFiles,
      this.#output,
    );
    const own = this.#draft.load();
    if (own) this.#show(own);
    else this.choose(0);
  }

  /** @param {number} index An example's, or the one after the last for the student's own input. */
  choose(index) {
    const example = this.#problem.examples[index];
    const blank = { example: "", input: "", args: "", code: "" };
    this.#show(example ? this.#trialOf(example) : (this.#draft.load() ?? blank));
  }

  /**
   * @param {Files} files
   * @param {Element} errors
   */
  async run(files, errors) {
    const { me, signal } = this.#visit;
    const { id, takes_args: takesArgs, takes_code: takesCode } = this.#problem;
    const example = this.#unchangedExample();
    // The language may have changed since the example's statements were filled in.
    if (example) this.#show(this.#trialOf(example));
    const { input, args, code } = this.#trial();
    const lines = args ? args.replace(/\n$/, "").split("\n") : [];
    const body = {
      problem: id,
      files,
      // A text box makes it easy to leave out the line break that ends every test's input.
      input: example?.input ?? input.replace(/[^\n]$/, "$&\n"),
      args: takesArgs ? (example?.args ?? lines) : undefined,
      code: takesCode && code ? code : undefined,
      case: this.#example()?.case,
    };
    await post("run", body, me.max_bytes);
    fill(this.#output, working("Running your program…"));
    /** @type {?RunResult} */
    let result = null;
    await poll(signal, errors, async () => {
      const run = await get("run", signal);
      if (run.status === "queued") fill(this.#output, working("Waiting for its turn…"));
      if (run.status === "running") fill(this.#output, working("Running your program…"));
      result = run.result;
      return run.status === "done" ? null : 250;
    });
    fill(this.#output, ...(result ? resultView(result, example?.output ?? null) : []));
    this.#output.scrollIntoView({ block: "nearest" });
  }

  #example() {
    return this.#problem.examples.find((one) => one.case === this.#examples.value);
  }

  #unchangedExample() {
    const example = this.#example();
    if (!example) return undefined;
    const { input, args, code } = this.#trial();
    const texts = Object.values(example.code);
    const same =
      input === example.input.replace(/\r\n?/g, "\n") &&
      args === example.args.join("\n") &&
      (texts.length ? texts.includes(code) : !code);
    return same ? example : undefined;
  }

  /** @param {Example} example */
  #trialOf({ case: example, input, args, code }) {
    const { id = "", family = "" } = this.#editor.language ?? {};
    const statements = code[id] ?? code[family] ?? code[""] ?? Object.values(code)[0] ?? "";
    return { example, input, args: args.join("\n"), code: statements };
  }

  #trial() {
    const { input, args, code } = this.#boxes;
    const example = this.#examples.value;
    return { example, input: input.value, args: args.value, code: code.value };
  }

  /** @param {Trial} trial */
  #show(trial) {
    this.#examples.value = trial.example;
    if (!this.#example()) this.#examples.value = "";
    this.#boxes.input.value = trial.input;
    this.#boxes.input.rows = Math.max(3, Math.min(6, trial.input.split("\n").length));
    this.#boxes.args.value = trial.args;
    this.#boxes.code.value = trial.code;
    const names = this.#example()?.files.join(", ");
    fill(this.#dataFiles, names && `Your program can read the example's files: ${names}.`);
  }

  #edited() {
    // An example that has data files stays chosen, since the run still needs them.
    if (!this.#example()?.files.length) this.#examples.value = "";
    this.#draft.save(this.#trial());
  }
}
