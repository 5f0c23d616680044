// The parts of a scene that are only read: title, status, message, legend, table and countdown.

/** @import {Appearance, Countdown, Line, Scene, Table} from "../types.js" */
import { drawSprite, penFor } from "../board/sprites.js";
import { fill, find, keyedList, make, setText } from "../dom.js";

const showStatus = keyedList(
  find("status", HTMLElement),
  (/** @type {string} */ _, index) => String(index),
  () => {
    const element = make("li");
    return { element, show: (fact) => setText(element, fact) };
  },
);

/** @param {Scene} scene */
export function showReadouts(scene) {
  setText(find("title", HTMLElement), scene.title || "Terrarium");
  const title = scene.title ? `${scene.title} · Terrarium` : "Terrarium";
  if (document.title !== title) document.title = title;
  showHeadline(scene);
  showStatus(scene.status ?? []);
  showMessage(scene.message ?? []);
  showLegend(scene.legend ?? []);
  showTable(scene.table);
  showCountdown(scene.countdown);
}

/**
 * Makes a title screen of a scene that is only a few words, such as a menu.
 * @param {Scene} scene
 */
function showHeadline({ title, board, cards, table, countdown, message }) {
  const element = find("headline", HTMLElement);
  element.hidden = Boolean(board || cards || table || countdown) || isPage(message ?? []);
  setText(element, title);
}

/** @param {Line[]} lines */
function isPage(lines) {
  return lines.flatMap(({ text }) => text.split("\n")).length > 4;
}

/** @param {Line[]} lines */
function showMessage(lines) {
  const element = find("message", HTMLElement);
  fill(element, lines, () => {
    element.classList.toggle("page", isPage(lines));
    return lines.map(({ text, tone }) => {
      const hasColumns = / {2}|\t/.test(text);
      const paragraph = make("p", hasColumns ? "columns" : "", text);
      paragraph.dataset.tone = tone ?? "plain";
      return paragraph;
    });
  });
}

/** @param {Appearance[]} things */
function showLegend(things) {
  const element = find("legend", HTMLElement);
  element.hidden = things.length === 0;
  fill(element, things, () =>
    things.map((thing) => {
      const picture = Object.assign(make("canvas"), { width: 64, height: 64 });
      drawSprite(penFor(picture), thing, 0, 0, picture.width, 0);
      return make("li", "", picture, thing.name);
    }),
  );
}

/** @param {Table | undefined} table */
function showTable(table) {
  const element = find("table", HTMLElement);
  element.hidden = !table;
  fill(element, table, () => {
    const headings = table?.headings ?? [];
    const rows = (table?.rows ?? []).map((row) => row ?? []);
    const isNumeric = headings.map((_, column) => rows.every((row) => /^[-–\d.,:%]* ?s?$/.test(row[column] ?? "")));
    /**
     * @param {"th" | "td"} tag
     * @param {string[]} texts
     */
    const line = (tag, texts) =>
      make("tr", "", ...texts.map((text, at) => make(tag, isNumeric[at] ? "number" : "", text)));
    const body = make("tbody", "", ...rows.map((row) => line("td", row)));
    return [make("table", "", make("thead", "", line("th", headings)), body)];
  });
}

/** @param {Countdown | undefined} countdown */
function showCountdown(countdown) {
  const element = find("countdown", HTMLElement);
  element.hidden = !countdown;
  if (!countdown) return;
  const { seconds, total, paused } = countdown;
  const part = total > 0 ? seconds / total : 0;
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  setText(find("countdown-time", HTMLElement), paused ? `${clock} paused` : clock);
  find("countdown-left", HTMLElement).style.setProperty("--part", String(part));
  element.classList.toggle("paused", Boolean(paused));
  element.classList.toggle("low", part <= 1 / 6);
}
