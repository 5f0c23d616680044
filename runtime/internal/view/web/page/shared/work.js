// "My work": download it as a zip, open such a zip, or start again (see package work).

/** @import {request as Request} from "../connection.js" */
import { find, onClick, setText } from "../dom.js";
import { unsavedFiles } from "../editor/unsaved.js";
import { bytesOf, contents, originals, sameBytes, writtenOf } from "./contents.js";
import { download } from "./download.js";
import { changeFiles } from "./engine.js";
import { files, isKept } from "./storage.js";

const SCRIPTS = "scripts/";
const MOST_MIB = 16; // as in package work
const MOST_NAMED = 5;

const dialog = find("work", HTMLDialogElement);
const student = find("work-student", HTMLInputElement);
const chooser = find("work-file", HTMLInputElement);
const question = find("work-question", HTMLElement);
let onYes = () => {};

/**
 * @param {string} text
 * @param {"good" | "bad"} [tone]
 */
function say(text, tone) {
  const result = find("work-result", HTMLElement);
  setText(result, text);
  result.dataset.tone = tone ?? "";
  question.hidden = true;
}

/**
 * @param {string} doubt is empty if there is nothing to ask
 * @param {string} yes
 * @param {() => void} act
 */
function askFirst(doubt, yes, act) {
  if (!doubt) return act();
  say(doubt);
  [onYes, question.hidden] = [act, false];
  setText(find("work-yes", HTMLElement), yes);
  return find("work-no", HTMLButtonElement).focus();
}

/** @param {string[]} paths */
function listed(paths) {
  const names = [...new Set(paths.map((path) => (path.startsWith(SCRIPTS) ? path.slice(SCRIPTS.length) : "your records and saves")))];
  return names.slice(0, MOST_NAMED).join(", ") + (names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "");
}

/**
 * Makes changes, after asking if they would replace something that the user made.
 * @param {[string, Uint8Array | undefined][]} wanted
 * @param {string} done
 */
function replace(wanted, done) {
  const changes = new Map(wanted.filter(([path, bytes]) => !sameBytes(bytes, files.get(path))));
  const lost = [...changes.keys()].filter((path) => files.has(path) && !sameBytes(files.get(path), originals.get(path)));
  const doubt = `This replaces what you have here: ${listed(lost)}. To keep that too, download it first.`;
  askFirst(lost.length > 0 ? doubt : "", "Replace it", () => {
    changeFiles(changes);
    say(done, "good");
  });
}

/** @param {typeof Request} request */
async function downloadWork(request) {
  const { name, base64 } = await request("work-pack", { student: student.value });
  download(name, bytesOf({ base64 }));
  say(`Look for ${name} among your downloads.${contents.settings.assignment ? " Hand it in as it is." : ""}`, "good");
}

/**
 * @param {typeof Request} request
 * @param {File} file
 */
async function openWork(request, file) {
  if (file.size > MOST_MIB << 20) throw new Error(`${file.name} is larger than the limit of ${MOST_MIB} MiB.`);
  const content = writtenOf(new Uint8Array(await file.arrayBuffer()));
  /** @type {Record<string, string | null>} */
  const changes = await request("work-unpack", { name: file.name, ...content });
  replace(Object.entries(changes).map(([path, base64]) => [path, base64 === null ? undefined : bytesOf({ base64 })]), `Opened ${file.name}.`);
}

function startAgain() {
  const scripts = [...files.keys(), ...originals.keys()].filter((path) => path.startsWith(SCRIPTS) && !path.includes("/."));
  replace(scripts.map((path) => [path, originals.get(path)]), "The scripts are as the page came.");
}

/** @param {typeof Request} request */
export function offerWork(request) {
  const complain = (/** @type {Error} */ error) => say(error.message, "bad");
  onClick("show-work", () => {
    find("work-kept", HTMLElement).hidden = !isKept();
    say("");
    dialog.showModal();
    student.focus();
  });
  onClick("work-close", () => dialog.close());
  find("work-form", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    const unsaved = unsavedFiles.list();
    const doubt = `You have not saved ${unsaved.join(", ")}. A download holds only what is saved, so go back and save first.`;
    askFirst(unsaved.length > 0 ? doubt : "", "Download without it", () => downloadWork(request).catch(complain));
  });
  onClick("work-open", () => chooser.click());
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    if (file) openWork(request, file).catch(complain).finally(() => (chooser.value = ""));
  });
  onClick("work-again", startAgain);
  onClick("work-yes", () => onYes());
  onClick("work-no", () => dialog.close());
  document.querySelector(".masthead .tools")?.prepend(find("show-work", HTMLButtonElement));
  document.querySelector(".masthead")?.append(find("shared-notices", HTMLElement));
}
