// Posts the user's events in order: one request at a time, with whatever gathered meanwhile.

/** @import {Send, UserEvent} from "./types.js" */
import { postEvents } from "./connection.js";

const MOST_EVENTS_A_REQUEST = 64; // as in events.go

/**
 * @param {(reason: string, events: UserEvent[]) => void} onLost
 * @returns {Send}
 */
export function makeOutbox(onLost) {
  /** @type {UserEvent[]} */
  const waiting = [];
  let posting = false;

  async function postAll() {
    posting = true;
    while (waiting.length > 0) {
      const events = waiting.splice(0, MOST_EVENTS_A_REQUEST);
      try {
        await postEvents(events);
      } catch (error) {
        onLost(`That was not sent: ${/** @type {Error} */ (error).message}`, events);
      }
    }
    posting = false;
  }

  return (event) => {
    // Of a drag along the timeline or a slider, or a run of cursor moves, only the end matters.
    const supersedes = event.kind === "seek" || event.kind === "select" || event.sliding;
    if (supersedes && waiting.at(-1)?.kind === event.kind && waiting.at(-1)?.id === event.id) waiting.pop();
    waiting.push(event);
    if (!posting) postAll();
  };
}
