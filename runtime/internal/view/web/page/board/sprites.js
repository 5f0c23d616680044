// Draws the looks that the server offers (package sprite), and keeps them as small bitmaps.

/** @import {Appearance} from "../types.js" */
import { loadSprites } from "../connection.js";
import { drawPicture, pictures } from "./pictures.js";

/** @typedef {{path: string, stroke: number, tint: number, base: number[], alpha: number}} Layer */
/** @typedef {{turns: boolean, layers: (Layer & {shape?: Path2D})[]}} Sprite */

const SPRITE_SIZE = 100;
/** The bitmaps are forgotten when there are more than this many, or this many pixels of them. */
const MOST_STAMPS = 6000;
const MOST_STAMP_PIXELS = 16e6;

/** @type {Map<string, Sprite>} */
const sprites = new Map(Object.entries(await loadSprites()));
/** @type {Map<string, HTMLCanvasElement>} */
const stamps = new Map();
let stampPixels = 0;

/** @param {string} color "#rrggbb" */
export function channels(color) {
  const rgb = parseInt(color.slice(1), 16) || 0;
  return [rgb >> 16, (rgb >> 8) & 255, rgb & 255];
}

/** @param {HTMLCanvasElement} canvas */
export function penFor(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** @param {Appearance} appearance */
export const turns = ({ look, picture = "" }) => (pictures.get(picture) ?? sprites.get(look))?.turns ?? false;

/** @param {number[]} rgb */
export const isBright = ([red, green, blue]) => 0.3 * red + 0.6 * green + 0.1 * blue > 110;

/**
 * Returns a square bitmap of an appearance. A slanted one has a margin for its corners.
 * @param {Appearance} appearance
 * @param {number} size in pixels
 * @param {number} direction in degrees
 */
export function stamp(appearance, size, direction) {
  const { look, color, sign, picture } = appearance;
  const key = `${picture ?? look} ${color} ${sign} ${size} ${direction}`;
  let canvas = stamps.get(key);
  if (canvas) return canvas;
  if (stamps.size >= MOST_STAMPS || stampPixels >= MOST_STAMP_PIXELS) {
    stamps.clear();
    stampPixels = 0;
  }
  canvas = document.createElement("canvas");
  const margin = direction % 90 === 0 ? 0 : Math.ceil(size / 8);
  canvas.width = canvas.height = size + 2 * margin;
  drawSprite(penFor(canvas), appearance, margin, margin, size, direction);
  stamps.set(key, canvas);
  stampPixels += canvas.width * canvas.height;
  return canvas;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Appearance} appearance
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {number} direction
 */
export function drawSprite(pen, appearance, x, y, size, direction) {
  const { look, color, sign } = appearance;
  const picture = pictures.get(appearance.picture ?? "");
  const sprite = picture ? undefined : sprites.get(look);
  const tint = channels(color);
  pen.save();
  pen.translate(x + size / 2, y + size / 2);
  pen.scale(size / SPRITE_SIZE, size / SPRITE_SIZE);
  if (turns(appearance)) pen.rotate((direction * Math.PI) / 180);
  pen.translate(-SPRITE_SIZE / 2, -SPRITE_SIZE / 2);
  pen.lineCap = pen.lineJoin = "round";
  for (const layer of sprite?.layers ?? []) {
    layer.shape ??= new Path2D(layer.path);
    const rgb = tint.map((channel, index) => Math.round(channel * layer.tint) + layer.base[index]);
    pen.fillStyle = pen.strokeStyle = `rgb(${rgb.join(" ")} / ${layer.alpha})`;
    pen.lineWidth = layer.stroke;
    if (layer.stroke > 0) pen.stroke(layer.shape);
    else pen.fill(layer.shape);
  }
  if (picture) drawPicture(pen, picture.canvas, SPRITE_SIZE, size);
  else if (!sprite) drawSign(pen, sign, tint);
  pen.restore();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} sign
 * @param {number[]} tint
 */
function drawSign(pen, sign, tint) {
  pen.font = "bold 76px ui-monospace, Consolas, monospace";
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.lineWidth = 10;
  pen.strokeStyle = isBright(tint) ? "#23222e" : "#f4f4f0";
  pen.fillStyle = `rgb(${tint.join(" ")})`;
  pen.strokeText(sign, 50, 54);
  pen.fillText(sign, 50, 54);
}
