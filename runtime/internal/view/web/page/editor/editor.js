// The editor's panel: joins the text area and the list of files to the scripts folder, and to the world.

/** @import {Listing, LogEntry, Scene, Send} from "../types.js" */
/** @import {Buffer, DiskFile} from "./buffer.js" */
/** @import {Folder} from "./desk.js" */
/** @import {Notice} from "./notice.js" */
import { pieceAt } from "../board/cells.js";
import { request } from "../connection.js";
import { find, onClick, setText } from "../dom.js";
import { focusHome } from "../focus.js";
import { Code, commandKey } from "./code.js";
import { Desk } from "./desk.js";
import { FileList } from "./file-list.js";
import { askName } from "./naming.js";
import { showNotices } from "./notice.js";
import { poll } from "./pacing.js";
import { showPicture, toBase64 } from "./pictures.js";
import { onPlace } from "./places.js";

const panel = find("editor", HTMLElement);

export class Editor {
  /** Called after each save that reached the folder. */
  onSave = () => {};
  #desk;
  #code;
  #list;
  /** @type {Listing | undefined} */
  #listing;
  #inspectedClass = "";
  #isLive = true;
  #hash = "";

  /**
   * @param {Folder} folder
   * @param {Send} send
   */
  constructor(folder, send) {
    const desk = (this.#desk = new Desk(folder, () => this.#draw()));
    const onEdit = (/** @type {string} */ text) => {
      desk.open?.edit(text);
      if (desk.news?.tone === "notice") desk.news = undefined;
      this.#draw();
    };
    this.#code = new Code(onEdit, (step) => send({ kind: "do", id: "why-line", step }));
    this.#list = new FileList((path) => this.open(path), () => this.#focus());
    this.#listenToButtons();
    this.#listenToKeys();
    onPlace((place, line) => this.open(desk.pathOf(place) ?? place.split(/\s/).at(-1) ?? "", line));
    addEventListener("hashchange", () => this.followAddress());
    addEventListener("beforeunload", (event) => {
      for (const buffer of desk.buffers) buffer.storeDraft();
      // Terrarium's next start has another address, where these drafts cannot be read.
      if (desk.buffers.some(({ isAtRisk, isUnsaved }) => isAtRisk || (isUnsaved && !this.#isLive))) event.preventDefault();
    });
    poll(async () => {
      if (!panel.hidden) this.#isLive = await desk.refresh().then(() => true, () => false);
    });
    find("toggle-editor", HTMLElement).hidden = false;
  }

  /** @returns {boolean} whether the address names a file, as in #edit=actors/jumper.lua:12 */
  followAddress() {
    const wanted = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get("edit");
    const [, path, line] = wanted?.match(/^(.*?)(?::(\d+))?$/s) ?? [];
    if (path) this.open(path, Number(line ?? 0));
    return Boolean(path);
  }

  /**
   * @param {string} path
   * @param {number} [line]
   */
  async open(path, line) {
    await this.#attempt("That was not opened", () => this.#desk.load(path));
    this.#showPanel(true);
    if (line && this.#desk.open?.path === path) this.#code.goTo(line);
  }

  /**
   * @param {Scene} scene
   * @param {LogEntry[]} entries that are new
   */
  follow({ board, inspector, listing }, entries) {
    this.#offerClass((board && inspector && pieceAt(board, inspector.cell)?.appearance.name) ?? "");
    const path = listing && listing.file !== this.#listing?.file && this.#desk.pathOf(listing.file);
    this.#listing = listing;
    if (path && !panel.hidden && !panel.contains(document.activeElement)) this.#desk.load(path).catch(() => {});
    this.#showTrail();
    for (const { tone, text } of entries) {
      const [, place, line, message] = text.match(/^(.*?\.lua):(\d+): (.*)/) ?? [];
      const { open } = this.#desk;
      if (tone === "good") this.#code.showFailure(undefined);
      if (tone === "bad" && place && open && !open.isUnsaved && this.#desk.pathOf(place) === open.path) {
        this.#code.showFailure({ line: Number(line), message });
      }
    }
  }

  #listenToButtons() {
    const desk = this.#desk;
    const after = () => this.#focus();
    onClick("toggle-editor", () => this.#showPanel(panel.hidden));
    onClick("editor-close", () => this.#showPanel(false));
    onClick("editor-save", () => this.#save());
    onClick("inspector-edit", async () => {
      const place = await request("find-class", { name: this.#inspectedClass });
      if (place) this.open(place.path, place.line);
    });
    onClick("file-new", () => {
      const answer = (/** @type {string} */ name, /** @type {string} */ kind) => desk.add("create", { name, kind });
      this.#withFolder(() => askName({ title: "New file", verb: "Create", kinds: desk.folder.templates, answer, after }));
    });
    onClick("file-rename", () =>
      this.#withOpenFile((open) =>
        askName({ title: "Rename", verb: "Rename", name: open.path, answer: (to) => desk.rename(open, to), after }),
      ),
    );
    onClick("file-delete", () =>
      this.#withOpenFile((open) => this.#act("Not deleted", () => desk.delete(open, (kept) => this.#restore(kept)))),
    );
    const chooser = find("picture-chooser", HTMLInputElement);
    onClick("file-picture", () => this.#withFolder(() => chooser.click()));
    chooser.addEventListener("change", () => {
      const [file] = chooser.files ?? [];
      if (file) this.#act("Not added", async () => desk.add("add-picture", { path: `pictures/${file.name}`, picture: await toBase64(file) }));
      chooser.value = "";
    });
  }

  #listenToKeys() {
    addEventListener("keydown", (event) => {
      const command = panel.hidden || event.shiftKey ? "" : commandKey(event);
      if (command === "s") this.#save();
      else if (command === "p") this.#list.open();
      else if (command === "f" && panel.contains(document.activeElement) && this.#desk.open) this.#code.finder.open();
      else return;
      event.preventDefault();
    }, true);
  }

  /** @param {boolean} shown */
  #showPanel(shown) {
    panel.hidden = !shown;
    document.body.classList.toggle("editing", shown);
    find("toggle-editor", HTMLElement).ariaExpanded = String(shown);
    this.#draw();
    if (shown) this.#focus();
    else focusHome();
  }

  #focus() {
    const { open } = this.#desk;
    if (!open) this.#list.open();
    else {
      this.#list.close();
      if (open.picture) panel.focus();
      else this.#code.focus();
    }
  }

  /**
   * @param {string} failure starts the report if the work fails
   * @param {() => Promise<void>} work
   */
  async #attempt(failure, work) {
    try {
      await work();
      return true;
    } catch (error) {
      this.#desk.news = { text: `${failure}: ${/** @type {Error} */ (error).message}.`, tone: "bad" };
      this.#draw();
      return false;
    }
  }

  /**
   * Attempts what a button asks for. The button may go, so the keyboard returns to the file.
   * @param {string} failure
   * @param {() => Promise<void>} work
   */
  async #act(failure, work) {
    this.#focus();
    const isDone = await this.#attempt(failure, work);
    this.#focus();
    return isDone;
  }

  /** @param {() => void} change is made once there is a folder to change */
  #withFolder(change) {
    if (this.#desk.folder.builtIn) {
      this.#desk.news = this.#folderOffer("warning", change);
      this.#draw();
    } else change();
  }

  /** @param {(open: Buffer) => void} change */
  #withOpenFile(change) {
    this.#withFolder(() => this.#desk.open && change(this.#desk.open));
  }

  /**
   * @param {string} tone
   * @param {() => void} next
   * @returns {Notice}
   */
  #folderOffer(tone, next) {
    const make = async () => (await this.#act("The folder was not made", this.#desk.makeFolder)) && next();
    const text = `These scripts are built in. To change them, make a copy of your own in ${this.#desk.folder.place}.`;
    return { text, tone, offers: { "Make the folder": make } };
  }

  /** @param {DiskFile} [overruled] */
  #save(overruled) {
    if (!this.#desk.open?.isEditable) return;
    if (panel.contains(document.activeElement) && document.activeElement?.matches("button")) this.#focus();
    this.#withOpenFile(async (open) => {
      if ((await this.#attempt("Not saved", () => this.#desk.save(open, overruled))) && !open.conflict) this.onSave();
    });
  }

  /** @param {string} path */
  #restore(path) {
    this.#act("Not restored", () => this.#desk.add("restore", { path }));
  }

  /** @param {string} name */
  async #offerClass(name) {
    if (name === this.#inspectedClass) return;
    this.#inspectedClass = name;
    const place = name && (await request("find-class", { name }).catch(() => null));
    if (name === this.#inspectedClass) find("inspector-edit", HTMLElement).hidden = !place;
  }

  /** Marks the listing's lines, if the text on show is the one that ran. */
  #showTrail() {
    const listing = this.#listing;
    const bare = (/** @type {string} */ text) => text.replace(/\s+|(…|\.\.\.)$/g, "");
    const isOnShow =
      listing && !panel.hidden && this.#desk.open && this.#desk.open.path === this.#desk.pathOf(listing.file) &&
      listing.lines.every(({ number, text }) => bare(this.#code.lines.line(number).text).startsWith(bare(text)));
    document.body.classList.toggle("listing-in-editor", Boolean(isOnShow));
    const ran = new Set(listing?.lines.flatMap((line) => (line.ran ? line.number : [])));
    this.#code.showTrail(isOnShow ? { current: listing.current, ran, isWalk: !listing.live } : undefined);
  }

  /**
   * What holds for as long as the file is in this state.
   * @param {Buffer} open
   * @returns {Notice | undefined}
   */
  #standingNotice(open) {
    if (open.conflict) {
      const offers = {
        "Keep mine": () => this.#save(open.conflict),
        "Take the other": () => this.#act("Nothing was changed", () => this.#desk.giveUp(open)),
      };
      return { text: "Not saved: this file has also changed outside this page. Whichever you choose, a copy of the other is kept.", tone: "warning", offers };
    }
    if (open.isKept) return { text: "This version was deleted or replaced.", tone: "notice", offers: { Restore: () => this.#restore(open.path) } };
    if (open.isGone) return { text: `This file is no longer in the folder.${open.picture ? "" : " Saving writes it again."}`, tone: "warning" };
    if (this.#desk.folder.builtIn && open.isUnsaved && !this.#desk.news) return this.#folderOffer("notice", () => this.#save());
    if (open.isAtRisk) return { text: "This browser cannot keep unsaved text. Save before you leave the page.", tone: "warning" };
    return undefined;
  }

  #draw() {
    const { open, folder, unsaved, news, isSaving } = this.#desk;
    const hasText = Boolean(open && !open.picture);
    find("code", HTMLElement).hidden = find("code-footer", HTMLElement).hidden = find("problems", HTMLElement).hidden = !hasText;
    if (!panel.hidden) this.#code.show(hasText && open ? open.path : "", open?.text ?? "", !open?.isEditable);
    showPicture(open?.path ?? "", open?.picture);
    showNotices([open && this.#standingNotice(open), news].filter((notice) => notice !== undefined));
    this.#list.show({ files: folder.files, kept: folder.kept, unsaved, open: open?.path ?? "" });
    setText(find("editor-path", HTMLElement), open?.path ?? "Files");
    for (const id of ["file-rename", "file-delete"]) find(id, HTMLElement).hidden = !open || open.isKept;
    find("find-open", HTMLElement).hidden = !hasText;

    const needsSave = Boolean(open?.isUnsaved || open?.isGone);
    const button = find("editor-save", HTMLElement);
    button.hidden = !open?.isEditable;
    button.classList.toggle("primary", needsSave);
    setText(find("editor-state", HTMLElement), isSaving ? "Saving" : needsSave ? "Unsaved" : "Saved");
    this.#showTrail();
    const hash = open && !panel.hidden ? `#edit=${encodeURIComponent(open.path).replaceAll("%2F", "/")}` : "";
    if (hash !== this.#hash) history.replaceState(null, "", (this.#hash = hash) || location.pathname);
  }
}
