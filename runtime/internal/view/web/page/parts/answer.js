// A scene's input line, with the cards and keypad that can be clicked into it.

/** @import {Card, Input, Send} from "../types.js" */
import { fill, find, make, onClick, setText } from "../dom.js";
import { cardName, drawCard } from "./card-art.js";

/** How keypad keys are lettered. They still add their plain text. @type {Record<string, string | undefined>} */
const KEY_FACES = { "*": "×", "/": "÷", "-": "−" };

export class Answer {
  #form = find("answer-form", HTMLFormElement);
  #field = find("answer", HTMLInputElement);
  #hand = find("cards", HTMLElement);
  /** @type {Card[]} */
  #cards = [];
  /** @type {Input | undefined} */
  #input;
  /** The ID of the last input shown. Text waits for it while a page of help has no input. */
  #inputID = "";
  #lastEntered = "";

  /** @param {Send} send */
  constructor(send) {
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      const text = this.#field.value;
      send({ kind: "submit", text });
      this.#lastEntered = text || this.#lastEntered;
      this.#set("");
    });
    this.#field.addEventListener("keydown", (event) => {
      if (event.key !== "ArrowUp" || this.#field.value !== "") return;
      event.preventDefault();
      this.#set(this.#lastEntered);
    });
    this.#field.addEventListener("input", () => this.#markCards());
    onClick("answer-erase", () => this.#erase());
    onClick("answer-clear", () => this.#set(""));
  }

  /**
   * @param {Input | undefined} input
   * @param {Card[]} cards
   */
  show(input, cards) {
    this.#input = input;
    this.#cards = cards;
    this.#form.hidden = !input;
    if (input) {
      if (input.id !== this.#inputID) this.#field.value = "";
      this.#inputID = input.id;
      setText(find("answer-prompt", HTMLElement), input.prompt);
      const keypad = input.keypad ?? [];
      find("keypad-row", HTMLElement).hidden = keypad.length === 0;
      fill(find("keypad", HTMLElement), keypad, () => keypad.map((text) => this.#keyButton(text)));
    }
    this.#hand.hidden = cards.length === 0;
    this.#hand.style.setProperty("--count", String(cards.length));
    fill(this.#hand, cards, () => cards.map((card, index) => this.#cardButton(card, index)));
    this.#markCards();
  }

  /** @param {string} text */
  #keyButton(text) {
    const button = make("button", text.length === 1 ? "sign" : "", KEY_FACES[text] ?? text);
    button.type = "button";
    button.dataset.key = text;
    button.addEventListener("click", () => this.#insert(text));
    return button;
  }

  /**
   * @param {Card} card
   * @param {number} index
   */
  #cardButton(card, index) {
    const button = make("button", "card", drawCard(card));
    button.setAttribute("aria-label", cardName(card));
    button.style.setProperty("--index", String(index));
    button.addEventListener("click", () => this.#insert(card.token));
    return button;
  }

  /** Lowers the cards that the line already names. */
  #markCards() {
    /** @type {string[]} */
    const words = (this.#input && this.#field.value.toUpperCase().match(/\d+|[A-Z]+/g)) ?? [];
    this.#hand.querySelectorAll("button").forEach((button, index) => {
      const { rank, token } = this.#cards[index];
      const at = words.findIndex((word) => word === token.toUpperCase() || word === rank);
      if (at >= 0) words.splice(at, 1);
      button.classList.toggle("used", at >= 0);
      button.disabled = !this.#input || token === "";
    });
  }

  #selection() {
    const { value, selectionStart, selectionEnd } = this.#field;
    const start = selectionStart ?? value.length;
    return { before: value.slice(0, start), start, end: selectionEnd ?? start };
  }

  /** @param {string} text */
  #insert(text) {
    const { before, start, end } = this.#selection();
    // A 1 and then a 2 must not read as 12.
    const wouldMerge = /\w$/.test(before) && /^\w/.test(text);
    this.#replace(start, end, wouldMerge ? ` ${text}` : text);
  }

  /** Takes back the selection, or else one click's worth of text. */
  #erase() {
    const { before, start, end } = this.#selection();
    const clickable = [...this.#cards.map(({ token }) => token), ...(this.#input?.keypad ?? [])];
    const length = Math.max(1, ...clickable.filter((text) => before.endsWith(text)).map((text) => text.length));
    const from = start < end ? start : before.slice(0, -length).trimEnd().length;
    this.#replace(from, end, "");
  }

  /** @param {string} text */
  #set(text) {
    this.#replace(0, this.#field.value.length, text);
  }

  /**
   * @param {number} start
   * @param {number} end
   * @param {string} text
   */
  #replace(start, end, text) {
    this.#field.setRangeText(text, start, end, "end");
    this.#markCards();
  }
}
