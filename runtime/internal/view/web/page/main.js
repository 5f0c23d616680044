// Joins the parts of the page to the stream of scenes and to the outbox.

/** @import {LogEntry, Scene} from "./types.js" */
/** @import {Shortcut} from "./keyboard.js" */
/** @import {Editor} from "./editor/editor.js" */
import { recolorBoards } from "./assignment/boards.js";
import { BoardView } from "./board/view.js";
import { connect } from "./connection.js";
import { find, onClick } from "./dom.js";
import { dropDoubles } from "./doubles.js";
import { adoptLostFocus, watchFocus } from "./focus.js";
import { listenToKeys } from "./keyboard.js";
import { makeOutbox } from "./outbox.js";
import { ActionList } from "./parts/actions.js";
import { alertStrip, pressAlertKey } from "./parts/alerts.js";
import { Answer } from "./parts/answer.js";
import { showConnection } from "./parts/connection-state.js";
import { gamePanel } from "./parts/game.js";
import { focusInspector, inspectorPanel } from "./parts/inspector.js";
import { showKeyList } from "./parts/key-list.js";
import { listingPanel } from "./parts/listing.js";
import { Log } from "./parts/log.js";
import { LuaLine } from "./parts/lua-line.js";
import { modelPanel } from "./parts/model.js";
import { pickerList } from "./parts/pickers.js";
import { showReadouts } from "./parts/readouts.js";
import { timelineSlider } from "./parts/timeline.js";
import { treeOutline } from "./parts/tree.js";
import { typingField } from "./parts/typing.js";
import { followTheme } from "./theme.js";
import { openWorkbench } from "./workbench.js";

// The cookie lets this tab in from now on, and the token should not be up on a projector.
if (new URLSearchParams(location.search).has("token")) history.replaceState(null, "", location.pathname + location.hash);

/** @type {Scene} */
let scene = { title: "" };
/** @type {LogEntry[]} */
let unshownLog = [];
let drawRequest = 0;
/** @type {Editor | undefined} */
let editor;

const log = new Log();
const send = makeOutbox((reason, events) => {
  log.warn(reason);
  for (const { kind, text } of events) if (kind === "lua") luaLine.giveBack(text ?? "");
});
const luaLine = new LuaLine(send);
const answer = new Answer(send);
const board = new BoardView(send, (byKeyboard) => {
  if (!scene.timeline || scene.rawKeys) return;
  showSide(true);
  if (byKeyboard) focusInspector();
});
const actions = new ActionList(find("actions", HTMLElement), send);
const showAlerts = alertStrip(send);
const showModel = modelPanel(send, (text) => log.warn(text));
const showGame = gamePanel(send);
const showPickers = pickerList(send);
const showTimeline = timelineSlider(send);
const showTree = treeOutline(send);
const showTyping = typingField(send);
const showInspector = inspectorPanel(send);
const showListing = listingPanel(send, () => showSide(true));

/** @type {Shortcut[]} */
const pageShortcuts = [
  { keys: ["/"], caption: "/", does: "Type Lua", run: typeLua },
  { keys: ["?"], caption: "?", does: "This list", run: listKeys },
];
const shortcuts = () => [...(scene.board ? board.shortcuts : []), ...pageShortcuts];

function listKeys() {
  showKeyList(scene, shortcuts());
}

function typeLua() {
  showSide(true);
  luaLine.focus();
}

/** @param {boolean} shown */
function showSide(shown) {
  find("side", HTMLElement).hidden = !shown;
  find("toggle-side", HTMLElement).setAttribute("aria-expanded", String(shown));
}

function draw() {
  drawRequest = 0;
  const news = log.add(unshownLog);
  if (news.some(({ tone }) => tone === "bad")) showSide(true);
  unshownLog = [];
  document.body.classList.toggle("has-board", Boolean(scene.board));
  find("dock", HTMLElement).hidden = !scene.actions?.length && !scene.timeline;
  showAlerts(scene);
  showReadouts(scene);
  showGame(scene);
  actions.show(scene.actions ?? [], scene);
  showModel(scene);
  showPickers(scene.pickers ?? []);
  showTimeline(scene.timeline);
  showTree(scene.tree);
  showInspector(scene);
  showListing(scene.listing);
  answer.show(scene.input, scene.cards ?? []);
  showTyping(scene.typing);
  board.show(scene);
  editor?.follow(scene, news);
  adoptLostFocus();
}

onClick("stop", () => send({ kind: "stop" }));
onClick("show-keys", listKeys);
onClick("inspector-close", () => board.deselect());
onClick("toggle-side", () => showSide(find("side", HTMLElement).hidden));
followTheme(() => {
  board.recolor();
  recolorBoards();
});
dropDoubles();
watchFocus();
listenToKeys({
  scene: () => scene,
  shortcuts,
  pressAction: (key) => actions.press(key) || pressAlertKey(key),
  dismiss: () => board.deselect(),
  warn: (text) => log.warn(text),
  send,
});
connect(
  (latest, entries) => {
    scene = latest;
    unshownLog.push(...entries);
    showConnection("live");
    // However many frames arrive meanwhile, the page is drawn once for each refresh of the screen.
    drawRequest ||= requestAnimationFrame(draw);
  },
  showConnection,
);
// An engine that answers no requests has only a world to show.
openWorkbench(send).then((opened) => (editor = opened).follow(scene, []), () => {});
