// Unsaved text, kept in the browser so that it outlasts a refresh.

import { storagePrefix } from "../connection.js";

/** @typedef {{version: string, text: string}} Draft with the version of the file that it was made from */

/** The number in the key is the version of the stored form. */
const KEY = "draft-1:";

// Storage may be full or forbidden, and then any use of it throws.
export class Drafts {
  #prefix;

  /** @param {string} place tells one scripts folder from another */
  constructor(place) {
    this.#prefix = `${storagePrefix}${KEY}${place}\n`;
  }

  /** @returns {string[]} */
  paths() {
    try {
      return Object.keys(localStorage).flatMap((key) => (key.startsWith(this.#prefix) ? key.slice(this.#prefix.length) : []));
    } catch {
      return [];
    }
  }

  /**
   * @param {string} path
   * @returns {Draft | null}
   */
  get(path) {
    try {
      return JSON.parse(localStorage.getItem(this.#prefix + path) ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * @param {string} path
   * @param {Draft | null} draft
   * @returns {boolean} whether it is kept
   */
  set(path, draft) {
    try {
      if (draft) localStorage.setItem(this.#prefix + path, JSON.stringify(draft));
      else localStorage.removeItem(this.#prefix + path);
      return true;
    } catch {
      return !draft;
    }
  }
}
