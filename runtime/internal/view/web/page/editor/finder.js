// Find, within the open file. The browser's own cannot scroll the coloured text to a match.

/** @import {Painter} from "./painter.js" */
import { find, onClick, setText } from "../dom.js";

const MOST_MATCHES = 10_000;

export class Finder {
  #bar = find("find-bar", HTMLElement);
  #field = find("find-text", HTMLInputElement);
  #area;
  #painter;

  /**
   * @param {HTMLTextAreaElement} area
   * @param {Painter} painter
   */
  constructor(area, painter) {
    this.#area = area;
    this.#painter = painter;
    onClick("find-open", () => this.open());
    onClick("find-next", () => this.#go(1));
    onClick("find-previous", () => this.#go(-1));
    onClick("find-close", () => this.close());
    this.#field.addEventListener("input", () => {
      this.refresh();
      this.#go(0);
    });
    this.#bar.addEventListener("keydown", (event) => {
      if (event.isComposing) return;
      if (event.key === "Escape") this.close();
      if (event.key === "Enter" && event.target === this.#field) this.#go(event.shiftKey ? -1 : 1);
    });
  }

  open() {
    const selected = this.#area.value.slice(this.#area.selectionStart, this.#area.selectionEnd);
    if (selected && !selected.includes("\n")) this.#field.value = selected;
    this.#bar.hidden = false;
    this.#field.focus();
    this.#field.select();
    this.refresh();
    this.#go(0);
  }

  close() {
    this.#bar.hidden = true;
    this.refresh();
    this.#area.focus();
    this.#painter.paint();
  }

  /** Searches again, for the text has changed. */
  refresh() {
    const wanted = this.#bar.hidden ? "" : this.#field.value;
    const matches = [];
    if (wanted) {
      for (const { index } of this.#area.value.matchAll(new RegExp(wanted.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "giu"))) {
        if (matches.push({ start: index, end: index + wanted.length }) === MOST_MATCHES) break;
      }
    }
    this.#painter.matches = matches;
    setText(find("find-count", HTMLElement), wanted && `${matches.length || "None"} found`);
  }

  /** @param {-1 | 0 | 1} step from the match at the cursor */
  #go(step) {
    const { matches } = this.#painter;
    const cursor = this.#area.selectionStart;
    const ahead = Math.max(0, matches.findIndex(({ start }) => start >= cursor + Math.max(0, step)));
    const match = (this.#painter.chosenMatch = matches.at(ahead + Math.min(0, step)));
    if (match) {
      this.#area.setSelectionRange(match.start, match.end);
      this.#painter.reveal(match.start);
      setText(find("find-count", HTMLElement), `${matches.indexOf(match) + 1} of ${matches.length}`);
    } else this.#painter.paint();
  }
}
