// Ways to ask the engine often without piling requests up.

const POLL_MILLIS = 1000;

/**
 * Returns a function that starts the work, or has it done once more if it is under way. It is for
 * work that is soon asked for again, so a failure is dropped.
 * @param {() => Promise<void>} work
 */
export function oneAtATime(work) {
  let [running, again] = [false, false];
  return async () => {
    again = true;
    if (running) return;
    for (running = true; again; ) {
      again = false;
      await work().catch(() => {});
    }
    running = false;
  };
}

/**
 * Does the work every second while the tab is in sight, and more rarely if it is slow.
 * @param {() => Promise<void>} work
 */
export async function poll(work) {
  for (;;) {
    const began = performance.now();
    if (!document.hidden) await work();
    const pause = Math.min(5 * POLL_MILLIS, Math.max(POLL_MILLIS, 3 * (performance.now() - began)));
    await new Promise((resume) => setTimeout(resume, pause));
  }
}
