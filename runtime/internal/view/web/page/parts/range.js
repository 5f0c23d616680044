// A range input that follows the scenes, but never jumps away from the user's hand.

/** How long it stays where the user put it, while the world catches up. */
const SETTLE_MILLIS = 400;

/** @typedef {{min: number, max: number, step?: number, value: number}} Range */

/**
 * @param {HTMLInputElement} input
 * @param {(value: number) => void} onMove
 * @returns {(range: Range) => void}
 */
export function followRange(input, onMove) {
  /** @type {Range | undefined} */
  let wanted;
  let held = false;
  let settling = 0;

  function paintTrack() {
    const span = Number(input.max) - Number(input.min);
    input.style.setProperty("--part", String(span && (input.valueAsNumber - Number(input.min)) / span));
  }

  function draw() {
    if (held || settling || !wanted) return;
    const { min, max, step = 1, value } = wanted;
    Object.assign(input, { min, max, step, value });
    paintTrack();
  }

  function settle() {
    clearTimeout(settling);
    settling = setTimeout(() => {
      settling = 0;
      draw();
    }, SETTLE_MILLIS);
  }

  input.addEventListener("input", () => {
    onMove(input.valueAsNumber);
    paintTrack();
    settle();
  });
  input.addEventListener("pointerdown", () => {
    const released = new AbortController();
    const release = () => {
      released.abort();
      held = false;
      settle();
    };
    held = true;
    for (const event of ["pointerup", "pointercancel"]) addEventListener(event, release, { signal: released.signal });
  });

  return (range) => {
    wanted = range;
    draw();
  };
}
