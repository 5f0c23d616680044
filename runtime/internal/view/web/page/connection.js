// The way to the engine: frames come, events go, and requests are answered. No other module
// touches the network.

/** @import {LogEntry, Scene, UserEvent} from "./types.js" */
import { SceneBuilder } from "./updates.js";

const FIRST_RETRY_MILLIS = 250;
const LONGEST_RETRY_MILLIS = 4000;

/** Starts every key of the browser's storage. */
export const storagePrefix = "terrarium:";

/**
 * @param {string} route
 * @param {unknown} value
 */
async function post(route, value) {
  const reply = await fetch(route, { method: "POST", body: JSON.stringify(value) }).catch(() => {
    throw new Error("Terrarium does not answer");
  });
  if (!reply.ok) throw new Error((await reply.text()).trim());
  return reply;
}

/**
 * Asks the engine something (see package request). A refusal is an Error in words for the user.
 * @param {string} name
 * @param {object} [question]
 * @returns {Promise<any>}
 */
export async function request(name, question = {}) {
  return (await post(`/requests/${name}`, question)).json();
}

/**
 * Fails as a request does.
 * @param {UserEvent[]} events
 */
export async function postEvents(events) {
  await post("/events", events);
}

/** @returns {Promise<Record<string, any>>} by name */
export async function loadSprites() {
  return (await fetch("/sprites.json")).json();
}

/**
 * Keeps the stream of frames open, and opens it again when it breaks.
 * @param {(scene: Scene, log: LogEntry[]) => void} onFrame is given the log's entries that may be new
 * @param {(how: "starting" | "lost" | "ended") => void} onBreak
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
