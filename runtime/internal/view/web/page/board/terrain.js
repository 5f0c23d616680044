// A board's tiles, and the light on them.

/** @import {Board, Terrain} from "../types.js" */
/** @import {Lens} from "./camera.js" */
import { onBoard, visibleTile } from "./cells.js";
import { channels, penFor, stamp } from "./sprites.js";

const DARKNESS = "#101018";
/** A cell of fewer pixels is a dot of its tile's colour. */
const SMALLEST_TILE = 6;
/** Dim light is lifted a little, since a projector turns it black. */
const BRIGHTNESS = Uint8Array.from({ length: 256 }, (_, light) => 255 * (light / 255) ** 0.72);

const dots = document.createElement("canvas");

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Lens} lens
 * @param {Board} board
 * @param {Terrain} terrain
 */
export function drawTerrain(pen, lens, board, terrain) {
  const { size } = lens;
  pen.fillStyle = DARKNESS;
  pen.fillRect(0, 0, lens.width, lens.height);
  const { top, left, rows, cols } = onBoard(board, lens.sight);
  if (rows === 0 || cols === 0) return;

  // One pixel for each cell: the shadow over its sprite, or all of the cell when it is tiny.
  const image = new ImageData(cols, rows);
  const dark = channels(DARKNESS);
  const detailed = size >= SMALLEST_TILE;
  const bitmaps = detailed ? tileBitmaps(terrain, size) : [];
  const colors = terrain.tiles.map(({ look, color }) => channels(color).map((c) => (look === "floor" ? c / 2 : c)));
  for (let row = 0, pixel = 0; row < rows; row++) {
    let index = (top + row - board.top) * board.cols + left - board.left;
    for (let col = 0; col < cols; col++, index++, pixel += 4) {
      if (!visibleTile(terrain, index)) continue;
      const tile = terrain.cells[index];
      const light = BRIGHTNESS[terrain.light[index] ?? 255];
      if (detailed) pen.drawImage(bitmaps[tile], lens.x + (left + col) * size, lens.y + (top + row) * size);
      const rgb = detailed ? dark : colors[tile];
      image.data[pixel] = rgb[0];
      image.data[pixel + 1] = rgb[1];
      image.data[pixel + 2] = rgb[2];
      image.data[pixel + 3] = detailed ? 255 - light : light;
    }
  }
  Object.assign(dots, { width: cols, height: rows });
  penFor(dots).putImageData(image, 0, 0);
  pen.imageSmoothingEnabled = size < 2;
  pen.drawImage(dots, lens.x + left * size, lens.y + top * size, cols * size, rows * size);
  pen.imageSmoothingEnabled = true;
}

/**
 * Lays each tile over the floor, which shows around a key or a lamp.
 * @param {Terrain} terrain
 * @param {number} size
 */
function tileBitmaps({ tiles }, size) {
  const floor = tiles.find(({ look }) => look === "floor");
  return tiles.map((tile) => {
    if (!floor || tile.look === "floor") return stamp(tile, size, 0);
    const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
    for (const layer of [floor, tile]) penFor(canvas).drawImage(stamp(layer, size, 0), 0, 0);
    return canvas;
  });
}
