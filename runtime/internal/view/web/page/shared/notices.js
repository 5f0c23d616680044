// News about the shared page itself, above everything else.

import { find, icon, make } from "../dom.js";

/** @type {Map<string, HTMLElement>} */
const shown = new Map();

/**
 * @param {string} topic a later notice on it takes this one's place
 * @param {string} text is empty to take the notice away
 */
export function notify(topic, text) {
  const earlier = shown.get(topic);
  if (earlier?.isConnected && earlier.textContent === text) return;
  earlier?.remove();
  if (!text) return;
  const close = make("button", "quiet", icon("close"));
  const notice = make("div", "", make("p", "", text), close);
  close.ariaLabel = "Close";
  close.addEventListener("click", () => notice.remove());
  shown.set(topic, notice);
  find("shared-notices", HTMLElement).append(notice);
}
