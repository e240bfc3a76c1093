// Brings files from the student's computer into the editor.
import { tooLarge } from "./api.js";
import { ask } from "./dialogs.js";
import { fill, make } from "./dom.js";
import { contentOf, isBlank, requiredNames } from "./files.js";
import { button, Failure, showError, toast } from "./widgets.js";
/** @import {Editor} from "./editor.js" */
/** @import {Problem, Visit} from "./types.js" */

/** @param {File} file */
async function entryOf(file) {
  if (/\.(zip|tar|tgz|gz|7z|rar)$/i.test(file.name)) {
    throw new Failure(`"${file.name}" is an archive.`, "Upload the files that are inside it.");
  }
  try {
    return /** @type {const} */ ([file.name, await contentOf(file)]);
  } catch {
    const fix = "If it is a folder, upload the files that are inside it.";
    throw new Failure(`"${file.name}" could not be read.`, fix);
  }
}

/**
 * @param {File[]} chosen
 * @param {Editor} editor
 * @param {Problem} problem
 * @param {number} maxBytes
 */
async function upload(chosen, editor, problem, maxBytes) {
  if (chosen.reduce((sum, file) => sum + file.size, 0) > maxBytes) throw tooLarge(maxBytes);
  const uploaded = Object.fromEntries(await Promise.all(chosen.map(entryOf)));
  const required = requiredNames(problem);
  let kept = Object.entries(editor.files).filter(
    ([name, content]) => !isBlank(content) || required.includes(name),
  );
  const others = kept.map(([name]) => name).filter((name) => !Object.hasOwn(uploaded, name));
  if (others.length && !problem.files.length) {
    const text = `The editor also has ${others.join(", ")}. All its files are submitted together.`;
    const answer = await ask("Keep your other files?", text, "Use only the upload", "Keep them");
    if (!answer) return;
    if (answer !== "Keep them") kept = [];
  }
  editor.replace({ ...Object.fromEntries(kept), ...uploaded }, chosen[0].name);
  const what = chosen.length === 1 ? `${chosen[0].name} is` : `${chosen.length} files are`;
  toast(`${what} in the editor, ready to run or submit.`);
}

/**
 * Adds an Upload button to the editor, and takes files that are dropped anywhere on the page.
 * @param {Editor} editor
 * @param {Problem} problem
 * @param {Visit} visit
 * @param {Element} errors
 */
export function acceptUploads(editor, problem, { me, signal }, errors) {
  /** @param {?FileList | undefined} list */
  function take(list) {
    if (!list?.length) return;
    fill(errors);
    upload([...list], editor, problem, me.max_bytes).catch((error) => showError(errors, error));
  }
  const picker = make("input", { id: "picker", type: "file", multiple: true, hidden: true });
  picker.addEventListener("change", () => {
    take(picker.files);
    picker.value = "";
  });
  editor.addTools(button("Upload", () => picker.click(), { class: "button plain" }), picker);

  /** @param {DragEvent} event */
  function onDrag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    editor.element.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop") take(event.dataTransfer.files);
  }
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, onDrag, { signal, capture: true });
  }
}
