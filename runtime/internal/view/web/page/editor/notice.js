// The strip above the text that says what has happened to the file, and offers what to do.

import { fill, find, make } from "../dom.js";

/** @typedef {{text: string, tone: string, offers?: Record<string, () => void>}} Notice */

const strip = find("editor-notice", HTMLElement);

/** @param {Notice[]} notices */
export function showNotices(notices) {
  fill(strip, notices, () =>
    notices.map(({ text, tone, offers = {} }) => {
      const row = make("div", "", make("p", "", text));
      row.dataset.tone = tone;
      for (const [label, take] of Object.entries(offers)) {
        const button = row.appendChild(make("button", "small", label));
        button.addEventListener("click", take);
      }
      return row;
    }),
  );
}
