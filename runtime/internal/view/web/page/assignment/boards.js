// The small boards of a failed check: before, expected and yours.

/** @import {Appearance, Board, Piece} from "../types.js" */
import { drawGround, drawRulers, readPalette } from "../board/ground.js";
import { drawSprite, penFor } from "../board/sprites.js";
import { drawTerrain } from "../board/terrain.js";
import { make } from "../dom.js";
import { decode } from "../updates.js";

/**
 * A board as Go writes it, with nothing packed.
 * @typedef {Omit<Board, "pieces" | "terrain"> & {
 *   pieces?: (Piece & Appearance)[], terrain?: {tiles: Appearance[], cells: string, light?: string},
 * }} Picture
 */
/** @typedef {{caption: string, text: string, picture?: Picture}} CheckBoard */

/** In rem. */
const [LARGEST_CELL, RULER, RIM] = [2.8, 1.9, 0.4];
/** As a part of the panel's height. */
const TALLEST_BOARD = 0.42;

/** @type {WeakMap<Element, Picture>} */
const pictures = new WeakMap();
const sizes = new ResizeObserver((entries) => requestAnimationFrame(() => entries.forEach(({ target }) => paint(target))));

/** @param {CheckBoard[]} boards */
export function boardRow(boards) {
  sizes.disconnect();
  const figures = boards.map(({ caption, text, picture }) => {
    const drawing = picture ? Object.assign(make("canvas"), { role: "img", ariaLabel: text || caption }) : make("pre", "", text);
    const figure = make("figure", picture?.terrain ? "wide" : "", make("figcaption", "", caption), drawing);
    if (picture) {
      pictures.set(figure, picture);
      sizes.observe(figure);
    }
    return figure;
  });
  return make("div", "boards", ...figures);
}

export function recolorBoards() {
  document.querySelectorAll(".boards figure").forEach(paint);
}

/** @param {Element} figure */
function paint(figure) {
  const [picture, canvas] = [pictures.get(figure), figure.querySelector("canvas")];
  if (!picture || !canvas || figure.clientWidth === 0) return;
  const { top, left, rows, cols, pieces = [], marks = [] } = picture;
  const terrain = picture.terrain && { ...picture.terrain, cells: decode(picture.terrain.cells), light: decode(picture.terrain.light ?? "") };
  const board = { ...picture, unbounded: false, terrain, pieces: [] };
  const unit = devicePixelRatio * parseFloat(getComputedStyle(document.documentElement).fontSize);
  const [margin, rim] = terrain ? [0, 0] : [Math.round(RULER * unit), Math.round(RIM * unit)];
  const room = figure.clientWidth * devicePixelRatio - margin - rim;
  const tallest = TALLEST_BOARD * devicePixelRatio * (figure.closest(".panel")?.clientHeight ?? 0);
  const size = Math.max(2, Math.floor(Math.min(room / cols, tallest / rows, LARGEST_CELL * unit)));
  const [width, height] = [margin + cols * size + rim, margin + rows * size + rim];
  const lens = { width, height, unit, size, x: margin - left * size, y: margin - top * size, sight: { top, left, rows, cols } };
  Object.assign(canvas, { width, height }).style.width = `${width / devicePixelRatio}px`;

  const [pen, palette] = [penFor(canvas), readPalette(canvas)];
  if (terrain) drawTerrain(pen, lens, board, terrain);
  else drawGround(pen, lens, board, palette);
  for (const { row, col, color } of marks) {
    pen.fillStyle = `${color}88`;
    pen.fillRect(lens.x + col * size, lens.y + row * size, size, size);
  }
  for (const piece of pieces) drawSprite(pen, piece, lens.x + piece.col * size, lens.y + piece.row * size, size, piece.direction);
  if (!terrain) drawRulers(pen, lens, board, palette);
}
