// Drops the second half of a double click, or of a double Enter or Space, when it would land on
// something other than the first did: whatever the first has brought onto the screen.

const DOUBLE_MILLIS = 500;
const DOUBLE_PIXELS = 6;

/** @typedef {{control: HTMLElement | null, action: string | undefined}} Target */

/**
 * @param {Event} event
 * @returns {Target}
 */
function targetOf({ target }) {
  /** @type {HTMLElement | null} */
  const control = target instanceof Element ? target.closest("button, select, input, textarea, canvas") : null;
  return { control, action: control?.dataset.action };
}

/**
 * Pressing one control again, as with Step, is meant, unless the control is marked data-once.
 * @param {Target} first
 * @param {Target} second
 */
function isStray(first, { control, action }) {
  return control !== first.control || action !== first.action || control?.dataset.once === "true";
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function dropDoubles() {
  /** The first press of a quick run, with the time of the latest. */
  let first = { what: "", time: 0, x: 0, y: 0, target: /** @type {Target} */ ({ control: null, action: "" }) };
  let droppingClick = false;

  /**
   * @param {Event} event
   * @param {string} what the key, or "pointer"
   * @param {{x: number, y: number}} at
   * @param {boolean} held
   */
  function isStrayRepeat(event, what, { x, y }, held) {
    const [time, target] = [event.timeStamp, targetOf(event)];
    const isSoon = held || time - first.time < DOUBLE_MILLIS;
    if (what !== first.what || !isSoon || Math.hypot(x - first.x, y - first.y) > DOUBLE_PIXELS) {
      first = { what, time, x, y, target };
      return false;
    }
    // A dropped press does not prolong the run, or someone who keeps trying would never get through.
    if (isStray(first.target, target)) return true;
    first.time = time;
    return false;
  }

  /** @param {PointerEvent} event */
  function press(event) {
    droppingClick = isStrayRepeat(event, "pointer", event, false) && targetOf(event).control !== null;
    if (droppingClick) drop(event);
  }

  /** @param {KeyboardEvent} event */
  function pressKey(event) {
    const { key, target, repeat, isComposing } = event;
    droppingClick = false;
    const isText = isComposing || (key === " " && target instanceof Element && target.matches("input, textarea"));
    const stray = isStrayRepeat(event, isText ? "" : key, { x: 0, y: 0 }, repeat);
    if (stray && !isText && (key === "Enter" || key === " ")) drop(event);
  }

  addEventListener("pointerdown", press, true);
  addEventListener("keydown", pressKey, true);
  addEventListener("click", (event) => droppingClick && event.isTrusted && drop(event), true);
}
