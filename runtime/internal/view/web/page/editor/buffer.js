// One open file: its text in the page, beside what is known of the disk.

/** @import {Drafts} from "./drafts.js" */
import { request } from "../connection.js";

/** @typedef {{version: string, text: string, picture?: string}} DiskFile whose version is "" if it is not there */

export class Buffer {
  text = "";
  /** In base64. @type {string | undefined} */
  picture;
  /** The file as it was when the text was last the same. A draft may know only its version. */
  #base = { version: "", text: /** @type {string | undefined} */ ("") };
  /** The file on the disk, while both it and the text have changed. @type {DiskFile | undefined} */
  conflict;
  isGone = false;
  /** Set while the browser cannot keep the unsaved text. */
  isAtRisk = false;
  #wasSavedHere = false;
  #hasDraft = false;
  #drafts;

  /**
   * @param {string} path
   * @param {Drafts} drafts
   */
  constructor(path, drafts) {
    this.path = path;
    this.#drafts = drafts;
    const draft = drafts.get(path);
    if (draft) [this.text, this.#base, this.#hasDraft] = [draft.text, { version: draft.version, text: undefined }, true];
  }

  get isUnsaved() {
    return this.text !== this.#base.text;
  }

  get isKept() {
    return this.path.startsWith(".kept/");
  }

  get isEditable() {
    return !this.isKept && !this.picture;
  }

  /** @param {string} text */
  edit(text) {
    this.text = text;
    this.storeDraft();
  }

  /** Leaves alone a draft that another tab has stored, unless this one has its own. */
  storeDraft() {
    if (!this.isUnsaved && !this.#hasDraft) return;
    this.#hasDraft = this.isUnsaved;
    this.isAtRisk = !this.#drafts.set(this.path, this.isUnsaved ? { version: this.#base.version, text: this.text } : null);
  }

  /** @param {DiskFile} file */
  #adopt({ version, text, picture }) {
    [this.#base, this.picture, this.conflict] = [{ version, text }, picture, undefined];
    this.edit(text);
  }

  /**
   * Looks at the disk, and follows it unless there is unsaved text.
   * @returns {Promise<string>} news for the user, or ""
   */
  async refresh() {
    const known = this.conflict?.version ?? (this.#base.text === undefined ? "" : this.#base.version);
    /** @type {DiskFile} */
    let file = await request("read", { path: this.path, version: known });
    this.isGone = file.version === "";
    if (this.isGone) this.conflict = undefined;
    if (this.isGone || (file.version === known && !this.conflict)) return "";
    if (file.version === known && this.conflict) file = this.conflict;

    let news = "";
    if (this.#wasSavedHere && !this.isUnsaved && file.text !== this.text) {
      // The other editor may never have seen that save.
      const kept = await request("keep", { path: this.path, text: this.text });
      news = `This file was changed outside this page. What you saved here is kept as ${kept}.`;
      this.#wasSavedHere = false;
    }
    if (!this.isUnsaved || file.text === this.text) this.#adopt(file);
    else if (file.version !== this.#base.version && file.text !== this.#base.text) this.conflict = file;
    else {
      [this.#base, this.conflict] = [file, undefined];
      this.storeDraft();
    }
    return news;
  }

  /**
   * Saves, or finds a conflict.
   * @param {DiskFile} [overruled] the version that the user has chosen to save over
   * @returns {Promise<string>} news for the user, or ""
   */
  async save(overruled) {
    const { path, text } = this;
    const saved = await request("save", { path, text, version: (overruled ?? this.#base).version, overrules: Boolean(overruled) });
    this.conflict = saved.conflict;
    if (this.conflict) return "";
    [this.#base, this.isGone, this.#wasSavedHere] = [{ version: saved.version, text }, false, true];
    this.storeDraft();
    return saved.note ?? "";
  }

  /**
   * Gives up the unsaved text for the file on the disk.
   * @returns {Promise<string>} where that text is kept
   */
  async giveUp() {
    const file = await request("read", { path: this.path });
    let [text, kept] = ["", ""];
    while (!kept || text !== this.text) { // it may be typed into meanwhile
      text = this.text;
      kept = await request("keep", { path: this.path, text });
    }
    this.#wasSavedHere = false;
    this.#adopt(file);
    return kept;
  }

  /** @param {string} path that the file has been given */
  moveTo(path) {
    this.#drafts.set(this.path, null);
    this.path = path;
    this.storeDraft();
  }
}
