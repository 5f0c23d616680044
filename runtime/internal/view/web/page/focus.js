// Where the keyboard rests: on the scene's input line if it has one, else on the board.

import { find } from "./dom.js";

const stage = find("stage", HTMLElement);
const homes = [find("answer", HTMLInputElement), find("board", HTMLCanvasElement), stage];

export function focusHome() {
  homes.find((element) => element.offsetParent !== null || element === stage)?.focus({ preventScroll: true });
}

/** Gives the keyboard a home if it has none, as when the focused button has just gone away. */
export function adoptLostFocus() {
  const focused = document.activeElement;
  const lost = focused === document.body || focused === stage || focused?.closest("[hidden], :disabled");
  // Moving the focus would drop text that the user has selected to copy.
  if (lost && getSelection()?.type !== "Range") focusHome();
}

/** Sends the keyboard home after a click, so that Space runs the world and does not press Step again. */
export function watchFocus() {
  let usedPointer = false;
  addEventListener("pointerdown", () => {
    usedPointer = true;
    document.body.classList.remove("tabbing");
  });
  addEventListener("keydown", ({ key }) => {
    usedPointer = false;
    if (key === "Tab") document.body.classList.add("tabbing");
  });
  addEventListener("click", ({ target }) => {
    if (usedPointer && target instanceof Element && target.closest("button") === document.activeElement) focusHome();
  });
  addEventListener("change", ({ target }) => {
    if (usedPointer && target instanceof Element && target.matches("select, [type=range]")) focusHome();
  });
}
