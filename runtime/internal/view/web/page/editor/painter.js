// Draws the lines that are in sight behind the text area, whose own letters are clear.

import { fill, find, keyedList, make } from "../dom.js";
import { firstIndex, followEdit, Lines } from "./lines.js";

/** @typedef {{start: number, end: number}} Stretch */
/** @typedef {Stretch & {warning: boolean, message: string, fix: string}} Problem */
/** @typedef {{current: number, ran: Set<number>, isWalk: boolean}} Trail the lines of a walk, or of a robot's program */
/** @typedef {{number: number, state: string, pieces: string[][]}} Row whose pieces are each a look and its text */

/** In the order of language/colors.go. */
const COLORS = ["comment", "keyword", "quoted", "constant", "class", "call", "self"];
const LONGEST_COLORED_LINE = 3000;

export class Painter {
  lines = new Lines("");
  /** A start, an end and a colour for each token. @type {number[]} */
  colors = [];
  /** @type {Problem[]} */
  problems = [];
  /** What Find has found, in order. @type {Stretch[]} */
  matches = [];
  /** @type {Stretch | undefined} */
  chosenMatch;
  /** @type {Trail | undefined} */
  trail;

  #area;
  #frame = find("code", HTMLElement);
  #gutter = find("code-gutter", HTMLElement);
  #mirror = find("code-mirror", HTMLElement);
  #ruler = find("code-ruler", HTMLElement);
  #showText = rowList(this.#mirror);
  #showNumbers = rowList(this.#gutter);
  #lineHeight = 20;
  #request = 0;

  /** @param {HTMLTextAreaElement} area */
  constructor(area) {
    this.#area = area;
    area.addEventListener("scroll", () => this.paint());
    let height = 0;
    new ResizeObserver(() => {
      // A message that takes room from the text must not cover the line that is being typed.
      if (this.pointAt(area.selectionStart).y < height && document.activeElement === area) this.keepCursorInSight();
      height = area.clientHeight;
      this.measure();
    }).observe(this.#frame);
  }

  /** Makes a line a whole number of pixels high. Fractions would add up to a gap in a long file. */
  measure() {
    this.#lineHeight = Math.round(1.5 * parseFloat(getComputedStyle(this.#area).fontSize));
    this.#frame.style.setProperty("--row", `${this.#lineHeight}px`);
    this.paint();
  }

  /** Takes in an edit. The marks move with the text until the engine sends new ones. */
  followText() {
    const moved = followEdit(this.lines.text, this.#area.value);
    this.lines = new Lines(this.#area.value);
    this.colors = this.colors.map((number, index) => (index % 3 === 2 ? number : moved(number)));
    this.problems = this.problems.map((problem) => ({ ...problem, start: moved(problem.start), end: moved(problem.end) }));
  }

  /**
   * Where the top of a character is, from the corner of the text area.
   * @param {number} offset
   */
  pointAt(offset) {
    const number = this.lines.numberAt(offset);
    this.#ruler.textContent = this.lines.text.slice(this.lines.line(number).start, offset);
    const height = this.#lineHeight;
    return { x: this.#ruler.offsetWidth - this.#area.scrollLeft, y: (number - 1) * height - this.#area.scrollTop, height };
  }

  /** @param {number} offset */
  reveal(offset) {
    const area = this.#area;
    const { x, y, height } = this.pointAt(offset);
    if (y < 0 || y + 2 * height > area.clientHeight) area.scrollTop += y - area.clientHeight / 3;
    if (x < height || x + height > area.clientWidth) area.scrollLeft += x - area.clientWidth / 2;
    this.paint();
  }

  keepCursorInSight() {
    const area = this.#area;
    const { x, y, height } = this.pointAt(area.selectionStart);
    area.scrollTop += Math.max(0, y + 2 * height - area.clientHeight);
    if (x < 0) area.scrollLeft = 0;
  }

  /** However much changes meanwhile, it paints once for each refresh of the screen. */
  paint() {
    if (!this.#request) this.#request = requestAnimationFrame(() => this.#paintNow());
  }

  #paintNow() {
    this.#request = 0;
    const { scrollTop, scrollLeft, clientHeight, selectionStart } = this.#area;
    const first = Math.max(1, Math.floor(scrollTop / this.#lineHeight));
    const last = Math.min(this.lines.count, first + Math.ceil(clientHeight / this.#lineHeight) + 1);
    const cursorLine = this.lines.numberAt(selectionStart);
    const rows = [];
    for (let number = first; number <= last; number++) {
      const line = this.lines.line(number);
      const problems = this.problems.filter(({ start }) => start >= line.start && start <= line.end);
      const state = [
        number === cursorLine && "cursor",
        this.trail?.ran.has(number) && "ran",
        this.trail?.current === number && "current",
        problems.length > 0 && (problems.every(({ warning }) => warning) ? "warned" : "failed"),
      ].filter(Boolean).join(" ");
      rows.push({ number, state, pieces: this.#pieces(line, problems) });
    }
    this.#showText(rows);
    this.#showNumbers(rows.map(({ number, state }) => ({ number, state, pieces: [["", String(number)]] })));
    this.#gutter.style.marginTop = this.#mirror.style.marginTop = `${(first - 1) * this.#lineHeight - scrollTop}px`;
    this.#mirror.style.textIndent = `${-scrollLeft}px`;
    this.#frame.style.setProperty("--digits", String(Math.max(2, String(this.lines.count).length)));
  }

  /**
   * Cuts a line wherever its look changes.
   * @param {Stretch & {text: string}} line
   * @param {Problem[]} problems
   */
  #pieces({ start, end, text }, problems) {
    if (text.length > LONGEST_COLORED_LINE) return [["", text]];
    const looks = Array(text.length).fill("");
    const add = (/** @type {Stretch} */ stretch, /** @type {string} */ look) => {
      for (let at = Math.max(stretch.start, start); at < Math.min(stretch.end, end); at++) looks[at - start] += ` ${look}`;
    };
    const { colors, matches } = this;
    for (let at = 3 * firstIndex(colors.length / 3, (i) => colors[3 * i + 1] > start); colors[at] < end; at += 3) {
      add({ start: colors[at], end: colors[at + 1] }, `lua-${COLORS[colors[at + 2]]}`);
    }
    for (let at = firstIndex(matches.length, (i) => matches[i].end > start); matches[at]?.start < end; at++) {
      add(matches[at], matches[at] === this.chosenMatch ? "match chosen" : "match");
    }
    for (const problem of problems) add(problem, problem.warning ? "doubt" : "mistake");
    const pieces = [];
    for (let from = 0, to = 1; from < text.length; to++) {
      if (looks[to] === looks[from]) continue;
      pieces.push([looks[from], text.slice(from, to)]);
      from = to;
    }
    return pieces;
  }
}

/**
 * Returns a function that shows rows, and builds only those that have changed.
 * @param {HTMLElement} parent
 * @returns {(rows: Row[]) => void}
 */
function rowList(parent) {
  return keyedList(parent, (row) => String(row.number), () => {
    const element = make("div");
    return {
      element,
      show({ state, pieces }) {
        if (element.className !== state) element.className = state;
        fill(element, pieces, () => pieces.map(([look, text]) => make("span", look, text)));
      },
    };
  });
}
