// A problem's statement, with its formulas and examples.
import { make } from "./dom.js";
import { button, pane } from "./widgets.js";
/** @import {Example, Problem} from "./types.js" */

/** @type {?Promise<unknown>} */
let katexLoading = null;

/** @param {HTMLElement} element */
const load = (element) =>
  new Promise((resolve, reject) => {
    element.addEventListener("load", resolve);
    element.addEventListener("error", reject);
    document.head.append(element);
  });

/** @param {HTMLElement} statement */
async function typeset(statement) {
  for (const code of statement.querySelectorAll("pre > code.language-math")) {
    code.parentElement?.replaceWith(make("span", { class: "math display" }, code.textContent));
  }
  const formulas = statement.querySelectorAll("span.math");
  if (!formulas.length) return;
  katexLoading ??= Promise.all([
    load(make("link", { rel: "stylesheet", href: "static/katex/katex.css" })),
    load(make("script", { src: "static/katex/katex.js" })),
  ]);
  try {
    await katexLoading;
  } catch {
    // The formulas stay readable as TeX, and the next statement tries again.
    katexLoading = null;
    return;
  }
  for (const formula of /** @type {NodeListOf<HTMLElement>} */ (formulas)) {
    const displayMode = formula.classList.contains("display");
    katex.render(formula.textContent, formula, { displayMode, throwOnError: false, strict: false });
  }
}

/**
 * @param {Example} example
 * @param {number} index
 * @param {Problem} problem
 * @param {(index: number) => void} onRun
 */
function exampleView(example, index, problem, onRun) {
  const code = Object.entries(example.code).map(([id, text]) => {
    const language = problem.languages.find((one) => one.id === id)?.name ?? id;
    return pane(language ? `Code in ${language}` : "Code", text);
  });
  const label = `Run example ${index + 1}`;
  return make(
    "div",
    { class: "example" },
    make(
      "div",
      { class: "bar" },
      make("h3", {}, `Example ${index + 1}`),
      button("Run it", () => onRun(index), { class: "button plain", "aria-label": label }),
    ),
    make(
      "div",
      { class: "panes" },
      ...code,
      example.args.length > 0 && pane("Arguments", example.args.join("\n")),
      example.files.length > 0 && pane("Data files", example.files.join("\n")),
      example.input && pane("Input", example.input),
      example.output !== null && pane("Output", example.output),
    ),
  );
}

/**
 * @param {Problem} problem
 * @param {(index: number) => void} onRun Runs the student's program on an example.
 */
export function statementView(problem, onRun) {
  const statement = make("div", { class: "statement" });
  statement.innerHTML = problem.statement;
  const first = statement.firstElementChild;
  if (first?.matches("h1") && first.textContent.trim() === problem.title) first.remove();
  if (!problem.statement) statement.append(make("p", {}, "This problem has no statement here."));
  for (const link of statement.querySelectorAll("a")) {
    // The address's fragment names the page, so a link to a heading would leave it.
    if (link.getAttribute("href")?.startsWith("#")) link.removeAttribute("href");
    else Object.assign(link, { target: "_blank", rel: "noopener noreferrer" });
  }
  typeset(statement);
  const examples = problem.examples.map((one, index) => exampleView(one, index, problem, onRun));
  return make("div", {}, statement, ...examples);
}
