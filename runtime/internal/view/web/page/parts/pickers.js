// A scene's pickers, as the browser's own drop-down lists.

/** @import {Picker, Send} from "../types.js" */
import { fill, find, keyedList, make, setText } from "../dom.js";

/**
 * @param {Send} send
 * @returns {(pickers: Picker[]) => void}
 */
export function pickerList(send) {
  return keyedList(
    find("pickers", HTMLElement),
    (picker) => picker.id,
    (picker) => {
      const caption = make("span");
      const select = make("select");
      select.dataset.picker = picker.id;
      select.addEventListener("change", () => send({ kind: "do", id: picker.id, text: select.value }));
      // If the choice was refused, no frame comes to say so.
      select.addEventListener("blur", () => setTimeout(() => (select.value = picker.chosen), 500));
      return {
        element: make("label", "picker", caption, select),
        show(latest) {
          picker = latest;
          setText(caption, picker.label);
          fill(select, picker, () => options(picker));
        },
      };
    },
  );
}

/** @param {Picker} picker */
function options(picker) {
  const names = picker.options ?? [];
  /** @type {HTMLElement[]} */
  const listed = [];
  names.forEach((name, index) => {
    const option = new Option(name, name, false, name === picker.chosen);
    const label = picker.groups?.[index];
    if (label && label !== picker.groups?.[index - 1]) listed.push(Object.assign(make("optgroup"), { label }));
    if (label) listed.at(-1)?.append(option);
    else listed.push(option);
  });
  if (names.includes(picker.chosen)) return listed;
  const unlisted = new Option(picker.chosen || "Choose…", picker.chosen, false, true);
  unlisted.disabled = true;
  return [unlisted, ...listed];
}
