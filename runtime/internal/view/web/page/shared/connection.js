// Takes the place of ../connection.js in a shared page, where the engine is in a worker.

/** @import * as Served from "../connection.js" */
import { onClick } from "../dom.js";
import { SceneBuilder } from "../updates.js";
import { contents } from "./contents.js";
import { ask, insistOnStop, listeners, watch } from "./engine.js";
import { offerWork } from "./work.js";

export { storagePrefix } from "./storage.js";

/** @type {typeof Served.request} */
export function request(name, question = {}) {
  return ask({ kind: "request", name, body: JSON.stringify(question) });
}

/** @type {typeof Served.postEvents} */
export async function postEvents(events) {
  if (events.some(({ kind }) => kind === "stop")) insistOnStop();
  await ask({ kind: "events", body: JSON.stringify(events) });
}

/** @type {typeof Served.loadSprites} */
export async function loadSprites() {
  return contents.sprites;
}

/** @type {typeof Served.connect} */
export function connect(onFrame, onBreak) {
  let builder = new SceneBuilder();
  // Each engine numbers its log from 1, and the page takes only numbers that it has not seen.
  let logBefore = 0;
  let lastNumber = 0;
  let unsaved = false;
  listeners.update = (update, first) => {
    if (first) builder = new SceneBuilder();
    const log = (update.log ?? []).map((entry) => ({
      ...entry,
      number: entry.number + logBefore,
      replaces: entry.replaces && entry.replaces + logBefore,
    }));
    lastNumber = log.at(-1)?.number ?? lastNumber;
    const scene = builder.apply(update);
    unsaved = scene.unsaved ?? false;
    onFrame(scene, log);
  };
  listeners.death = (forGood) => {
    logBefore = lastNumber;
    unsaved = false;
    onBreak(forGood ? "ended" : "starting");
  };
  // The engine ends with the tab, too suddenly to put a game in the spare slot.
  addEventListener("beforeunload", (event) => {
    if (unsaved) event.preventDefault();
  });
  const followVisibility = () => watch(!document.hidden);
  document.addEventListener("visibilitychange", followVisibility);
  followVisibility();
  onBreak("starting");
}

// The outbox would hold a Stop behind any event that a stuck worker has not taken.
onClick("stop", insistOnStop);
offerWork(request);
