// What a call means, asked of the server when it is first pointed at.

import { auctionGrid, callFace } from "../calls.js";
import { capitalised, h, suited } from "../dom.js";
import { isOpen, send } from "./socket.js";
import { nameAt } from "./state.js";

/** @import { Dealt } from "./types.js" */

/** @type {Map<string, string | null>} */
const known = new Map();
/** @type {{ key: string, write: () => void } | null} */
let awaited = null;
let timer = 0;

/**
 * Write the meaning of a call, made or not yet made, in `line`.
 * @param {Dealt} scene
 * @param {HTMLElement} line
 * @param {string} call
 * @param {number} place How many calls come before it.
 */
export function explain(scene, line, call, place) {
  const { board, table } = scene;
  const context = [board.deal, table.settings, board.auction.slice(0, place).map((spoken) => spoken.call)];
  const key = `${digest(JSON.stringify(context))} ${call}`;
  const why = board.auction[place]?.why;
  const write = () => {
    const text = known.has(key) ? capitalised(known.get(key) ?? "no agreed meaning") : "…";
    const reason = why && h("i", {}, `${nameAt(scene, board.auction[place].seat)}: `, suited(why));
    line.replaceChildren(callFace(call), h("span", {}, suited(text), reason));
  };
  write();
  clearTimeout(timer);
  awaited = { key, write };
  // Wait a moment, so that a mouse crossing the box asks only about where it stops.
  if (!known.has(key)) timer = setTimeout(() => isOpen() && send({ do: "explain", call, place, key }), 70);
}

/** @param {{ key: string, text: string | null }} meaning */
export function learn({ key, text }) {
  known.set(key, text);
  if (awaited?.key === key) awaited.write();
}

/** Stop waiting for a meaning, because its line now says something else. */
export function dropQuestion() {
  awaited = null;
}

/** The auction, with each call explained in `line`. @param {Dealt} scene @param {HTMLElement} line */
export function explainedAuction(scene, line) {
  const { board } = scene;
  const columns = board.speakers.map((seat) => {
    const name = seat === board.seat && board.standIn !== scene.table.mine ? "You" : nameAt(scene, seat);
    return { seat, name, vulnerable: board.hands[seat].vulnerable };
  });
  const turn = board.phase === "auction" ? board.turn : null;
  return auctionGrid(columns, board.auction, turn, (place) => explain(scene, line, board.auction[place].call, place));
}

/** @param {string} text */
function digest(text) {
  return [...text].reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 35184372088777, 0).toString(36);
}
