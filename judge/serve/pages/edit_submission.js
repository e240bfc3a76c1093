// The button that makes an earlier submission the draft.
import { get } from "./api.js";
import { ask } from "./dialogs.js";
import { wouldLose } from "./files.js";
import { actionButton } from "./widgets.js";
/** @import {Files} from "./types.js" */

/**
 * @param {number} id
 * @param {AbortSignal} signal
 * @param {Element} errors
 * @param {{current: () => Files, replace: (files: Files) => void}} draft
 */
export function editSubmissionButton(id, signal, errors, draft) {
  async function edit() {
    const { files } = await get(`submissions/${id}/files`, signal);
    const text = "Your draft for this problem differs from this submission, which takes its place.";
    if (wouldLose(draft.current(), files) && !(await ask("Replace your draft?", text, "Replace"))) {
      return;
    }
    draft.replace(files);
  }
  return actionButton("Edit this submission", errors, edit, { id: "edit" });
}
