// The line to type Lua into, with its history.

/** @import {Send} from "../types.js" */
import { find } from "../dom.js";

const MOST_ROWS = 8;
const MOST_HISTORY = 200;
const HISTORY_KEY = "lua-history";

export class LuaLine {
  #field = find("lua", HTMLTextAreaElement);
  #history = loadHistory();
  /** The entry of the history on show; its length stands for the draft. */
  #position = this.#history.length;
  #draft = "";
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    this.#field.addEventListener("input", () => this.#resize());
    this.#field.addEventListener("keydown", (event) => {
      if (!event.isComposing && !event.shiftKey && this.#press(event.key)) event.preventDefault();
    });
  }

  focus() {
    this.#field.focus();
  }

  /** @param {string} text an entry that did not reach Terrarium */
  giveBack(text) {
    if (this.#field.value === "") this.#set(text);
  }

  /**
   * @param {string} key
   * @returns {boolean} whether the key is used up
   */
  #press(key) {
    const { value, selectionStart, selectionEnd } = this.#field;
    if (key === "Enter") this.#submit();
    else if (key === "ArrowUp" && !value.slice(0, selectionStart).includes("\n")) this.#recall(-1);
    else if (key === "ArrowDown" && !value.slice(selectionEnd).includes("\n")) this.#recall(1);
    else return false;
    return true;
  }

  #submit() {
    const text = this.#field.value;
    if (text.trim() === "") return;
    this.#send({ kind: "lua", text });
    if (this.#history.at(-1) !== text) this.#history = [...this.#history, text].slice(-MOST_HISTORY);
    this.#position = this.#history.length;
    saveHistory(this.#history);
    this.#set("");
  }

  /** @param {number} step */
  #recall(step) {
    const position = this.#position + step;
    if (position < 0 || position > this.#history.length) return;
    if (this.#position === this.#history.length) this.#draft = this.#field.value;
    this.#position = position;
    this.#set(this.#history[position] ?? this.#draft);
  }

  /** @param {string} text */
  #set(text) {
    this.#field.value = text;
    this.#resize();
  }

  #resize() {
    const field = this.#field;
    field.rows = 1;
    while (field.rows < MOST_ROWS && field.scrollHeight > field.clientHeight + 1) field.rows++;
  }
}

// Storage may be full or forbidden. The history then lasts until the page is reloaded.

/** @returns {string[]} */
function loadHistory() {
  try {
    return JSON.parse(sessionStorage.getItem(HISTORY_KEY) ?? "[]");
  } catch {
    return [];
  }
}

/** @param {string[]} entries */
function saveHistory(entries) {
  try {
    sessionStorage.setItem(HISTORY_KEY, JSON.stringify(entries));
  } catch {
    // See above.
  }
}
