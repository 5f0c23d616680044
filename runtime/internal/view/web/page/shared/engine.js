// Runs the engine in a worker, and starts another if that one dies. web/worker_js.go is the other end.

/** @import {Update} from "../updates.js" */
import { contents, packedEngine } from "./contents.js";
import { download } from "./download.js";
import { notify } from "./notices.js";
import { files, followOtherTabs, keep } from "./storage.js";

/** How long a worker may ignore Stop. One that is well answers within a tenth of a second. */
const STOP_PATIENCE_MILLIS = 6000;
/** An engine that dies this soon after the last probably died of the same script. */
const RELAPSE_MILLIS = 20_000;

// The page's policy allows no script from text, save what passes through here.
const { trustedTypes } = /** @type {any} */ (window);
const workerAddress = URL.createObjectURL(new Blob([contents.worker], { type: "text/javascript" }));
const workerScript = trustedTypes?.createPolicy("engine", { createScriptURL: String }).createScriptURL(workerAddress) ?? workerAddress;

/** @type {Worker | undefined} */
let worker;
/** @type {Map<number, {resolve: (answer: any) => void, reject: (error: Error) => void}>} */
const unanswered = new Map();
let nextID = 0;
let compiled = false;
let opened = false;
let everOpened = false;
/** Whether the engine was told to run no script until the next save. */
let unloaded = false;
let lastDeath = -Infinity;
let watching = false;

export const listeners = {
  /** @type {(update: Update, first: boolean) => void} */
  update() {},
  /** @type {(forGood: boolean) => void} */
  death() {},
};

function start() {
  compiled = opened = false;
  const own = (worker = new Worker(workerScript));
  own.onmessage = ({ data }) => own === worker && receive(data);
  own.onerror = (event) => {
    event.preventDefault();
    if (own === worker) restart(event.message);
  };
  own.postMessage({ kind: "start", engine: packedEngine(), settings: { ...contents.settings, unloaded }, files });
  watch(watching);
}

/** @param {any} message */
function receive(message) {
  switch (message.kind) {
    case "update":
      return listeners.update(JSON.parse(message.body), message.first);
    case "answer":
      if ("refusal" in message) unanswered.get(message.id)?.reject(new Error(message.refusal));
      else unanswered.get(message.id)?.resolve(JSON.parse(message.body));
      return void unanswered.delete(message.id);
    case "file":
      return keep(message.path, message.bytes);
    case "download":
      return download(message.path.split("/").at(-1), message.bytes);
    case "compiled":
      return void (compiled = true);
    case "opened":
      return void (opened = everOpened = true);
    default:
      return restart(message.reason);
  }
}

/** @param {string} [reason] */
function restart(reason = "") {
  worker?.terminate();
  worker = undefined;
  console.warn("The engine stopped:", reason);
  for (const { reject } of unanswered.values()) reject(new Error("Terrarium had to start again"));
  unanswered.clear();
  const forGood = !opened && unloaded;
  listeners.death(forGood);
  if (forGood) {
    const advice = everOpened ? "Load this page again." : "Try a newer Chrome, Edge, Firefox or Safari, with WebAssembly allowed.";
    notify("engine", `Terrarium cannot run here (${reason.split("\n")[0]}). ${advice}`);
    return;
  }
  unloaded = !opened || performance.now() - lastDeath < RELAPSE_MILLIS;
  lastDeath = performance.now();
  const scripts = unloaded ? "They will not run until you save one: look at what you changed last." : "The world starts from its beginning.";
  notify("engine", `Terrarium had to start again, because ${causeOf(reason)}. Your scripts are safe. ${scripts}`);
  start();
}

/** @param {string} reason */
function causeOf(reason) {
  if (/memory/i.test(reason)) return "the browser ran out of memory";
  if (/call stack|recursion/i.test(reason)) return "something was nested too deeply for the browser";
  return reason ? "of a fault of its own" : "a script did not stop";
}

/**
 * @param {{kind: "events" | "request", name?: string, body: string}} message
 * @returns {Promise<any>}
 */
export function ask(message) {
  return new Promise((resolve, reject) => {
    if (!worker) throw new Error("Terrarium is not running");
    unanswered.set(nextID, { resolve, reject });
    worker.postMessage({ ...message, id: nextID++ });
  });
}

/** Replaces a worker that is too busy to hear Stop. */
export function insistOnStop() {
  if (!compiled) return; // a slow computer may still be at that
  const asked = worker;
  const force = setTimeout(() => asked === worker && restart(), STOP_PATIENCE_MILLIS);
  const relent = () => clearTimeout(force);
  ask({ kind: "events", body: "[]" }).then(relent, relent);
}

/** @param {boolean} wanted whether to send frames */
export function watch(wanted) {
  watching = wanted;
  worker?.postMessage({ kind: "watch", wanted });
}

/**
 * Changes files from outside the engine, which takes that as it would another editor's save.
 * @param {Map<string, Uint8Array | undefined>} changes
 */
export function changeFiles(changes) {
  for (const [path, bytes] of changes) keep(path, bytes);
  worker?.postMessage({ kind: "files", files: changes });
}

followOtherTabs((path) => worker?.postMessage({ kind: "files", files: [[path, files.get(path)]] }));
start();
