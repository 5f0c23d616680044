// Layers of numbers, as colour on the ground.

/** @import {Area, Board, Shading} from "../types.js" */
/** @import {Lens} from "./camera.js" */
import { contains, onBoard } from "./cells.js";
import { channels, penFor } from "./sprites.js";

/** How much of the ground each level hides, out of 255, as in scene/shading.go. */
export const OPACITY = Uint8Array.from({ length: 256 }, (_, level) => Math.round(Math.sqrt(level / 255) * 235));
const SIGNS = "░▒▓█";

/**
 * A shading's red, green and blue. One that would be lost on dark ground is lightened there.
 * @param {string} color
 * @param {boolean} onDark
 */
export function shadeOf(color, onDark = document.documentElement.dataset.theme === "dark") {
  const [red, green, blue] = channels(color);
  const brightness = 0.35 * red + 0.5 * green + 0.15 * blue;
  const lift = onDark ? Math.max(0, 90 - brightness) / 130 : 0;
  return [red, green, blue].map((channel) => Math.round(channel + lift * (255 - channel)));
}

const dots = document.createElement("canvas");

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Lens} lens
 * @param {Board} board
 */
export function drawShadings(pen, lens, board) {
  const area = onBoard(board, lens.sight);
  if (area.rows === 0 || area.cols === 0) return;
  for (const shading of board.shadings ?? []) {
    if (shading.cells) drawListed(pen, lens, board, area, shading);
    else drawWhole(pen, lens, board, area, shading);
  }
}

/**
 * Paints a pixel for each cell in sight, and enlarges them all at once.
 * @param {CanvasRenderingContext2D} pen
 * @param {Lens} lens
 * @param {Board} board
 * @param {Area} area
 * @param {Shading} shading
 */
function drawWhole(pen, { x, y, size }, board, { top, left, rows, cols }, { color, levels }) {
  if (levels.length === 0) return;
  const image = new ImageData(cols, rows);
  const [red, green, blue] = shadeOf(color);
  for (let row = 0, pixel = 0; row < rows; row++) {
    let index = (top + row - board.top) * board.cols + left - board.left;
    for (let col = 0; col < cols; col++, index++, pixel += 4) {
      image.data[pixel] = red;
      image.data[pixel + 1] = green;
      image.data[pixel + 2] = blue;
      image.data[pixel + 3] = OPACITY[levels[index]];
    }
  }
  Object.assign(dots, { width: cols, height: rows });
  penFor(dots).putImageData(image, 0, 0);
  pen.imageSmoothingEnabled = size < 1;
  pen.drawImage(dots, x + left * size, y + top * size, cols * size, rows * size);
  pen.imageSmoothingEnabled = true;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Lens} lens
 * @param {Board} board
 * @param {Area} area
 * @param {Shading} shading
 */
function drawListed(pen, { x, y, size }, board, area, shading) {
  const side = Math.max(1, size);
  pen.fillStyle = `rgb(${shadeOf(shading.color).join(" ")})`;
  eachTinted(board, area, shading, (row, col, level) => {
    pen.globalAlpha = OPACITY[level] / 255;
    pen.fillRect(x + col * size, y + row * size, side, side);
  });
  pen.globalAlpha = 1;
}

/**
 * @param {Board} board
 * @param {Area} area
 * @param {Shading} shading
 * @param {(row: number, col: number, level: number) => void} visit is called for each tinted cell of the area
 */
function eachTinted(board, area, { levels, cells }, visit) {
  if (cells) {
    cells.forEach((cell, index) => levels[index] && contains(area, cell) && visit(cell.row, cell.col, levels[index]));
    return;
  }
  const { top, left, rows, cols } = onBoard(board, area);
  for (let row = top; row < top + rows && levels.length > 0; row++) {
    for (let col = left; col < left + cols; col++) {
      const level = levels[(row - board.top) * board.cols + col - board.left];
      if (level) visit(row, col, level);
    }
  }
}

/**
 * Writes the shadings of an area into its rows of signs.
 * @param {Board} board
 * @param {Area} area
 * @param {string[][]} lines
 */
export function writeShadings(board, area, lines) {
  for (const shading of board.shadings ?? []) {
    eachTinted(board, area, shading, (row, col, level) => (lines[row - area.top][col - area.left] = SIGNS[level >> 6]));
  }
}

/**
 * Names the shadings of one cell.
 * @param {Board} board
 * @param {{row: number, col: number}} cell
 */
export function shadingsAt(board, { row, col }) {
  /** @type {string[]} */
  const names = [];
  for (const shading of board.shadings ?? []) {
    eachTinted(board, { top: row, left: col, rows: 1, cols: 1 }, shading, () => names.push(shading.name));
  }
  return names;
}
