// The files of a submission: their names, their languages and their bytes.
import { Draft } from "./storage.js";
/** @import {Content, Files, Language, Me, Problem} from "./types.js" */

/**
 * @param {Me} me
 * @param {string} problem
 * @returns {Draft<Files>}
 */
export const filesDraft = (me, problem) => new Draft(me.student, `files:${problem}`);

/** @param {string} name */
export const extensionOf = (name) => /\.[^./]*$/.exec(name)?.[0].toLowerCase() ?? "";

/**
 * @param {string} name
 * @param {Language[]} languages
 */
export const languageOf = (name, languages) =>
  languages.find((language) => language.extension === extensionOf(name));

/** @param {Problem} problem */
export const requiredNames = (problem) => problem.files.filter((name) => !/[*?[]/.test(name));

/** @param {Language | undefined} language */
export const defaultName = (language) =>
  (language?.family === "java" ? "Main" : "solution") + (language?.extension ?? ".txt");

/** @param {Content} content */
export const isBlank = (content) => typeof content === "string" && !content.trim();

/**
 * @param {Content | undefined} a
 * @param {Content | undefined} b
 */
export const sameContent = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * Whether putting other files in place of a draft would lose anything.
 * @param {Files} draft
 * @param {Files} files
 */
export const wouldLose = (draft, files) =>
  Object.entries(draft).some(([name, own]) => !isBlank(own) && !sameContent(own, files[name]));

/**
 * A file that is not UTF-8 text stays as bytes, so that the judge can work out its encoding.
 * @param {File} file
 * @returns {Promise<Content>}
 */
export async function contentOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    if (!bytes.includes(0)) return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // It is in another encoding.
  }
  return { base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}
