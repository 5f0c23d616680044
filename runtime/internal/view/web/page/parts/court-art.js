// The upper halves of the jack, queen and king. tabletop.css colours each part by its name.

import { makeSVG } from "../dom.js";

/** @typedef {[part: string, path: string]} Shape */

/** @type {Shape[]} */
const BODY = [
  ["robe", "M-50 0C-50-22-40-33-14-39h28C40-33 50-22 50 0z"],
  ["cloth", "M-17-38L-9 0H9l8-38z"],
  ["gold", "M-26-35.5L-17 0h8l-8-38.5zM26-35.5L17 0H9l8-38.5z"],
  ["gold", "M-35-20l4 6-4 6-4-6zM35-20l4 6-4 6-4-6zM0-17l3.5 5L0-7l-3.5-5z"],
];

/** @type {Shape[]} */
const HEAD = [
  ["skin", "M-7-46v9q7 9 14 0v-9z"],
  ["skin", "M-16-80v18c0 12 8 20 16 20s16-8 16-20v-18z"],
  ["stroke", "M-11-69q4-2.5 7.5 0M11-69q-4-2.5-7.5 0M.5-64l-2 7h3"],
  ["eye", "M-7-66a1.6 1.8 0 1 0 .01 0zM7-66a1.6 1.8 0 1 0 .01 0z"],
];

/** @type {Record<"J" | "Q" | "K", Shape[]>} */
const FIGURES = {
  J: [
    ["gold", "M-18-80c-5 10-3 20-7 27q5 7 14 3h22q9 4 14-3c-4-7-2-17-7-27z"],
    ...BODY,
    ["white", "M-7-41l-13 3 8 14L0-32l12 8 8-14-13-3z"],
    ...HEAD,
    ["stroke", "M-4.5-51.5q4.5 3 9 0"],
    ["white", "M10-90c4-13 18-19 34-16-4 12-16 19-34 16z"],
    ["robe", "M-18-80c-12-5-6-17 12-18 20-2 34 10 24 18z"],
    ["cloth", "M-19-83h38v8h-38z"],
  ],
  Q: [
    ["cloth", "M-17-82c-12 10-7 26-14 38-3 8 3 12 9 12h44c6 0 12-4 9-12-7-12-2-28-14-38z"],
    ...BODY,
    ["skin", "M-16-39Q0-14 16-39z"],
    ...HEAD,
    ["gold", "M0-33l4 5-4 5-4-5z"],
    ["lips", "M-4.5-51.5q2.5-2.5 4.5-1 2-1.5 4.5 1-4.5 5-9 0z"],
    ["cloth", "M-17-81h34v16Q12-75 0-78q-12 3-17 13z"],
    ["gold", "M-17-79l-6-19Q-12-84-10-100-4-86 0-105 4-86 10-100 12-84 23-98l-6 19q-17-4-34 0z"],
    ["robe", "M0-90l3 3.5-3 3.5-3-3.5z"],
  ],
  K: [
    ["white", "M-18-80c-6 10-4 18-8 26q2 9 12 7h28q10 2 12-7c-4-8-2-16-8-26z"],
    ...BODY,
    ...HEAD,
    ["white", "M-16-61c-3 18 6 31 16 38 10-7 19-20 16-38-3 8-9 12-16 12s-13-4-16-12z"],
    ["white", "M0-55c-5-3-8 2-13 2 3 5 10 5 13 1 3 4 10 4 13-1-5 0-8-5-13-2z"],
    ["stroke", "M-3-45.5h6M0-39v8M-6-42l1 6M6-42l-1 6"],
    ["gold", "M-19-78l-4-24 12 10L0-107l11 15 12-10-4 24z"],
    ["robe", "M-20-84h40l-1 8h-38z"],
  ],
};

/** @param {"J" | "Q" | "K"} rank */
export function courtFigure(rank) {
  return makeSVG("g", { class: "court" }, ...FIGURES[rank].map(([part, d]) => makeSVG("path", { class: part, d })));
}
