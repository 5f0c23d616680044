// The list of names beside the cursor, with help for the chosen one.

/** @import {Edits} from "./edits.js" */
/** @import {Painter} from "./painter.js" */
import { request } from "../connection.js";
import { find, make } from "../dom.js";
import { oneAtATime } from "./pacing.js";

/** @typedef {{name: string, usage?: string, doc?: string}} Choice */

const ROWS = 6;

export class Completion {
  #popup = find("completion", HTMLElement);
  #list = find("completion-list", HTMLElement);
  #help = find("completion-help", HTMLElement);
  /** @type {Choice[]} */
  #choices = [];
  #chosen = 0;
  /** Enter takes a name only once the user has moved in the list. Until then it starts a line. */
  #browsing = false;
  /** @type {"no" | "offered" | "asked"} */
  #wanted = "no";
  #area;
  #painter;
  #edits;

  /**
   * @param {HTMLTextAreaElement} area
   * @param {Painter} painter
   * @param {Edits} edits
   */
  constructor(area, painter, edits) {
    this.#area = area;
    this.#painter = painter;
    this.#edits = edits;
    for (const event of ["blur", "pointerdown", "wheel", "compositionstart"]) {
      area.addEventListener(event, () => this.close(), { passive: true });
    }
    this.#popup.addEventListener("mousedown", (event) => event.preventDefault()); // the focus stays in the text
  }

  get isOpen() {
    return this.#choices.length > 0;
  }

  /** The word before the cursor, and any dot or colon before that. */
  #typed() {
    const at = this.#area.selectionStart;
    const [, separator = "", word = ""] = this.#area.value.slice(Math.max(0, at - 200), at).match(/([.:]?)(\w*)$/) ?? [];
    return { separator, word, start: at - word.length };
  }

  /** @param {InputEvent} event */
  follow({ inputType, isComposing }) {
    const { separator, word } = this.#typed();
    const isTyping = inputType === "insertText" || (inputType === "deleteContentBackward" && this.#wanted !== "no");
    if (!isTyping || isComposing || (!separator && word.length < (this.#wanted === "asked" ? 1 : 2))) {
      this.close();
      return;
    }
    if (this.#wanted === "no") this.#wanted = "offered";
    // Until the engine answers, Tab must not take a name that no longer fits.
    this.#show(word ? this.#choices.filter(({ name }) => name.toLowerCase().startsWith(word.toLowerCase())) : []);
    this.#lookUp();
  }

  ask() {
    this.#wanted = "asked";
    this.#lookUp();
  }

  #lookUp = oneAtATime(async () => {
    const { value: text, selectionStart: at } = this.#area;
    if (this.#wanted === "no") return;
    /** @type {{word: string, choices: Choice[]}} */
    const { word, choices } = await request("complete", { text, at });
    if (text !== this.#area.value || at !== this.#area.selectionStart) return;
    const isFinished = choices.some(({ name, doc }) => name === word && !doc);
    if (this.#wanted === "asked" || (this.#wanted === "offered" && !isFinished)) this.#show(choices);
    else this.#show([]);
  });

  close() {
    this.#wanted = "no";
    this.#show([]);
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key is used up
   */
  press({ key, shiftKey }) {
    const count = this.#choices.length;
    const isOpen = this.isOpen && !shiftKey;
    if (isOpen && (key === "ArrowDown" || key === "ArrowUp")) {
      this.#chosen = (this.#chosen + (key === "ArrowUp" ? count - 1 : 1)) % count;
      this.#browsing = true;
      this.#draw();
    } else if (isOpen && (key === "Tab" || (key === "Enter" && this.#browsing))) {
      this.#take(this.#choices[this.#chosen]);
    } else {
      if (/^(Arrow|Page|Home|End|Enter|Escape)/.test(key)) this.close();
      return isOpen && key === "Escape";
    }
    return true;
  }

  /** @param {Choice} choice */
  #take({ name }) {
    this.#edits.replace(this.#typed().start, this.#area.selectionStart, name);
    this.close();
  }

  /** @param {Choice[]} choices */
  #show(choices) {
    this.#choices = choices;
    this.#chosen = 0;
    this.#browsing = this.#wanted === "asked";
    this.#draw();
  }

  #draw() {
    const chosen = this.#choices[this.#chosen];
    this.#popup.hidden = !chosen;
    this.#area.removeAttribute("aria-activedescendant");
    if (!chosen) return;
    const first = Math.max(0, this.#chosen - ROWS + 1);
    this.#list.replaceChildren(
      ...this.#choices.slice(first, first + ROWS).map((choice, index) => {
        const row = make("li", "", choice.name);
        Object.assign(row, { id: `choice-${choice.name}`, role: "option", ariaSelected: String(choice === chosen) });
        Object.assign(row, { ariaPosInSet: String(first + index + 1), ariaSetSize: String(this.#choices.length) });
        row.addEventListener("click", () => this.#take(choice));
        return row;
      }),
    );
    this.#area.setAttribute("aria-activedescendant", `choice-${chosen.name}`);
    const count = this.#choices.length > ROWS ? `${this.#chosen + 1} of ${this.#choices.length} · ` : "";
    this.#help.replaceChildren(make("code", "", chosen.usage ?? ""), make("p", "", chosen.doc ?? ""), make("small", "", `${count}Tab takes it`));

    const box = this.#area.getBoundingClientRect();
    const { x, y, height } = this.#painter.pointAt(this.#typed().start);
    const { offsetWidth, offsetHeight, style } = this.#popup;
    const below = box.top + y + height + 8;
    style.left = `${Math.max(0, Math.min(box.left + x - 8, document.body.clientWidth - offsetWidth - 8))}px`;
    style.top = `${below + offsetHeight < innerHeight ? below : Math.max(0, box.top + y - offsetHeight)}px`;
  }
}
