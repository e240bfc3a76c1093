// How verdicts, scores and people are named.
import { make } from "./dom.js";
/** @import {Standing, Summary} from "./types.js" */

/** @type {Record<string, string>} */
const verdicts = {
  AC: "Accepted",
  WA: "Wrong answer",
  TLE: "Time limit exceeded",
  MLE: "Memory limit exceeded",
  OLE: "Output limit exceeded",
  RE: "Runtime error",
  CE: "Compile error",
  JE: "Judge error",
  SKIP: "Skipped",
  MISSING: "Not handed in",
};

/** @param {string} verdict */
export const verdictWords = (verdict) => verdicts[verdict] ?? verdict;

/** @param {string} verdict */
export function verdictLook(verdict) {
  if (verdict === "AC") return { tone: "good", sign: "✓" };
  if (verdict === "JE") return { tone: "warn", sign: "!" };
  if (verdict === "SKIP" || verdict === "MISSING") return { tone: "quiet", sign: "–" };
  return { tone: "bad", sign: "✗" };
}

/**
 * @param {string} tone
 * @param {string} text
 */
export const badge = (tone, text) => make("span", { class: `badge ${tone}` }, text);

/** @param {string} verdict */
export function verdictBadge(verdict) {
  const { tone, sign } = verdictLook(verdict);
  return badge(tone, `${sign} ${verdictWords(verdict)}`);
}

/** @param {Summary} submission */
export function statusBadge({ status, verdict }) {
  if (status === "done" && verdict) return verdictBadge(verdict);
  return badge("quiet", status === "queued" ? "Waiting…" : "Grading…");
}

/**
 * @param {?number} score
 * @param {?number} max
 */
export function outOf(score, max) {
  const rounded = (/** @type {?number} */ value) => (value === null ? "–" : +value.toFixed(2));
  return `${rounded(score)} / ${rounded(max)}`;
}

/**
 * @param {number} number
 * @param {string} noun
 */
export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/** @param {Standing} problem */
export function attemptsUsed({ attempts, attempts_used: used }) {
  if (attempts !== null) return `${used} of ${count(attempts, "attempt")} used`;
  return used ? count(used, "attempt") : "Not tried yet";
}

/** @param {{student: string, name: ?string}} person */
export const personName = ({ student, name }) =>
  name && name.toLowerCase() !== student.toLowerCase() ? `${student} · ${name}` : student;
