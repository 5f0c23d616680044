// Indenting and commenting. Each edit is made as typing is, so the browser's own undo takes it back.

/** These only guess at the next line's indent. A wrong guess costs a key, and never changes a meaning. */
const OPENS_BLOCK = /(\b(then|do|else|repeat)|\bfunction\b[\w.: ]*\([^()]*\)|[{(])\s*(--.*)?$/;
const CLOSES_BLOCK = /^\s*(end|else|until|[})])$/;
const ONLY_BEGAN_LIKE_A_CLOSER = /^\s*(end\w|until\w|else(?!i$|if$)\w{1,3})$/;

/** @type {(line: string) => string} */
const indentOf = (line) => line.match(/^[ \t]*/)?.[0] ?? "";
/** @type {(line: string) => boolean} */
const opensBlock = (line) => !line.trimStart().startsWith("--") && OPENS_BLOCK.test(line.slice(-500));

export class Edits {
  #area;
  /** The line that was last pulled left for closing a block, in case its word goes on. */
  #pulled = { start: -1, indent: "" };

  /** @param {HTMLTextAreaElement} area */
  constructor(area) {
    this.#area = area;
  }

  /**
   * @param {number} start
   * @param {number} end
   * @param {string} text
   */
  replace(start, end, text) {
    if (this.#area.readOnly || this.#area.value.slice(start, end) === text) return;
    this.#area.focus();
    this.#area.setSelectionRange(start, end);
    // No newer call leaves the edit on the undo stack.
    document.execCommand(text ? "insertText" : "delete", false, text);
  }

  /** One level, as the file has it. */
  get #level() {
    const first = this.#area.value.match(/^(\t| {2,4})\S/m);
    return first?.[1] ?? "  ";
  }

  /** @param {number} offset */
  #lineStart(offset) {
    return offset === 0 ? 0 : this.#area.value.lastIndexOf("\n", offset - 1) + 1;
  }

  newLine() {
    const { value, selectionStart, selectionEnd } = this.#area;
    const before = value.slice(this.#lineStart(selectionStart), selectionStart);
    this.replace(selectionStart, selectionEnd, `\n${indentOf(before)}${opensBlock(before) ? this.#level : ""}`);
  }

  /** Follows a typed character: a line that now closes a block goes one level left. */
  alignCloser() {
    const { value, selectionStart: at } = this.#area;
    const start = this.#lineStart(at);
    const line = value.slice(start, at);
    if (at < value.length && value[at] !== "\n") return;
    if (this.#pulled.start === start && ONLY_BEGAN_LIKE_A_CLOSER.test(line)) {
      this.replace(start, at, this.#pulled.indent + line.trimStart());
      this.#pulled.start = -1;
    } else if (CLOSES_BLOCK.test(line)) {
      const above = value.slice(0, start).trimEnd();
      const previous = above.slice(above.lastIndexOf("\n") + 1);
      const inside = indentOf(previous) + (opensBlock(previous) ? this.#level : "");
      if (indentOf(line) !== inside) return; // the user has placed it
      this.#pulled = { start, indent: inside };
      this.replace(start, at, inside.slice(0, -this.#level.length) + line.trimStart());
    }
  }

  indent() {
    const { selectionStart, selectionEnd } = this.#area;
    const level = this.#level;
    if (selectionStart === selectionEnd) this.replace(selectionStart, selectionEnd, level);
    else this.#changeLines((lines) => lines.map((line) => line && level + line));
  }

  outdent() {
    const oneLevel = new RegExp(`^(\t| {1,${this.#level === "\t" ? 4 : this.#level.length}})`);
    this.#changeLines((lines) => lines.map((line) => line.replace(oneLevel, "")));
  }

  toggleComment() {
    this.#changeLines((lines) => {
      const filled = lines.filter((line) => line.trim());
      if (filled.length === 0) return lines.with(0, `${lines[0]}-- `);
      if (filled.every((line) => line.trimStart().startsWith("--"))) return lines.map((line) => line.replace(/-- ?/, ""));
      const margin = filled.reduce((least, line) => Math.min(least, indentOf(line).length), Infinity);
      return lines.map((line) => (line.trim() ? `${line.slice(0, margin)}-- ${line.slice(margin)}` : line));
    });
  }

  /** @param {(lines: string[]) => string[]} change is given the lines that the selection touches */
  #changeLines(change) {
    const { value, selectionStart, selectionEnd } = this.#area;
    const start = this.#lineStart(selectionStart);
    const end = `${value}\n`.indexOf("\n", Math.max(selectionStart, selectionEnd - 1));
    const text = change(value.slice(start, end).split("\n")).join("\n");
    this.replace(start, end, text);
    const cursor = Math.max(start, selectionStart + text.length - (end - start));
    if (selectionStart === selectionEnd) this.#area.setSelectionRange(cursor, cursor);
    else this.#area.setSelectionRange(start, start + text.length);
  }
}
