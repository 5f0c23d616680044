// The small boards of a failed check: before, expected and yours.

/** @import {Appearance, Board, Piece} from "../types.js" */
import { drawGround, drawRulers, readPalette } from "../board/ground.js";
import { drawShadings } from "../board/shadings.js";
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
    const figure = make("figure", picture?.terrain && picture.cols > 16 ? "wide" : "", make("figcaption", "", caption), drawing);
    if (picture?.shadings) figure.append(make("pre", "", text)); // the numbers that the colours stand for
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
  const shadings = picture.shadings?.map((shading) => ({ ...shading, levels: decode(String(shading.levels ?? "")) }));
  const board = { ...picture, unbounded: false, terrain, shadings, pieces: [] };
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
  drawShadings(pen, lens, board);
  for (const { row, col, color } of marks) {
    const side = (size * 7) / 8;
    Object.assign(pen, { strokeStyle: color, fillStyle: `${color}44`, lineWidth: size / 16 }).beginPath();
    pen.roundRect(lens.x + (col + 1 / 16) * size, lens.y + (row + 1 / 16) * size, side, side, side / 6);
    if (!shadings) pen.fill(); // a tint would pass for a number
    pen.stroke();
  }
  for (const piece of pieces) drawSprite(pen, piece, lens.x + piece.col * size, lens.y + piece.row * size, size, piece.direction);
  if (!terrain) drawRulers(pen, lens, board, palette);
}
