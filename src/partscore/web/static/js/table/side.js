// Beside the felt, or behind a button on a small screen: the score, the auction and the chat.

import { byId, h, redraw, suited } from "../dom.js";
import { paperSheet, settlement } from "../sheet.js";
import { auctionRecap } from "./dialogs.js";
import { send } from "./socket.js";
import { draft } from "./state.js";

/** @import { Remark, Scene } from "./types.js" */

/** @type {number | null} */
let lastRemark = null;

byId("say").addEventListener("submit", (event) => {
  event.preventDefault();
  const field = /** @type {HTMLInputElement} */ (byId("say").querySelector("input"));
  if (field.value.trim()) send({ do: "say", text: field.value });
  field.value = "";
});

/** @param {Scene} scene */
export function drawSide(scene) {
  const { board, sheet, table } = scene;
  byId("score").hidden = !board;
  redraw(byId("score"), sheet, () => [
    paperSheet(sheet),
    sheet.columns.some((column) => column.net) && h("details", {}, h("summary", {}, "Who is ahead"), settlement(sheet)),
  ]);
  const over = board && (board.play || board.result) ? board : null;
  byId("recap").hidden = !over;
  const inputs = over && [
    over.deal,
    over.auction,
    over.revealed,
    over.seat,
    table.places.map((place) => place.name),
    table.settings,
  ];
  redraw(byId("recap"), inputs, () => over && auctionRecap({ ...scene, board: over }));
  drawChat(scene.chat);
}

/** @param {Remark} remark */
function line({ speaker, text }) {
  return h("p", { class: !speaker && "muted" }, speaker && h("b", {}, speaker, " "), suited(text));
}

/** Only new lines are added, so that a screen reader says only those. @param {Remark[]} chat */
function drawChat(chat) {
  const log = byId("remarks");
  const fresh = chat.filter((remark) => remark.number > (lastRemark ?? 0));
  const newest = fresh.at(-1);
  log.append(...fresh.map(line));
  if (newest) log.scrollTo(0, log.scrollHeight);
  if (newest && lastRemark !== null && !log.offsetParent && (newest.speaker || !draft.hint)) {
    if (fresh.some((remark) => remark.speaker)) byId("show-chat").classList.add("unread");
    const murmur = h(".murmur", { role: "status" }, line(newest));
    document.querySelector(".murmur")?.remove();
    byId("room").append(murmur);
    setTimeout(() => murmur.remove(), newest.speaker ? 6000 : 2500);
  }
  lastRemark = newest?.number ?? lastRemark ?? 0;
}
