// The prints, notices and errors.

/** @import {Line, LogEntry} from "../types.js" */
import { find, make, onClick } from "../dom.js";
import { withPlaces } from "../editor/places.js";

const MOST_ENTRIES = 500;

export class Log {
  #element = find("log", HTMLElement);
  #nextNumber = 0;
  #followsEnd = true;

  constructor() {
    const element = this.#element;
    const restore = find("restore-log", HTMLElement);
    /** @type {Element[]} */
    let cleared = [];
    onClick("clear-log", () => {
      cleared = [...cleared, ...element.children].slice(-MOST_ENTRIES);
      element.replaceChildren();
      restore.hidden = cleared.length === 0;
    });
    onClick("restore-log", () => {
      element.prepend(...cleared.splice(0));
      restore.hidden = true;
      this.#scroll();
    });
    element.addEventListener("scroll", () => {
      const lastTop = element.lastElementChild?.getBoundingClientRect().top ?? 0;
      this.#followsEnd = lastTop < element.getBoundingClientRect().bottom;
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

  /** @param {(Line & Partial<LogEntry>)[]} lines */
  #append(lines) {
    if (lines.some(({ tone }) => tone === "echo")) this.#followsEnd = true;
    this.#element.append(...lines.slice(-MOST_ENTRIES).map(entryElement));
    for (const { replaces } of lines) {
      if (replaces) this.#element.querySelector(`[data-number="${replaces}"]`)?.remove();
    }
    while (this.#element.childElementCount > MOST_ENTRIES) this.#element.firstElementChild?.remove();
    this.#scroll();
  }

  #scroll() {
    if (!this.#followsEnd) return;
    const element = this.#element;
    element.scrollTop = element.scrollHeight;
    // An error too tall for the panel is read from its first line, which names the place.
    const last = element.lastElementChild;
    if (last?.matches("[data-tone=bad]")) {
      element.scrollTop += Math.min(0, last.getBoundingClientRect().top - element.getBoundingClientRect().top);
    }
  }
}

/** @param {Line & Partial<LogEntry>} line */
function entryElement({ text, tone, number }) {
  const entry = make("div", "entry");
  entry.dataset.number = String(number);
  entry.dataset.tone = tone ?? "plain";
  text = text.replace(/\n$/, "");
  if (tone === "bad" || tone === "warning") entry.append(...diagnosticParts(text));
  else entry.append(...withPlaces(text));
  return entry;
}

/**
 * Splits an error into its prose and the source that it quotes.
 * @param {string} text
 */
export function diagnosticParts(text) {
  return text.split(/((?:^ *\d* \|(?: .*)?$\n?)+)/m).flatMap((part, index) => {
    if (part === "") return [];
    return index % 2 ? sourcePart(part) : make("span", "prose", ...withPlaces(part.replace(/^ {2}/gm, "")));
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
