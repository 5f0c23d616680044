// The worker of a shared page: it unpacks the engine, gives it a disk, and passes messages on to it.
// A page from a file cannot start a worker that is a module, so this follows disk.js and Go's
// wasm_exec.js in one plain script.

/* global Disk */

const scope = /** @type {any} */ (globalThis);
/** The engine's own folders, as in package launch. */
const KEPT = /^(scripts|\.home)\//;
/** What files.Replace writes before it renames it. */
const DRAFT = /(^|\/)\.terrarium-[^/]*\.tmp$/;
const MOST_LAST_WORDS = 2000;

const announceChange = () => dispatchEvent(new Event("diskchange"));
const disk = new Disk((path, written) => {
  if (DRAFT.test(path)) return;
  const bytes = written?.slice();
  if (KEPT.test(path)) postMessage({ kind: "file", path, bytes });
  else if (bytes) postMessage({ kind: "download", path, bytes });
  if (path.startsWith("scripts/")) setTimeout(announceChange);
});

/** @type {unknown[]} */
const early = [];
/** @type {(message: unknown) => void} */
let deliver = (message) => void early.push(message);
scope.receiveInGo = (/** @type {typeof deliver} */ receiver) =>
  queueMicrotask(() => {
    deliver = receiver;
    for (const message of early.splice(0)) deliver(message);
  });

/**
 * Reads Ascii85 in which "v" stands for "<". Five signs make four bytes, and "z" four zeros.
 * @param {string} text
 */
function fromBase85(text) {
  const plain = text.replaceAll("z", "!!!!!").replaceAll("v", "<");
  const padded = plain.padEnd(5 * Math.ceil(plain.length / 5), "u");
  const bytes = new DataView(new ArrayBuffer((padded.length / 5) * 4));
  for (let group = 0; 5 * group < padded.length; group++) {
    let number = 0;
    for (let at = 5 * group; at < 5 * group + 5; at++) number = number * 85 + padded.charCodeAt(at) - 33;
    bytes.setUint32(4 * group, number);
  }
  return new Uint8Array(bytes.buffer, 0, bytes.byteLength - (padded.length - plain.length));
}

/** @param {string} text of the engine, gzipped */
function unpackEngine(text) {
  const unpacked = new Blob([fromBase85(text)]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
}

/** @param {{engine: string, settings: object, files: Map<string, Uint8Array>}} start */
async function run({ engine, settings, files }) {
  let lastWords = "";
  disk.putFolder("scripts");
  for (const [path, bytes] of files) disk.put(path, bytes);
  scope.fs = disk.forGo((text) => (lastWords = (lastWords + text).slice(0, MOST_LAST_WORDS)));
  scope.process.cwd = () => "/";
  scope.launchSettings = JSON.stringify(settings);
  const go = new scope.Go();
  const { instance } = await WebAssembly.instantiateStreaming(unpackEngine(engine), go.importObject);
  postMessage({ kind: "compiled" });
  await go.run(instance);
  throw new Error(lastWords);
}

onmessage = ({ data }) => {
  if (data.kind === "start") {
    run(data).catch((error) => postMessage({ kind: "died", reason: String(error) }));
  } else if (data.kind === "files") {
    for (const [path, bytes] of data.files) disk.put(path, bytes);
    announceChange();
  } else {
    deliver(data);
  }
};
