// A real text field for text that a scene gathers key by key, so that input methods and pasting work.
// Each edit is sent as the keys that would make it. Keys pressed just before the field appears
// arrive in the same way, so none is lost.

/** @import {Field, Send} from "../types.js" */
import { find, setText } from "../dom.js";

/** After this long without an edit, the field shows what the scene has accepted. */
const SETTLE_MILLIS = 400;

/**
 * @param {Send} send
 * @returns {(typing: Field | undefined) => void}
 */
export function typingField(send) {
  const form = find("typing-form", HTMLFormElement);
  const field = find("typing", HTMLInputElement);
  /** @type {Field | undefined} */
  let typing;
  let sent = "";
  let composing = false;
  let settling = 0;

  function draw() {
    form.hidden = !typing;
    setText(find("typing-label", HTMLElement), typing?.name ?? "");
    if (typing && (composing || settling)) return;
    sent = typing?.value ?? "";
    if (field.value !== sent) field.value = sent;
  }

  function sendEdit() {
    if (composing) return;
    const [before, after] = [[...sent], [...field.value]];
    let shared = 0;
    while (shared < before.length && before[shared] === after[shared]) shared++;
    const keys = [...before.slice(shared).map(() => "backspace"), ...after.slice(shared)];
    for (const text of keys) send({ kind: "key", text });
    sent = field.value;
    clearTimeout(settling);
    settling = setTimeout(() => {
      settling = 0;
      draw();
    }, SETTLE_MILLIS);
  }

  field.addEventListener("input", sendEdit);
  field.addEventListener("compositionstart", () => (composing = true));
  field.addEventListener("compositionend", () => {
    composing = false;
    sendEdit();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send({ kind: "key", text: "enter" });
  });

  return (latest) => {
    const isNew = latest && latest.name !== typing?.name;
    typing = latest;
    if (isNew) sent = field.value = latest.value;
    draw();
    if (isNew) field.focus();
  };
}
