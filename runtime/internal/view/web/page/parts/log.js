// The prints, notices and errors.

/** @import {Line, LogEntry} from "../types.js" */
import { find, make, onClick } from "../dom.js";

const MOST_ENTRIES = 500;

export class Log {
  #element = find("log", HTMLElement);
  #nextNumber = 0;
  #followsEnd = true;

  constructor() {
    const element = this.#element;
    onClick("clear-log", () => element.replaceChildren());
    element.addEventListener("scroll", () => {
      this.#followsEnd = element.scrollHeight - element.scrollTop - element.clientHeight < 24;
    });
    new ResizeObserver(() => this.#scroll()).observe(element);
  }

  /**
   * Adds the entries that it has not seen; a new connection repeats some.
   * @param {LogEntry[]} entries
   * @returns {LogEntry[]} those added
   */
  add(entries) {
    const fresh = entries.filter(({ number }) => number >= this.#nextNumber);
    if (fresh.length === 0) return fresh;
    this.#nextNumber = fresh[fresh.length - 1].number + 1;
    this.#append(fresh);
    return fresh;
  }

  /** @param {string} text the page's own complaint */
  warn(text) {
    if (this.#element.lastElementChild?.textContent !== text) this.#append([{ text, tone: "warning" }]);
  }

  /** @param {Line[]} lines */
  #append(lines) {
    if (lines.some(({ tone }) => tone === "echo")) this.#followsEnd = true;
    this.#element.append(...lines.slice(-MOST_ENTRIES).map(entryElement));
    while (this.#element.childElementCount > MOST_ENTRIES) this.#element.firstElementChild?.remove();
    this.#scroll();
  }

  #scroll() {
    if (this.#followsEnd) this.#element.scrollTop = this.#element.scrollHeight;
  }
}

/** @param {Line} line */
function entryElement({ text, tone }) {
  const entry = make("div", "entry");
  entry.dataset.tone = tone ?? "plain";
  text = text.replace(/\n$/, "");
  if (tone === "bad" || tone === "warning") entry.append(...diagnosticParts(text));
  else entry.append(text);
  return entry;
}

/**
 * Splits an error into its prose and the source that it quotes.
 * @param {string} text
 */
function diagnosticParts(text) {
  return text.split(/((?:^ *\d* \|(?: .*)?$\n?)+)/m).flatMap((part, index) => {
    if (part === "") return [];
    return index % 2 ? sourcePart(part) : make("span", "prose", part.replace(/^ {2}/gm, ""));
  });
}

/**
 * Turns a row of carets into a highlight, which lets a long line wrap in the narrow panel.
 * @param {string} quoted
 */
function sourcePart(quoted) {
  const [, number, code, indent, carets] = quoted.match(/^ *(\d+) \| (.*)\n *\| ( *)(\^+)\n?$/) ?? [];
  const [start, end] = carets ? [indent.length, indent.length + carets.length] : [0, 0];
  // Carets count columns, which only in ASCII are characters.
  if (!carets || !/^[ -~]*$/.test(code.slice(0, end))) return make("span", "source", quoted);
  const culprit = make("mark", "", code.slice(start, end) || " ");
  const line = make("code", "", code.slice(0, start), culprit, code.slice(end));
  return make("span", "source marked", make("small", "", number), line);
}
