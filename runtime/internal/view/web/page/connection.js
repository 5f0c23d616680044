// Keeps the stream of frames open, and opens it again when it breaks.

/** @import {LogEntry, Scene} from "./types.js" */
import { SceneBuilder } from "./updates.js";

const FIRST_RETRY_MILLIS = 250;
const LONGEST_RETRY_MILLIS = 4000;

/**
 * @param {(scene: Scene, log: LogEntry[]) => void} onFrame is given the log's entries that may be new
 * @param {(how: "lost" | "ended") => void} onBreak
 */
export function connect(onFrame, onBreak) {
  /** @type {EventSource | undefined} */
  let stream;
  let retry = 0;
  let retryMillis = FIRST_RETRY_MILLIS;

  function close() {
    stream?.close();
    clearTimeout(retry);
  }

  function open() {
    close();
    const builder = new SceneBuilder();
    stream = new EventSource("/frames");
    stream.onmessage = (message) => {
      retryMillis = FIRST_RETRY_MILLIS;
      const update = JSON.parse(message.data);
      onFrame(builder.apply(update), update.log ?? []);
    };
    stream.addEventListener("end", () => {
      close();
      document.removeEventListener("visibilitychange", followVisibility);
      onBreak("ended");
    });
    // EventSource would retry by itself, but with the old builder, and never after a refusal.
    stream.onerror = () => {
      close();
      onBreak("lost");
      retry = setTimeout(open, retryMillis);
      retryMillis = Math.min(2 * retryMillis, LONGEST_RETRY_MILLIS);
    };
  }

  // A browser allows six connections to one server, so forgotten tabs must give theirs back.
  const followVisibility = () => (document.hidden ? close() : open());
  document.addEventListener("visibilitychange", followVisibility);
  followVisibility();
}
