// Playing cards, drawn as SVG on a face of 200 by 280 whose centre is the origin.

/** @import {Card} from "../types.js" */
import { makeSVG } from "../dom.js";
import { courtFigure } from "./court-art.js";

/** Each is about 20 units across. @type {Record<string, string | undefined>} */
const SUITS = {
  hearts: "M0 10C-2 6-10 1-10-4.5a5.2 5.2 0 0 1 10-2a5.2 5.2 0 0 1 10 2C10 1 2 6 0 10z",
  diamonds: "M0-11Q3.5-5 8.5 0Q3.5 5 0 11Q-3.5 5-8.5 0Q-3.5-5 0-11z",
  spades: "M0-11C2-7 9.5-3 9.5 2A4.5 4.5 0 0 1 1 4Q1.2 8 3.5 10.5h-7Q-1.2 8-1 4A4.5 4.5 0 0 1-9.5 2C-9.5-3-2-7 0-11z",
  clubs: "M-2.8-2A4.8 4.8 0 1 1 2.8-2A4.8 4.8 0 1 1 1 4Q1.2 8 3.5 10.5h-7Q-1.2 8-1 4A4.8 4.8 0 1 1-2.8-2z",
};

/** The heights of the pips in each side column and in the middle one, from -1 to 1. */
/** @type {Record<string, {sides: number[], middle: number[]} | undefined>} */
const PIPS = {
  2: { sides: [], middle: [-1, 1] },
  3: { sides: [], middle: [-1, 0, 1] },
  4: { sides: [-1, 1], middle: [] },
  5: { sides: [-1, 1], middle: [0] },
  6: { sides: [-1, 0, 1], middle: [] },
  7: { sides: [-1, 0, 1], middle: [-0.5] },
  8: { sides: [-1, 0, 1], middle: [-0.5, 0.5] },
  9: { sides: [-1, -1 / 3, 1 / 3, 1], middle: [0] },
  10: { sides: [-1, -1 / 3, 1 / 3, 1], middle: [-2 / 3, 2 / 3] },
};

/** @type {Record<string, string | undefined>} */
const RANK_NAMES = { A: "Ace", J: "Jack", Q: "Queen", K: "King" };

/** @param {Card} card */
export function cardName({ rank, suit }) {
  return rank ? `${RANK_NAMES[rank] ?? rank} of ${suit}` : "A card, face down";
}

/** @param {Card} card */
export function drawCard({ rank, suit }) {
  const ink = suit === "hearts" || suit === "diamonds" ? "red" : "black";
  const parts = rank ? [...middle(rank, suit), ...bothWays(() => corner(rank, suit))] : back();
  return makeSVG("svg", { viewBox: "-100 -140 200 280", class: ink, "aria-hidden": "true" }, ...parts);
}

/** @param {() => SVGElement[]} draw */
function bothWays(draw) {
  return [...draw(), makeSVG("g", { transform: "rotate(180)" }, ...draw())];
}

/**
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 */
function pip(suit, x, y, scale) {
  const transform = `translate(${x} ${y}) scale(${scale}) rotate(${y > 0 ? 180 : 0})`;
  return makeSVG("path", { d: SUITS[suit] ?? "", transform });
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function corner(rank, suit) {
  const mark = pip(suit, -77, -85, 1.05);
  if (rank.length > 2) return [mark];
  const squeeze = rank.length === 2 ? { textLength: 32, lengthAdjust: "spacingAndGlyphs" } : undefined;
  return [makeSVG("text", { x: -77, y: -103, "font-size": 33, ...squeeze }, rank), mark];
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function middle(rank, suit) {
  if (rank === "A") return [pip(suit, 0, 0, 4.6)];
  if (rank === "J" || rank === "Q" || rank === "K") {
    const frame = makeSVG("rect", { x: -57, y: -112, width: 114, height: 224, rx: 6, class: "court-frame" });
    return [frame, ...bothWays(() => [courtFigure(rank), pip(suit, -42, -95, 0.95)])];
  }
  const pips = Object.hasOwn(PIPS, rank) ? PIPS[rank] : undefined;
  if (!pips) {
    const size = Math.min(96, 240 / rank.length);
    return [makeSVG("text", { y: size / 3, "font-size": size }, rank)];
  }
  return [
    ...pips.sides.flatMap((height) => [-36, 36].map((x) => pip(suit, x, 86 * height, 2.05))),
    ...pips.middle.map((height) => pip(suit, 0, 86 * height, 2.05)),
  ];
}

function back() {
  let lattice = "";
  for (let y = -108; y <= 108; y += 24) {
    for (let x = -66; x <= 66; x += 22) lattice += `M${x} ${y - 12}l11 12-11 12-11-12z`;
  }
  return [
    makeSVG("rect", { x: -89, y: -129, width: 178, height: 258, rx: 8, class: "card-back" }),
    makeSVG("path", { d: lattice, class: "card-lattice" }),
    makeSVG("circle", { r: 42, class: "card-back" }),
    makeSVG("image", { href: "/page/icon.svg", x: -34, y: -34, width: 68, height: 68 }),
    makeSVG("circle", { r: 42, class: "card-lattice" }),
  ];
}
