// The text area, with its keys, colours and marked mistakes. It knows nothing of saving.

/** @import {Problem, Trail} from "./painter.js" */
import { request } from "../connection.js";
import { fill, find, make, setText } from "../dom.js";
import { Completion } from "./completion.js";
import { Edits } from "./edits.js";
import { Finder } from "./finder.js";
import { followEdit } from "./lines.js";
import { oneAtATime } from "./pacing.js";
import { Painter } from "./painter.js";

/** Nobody wants to hear of a missing `end` in the middle of a word. */
const PAUSE_MILLIS = 700;

/**
 * The key that is pressed with Ctrl or Command, or "". AltGr arrives as Ctrl and Alt.
 * @param {KeyboardEvent} event
 */
export function commandKey({ ctrlKey, metaKey, altKey, key, code }) {
  if (!(ctrlKey || metaKey) || altKey) return "";
  return (/^[ -~]/.test(key) ? key : code.replace("Key", "")).toLowerCase();
}

export class Code {
  #area = find("code-text", HTMLTextAreaElement);
  #painter = new Painter(this.#area);
  #edits = new Edits(this.#area);
  #completion = new Completion(this.#area, this.#painter, this.#edits);
  finder = new Finder(this.#area, this.#painter);
  #path = "";
  #pause = 0;
  /** Tab moves on to the next control after Escape, and for someone who has only just tabbed in. */
  #tabLeaves = false;
  /** @type {Map<string, {start: number, end: number, top: number}>} */
  #leftAt = new Map();
  /** @type {Problem[]} */
  #failures = [];

  /**
   * @param {(text: string) => void} onEdit
   * @param {(line: number) => void} onLineClick
   */
  constructor(onEdit, onLineClick) {
    const area = this.#area;
    area.addEventListener("input", (event) => {
      this.#failures = [];
      this.#changed(PAUSE_MILLIS);
      onEdit(area.value);
      if (!(event instanceof InputEvent)) return;
      this.#completion.follow(event);
      // A browser refuses an edit while it is still reporting another.
      if (event.inputType === "insertText" && event.data?.length === 1) queueMicrotask(() => this.#edits.alignCloser());
    });
    area.addEventListener("keydown", (event) => {
      if (!event.isComposing && event.keyCode !== 229 && this.#press(event)) event.preventDefault();
    });
    area.addEventListener("blur", () => this.#letTabLeave(true));
    area.addEventListener("pointerdown", () => this.#letTabLeave(false));
    // An input method underlines the text area's own letters, so those must show.
    area.addEventListener("compositionstart", () => area.parentElement?.classList.add("composing"));
    area.addEventListener("compositionend", () => area.parentElement?.classList.remove("composing"));
    document.addEventListener("selectionchange", () => this.#showCursor());
    find("code-gutter", HTMLElement).addEventListener("click", ({ target }) => {
      const line = Number(target instanceof Element && target.closest(".gutter > div")?.textContent);
      if (line && this.#painter.trail?.isWalk) onLineClick(line);
      else if (line) this.goTo(line);
    });
  }

  get hasFocus() {
    return document.activeElement === this.#area;
  }

  get lines() {
    return this.#painter.lines;
  }

  focus() {
    this.#area.focus();
    this.#letTabLeave(false);
  }

  /**
   * Shows a file, or a new version of the one on show.
   * @param {string} path
   * @param {string} text
   * @param {boolean} readOnly
   */
  show(path, text, readOnly) {
    const area = this.#area;
    if (path === this.#path && text === area.value) return;
    const moved = path === this.#path ? followEdit(area.value, text) : (/** @type {number} */ offset) => offset;
    this.#leftAt.set(this.#path, { start: moved(area.selectionStart), end: moved(area.selectionEnd), top: area.scrollTop });
    if (path !== this.#path) Object.assign(this.#painter, { colors: [], problems: [], trail: undefined });
    this.#path = path;
    this.#failures = [];
    Object.assign(area, { value: text, readOnly, ariaLabel: path });
    const { start, end, top } = this.#leftAt.get(path) ?? { start: 0, end: 0, top: 0 };
    area.setSelectionRange(start, end);
    area.scrollTo(0, top);
    this.#completion.close();
    this.#changed(0);
    this.#painter.measure();
    this.#showProblems(this.#painter.problems);
  }

  /** @param {number} line */
  goTo(line) {
    const { start, text } = this.lines.line(line);
    this.#putCursor(start + text.length - text.trimStart().length);
  }

  /** @param {Trail | undefined} trail */
  showTrail(trail) {
    const hasMoved = trail?.current && trail.current !== this.#painter.trail?.current;
    if (!trail && !this.#painter.trail) return;
    this.#painter.trail = trail;
    if (hasMoved && !this.hasFocus) this.#painter.reveal(this.lines.line(trail.current).start);
    else this.#painter.paint();
  }

  /**
   * Marks an error of the running script until the next edit.
   * @param {{line: number, message: string} | undefined} failure
   */
  showFailure(failure) {
    const { end, text } = this.lines.line(failure?.line ?? 0);
    this.#failures = failure ? [{ start: end - text.trimStart().length, end, warning: false, message: failure.message, fix: "" }] : [];
    this.#fetchProblems();
  }

  /** @param {number} offset */
  #putCursor(offset) {
    this.#area.setSelectionRange(offset, offset);
    this.focus();
    this.#painter.reveal(offset);
  }

  /** @param {boolean} leaves */
  #letTabLeave(leaves) {
    this.#tabLeaves = leaves;
    setText(find("code-hint", HTMLElement), leaves && this.hasFocus ? "Tab now leaves the editor" : "Esc, then Tab, leaves the editor");
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key is used up
   */
  #press(event) {
    const { key, shiftKey } = event;
    const command = commandKey(event);
    if (key === "Shift" || (key === "Tab" && (this.#tabLeaves || this.#area.readOnly))) return false;
    if (!command && this.#completion.press(event)) return true;
    this.#letTabLeave(key === "Escape");
    if (command === "/") this.#edits.toggleComment();
    else if (command === " ") this.#completion.ask();
    else if (command || event.altKey) return false;
    else if (key === "Tab" && shiftKey) this.#edits.outdent();
    else if (key === "Tab") this.#edits.indent();
    else if (key === "Enter") {
      this.#edits.newLine();
      this.#painter.keepCursorInSight(); // Chromium does not scroll to an edit that a script makes
    } else return false;
    return true;
  }

  /** @param {number} pauseMillis before the mistakes are looked for */
  #changed(pauseMillis) {
    this.#painter.followText();
    this.finder.refresh();
    this.#showCursor();
    this.#fetchColors();
    this.#awaitPause(pauseMillis);
  }

  /** @param {number} millis */
  #awaitPause(millis) {
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => (this.#completion.isOpen ? this.#awaitPause(PAUSE_MILLIS) : this.#fetchProblems()), millis);
  }

  #showCursor() {
    setText(find("code-line", HTMLElement), `Line ${this.lines.numberAt(this.#area.selectionStart)}`);
    this.#painter.paint();
  }

  #fetchColors = oneAtATime(async () => {
    const text = this.#area.value;
    const colors = await request("colors", { text });
    if (text !== this.#area.value) return;
    this.#painter.colors = colors;
    this.#painter.paint();
  });

  #fetchProblems = oneAtATime(async () => {
    const [path, text] = [this.#path, this.#area.value];
    /** @type {Problem[]} */
    const found = this.#area.readOnly ? [] : await request("problems", { path, text });
    if (text !== this.#area.value) return;
    const isNews = (/** @type {Problem} */ failure) => !found.some(({ start }) => start >= failure.start && start <= failure.end);
    this.#showProblems([...this.#failures.filter(isNews), ...found]);
  });

  /** @param {Problem[]} problems */
  #showProblems(problems) {
    this.#painter.problems = problems;
    this.#painter.paint();
    const rows = problems.map(({ start, warning, message, fix }) => ({ line: this.lines.numberAt(start), warning, message, fix }));
    fill(find("problems", HTMLElement), rows, () =>
      rows.map(({ line, warning, message, fix }, index) => {
        const button = make("button", "", make("b", "", `Line ${line}: ${message}`), make("span", "", fix));
        button.dataset.tone = warning ? "warning" : "bad";
        button.addEventListener("click", () => this.#putCursor(this.#painter.problems[index].start));
        return button;
      }),
    );
  }
}
