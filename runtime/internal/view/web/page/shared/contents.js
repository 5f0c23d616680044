// What a shared page carries besides its own code (see share/page.go).

import { find } from "../dom.js";

/** @typedef {{text?: string, base64?: string}} Written a file as JSON: as text if it is UTF-8 */

/**
 * @type {{
 *   settings: {name: string, assignment: boolean},
 *   files: Record<string, Written & {sum: string}>,
 *   sprites: Record<string, any>,
 *   worker: string,
 * }}
 */
export const contents = JSON.parse(find("shared-contents", HTMLScriptElement).text);

export const packedEngine = () => find("shared-engine", HTMLScriptElement).text;

/** @param {Written} written */
export function bytesOf({ text, base64 }) {
  return base64 === undefined ? new TextEncoder().encode(text ?? "") : Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0));
}

/**
 * @param {Uint8Array} bytes
 * @returns {Written}
 */
export function writtenOf(bytes) {
  try {
    return { text: new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes) };
  } catch {
    return { base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
  }
}

/**
 * @param {Uint8Array} [one]
 * @param {Uint8Array} [other]
 */
export function sameBytes(one, other) {
  return one && other ? one.length === other.length && one.every((byte, at) => byte === other[at]) : one === other;
}

/** @type {Map<string, Uint8Array>} the files as the page came, by their paths on the disk of the engine */
export const originals = new Map(Object.entries(contents.files).map(([path, written]) => [path, bytesOf(written)]));
