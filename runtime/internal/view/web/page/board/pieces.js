// The pieces, each gliding from where it was to where the latest scene has it.

/** @import {Appearance, Piece} from "../types.js" */
/** @import {Lens} from "./camera.js" */
import { drawLabel } from "./labels.js";
import { channels, drawSprite, stamp, turns } from "./sprites.js";

/** @typedef {{row: number, col: number, direction: number, scale: number}} Stance */
/** @typedef {{piece: Piece, from: Stance, leaving: boolean, bitmap?: HTMLCanvasElement}} Move */

/** A piece that goes further than this many cells appears there at once. */
const LONGEST_GLIDE = 8;
/** A cell of fewer pixels shows its piece as a dot. */
const SMALLEST_SPRITE = { few: 6, crowd: 10 };
/** With more pieces in sight than this, they take short cuts: no turning or growing, fewer colours. */
const CROWD = 500;

/** @type {WeakMap<Appearance, Appearance>} */
const roughAppearances = new WeakMap();

export class Pieces {
  /** @type {Piece[]} */
  #pieces = [];
  /** @type {Move[]} */
  #moves = [];
  #start = 0;
  #millis = 0;
  /** What the moves' bitmaps were made for. */
  #bitmapStyle = "";

  /**
   * @param {Piece[]} pieces
   * @param {number} time now
   * @param {number} millis to take over the change
   */
  show(pieces, time, millis) {
    if (pieces === this.#pieces) return;
    const progress = this.#progress(time);
    /** @type {Map<number, Move>} */
    const earlier = new Map();
    if (millis > 0) for (const move of this.#moves) if (!move.leaving) earlier.set(move.piece.id, move);

    const arriving = pieces.map((piece) => {
      const move = earlier.get(piece.id);
      earlier.delete(piece.id);
      const isNear = move && Math.hypot(move.piece.row - piece.row, move.piece.col - piece.col) <= LONGEST_GLIDE;
      const { row, col, direction } = piece;
      return { piece, from: isNear ? stance(move, progress) : { row, col, direction, scale: 0 }, leaving: false };
    });
    const leaving = [...earlier.values()].map((move) => ({ ...move, from: stance(move, progress), leaving: true }));
    this.#moves = leaving.concat(arriving);
    this.#pieces = pieces;
    this.#start = time;
    this.#millis = millis;
  }

  /** @param {number} time */
  #progress(time) {
    const part = this.#millis > 0 ? Math.min(1, Math.max(0, (time - this.#start) / this.#millis)) : 1;
    return part * part * (3 - 2 * part);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Lens} lens
   * @param {number} time
   * @returns {boolean} whether they are still moving
   */
  draw(pen, lens, time) {
    const progress = this.#progress(time);
    const { size, sight } = lens;
    const inSight = this.#moves.filter(
      ({ piece: { row, col } }) =>
        row >= sight.top - LONGEST_GLIDE &&
        row < sight.top + sight.rows + LONGEST_GLIDE &&
        col >= sight.left - LONGEST_GLIDE &&
        col < sight.left + sight.cols + LONGEST_GLIDE,
    );
    const crowded = inSight.length > CROWD;
    // What is left behind, such as a flower, grows under whatever is walking away from it.
    const layer = (/** @type {Move} */ move) => Number(!move.leaving && move.from.scale > 0);
    if (!crowded && progress < 1) inSight.sort((a, b) => layer(a) - layer(b));
    const style = `${size} ${crowded}`;
    if (style !== this.#bitmapStyle) for (const move of this.#moves) move.bitmap = undefined;
    this.#bitmapStyle = style;
    const asDots = size < (crowded ? SMALLEST_SPRITE.crowd : SMALLEST_SPRITE.few);
    const dot = Math.max(size, 2);
    for (const move of inSight) {
      const { row, col, direction, scale } = stance(move, progress);
      const { appearance } = move.piece;
      const x = lens.x + col * size;
      const y = lens.y + row * size;
      if (scale === 0 || (crowded && move.leaving)) continue;
      if (asDots) {
        pen.fillStyle = appearance.color;
        pen.fillRect(x, y, dot, dot);
      } else if (crowded || (scale === 1 && direction === move.piece.direction)) {
        const bitmap = (move.bitmap ??= stampOf(move.piece, size, crowded));
        const margin = (bitmap.width - size) / 2;
        pen.drawImage(bitmap, Math.round(x) - margin, Math.round(y) - margin);
      } else {
        const inset = (size * (1 - scale)) / 2;
        drawSprite(pen, appearance, x + inset, y + inset, size * scale, direction);
      }
    }
    // Labels come last, so that no piece covers a neighbour's.
    for (const move of asDots ? [] : inSight) {
      if (!move.piece.appearance.label || move.leaving) continue;
      const { row, col } = stance(move, progress);
      drawLabel(pen, move.piece.appearance, lens.x + col * size, lens.y + row * size, size);
    }
    return progress < 1;
  }
}

/**
 * @param {Move} move
 * @param {number} progress from 0 to 1
 * @returns {Stance}
 */
function stance({ piece, from, leaving }, progress) {
  const rest = 1 - progress;
  const shorterTurn = ((((from.direction - piece.direction) % 360) + 540) % 360) - 180;
  return {
    row: piece.row + (from.row - piece.row) * rest,
    col: piece.col + (from.col - piece.col) * rest,
    direction: piece.direction + shorterTurn * rest,
    scale: leaving ? from.scale * rest : 1 + (from.scale - 1) * rest,
  };
}

/**
 * @param {Piece} piece
 * @param {number} size
 * @param {boolean} crowded
 */
function stampOf({ appearance, direction }, size, crowded) {
  if (!turns(appearance)) direction = 0;
  if (!crowded) return stamp(appearance, size, direction);
  let rough = roughAppearances.get(appearance);
  if (!rough) roughAppearances.set(appearance, (rough = roughly(appearance)));
  return stamp(rough, size, Math.round(direction / 45) * 45);
}

/**
 * Rounds a colour to one of 216, so that a crowd of all colours can share its stamps.
 * @param {Appearance} appearance
 */
function roughly(appearance) {
  const digits = channels(appearance.color).map((channel) => (Math.round(channel / 51) * 3).toString(16).repeat(2));
  return { ...appearance, color: `#${digits.join("")}` };
}
