// Puts scenes together from the server's updates, which carry only what changed (see update.go).

/** @import {Appearance, LogEntry, Piece, Scene} from "./types.js" */
/** @import {SentPicture} from "./board/pictures.js" */
import { keepPicture } from "./board/pictures.js";

/**
 * @typedef {object} Update
 * @property {Scene} [scene] without its board's pieces, cells and light
 * @property {{appearances: Appearance[], numbers: number[]}} [pieces]
 * @property {string | null} [cells] in base64
 * @property {string | null} [light] in base64
 * @property {LogEntry[]} [log]
 * @property {SentPicture[]} [pictures] that the pieces are the first to wear
 */

/** Follows one connection. A part that has not changed stays the same object from scene to scene. */
export class SceneBuilder {
  /** @type {Scene} */
  #outline = { title: "" };
  /** @type {Piece[]} */
  #pieces = [];
  #cells = new Uint8Array();
  #light = new Uint8Array();

  /**
   * @param {Update} update
   * @returns {Scene}
   */
  apply(update) {
    if (update.scene) this.#outline = update.scene;
    for (const shading of update.scene?.board?.shadings ?? []) shading.levels = decode(String(shading.levels ?? ""));
    for (const picture of update.pictures ?? []) keepPicture(picture, decode(picture.pixels));
    if (update.pieces) this.#pieces = unpack(update.pieces);
    if (update.cells !== undefined) this.#cells = decode(update.cells);
    if (update.light !== undefined) this.#light = decode(update.light);

    const { board } = this.#outline;
    if (!board) return this.#outline;
    const terrain = board.terrain && { tiles: board.terrain.tiles ?? [], cells: this.#cells, light: this.#light };
    return { ...this.#outline, board: { ...board, terrain, pieces: this.#pieces } };
  }
}

/** @param {NonNullable<Update["pieces"]>} packed */
function unpack({ appearances, numbers }) {
  /** @type {Piece[]} */
  const pieces = [];
  for (let at = 0; at < numbers.length; at += 5) {
    pieces.push({
      id: numbers[at],
      row: numbers[at + 1],
      col: numbers[at + 2],
      direction: numbers[at + 3],
      appearance: appearances[numbers[at + 4]],
    });
  }
  return pieces;
}

/** @param {string | null} base64 */
export function decode(base64) {
  const text = atob(base64 ?? "");
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
