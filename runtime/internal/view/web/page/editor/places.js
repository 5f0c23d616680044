// Places in messages, such as scripts/actors/jumper.lua:12, as links that open the editor.

import { make } from "../dom.js";

/** @type {(place: string, line: number) => void} */
let follow = () => {};

/** @param {typeof follow} handler is given the message up to the end of the file's name, which may hold spaces */
export function onPlace(handler) {
  follow = handler;
}

/**
 * @param {string} text
 * @returns {(Node | string)[]}
 */
export function withPlaces(text) {
  const parts = text.split(/(?<![^\s"'(])([^\s"'(]+\.lua:\d+)/i);
  return parts.map((part, index) => {
    if (index % 2 === 0 || part.startsWith("stdlib/")) return part;
    const link = make("button", "place", part);
    link.title = "Open this line";
    const colon = part.lastIndexOf(":");
    link.addEventListener("click", () => follow(parts[index - 1] + part.slice(0, colon), Number(part.slice(colon + 1))));
    return link;
  });
}
