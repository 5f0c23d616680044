// The dialog that asks for a file's name, and for a new file its kind.

import { find, make, onClick, setText } from "../dom.js";

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {string} verb
 * @property {string} [name]
 * @property {{kind: string, summary: string}[]} [kinds]
 * @property {(name: string, kind: string) => Promise<void>} answer may fail, and is then asked again
 * @property {() => void} after
 */

const dialog = find("naming", HTMLDialogElement);
const field = find("naming-name", HTMLInputElement);
const kindList = find("naming-kinds", HTMLElement);
const refusal = find("naming-refusal", HTMLElement);
/** @type {Question | undefined} */
let question;

/** @param {Question} asked */
export function askName(asked) {
  question = asked;
  const { title, verb, name = "", kinds = [] } = asked;
  setText(find("naming-title", HTMLElement), title);
  setText(find("naming-submit", HTMLElement), verb);
  setText(refusal, "");
  kindList.hidden = kinds.length === 0;
  kindList.replaceChildren(
    ...kinds.map(({ kind, summary }, index) => {
      const radio = Object.assign(make("input"), { type: "radio", name: "kind", value: kind, checked: index === 0 });
      return make("label", "", radio, make("b", "", kind), make("small", "", summary));
    }),
  );
  field.value = name;
  dialog.showModal();
  field.focus();
  field.setSelectionRange(name.lastIndexOf("/") + 1, Math.max(0, name.lastIndexOf(".")));
}

onClick("naming-cancel", () => dialog.close());
kindList.addEventListener("click", ({ detail }) => detail > 0 && setTimeout(() => field.focus()));
dialog.addEventListener("submit", async (event) => {
  event.preventDefault();
  try {
    await question?.answer(field.value, kindList.querySelector(/** @type {"input"} */ (":checked"))?.value ?? "");
    dialog.close();
    question?.after();
  } catch (error) {
    setText(refusal, /** @type {Error} */ (error).message);
    field.focus();
  }
});
