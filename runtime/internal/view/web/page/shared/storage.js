// The files of a shared page, for as long as its tab is open.

import { originals } from "./contents.js";

export const storagePrefix = `terrarium:${location.pathname}:`;

/** The files as they are now. The engine's disk is a copy, so its death loses none of them. */
export const files = new Map(originals);

/**
 * Notes a file's new content, or its removal.
 * @param {string} path
 * @param {Uint8Array} [bytes]
 */
export function keep(path, bytes) {
  if (bytes) files.set(path, bytes);
  else files.delete(path);
}
