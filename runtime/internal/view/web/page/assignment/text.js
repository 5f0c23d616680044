// An assignment's text, which arrives as a tree of elements (see practice/markdown.go).

import { request } from "../connection.js";
import { make } from "../dom.js";
import { pictureCanvas } from "../editor/pictures.js";

/** @typedef {{tag?: keyof HTMLElementTagNameMap, text?: string, link?: string, start?: number, children?: TextNode[]}} TextNode */

/**
 * @param {TextNode} node
 * @returns {(Node | string)[]}
 */
export function build({ tag, text = "", link = "", start, children = [] }) {
  const content = [text, ...children.flatMap(build)];
  if (tag === "img") return [picture(link, make("span", "", ...content))];
  if (!tag || (tag === "a" && !/^https?:\/\//i.test(link))) return content;
  const element = make(tag, "", ...content);
  if (tag === "a") Object.assign(element, { href: link, target: "_blank", rel: "noreferrer" });
  if (tag === "ol") Object.assign(element, { start: start ?? 0 });
  return [element];
}

/**
 * Shows a PNG file of the folder. Any other picture stays as its description.
 * @param {string} path
 * @param {HTMLElement} description
 */
function picture(path, description) {
  request("read", { path: path.replace(/^\.\//, "").replaceAll("%20", " ") }).then(
    (file) => file.picture && description.replaceWith(pictureCanvas(file.picture, description.textContent || path)),
    () => {},
  );
  return description;
}
