// The little form that opens beside an action which asks for text.

/** @import {Action} from "../types.js" */
import { find, setText } from "../dom.js";
import { focusHome } from "../focus.js";

const GAP = 6;

const dialog = find("asking", HTMLDialogElement);
const field = find("asked", HTMLInputElement);
/** @type {{button: DOMRect, answer: (text: string) => void} | undefined} */
let question;

/**
 * @param {Action} action
 * @param {HTMLElement} button
 * @param {(text: string) => void} answer is not called if the user backs out
 */
export function ask(action, button, answer) {
  const box = button.getBoundingClientRect();
  question = { button: box, answer };
  setText(find("asking-label", HTMLElement), action.label);
  Object.assign(field, { value: "", placeholder: action.asks });
  dialog.showModal();
  const { offsetWidth: width, offsetHeight: height } = dialog;
  const fitsBelow = box.bottom + height + 2 * GAP < innerHeight;
  dialog.style.left = `${Math.max(GAP, Math.min(box.left, document.body.clientWidth - width - GAP))}px`;
  dialog.style.top = `${Math.max(GAP, fitsBelow ? box.bottom + GAP : box.top - height - GAP)}px`;
}

function submit() {
  dialog.close();
  focusHome();
  question?.answer(field.value);
}

dialog.addEventListener("submit", (event) => {
  event.preventDefault();
  submit();
});

// A press outside the form closes it. On the action's own button it also answers, so a double click needs no typing.
dialog.addEventListener("mousedown", (event) => {
  if (event.target !== dialog || !question) return;
  event.preventDefault();
  const { left, right, top, bottom } = question.button;
  if (event.x >= left && event.x <= right && event.y >= top && event.y <= bottom) submit();
  else dialog.close();
});
