// The scripts folder and its open files: saving, following the disk, and changing the list of files.

/** @import {DiskFile} from "./buffer.js" */
/** @import {Notice} from "./notice.js" */
import { request } from "../connection.js";
import { Buffer } from "./buffer.js";
import { Drafts } from "./drafts.js";
import { unsavedFiles } from "./unsaved.js";

/**
 * @typedef {object} Folder
 * @property {string} name
 * @property {string} place
 * @property {boolean} builtIn
 * @property {string[]} files
 * @property {string[]} kept
 * @property {{kind: string, summary: string}[]} templates
 */

export class Desk {
  /** @type {Buffer | undefined} */
  open;
  /** What came of the last thing that the user did. @type {Notice | undefined} */
  news;
  isSaving = false;
  /** @type {Map<string, Buffer>} */
  #buffers = new Map();
  #drafts;
  /** @type {Promise<unknown>} */
  #turns = Promise.resolve();
  #onChange;

  /**
   * @param {Folder} folder
   * @param {() => void} onChange
   */
  constructor(folder, onChange) {
    this.folder = folder;
    this.#drafts = new Drafts(folder.place);
    this.#onChange = onChange;
    unsavedFiles.list = () => this.unsaved;
  }

  get buffers() {
    return [...this.#buffers.values()];
  }

  get unsaved() {
    return [...new Set([...this.#drafts.paths(), ...this.buffers.flatMap(({ isUnsaved, path }) => (isUnsaved ? path : []))])];
  }

  /**
   * Finds the file that a message names.
   * @param {string} place text that ends with a file's name
   */
  pathOf(place) {
    const prefix = `${this.folder.name}/`.replace(/^(\.\/+)+/, "").replace(/\/+$/, "/");
    const named = this.folder.files.filter((path) =>
      [prefix + path, path].some((name) => place.endsWith(name) && /(^|[\s"'(])$/.test(place.slice(0, -name.length))),
    );
    return named.sort((a, b) => b.length - a.length).at(0);
  }

  /**
   * Does work after all that was asked before it. A look at the disk that overlapped a save would
   * take the old text for news.
   * @param {() => Promise<void>} work
   */
  #inTurn(work) {
    const done = this.#turns.then(work).finally(this.#onChange);
    this.#turns = done.catch(() => {});
    return done;
  }

  /** @param {string} text */
  #tell(text) {
    if (text) this.news = { text, tone: "notice" };
  }

  /** @param {string} path */
  async #load(path) {
    const buffer = this.#buffers.get(path) ?? new Buffer(path, this.#drafts);
    const news = await buffer.refresh();
    this.folder = await request("folder");
    if (buffer.isGone && !buffer.text) throw new Error(`there is no file ${path}`);
    this.#buffers.set(path, buffer);
    [this.open, this.news] = [buffer, undefined];
    this.#tell(news);
  }

  /** @param {string} path */
  load = (path) => this.#inTurn(() => this.#load(path));

  refresh = () =>
    this.#inTurn(async () => {
      this.folder = await request("folder");
      this.#tell((await this.open?.refresh()) ?? "");
    });

  makeFolder = () =>
    this.#inTurn(async () => {
      await request("make-folder");
      [this.folder, this.news] = [await request("folder"), undefined];
    });

  /**
   * @param {Buffer} buffer
   * @param {DiskFile} [overruled]
   */
  save(buffer, overruled) {
    [this.isSaving, this.news] = [true, undefined];
    this.#onChange();
    return this.#inTurn(async () => this.#tell(await buffer.save(overruled).finally(() => (this.isSaving = false))));
  }

  /** @param {Buffer} buffer */
  giveUp = (buffer) => this.#inTurn(async () => this.#tell(`Your unsaved text is kept as ${await buffer.giveUp()}.`));

  /**
   * Opens the file whose path is the answer to a request.
   * @param {"create" | "add-picture" | "restore"} name
   * @param {object} question
   */
  add = (name, question) =>
    this.#inTurn(async () => {
      const path = await request(name, question);
      if (!this.#buffers.get(path)?.isUnsaved) this.#buffers.delete(path);
      await this.#load(path);
    });

  /**
   * @param {Buffer} buffer
   * @param {string} to
   */
  rename = (buffer, to) =>
    this.#inTurn(async () => {
      const path = await request("rename", { from: buffer.path, to });
      this.#buffers.delete(buffer.path);
      buffer.moveTo(path);
      this.#buffers.set(path, buffer);
      await this.#load(path);
    });

  /**
   * @param {Buffer} buffer
   * @param {(kept: string) => void} undo
   */
  delete = (buffer, undo) =>
    this.#inTurn(async () => {
      const { path, isUnsaved, isGone } = buffer;
      const keptText = isUnsaved || (isGone && !buffer.picture) ? await buffer.giveUp() : "";
      const keptFile = isGone ? "" : await request("delete", { path });
      this.#buffers.delete(path);
      [this.open, this.folder] = [undefined, await request("folder")];
      this.news = { text: `Deleted ${path}.`, tone: "notice", offers: { Undo: () => undo(keptText || keptFile) } };
    });
}
