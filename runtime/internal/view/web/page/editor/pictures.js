// PNG files of the scripts folder, which travel as base64.

import { penFor } from "../board/sprites.js";
import { fill, find, make } from "../dom.js";

/**
 * Draws it on a canvas, since the page may load no image from data.
 * @param {string} base64
 * @param {string} description
 */
export function pictureCanvas(base64, description) {
  const canvas = Object.assign(make("canvas", "", description), { role: "img", ariaLabel: description });
  createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))])).then(
    (bitmap) => penFor(Object.assign(canvas, { width: bitmap.width, height: bitmap.height })).drawImage(bitmap, 0, 0),
    () => canvas.replaceWith(`${description} cannot be shown.`),
  );
  return canvas;
}

/**
 * @param {string} path
 * @param {string | undefined} base64
 */
export function showPicture(path, base64) {
  const figure = find("editor-picture", HTMLElement);
  figure.hidden = !base64;
  const look = path.slice(path.lastIndexOf("/") + 1, -".png".length);
  const caption = make("figcaption", "", "Give an actor this look with ", make("code", "", `self:set_look(${JSON.stringify(look)})`));
  if (base64) fill(figure, [path, base64], () => [pictureCanvas(base64, path), caption]);
}

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export function toBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
