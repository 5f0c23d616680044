// Where the keyboard rests: on the scene's input line if it has one, else on the board.

import { find } from "./dom.js";

const stage = find("stage", HTMLElement);
const homes = [find("typing", HTMLInputElement), find("answer", HTMLInputElement), find("board", HTMLCanvasElement), stage];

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

/**
 * Sends the keyboard home after a click, so that Space runs the world and does not press Step again.
 * After a click anywhere in the console, its home is the Lua line.
 */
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
    if (!usedPointer || !(target instanceof Element) || target.closest(".keeps-keys, .place")) return;
    if (target.closest("#console")) {
      if (getSelection()?.type !== "Range" || target.closest("button")) find("lua", HTMLElement).focus();
    } else if (target.closest("button, summary") === document.activeElement) focusHome();
  });
  addEventListener("change", ({ target }) => {
    if (usedPointer && target instanceof Element && target.matches("select, [type=range]")) focusHome();
  });
}
