// Questions about the cells of a board.

/** @import {Appearance, Area, Board, Cell, Piece, Terrain} from "../types.js" */
import { clamp } from "./camera.js";

/** @type {(area: Area, cell: Cell) => boolean} */
export const contains = ({ top, left, rows, cols }, { row, col }) =>
  row >= top && row < top + rows && col >= left && col < left + cols;

/** @type {(a: Cell | undefined, b: Cell | undefined) => boolean} */
export const sameCell = (a, b) => a?.row === b?.row && a?.col === b?.col;

/** @type {(board: Board, row: number, col: number) => Cell} */
export function nearest({ unbounded, top, left, rows, cols }, row, col) {
  return unbounded ? { row, col } : { row: clamp(row, top, top + rows - 1), col: clamp(col, left, left + cols - 1) };
}

/**
 * @param {Board} board
 * @param {Area} area
 * @returns {Area} the part of area that is on the board
 */
export function onBoard(board, area) {
  if (board.unbounded) return area;
  const [top, left] = [Math.max(board.top, area.top), Math.max(board.left, area.left)];
  const rows = Math.max(0, Math.min(board.top + board.rows, area.top + area.rows) - top);
  const cols = Math.max(0, Math.min(board.left + board.cols, area.left + area.cols) - left);
  return { top, left, rows, cols };
}

/**
 * @param {Cell[]} cells at least one
 * @returns {Area}
 */
export function areaAround(cells) {
  let [top, left, bottom, right] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { row, col } of cells) {
    top = Math.min(top, row);
    left = Math.min(left, col);
    bottom = Math.max(bottom, row);
    right = Math.max(right, col);
  }
  return { top, left, rows: bottom - top + 1, cols: right - left + 1 };
}

/** @type {(board: Board, cell: Cell) => Piece | undefined} */
export const pieceAt = (board, cell) => board.pieces.findLast((piece) => sameCell(piece, cell));

/** @type {(terrain: Terrain, index: number) => Appearance | undefined} */
export function visibleTile({ tiles, cells, light }, index) {
  const tile = tiles[cells[index]];
  return tile?.sign === " " || light[index] === 0 ? undefined : tile;
}

/** @type {(board: Board, cell: Cell) => Appearance | undefined} */
export function tileAt(board, cell) {
  if (!board.terrain || !contains(board, cell)) return undefined;
  return visibleTile(board.terrain, (cell.row - board.top) * board.cols + cell.col - board.left);
}
