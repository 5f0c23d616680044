// The list of the folder's files, and of the versions that were kept.

import { fill, find, make } from "../dom.js";

/**
 * @typedef {object} Listed
 * @property {string[]} files
 * @property {string[]} kept
 * @property {string[]} unsaved
 * @property {string} open
 */

export class FileList {
  #drawer = find("files", HTMLElement);
  #toggle = find("files-toggle", HTMLElement);
  #filter = find("files-filter", HTMLInputElement);
  #groups = find("file-groups", HTMLElement);
  /** @type {Listed} */
  #listed = { files: [], kept: [], unsaved: [], open: "" };
  /** The folders that the user has opened or shut. @type {Map<string, boolean>} */
  #unfolded = new Map();
  #choose;

  /**
   * @param {(path: string) => void} choose
   * @param {() => void} leave
   */
  constructor(choose, leave) {
    this.#choose = choose;
    this.#toggle.addEventListener("click", () => (this.#drawer.hidden ? this.open() : leave()));
    this.#filter.addEventListener("input", () => this.show(this.#listed));
    this.#drawer.addEventListener("keydown", (event) => {
      if (event.isComposing) return;
      const stops = [this.#filter, ...this.#groups.querySelectorAll("summary, [open] button")];
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (step) /** @type {HTMLElement} */ (stops[stops.findIndex((stop) => stop === event.target) + step])?.focus();
      else if (event.key === "Escape") leave();
      else if (event.key === "Enter" && event.target === this.#filter) this.#groups.querySelector("button")?.click();
      else return;
      event.preventDefault();
    });
  }

  open() {
    this.#drawer.hidden = false;
    this.#toggle.ariaExpanded = "true";
    this.#filter.focus();
    this.#groups.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  close() {
    this.#drawer.hidden = true;
    this.#toggle.ariaExpanded = "false";
    this.#filter.value = "";
    this.show(this.#listed);
  }

  /** @param {Listed} listed */
  show(listed) {
    this.#listed = listed;
    const wanted = this.#filter.value.trim().toLowerCase();
    fill(this.#groups, [listed, wanted], () => {
      /** @type {Map<string, string[]>} */
      const folders = new Map();
      for (const path of [...[...new Set([...listed.files, ...listed.unsaved])].sort(), ...listed.kept]) {
        const folder = listed.kept.includes(path) ? ".kept/" : path.slice(0, path.lastIndexOf("/") + 1);
        if (path.toLowerCase().includes(wanted)) folders.set(folder, [...(folders.get(folder) ?? []), path]);
      }
      if (folders.size === 0) return [make("p", "", wanted ? "No file has that in its name." : "There are no scripts yet. Press New.")];
      return [...folders].map(([folder, paths]) => this.#group(folder, paths, Boolean(wanted)));
    });
  }

  /**
   * @param {string} folder with its final slash
   * @param {string[]} paths
   * @param {boolean} isFiltered
   */
  #group(folder, paths, isFiltered) {
    const caption = { "": "Scripts", ".kept/": "Deleted and replaced" }[folder] ?? folder.slice(0, -1);
    const summary = make("summary", "", caption);
    const group = make("details", "", summary, make("div", "", ...paths.map((path) => this.#button(path, folder))));
    group.open = isFiltered || (this.#unfolded.get(folder) ?? folder !== ".kept/");
    summary.addEventListener("click", () => this.#unfolded.set(folder, !group.open));
    return group;
  }

  /**
   * @param {string} path
   * @param {string} folder
   */
  #button(path, folder) {
    const button = make("button", "", path.slice(folder.length));
    if (this.#listed.unsaved.includes(path)) button.append(make("small", "", "unsaved"));
    if (path === this.#listed.open) button.ariaCurrent = "true";
    button.title = path;
    button.addEventListener("click", () => this.#choose(path));
    return button;
  }
}
