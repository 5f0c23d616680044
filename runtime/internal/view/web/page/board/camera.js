// Which part of the board is in sight. Positions are in cells, and sizes in CSS pixels.

/** @import {Area, Cell} from "../types.js" */

/** @typedef {{x: number, y: number, size: number}} Pose the point in the middle, and a cell's size */

/**
 * The camera at one instant, in the canvas's own pixels.
 * @typedef {object} Lens
 * @property {number} width
 * @property {number} height
 * @property {number} unit pixels to one rem, for lines and lettering
 * @property {number} size of a cell
 * @property {number} x of the left edge of column 0
 * @property {number} y of the top edge of row 0
 * @property {Area} sight the cells that show, whether or not the board has them
 */

const LARGEST_CELL = 240;
const GLIDE_MILLIS = 70;

export class Camera {
  width = 1;
  height = 1;
  smallestCell = 2;
  /** Where it is going. @type {Pose} */
  goal = { x: 0, y: 0, size: 40 };
  /** @type {Pose} */
  #now = { ...this.goal };

  /**
   * @param {Area} area
   * @param {number} margin in pixels, on each side
   * @param {number} largestCell
   * @returns {Pose} one that shows all of area
   */
  framing({ top, left, rows, cols }, margin, largestCell) {
    const room = (/** @type {number} */ length) => Math.max(length - 2 * margin, length / 2);
    const size = Math.min(room(this.width) / cols, room(this.height) / rows, largestCell);
    return { x: left + cols / 2, y: top + rows / 2, size };
  }

  /** Skips what remains of the glide. */
  arrive() {
    this.#now = { ...this.goal };
  }

  /**
   * @param {number} millis since the last call
   * @returns {boolean} whether it is still on its way
   */
  advance(millis) {
    const now = this.#now;
    const { x, y, size } = this.goal;
    const part = 1 - Math.exp(-millis / GLIDE_MILLIS);
    now.x += (x - now.x) * part;
    now.y += (y - now.y) * part;
    now.size += (size - now.size) * part;
    const pixelsToGo = Math.hypot(x - now.x, y - now.y) * size + Math.abs(now.size / size - 1) * this.width;
    // A long flight would be a blur.
    if (pixelsToGo > 0.5 && pixelsToGo < 100 * this.width) return true;
    this.arrive();
    return false;
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  pan(right, down) {
    this.goal.x += right / this.goal.size;
    this.goal.y += down / this.goal.size;
  }

  /**
   * Zooms, keeping what is under a point of the canvas where it is.
   * @param {number} factor
   */
  zoom(factor, x = this.width / 2, y = this.height / 2) {
    const size = clamp(this.goal.size * factor, this.smallestCell, LARGEST_CELL);
    const [right, down] = [x - this.width / 2, y - this.height / 2];
    this.pan(right, down);
    this.goal.size = size;
    this.pan(-right, -down);
  }

  /** @param {Area} area that the middle must not leave */
  confine({ top, left, rows, cols }) {
    this.goal.x = clamp(this.goal.x, left, left + cols);
    this.goal.y = clamp(this.goal.y, top, top + rows);
  }

  /**
   * Moves no more than it must to bring a cell within the middle part of the canvas. It stays put
   * in a direction in which it shows the whole board.
   * @param {Cell} cell
   * @param {number} part from 0 to 1
   * @param {Area & {unbounded?: boolean}} board
   */
  reveal({ row, col }, part, { top, left, rows, cols, unbounded }) {
    const { goal } = this;
    /** @type {(middle: number, pixels: number, at: number, start: number, count: number) => number} */
    const along = (middle, pixels, at, start, count) => {
      const half = pixels / 2 / goal.size;
      const showsAll = !unbounded && middle - half <= start && start + count <= middle + half;
      const slack = Math.max(0, half * part - 0.5);
      return showsAll ? middle : clamp(middle, at + 0.5 - slack, at + 0.5 + slack);
    };
    goal.x = along(goal.x, this.width, col, left, cols);
    goal.y = along(goal.y, this.height, row, top, rows);
  }

  /** @param {Area} area */
  shows({ top, left, rows, cols }) {
    const { x, y, size } = this.goal;
    const [across, down] = [this.width / 2 / size, this.height / 2 / size];
    return x - across <= left && left + cols <= x + across && y - down <= top && top + rows <= y + down;
  }

  /**
   * @param {number} ratio canvas pixels to a CSS pixel
   * @param {number} rem in CSS pixels
   * @returns {Lens}
   */
  lens(ratio, rem) {
    const [width, height] = [Math.round(this.width * ratio), Math.round(this.height * ratio)];
    // Whole pixels keep sprites crisp and leave no seams between tiles.
    const exact = this.#now.size * ratio;
    const size = exact >= 6 ? Math.floor(exact + 1e-6) : exact;
    const x = Math.round(width / 2 - this.#now.x * size);
    const y = Math.round(height / 2 - this.#now.y * size);
    const [left, top] = [Math.floor(-x / size), Math.floor(-y / size)];
    const sight = { top, left, rows: Math.ceil((height - y) / size) - top, cols: Math.ceil((width - x) / size) - left };
    return { width, height, unit: rem * ratio, size, x, y, sight };
  }
}

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
