// Plain ground: a chequered field with its row and column numbers.

/** @import {Area, Board} from "../types.js" */
/** @import {Lens} from "./camera.js" */
import { clamp } from "./camera.js";
import { onBoard } from "./cells.js";

/** @typedef {Record<"field" | "check" | "rim" | "label" | "backdrop" | "cursor" | "font", string>} Palette */

/**
 * @param {Element} element
 * @returns {Palette} the board's colours in the present theme
 */
export function readPalette(element) {
  const style = getComputedStyle(element);
  const read = (/** @type {string} */ name) => style.getPropertyValue(name).trim();
  return {
    field: read("--field"),
    check: read("--field-check"),
    rim: read("--field-rim"),
    label: read("--muted"),
    backdrop: read("--stage"),
    cursor: read("--cursor"),
    font: style.fontFamily,
  };
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Lens} lens
 * @param {Board} board
 * @param {Palette} palette
 */
export function drawGround(pen, lens, board, palette) {
  const { size, unit } = lens;
  const area = onBoard(board, lens.sight);
  const rim = clamp(size / 8, unit / 8, unit / 2.5);
  // The field is cut off just outside the canvas, which cannot draw shapes a billion cells long.
  const edge = (/** @type {number} */ at, /** @type {number} */ length) => clamp(at, -4 * rim, length + 4 * rim);
  const span = board.unbounded ? { top: -1e15, left: -1e15, rows: 2e15, cols: 2e15 } : board;
  const [left, top] = [edge(lens.x + span.left * size, lens.width), edge(lens.y + span.top * size, lens.height)];
  const width = edge(lens.x + (span.left + span.cols) * size, lens.width) - left;
  const height = edge(lens.y + (span.top + span.rows) * size, lens.height) - top;

  pen.beginPath();
  pen.roundRect(left - rim, top - rim, width + 2 * rim, height + 2 * rim, 2.2 * rim);
  pen.fillStyle = palette.rim;
  pen.fill();

  pen.save();
  pen.beginPath();
  pen.roundRect(left, top, width, height, 1.2 * rim);
  pen.fillStyle = board.background ?? palette.field;
  pen.fill();
  pen.clip();
  if (size >= unit / 2 && !board.background) drawChecks(pen, lens, area, palette.check);
  pen.restore();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Lens} lens
 * @param {Area} area
 * @param {string} color
 */
function drawChecks(pen, { x, y, size }, { top, left, rows, cols }, color) {
  pen.fillStyle = color;
  for (let row = top; row < top + rows; row++) {
    for (let col = left + Math.abs((row + left + 1) % 2); col < left + cols; col += 2) {
      pen.fillRect(x + col * size, y + row * size, size, size);
    }
  }
}

/**
 * Numbers the rows and columns beside the field, or along the canvas's edge when the field runs past it.
 * @param {CanvasRenderingContext2D} pen
 * @param {Lens} lens
 * @param {Board} board
 * @param {Palette} palette
 */
export function drawRulers(pen, lens, board, palette) {
  const { size, unit } = lens;
  const { top, left, rows, cols } = onBoard(board, lens.sight);
  if (rows === 0 || cols === 0) return;
  pen.font = `600 ${0.75 * unit}px ${palette.font}`;
  pen.textBaseline = "middle";
  const widest = (/** @type {number[]} */ ...numbers) => Math.max(...numbers.map((n) => pen.measureText(`${n}`).width));
  const band = { width: widest(top, top + rows - 1) + unit, height: 1.5 * unit };
  const right = Math.max(lens.x + left * size - 0.35 * unit, band.width);
  const bottom = Math.max(lens.y + top * size - 0.35 * unit, band.height);

  pen.fillStyle = palette.backdrop;
  pen.globalAlpha = 0.88;
  if (bottom === band.height) pen.fillRect(0, 0, lens.width, band.height);
  if (right === band.width) pen.fillRect(0, 0, band.width, lens.height);
  pen.globalAlpha = 1;

  pen.fillStyle = palette.label;
  pen.textAlign = "center";
  for (const col of ticks(left, cols, (widest(left, left + cols) + 0.7 * unit) / size)) {
    const x = lens.x + (col + 0.5) * size;
    if (x > right) pen.fillText(`${col}`, x, bottom - band.height / 2);
  }
  pen.textAlign = "right";
  for (const row of ticks(top, rows, (1.3 * unit) / size)) {
    const y = lens.y + (row + 0.5) * size;
    if (y > bottom) pen.fillText(`${row}`, right - unit / 2, y);
  }
}

/**
 * Yields round numbers from a range, at least gap apart.
 * @param {number} first
 * @param {number} count
 * @param {number} gap
 */
function* ticks(first, count, gap) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(gap)));
  const step = power * ([1, 2, 5].find((multiple) => multiple * power >= gap) ?? 10);
  for (let at = Math.ceil(first / step) * step; at < first + count; at += step) yield at;
}
