// Turns the mouse, wheel and fingers into pointing, clicking, panning and zooming.

/** @typedef {{x: number, y: number}} Point in CSS pixels from the canvas's corner */

/** A press that moves no further than this is a click. */
const CLICK_SLACK = 5;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {object} on
 * @param {(point: Point | undefined) => void} on.point
 * @param {(point: Point) => void} on.click
 * @param {(right: number, down: number) => void} on.drag
 * @param {(factor: number, about: Point) => void} on.zoom
 */
export function listenToGestures(canvas, on) {
  /** @type {Map<number, Point>} */
  const pressed = new Map();
  let dragging = false;

  const pointOf = (/** @type {MouseEvent} */ event) => ({ x: event.offsetX, y: event.offsetY });
  const distance = (/** @type {Point} */ a, /** @type {Point} */ b) => Math.hypot(a.x - b.x, a.y - b.y);

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointOf(event));
    dragging = pressed.size > 1;
  });

  canvas.addEventListener("pointermove", (event) => {
    const [from, to] = [pressed.get(event.pointerId), pointOf(event)];
    on.point(to);
    if (!from || (!dragging && distance(from, to) <= CLICK_SLACK)) return;
    dragging = true;
    canvas.classList.add("dragging");
    const otherFinger = [...pressed.values()].find((point) => point !== from);
    if (otherFinger) on.zoom(distance(to, otherFinger) / Math.max(1, distance(from, otherFinger)), otherFinger);
    else on.drag(to.x - from.x, to.y - from.y);
    pressed.set(event.pointerId, to);
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    canvas.addEventListener(type, (event) => {
      if (pressed.delete(event.pointerId) && !dragging && type === "pointerup") on.click(pointOf(event));
      canvas.classList.remove("dragging");
    });
  }
  canvas.addEventListener("pointerleave", () => on.point(undefined));

  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      // A pinch on a touchpad arrives as small turns of the wheel with Ctrl.
      const strength = event.ctrlKey ? 0.01 : 0.002;
      on.zoom(Math.exp(-Math.max(-0.4, Math.min(0.4, pixels * strength))), pointOf(event));
    },
    { passive: false },
  );
}
