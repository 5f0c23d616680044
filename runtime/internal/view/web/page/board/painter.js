// Paints a board on the canvas, layer by layer, and only while something is changing.

/** @import {Board, Cell} from "../types.js" */
/** @import {Camera, Lens} from "./camera.js" */
import { contains } from "./cells.js";
import { drawGround, drawRulers, readPalette } from "./ground.js";
import { Pieces } from "./pieces.js";
import { drawShadings } from "./shadings.js";
import { penFor } from "./sprites.js";
import { drawTerrain } from "./terrain.js";

const STEP_MILLIS = { byHand: 180, longest: 320, shortest: 30 };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Painter {
  /** @type {Cell | undefined} */
  cursor;
  /** The cell under the mouse. @type {Cell | undefined} */
  pointed;
  /** Called after each painting. */
  onPaint = () => {};

  #canvas;
  #camera;
  #palette;
  /** @type {Board | undefined} */
  #board;
  #pieces = new Pieces();
  /** The ground is painted once, and copied while only the pieces move. */
  #ground = document.createElement("canvas");
  /** @type {unknown[]} */
  #groundMadeFrom = [];
  #request = 0;
  /** When the last painting of an unfinished movement was made. @type {number | undefined} */
  #lastTime;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Camera} camera
   */
  constructor(canvas, camera) {
    this.#canvas = canvas;
    this.#camera = camera;
    this.#palette = readPalette(canvas);
  }

  get lens() {
    return this.#camera.lens(devicePixelRatio, parseFloat(getComputedStyle(document.documentElement).fontSize));
  }

  /**
   * @param {Board | undefined} board
   * @param {number} stepMillis the time until the next scene, or 0 if it is not known
   */
  show(board, stepMillis) {
    let millis = Math.min(stepMillis || STEP_MILLIS.byHand, STEP_MILLIS.longest);
    if (millis < STEP_MILLIS.shortest || reducedMotion.matches || board?.id !== this.#board?.id) millis = 0;
    this.#board = board;
    this.#pieces.show(board?.pieces ?? [], performance.now(), millis);
    this.repaint();
  }

  /** Repaints even the ground, for a new theme. */
  recolor() {
    this.#palette = readPalette(this.#canvas);
    this.repaint();
  }

  repaint() {
    this.#request ||= requestAnimationFrame(() => this.paint());
  }

  paint() {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    const board = this.#board;
    if (!board) return;
    const time = performance.now();
    if (reducedMotion.matches) this.#camera.arrive();
    const gliding = this.#camera.advance(time - (this.#lastTime ?? time - 16));
    const { lens } = this;
    const pen = blank(this.#canvas, lens);

    pen.drawImage(this.#paintGround(lens, board), 0, 0);
    for (const mark of board.marks ?? []) highlight(pen, lens, mark, mark.color, 0.5, 0.14);
    if (this.pointed) highlight(pen, lens, this.pointed, board.terrain ? "#fff" : this.#palette.label, 0.2, 0.03);
    if (this.cursor) highlight(pen, lens, this.cursor, this.#palette.cursor, 0.18, 0.03);
    const moving = this.#pieces.draw(pen, lens, time);
    if (this.cursor) outline(pen, lens, this.cursor, this.#palette.cursor);
    if (!board.terrain) drawRulers(pen, lens, board, this.#palette);

    // Says where the cells lie once the camera rests, since a canvas has no elements to find them by.
    this.#canvas.dataset.grid = gliding ? "" : [lens.x, lens.y, lens.size].map((n) => n / devicePixelRatio).join(" ");
    this.#lastTime = gliding || moving ? time : undefined;
    if (gliding || moving) this.repaint();
    this.onPaint();
  }

  /**
   * @param {Lens} lens
   * @param {Board} board
   */
  #paintGround(lens, board) {
    const { top, left, rows, cols, unbounded, terrain } = board;
    const shape = JSON.stringify([lens, top, left, rows, cols, unbounded, board.background, terrain?.tiles]);
    const madeFrom = [shape, this.#palette, terrain?.cells, terrain?.light, board.shadings];
    if (madeFrom.some((part, index) => part !== this.#groundMadeFrom[index])) {
      this.#groundMadeFrom = madeFrom;
      const pen = blank(this.#ground, lens);
      if (terrain) drawTerrain(pen, lens, board, terrain);
      else drawGround(pen, lens, board, this.#palette);
      drawShadings(pen, lens, board);
    }
    return this.#ground;
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Lens} lens
 */
function blank(canvas, { width, height }) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = penFor(canvas);
  pen.clearRect(0, 0, width, height);
  return pen;
}

/**
 * Traces a rounded square in a cell.
 * @param {CanvasRenderingContext2D} pen
 * @param {Lens} lens
 * @param {Cell} cell
 * @param {number} side
 */
function trace(pen, { x, y, size }, { row, col }, side) {
  pen.beginPath();
  pen.roundRect(x + (col + 0.5) * size - side / 2, y + (row + 0.5) * size - side / 2, side, side, side / 6);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Lens} lens
 * @param {Cell} cell
 * @param {string} color
 * @param {number} opacity
 * @param {number} inset as a part of the cell
 */
function highlight(pen, lens, cell, color, opacity, inset) {
  if (!contains(lens.sight, cell)) return;
  trace(pen, lens, cell, Math.max(2, lens.size * (1 - 2 * inset)));
  pen.globalAlpha = opacity;
  pen.fillStyle = color;
  pen.fill();
  pen.globalAlpha = 1;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Lens} lens
 * @param {Cell} cell
 * @param {string} color
 */
function outline(pen, lens, cell, color) {
  if (!contains(lens.sight, cell)) return;
  trace(pen, lens, cell, Math.max(lens.size, 0.7 * lens.unit));
  pen.lineWidth = lens.unit / 6;
  pen.strokeStyle = color;
  pen.stroke();
}
