// The panel about the selected cell: its fields, and what can be done with it.

/** @import {Field, Scene, Send} from "../types.js" */
import { find, keyedList, make, setText } from "../dom.js";
import { actionList } from "./actions.js";

const panel = find("inspector", HTMLElement);

export function focusInspector() {
  (panel.querySelector(/** @type {"button"} */ (".methods button")) ?? panel).focus();
}

/**
 * @param {Send} send
 * @returns {(scene: Scene) => void}
 */
export function inspectorPanel(send) {
  const title = find("inspector-title", HTMLElement);
  const showActions = actionList(find("inspector-actions", HTMLElement), send);
  const showFields = keyedList(find("fields", HTMLElement), (field) => field.name, fieldRow);
  return (scene) => {
    const { inspector } = scene;
    panel.hidden = !inspector;
    setText(title, inspector?.title ?? "");
    showFields(inspector?.fields ?? []);
    showActions(inspector?.actions ?? [], scene);
  };
}

/** @param {Field} field */
function fieldRow({ name }) {
  const swatch = make("span", "swatch");
  const text = make("span");
  return {
    element: make("div", "", make("dt", "", name), make("dd", "", swatch, text)),
    /** @param {Field} field */
    show({ value }) {
      setText(text, value);
      const color = value.match(/^"?(#[0-9a-f]{6})"?$/)?.[1];
      swatch.hidden = !color;
      swatch.style.backgroundColor = color ?? "";
    },
  };
}
