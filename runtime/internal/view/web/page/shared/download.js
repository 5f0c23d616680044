import { make } from "../dom.js";

/** A browser may ask where to save before it reads the content. */
const LINK_LIFE_MILLIS = 10 * 60 * 1000;

/**
 * Hands the user a file.
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function download(name, bytes) {
  const link = make("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE_MILLIS);
}
