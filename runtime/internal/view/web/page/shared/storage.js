// Keeps the files that differ from the page's own in the browser's local storage.
//
// Format 1 has an item for each such file. Its key is
//     terrarium:["ADDRESS","NAME"]:file:PATH
// with the page's own path, the name that it was shared under, and the file's path on the engine's
// disk. Its value is JSON: "format", then "text" or "base64" (neither, for a file that was removed),
// and "over", the sum of the page's own file that it took the place of.

/** @import {Written} from "./contents.js" */
import { bytesOf, contents, originals, sameBytes, writtenOf } from "./contents.js";
import { notify } from "./notices.js";

const FORMAT = 1;

// Chromium has one storage for all the files of a computer, and any browser one for a whole site.
const address = location.pathname.replace(/\/index\.html?$/, "/");
export const storagePrefix = `terrarium:${JSON.stringify([address, contents.settings.name])}:`;
const filePrefix = `${storagePrefix}file:`;

/** The files as they are now. The engine's disk is a copy, so its death loses none of them. */
export const files = new Map(originals);
/** @type {Set<string>} the files whose latest version is in this tab alone */
const unkept = new Set();
/** @type {Set<string>} the files whose items are of another format, and so are never written */
const foreign = new Set();
let usable = true;

/** Whether the browser holds all the work. */
export const isKept = () => usable && unkept.size === 0;

/**
 * @param {string} path
 * @param {Uint8Array} [bytes]
 */
function hold(path, bytes) {
  if (bytes) files.set(path, bytes);
  else files.delete(path);
}

/**
 * Notes a file's new content, or its removal.
 * @param {string} path
 * @param {Uint8Array} [bytes]
 */
export function keep(path, bytes) {
  hold(path, bytes);
  unkept.add(path);
  for (const waiting of unkept) if (store(waiting)) unkept.delete(waiting);
  warnOfUnkept();
}

/** @param {string} path */
function store(path) {
  const bytes = files.get(path);
  if (foreign.has(path)) return false;
  try {
    if (sameBytes(bytes, originals.get(path))) localStorage.removeItem(filePrefix + path);
    else localStorage.setItem(filePrefix + path, JSON.stringify({ format: FORMAT, ...(bytes && writtenOf(bytes)), over: contents.files[path]?.sum }));
    return true;
  } catch {
    return false;
  }
}

function warnOfUnkept() {
  const why = !usable ? "it gives this page no storage" : foreign.size > 0 ? "it holds work from a newer Terrarium" : "its storage is full";
  notify("unkept", isKept() ? "" : `This browser cannot keep your work, because ${why}. Press “My work” and download it before you leave this page.`);
}

/**
 * Takes in an item of the storage, and returns whether the page's own file has changed under it.
 * @param {string} path
 * @param {string | null} item
 */
function take(path, item) {
  if (item === null) {
    hold(path, originals.get(path));
    return false;
  }
  try {
    /** @type {Written & {format: number, over?: string}} */
    const stored = JSON.parse(item);
    if (stored.format !== FORMAT) throw new Error("another format");
    hold(path, "text" in stored || "base64" in stored ? bytesOf(stored) : undefined);
    return originals.has(path) && stored.over !== contents.files[path].sum && !sameBytes(files.get(path), originals.get(path));
  } catch {
    foreign.add(path);
    unkept.add(path);
    return false;
  }
}

function load() {
  const keys = Object.keys(localStorage).sort();
  const paths = keys.filter((key) => key.startsWith(filePrefix)).map((key) => key.slice(filePrefix.length));
  const outdated = paths.filter((path) => take(path, localStorage.getItem(filePrefix + path)));
  if (outdated.length > 0) {
    notify("outdated", `This page has changed since you edited ${outdated.join(", ")}. Yours is still in use. “Start again”, under “My work”, gives the page's own.`);
  }
  if (paths.length === 0 && contents.settings.name) pointToOtherCopy(keys);
}

/**
 * A page that is downloaded twice, or moved, would seem to have lost its work.
 * @param {string[]} keys
 */
function pointToOtherCopy(keys) {
  const end = `",${JSON.stringify(contents.settings.name)}]:file:scripts/`;
  const key = keys.find((other) => other.startsWith('terrarium:["') && other.includes(end));
  if (!key) return;
  const other = key.slice('terrarium:["'.length, key.indexOf(end));
  const readable = new URLSearchParams(`path=${other.replace(/[+&]/g, encodeURIComponent)}`).get("path");
  notify("elsewhere", `This copy starts afresh. If you have worked on this before, your work is in the copy at ${readable}.`);
}

/** @param {(path: string) => void} onChange is called when another tab of this page changes a file */
export function followOtherTabs(onChange) {
  addEventListener("storage", ({ key, newValue }) => {
    if (key === null) {
      // The storage was emptied while the work is still here.
      for (const path of new Set([...files.keys(), ...originals.keys()])) keep(path, files.get(path));
    } else if (key.startsWith(filePrefix) && !unkept.has(key.slice(filePrefix.length))) {
      take(key.slice(filePrefix.length), newValue);
      onChange(key.slice(filePrefix.length));
    }
  });
}

try {
  load();
} catch {
  usable = false;
}
warnOfUnkept();
addEventListener("beforeunload", (event) => {
  if ([...unkept].some((path) => !foreign.has(path) || !sameBytes(files.get(path), originals.get(path)))) event.preventDefault();
});
