// What is always in sight: the contract, the tricks, who is vulnerable, and any banner.

import { callFace } from "../calls.js";
import { byId, h, redraw } from "../dom.js";
import { showAuction } from "./dialogs.js";
import { isDeclaring, listed, nameAt } from "./state.js";

/** @import { Dealt } from "./types.js" */

/** @param {Dealt} scene */
export function drawStatus(scene) {
  const { board, table } = scene;
  byId("deal-title").textContent = board.title;
  byId("banner").hidden = !board.banner;
  byId("banner").textContent = board.banner;
  redraw(byId("status"), [board.step, board.seat, table.places], () => [
    contract(scene),
    tricks(scene),
    vulnerability(scene),
  ]);
}

/** @param {string} label @param {import("../dom.js").Child} value @param {string} [kind] */
function fact(label, value, kind) {
  return h(".fact", { class: kind }, h("small", {}, label), h("b", {}, value));
}

/** @param {Dealt} scene */
function contract(scene) {
  const { board } = scene;
  if (!board.play && !board.result) return fact("Dealer", nameAt(scene, board.dealer));
  const by = board.contract ? `by ${nameAt(scene, board.declarer)}` : "";
  const attributes = { title: "Show the auction", "data-key": "contract", onclick: () => showAuction(scene) };
  return h("button.contract", attributes, callFace(board.contract ?? "Pass"), h("small", {}, by));
}

/** @param {Dealt} scene */
function tricks({ board }) {
  const { play } = board;
  if (!play) return board.partScores && !board.result && fact("Part-score", board.partScores, "part-score");
  const ours = isDeclaring(board);
  const [declaring, defending] = board.seat === null ? ["Declarer", "Defence"] : ours ? ["We", "They"] : ["They", "We"];
  const target = h("span", {}, ` ${play.nullo ? "≤" : "of"} ${play.target}`);
  const facts = [fact(declaring, [play.declarers, target]), fact(defending, play.defenders)];
  return h(
    ".tricks",
    { role: "group", "aria-label": "Tricks won" },
    board.seat === null || ours ? facts : facts.reverse(),
  );
}

/** @param {Dealt} scene */
function vulnerability(scene) {
  const { board, game } = scene;
  const seats = [..."NSEW"].filter((seat) => board.hands[seat].vulnerable);
  const some = game.partners ? seats.join("–") : listed(seats.map((seat) => nameAt(scene, seat)));
  const who = seats.length === board.speakers.length ? "All" : some || "None";
  return fact("Vulnerable", who, seats.length ? "vulnerable" : "");
}
