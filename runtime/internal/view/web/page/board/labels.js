// Writes a piece's label: in the middle of a plain square, and on a tag at the foot of anything else.

/** @import {Appearance} from "../types.js" */
import { channels, isBright } from "./sprites.js";

/** In CSS pixels. A label that needs less runs over the cells beside it. */
const SMALLEST = 9;
const INK = "#23222e";
const PAPER = "#ffffff";

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Appearance} appearance
 * @param {number} x
 * @param {number} y
 * @param {number} size of the cell
 */
export function drawLabel(pen, { label = "", look, color }, x, y, size) {
  const setHeight = (/** @type {number} */ pixels) => (pen.font = `bold ${pixels}px system-ui, sans-serif`);
  const usual = size * (look === "square" ? 0.5 : 0.3);
  setHeight(usual);
  const height = Math.max(SMALLEST * devicePixelRatio, usual * Math.min(1, (size * 0.84) / pen.measureText(label).width));
  setHeight(height);
  const { width } = pen.measureText(label);
  const onPlate = look === "square" && width <= size;
  const middle = onPlate ? y + size / 2 : y + size - height * 0.6;
  if (!onPlate) {
    pen.beginPath();
    pen.roundRect(x + (size - width) / 2 - height / 5, middle - height * 0.6, width + height * 0.4, height * 1.2, height / 4);
    pen.fillStyle = INK;
    pen.fill();
  }
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillStyle = onPlate && isBright(channels(color)) ? INK : PAPER;
  pen.fillText(label, x + size / 2, middle + height / 16);
}
