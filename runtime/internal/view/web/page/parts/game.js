// What a script's game adds to the stage: who has the keys, keys to touch, and how the run ended.

/** @import {Scene, Send} from "../types.js" */
import { fill, find, make, setText } from "../dom.js";
import { keyCaption } from "./key-list.js";

const ARROWS = { up: "↑", left: "←", down: "↓", right: "→" };

/**
 * @param {Send} send
 * @returns {(scene: Scene) => void}
 */
export function gamePanel(send) {
  /**
   * @param {string} key
   * @param {string} caption
   */
  function padButton(key, caption) {
    const button = make("button", "", caption);
    button.dataset.key = key;
    button.ariaLabel = keyCaption(key, false);
    // A game cannot wait for the finger to lift. A click that no pointer made is a screen reader's.
    button.addEventListener("pointerdown", () => send({ kind: "key", text: key }));
    button.addEventListener("click", ({ detail }) => detail === 0 && send({ kind: "key", text: key }));
    return button;
  }

  find("arrows", HTMLElement).append(...Object.entries(ARROWS).map(([key, caption]) => padButton(key, caption)));

  return ({ keys, ending = "" }) => {
    find("game-keys", HTMLElement).hidden = !keys;
    document.body.classList.toggle("has-game", Boolean(keys));
    setText(find("key-hint", HTMLElement), keys?.hint ?? "");
    find("arrows", HTMLElement).hidden = Boolean(keys?.onlyClicks);
    const others = keys?.onlyClicks ? [] : (keys?.pad ?? []);
    fill(find("other-keys", HTMLElement), others, () => others.map((key) => padButton(key, keyCaption(key, false))));
    setText(find("ending", HTMLElement), ending);
    document.body.classList.toggle("has-ending", ending !== "");
  };
}
