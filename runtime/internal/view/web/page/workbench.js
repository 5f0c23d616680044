// Opens the editor, and the assignment if there is one, once the engine has said what it has.

/** @import {Send} from "./types.js" */
import { Assignment } from "./assignment/assignment.js";
import { request } from "./connection.js";
import { followDivider } from "./editor/divider.js";
import { Editor } from "./editor/editor.js";

/**
 * @param {Send} send
 * @returns {Promise<Editor>}
 */
export async function openWorkbench(send) {
  const [folder, task] = await Promise.all([request("folder"), request("assignment")]);
  const editor = new Editor(folder, send);
  followDivider();
  if (task) {
    const assignment = new Assignment(task, send);
    editor.onSave = () => assignment.saved();
  }
  if (!editor.followAddress() && task) editor.open(task.handIn[0]);
  return editor;
}
