// The gap between the editor and the world, which can be dragged, or moved with the arrow keys.

import { clamp } from "../board/camera.js";
import { find } from "../dom.js";

/** In percent of the room that the two share. */
const [LEAST, MOST, STEP] = [20, 70, 5];

export function followDivider() {
  const divider = find("divider", HTMLElement);
  const editor = find("editor", HTMLElement);
  const isUpright = () => divider.offsetHeight > divider.offsetWidth;

  /** @param {{x: number, y: number}} point */
  function shareAt({ x, y }) {
    const { left, top } = editor.getBoundingClientRect();
    return 100 * (isUpright() ? (x - left) / (document.body.clientWidth - 2 * left) : (y - top) / (document.body.clientHeight - top));
  }

  /** @param {number} share */
  function move(share) {
    const kept = clamp(share, LEAST, MOST);
    document.body.style.setProperty(isUpright() ? "--editor-width" : "--editor-height", `${kept / (100 - kept)}fr`);
    divider.ariaValueNow = String(Math.round(kept));
  }

  divider.addEventListener("pointerdown", ({ pointerId }) => divider.setPointerCapture(pointerId));
  divider.addEventListener("pointermove", (event) => divider.hasPointerCapture(event.pointerId) && move(shareAt(event)));
  divider.addEventListener("focus", () => (divider.ariaOrientation = isUpright() ? "vertical" : "horizontal"));
  divider.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -STEP, ArrowUp: -STEP, ArrowRight: STEP, ArrowDown: STEP }[event.key];
    if (!step) return;
    event.preventDefault();
    move(shareAt(divider.getBoundingClientRect()) + step);
  });
}
