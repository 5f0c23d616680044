// The looks made of pixels that this page has been sent, by their IDs.

/** @typedef {{id: string, width: number, turns: boolean, pixels: string}} SentPicture Pixels are RGBA in base64. */

/** @type {Map<string, {canvas: HTMLCanvasElement, turns: boolean}>} */
export const pictures = new Map();

/**
 * @param {SentPicture} sent
 * @param {Uint8Array} bytes its pixels
 */
export function keepPicture({ id, width, turns }, bytes) {
  const pixels = new ImageData(new Uint8ClampedArray(bytes), width);
  const canvas = Object.assign(document.createElement("canvas"), { width, height: pixels.height });
  canvas.getContext("2d")?.putImageData(pixels, 0, 0);
  pictures.set(id, { canvas, turns });
}

/**
 * Fits a picture into a square at the origin. A small one keeps its sharp pixels.
 * @param {CanvasRenderingContext2D} pen
 * @param {HTMLCanvasElement} canvas
 * @param {number} side of the square, in the pen's units
 * @param {number} size of the square, in pixels
 */
export function drawPicture(pen, canvas, side, size) {
  const longer = Math.max(canvas.width, canvas.height);
  const [width, height] = [(canvas.width * side) / longer, (canvas.height * side) / longer];
  pen.imageSmoothingEnabled = longer > size / 2;
  pen.imageSmoothingQuality = "high";
  pen.drawImage(canvas, (side - width) / 2, (side - height) / 2, width, height);
}
