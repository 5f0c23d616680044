// The board in words and signs, for screen readers and for anyone who presses T.

/** @import {Area, Board, Cell, Piece} from "../types.js" */
import { fill, find, make, setText } from "../dom.js";
import { contains, onBoard, pieceAt, tileAt } from "./cells.js";
import { shadingsAt, writeShadings } from "./shadings.js";
import { turns } from "./sprites.js";

const COMPASS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];
const MOST = { rows: 60, cols: 120, pieces: 200, kinds: 8 };

/** @param {Piece} piece */
function pieceName({ appearance, direction }) {
  const name = appearance.label ? `${appearance.name} “${appearance.label}”` : appearance.name;
  if (!turns(appearance)) return name;
  return `${name} facing ${COMPASS[direction / 45] ?? `${direction}°`}`;
}

/** @type {(board: Board, cell: Cell) => string} */
const place = ({ countsXY, rows }, { row, col }) =>
  countsXY ? `x ${col}, y ${rows - 1 - row}` : `row ${row}, column ${col}`;

/**
 * Names what is in a cell, and where that is.
 * @param {Board} board
 * @param {Cell} cell
 */
export function describeCell(board, cell) {
  const piece = pieceAt(board, cell);
  const name = board.terrain ? (piece?.appearance ?? tileAt(board, cell))?.name : piece ? pieceName(piece) : "Empty";
  return [name, shadingsAt(board, cell).join(", "), place(board, cell)].filter(Boolean).join(" · ");
}

/** @param {Board} board */
export function summarize(board) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { appearance } of board.pieces) counts.set(appearance.name, (counts.get(appearance.name) ?? 0) + 1);
  const kinds = [...counts].sort((a, b) => b[1] - a[1]).map(([name, count]) => `${count} ${name}`);
  if (kinds.length > MOST.kinds) kinds.splice(MOST.kinds, Infinity, "and others");
  const size = board.unbounded ? "An unbounded board" : `${board.rows} rows by ${board.cols} columns`;
  return `${size}: ${kinds.join(", ") || "no pieces"}.`;
}

/**
 * @param {Board} board
 * @param {Cell} middle of the part to write, if the board is too big to write whole
 */
export function writeBoard(board, middle) {
  const area = onBoard({ ...board, unbounded: false }, excerpt(board, middle));
  const isPart = area.rows < board.rows || area.cols < board.cols;
  const topLeft = place(board, { row: area.top, col: area.left });
  const corner = isPart || board.unbounded ? ` The top left sign is ${topLeft}.` : "";
  setText(find("board-summary", HTMLElement), summarize(board) + corner);
  setText(find("board-signs", HTMLElement), signs(board, area));

  const lines = board.pieces.slice(0, MOST.pieces).map((piece) => `${pieceName(piece)}: ${place(board, piece)}`);
  if (board.pieces.length > MOST.pieces) lines.push(`and ${board.pieces.length - MOST.pieces} more`);
  fill(find("board-pieces", HTMLElement), lines, () => lines.map((line) => make("li", "", line)));
}

/** @type {(board: Board, middle: Cell) => Area} */
const excerpt = (board, { row, col }) => ({
  top: Math.max(board.top, Math.min(row - MOST.rows / 2, board.top + board.rows - MOST.rows)),
  left: Math.max(board.left, Math.min(col - MOST.cols / 2, board.left + board.cols - MOST.cols)),
  rows: MOST.rows,
  cols: MOST.cols,
});

/**
 * @param {Board} board
 * @param {Area} area
 */
function signs(board, area) {
  const { top, left, rows, cols } = area;
  const ground = (/** @type {Cell} */ cell) => (board.terrain ? (tileAt(board, cell)?.sign ?? " ") : ".");
  const lines = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (__, col) => ground({ row: top + row, col: left + col })),
  );
  writeShadings(board, area, lines);
  for (const piece of board.pieces) {
    const { sign, look, label = "" } = piece.appearance;
    if (contains(area, piece)) lines[piece.row - top][piece.col - left] = label && look === "square" ? label : sign + label;
  }
  const width = lines.flat().reduce((widest, text) => Math.max(widest, [...text].length), 1);
  return lines.map((line) => line.map((text) => text.padEnd(width)).join(board.terrain ? "" : " ")).join("\n");
}
