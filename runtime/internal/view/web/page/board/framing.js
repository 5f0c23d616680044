// Aims the camera: at the whole board until the user takes over, and at the board's focus.

/** @import {Area, Board} from "../types.js" */
/** @import {Camera} from "./camera.js" */
import { areaAround, sameCell } from "./cells.js";

// Sizes are in rem.
const MARGIN = { plain: 1.6, terrain: 0.6 };
/** How far plain ground sits off centre, to make room for its row and column numbers. */
const RULER_SHIFT = 0.7;
const LARGEST_FITTED_CELL = { bounded: 7, unbounded: 3.5 };
/** A board with a focus opens close to it, if showing all would leave cells smaller than this. */
const SMALLEST_FITTED_CELL = { plain: 0.6, terrain: 1.4 };
const CLOSE_UP_CELL = 2;

export class Framing {
  #camera;
  /** @type {Board | undefined} */
  #board;
  /** @type {"opening" | "whole" | "free"} */
  #mode = "opening";

  /** @param {Camera} camera */
  constructor(camera) {
    this.#camera = camera;
  }

  /** @param {Board | undefined} board none while a menu covers it, which leaves the camera as it is */
  show(board) {
    if (!board) return;
    const earlier = this.#board;
    this.#board = board;
    if (board.id !== earlier?.id || !board.focus !== !earlier.focus) {
      this.#mode = "opening";
      this.resized();
    } else if (this.#mode !== "free" && this.#hasChangedSize(board, earlier)) {
      this.#aim();
    }
    if (board.focus && !sameCell(board.focus, earlier?.focus)) this.#camera.reveal(board.focus, 0.3, board);
  }

  resized() {
    if (this.#mode !== "free") this.#aim();
    this.#camera.arrive();
  }

  fit() {
    this.#mode = "whole";
    this.#aim();
  }

  /** Notes that the user has moved the camera, and keeps them from losing the board. */
  release() {
    this.#mode = "free";
    if (this.#board && !this.#board.unbounded) this.#camera.confine(this.#board);
  }

  /**
   * @param {Board} board
   * @param {Board} earlier
   */
  #hasChangedSize(board, earlier) {
    if (board.unbounded) {
      const hasShrunk = board.rows + board.cols < earlier.rows + earlier.cols;
      return hasShrunk ? this.#camera.shows(padded(board, 0, 1)) : !this.#camera.shows(padded(board, 1, 0));
    }
    return board.rows !== earlier.rows || board.cols !== earlier.cols;
  }

  #aim() {
    const board = this.#board;
    const camera = this.#camera;
    if (!board) return;
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const margin = rem * (board.terrain ? MARGIN.terrain : MARGIN.plain);
    const frameLoosely = (/** @type {Area} */ area) =>
      camera.framing(padded(area, 2, 0.1), margin, rem * LARGEST_FITTED_CELL.unbounded);

    let goal = board.unbounded ? frameLoosely(board) : camera.framing(board, margin, rem * LARGEST_FITTED_CELL.bounded);
    camera.smallestCell = Math.min(goal.size / 2, 2);
    if (this.#mode === "opening" && board.focus && goal.size < rem * SMALLEST_FITTED_CELL[board.terrain ? "terrain" : "plain"]) {
      goal = { x: board.focus.col + 0.5, y: board.focus.row + 0.5, size: rem * CLOSE_UP_CELL };
    } else if (!board.terrain && goal.size < 1) {
      // A vast board is nearly empty, and its pieces are what there is to see.
      goal = frameLoosely(areaAround(board.pieces.length > 0 ? board.pieces : [{ row: board.top, col: board.left }]));
    }
    const shift = board.terrain ? 0 : (rem * RULER_SHIFT) / goal.size;
    camera.goal = { ...goal, x: goal.x - shift, y: goal.y - shift };
  }
}

/**
 * Widens an area on each side by some cells and a part of its size.
 * @param {Area} area
 * @param {number} cells
 * @param {number} part
 */
function padded({ top, left, rows, cols }, cells, part) {
  const [down, across] = [cells + rows * part, cells + cols * part];
  return { top: top - down, left: left - across, rows: rows + 2 * down, cols: cols + 2 * across };
}
