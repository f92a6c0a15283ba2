// What this page has chosen but not yet sent, and small questions about a scene.

import { send } from "./socket.js";

/** @import { Board, Dealt, Hint } from "./types.js" */

export const POSITIONS = ["bottom", "left", "top", "right"];

/** All of it lapses when the board moves on. */
export const draft = {
  step: -1,
  /** Cards or a call that wait for a second tap. @type {string[]} */
  chosen: [],
  /** @type {number | null} */
  level: null,
  /** @type {Hint | "asked" | null} */
  hint: null,
};

/** Change the draft, and have the page drawn again. @param {Partial<typeof draft>} changes */
export function revise(changes) {
  Object.assign(draft, changes);
  dispatchEvent(new Event("draft"));
}

export function hinted() {
  return typeof draft.hint === "object" ? (draft.hint?.choice ?? []) : [];
}

let acted = false;
// By the second half of a double tap, another card may lie under the finger and be this player's to play.
addEventListener(
  "click",
  (event) => {
    if (acted && event.detail > 1) event.stopPropagation();
    else acted = false;
  },
  true,
);

/** @param {Board} board @param {string} action */
export function act(board, action) {
  acted = true;
  send({ do: "act", action, at: board.step });
}

/** @param {Dealt} scene */
export function isMyTurn({ board, table }) {
  return table.mine !== null && board.actor === table.mine && board.offered === null;
}

/** @param {Dealt} scene @param {string | null} seat */
export function placeAt({ table }, seat) {
  return table.places.find((place) => place.seat === seat);
}

/** @param {Dealt} scene @param {string | null} seat */
export function nameAt(scene, seat) {
  return placeAt(scene, seat)?.name ?? "Dummy";
}

/** @param {Board} board @param {string} seat */
export function positionOf(board, seat) {
  return POSITIONS[board.order.indexOf(seat)];
}

/** @param {Board} board */
export function isDeclaring(board) {
  return board.seat !== null && (board.seat === board.declarer || board.seat === board.dummy);
}

/** @param {string[]} names */
export function listed(names) {
  return names.length > 1 ? `${names.slice(0, -1).join(", ")} and ${names.at(-1)}` : names.join("");
}
