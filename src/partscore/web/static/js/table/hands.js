// Laying out one hand. A card that can be played always shows at least TAP pixels each way.

import { cardName, playingCard } from "../cards.js";
import { h } from "../dom.js";

/**
 * How a hand answers to taps. Without one, it is only to be looked at.
 * @typedef {{ legal: string[], chosen: string[], hinted: string[], tap: (card: string) => void }} Choosing
 */

const TAP = 44;

/** @param {string | undefined} card @param {Choosing | null} choosing */
function slot(card, choosing) {
  if (!card || !choosing) return h(".slot", {}, playingCard(card));
  const legal = choosing.legal.includes(card);
  const attributes = {
    "data-key": card,
    "aria-label": cardName(card),
    "aria-pressed": choosing.chosen.includes(card) || null,
    // A card that may not be played still answers a tap, with the reason why.
    "aria-disabled": !legal || null,
    tabindex: !legal && -1,
    class: `${legal ? "legal" : "barred"} ${choosing.hinted.includes(card) ? "hinted" : ""}`,
    onclick: () => choosing.tap(card),
  };
  return h("button.slot", attributes, h("playing-card", { card }));
}

/** @param {string[]} cards */
function bySuit(cards) {
  return [...new Set(cards.map((card) => card[0]))].map((suit) => cards.filter((card) => card[0] === suit));
}

/** @template T @param {T[]} items @param {number} most */
function evenly(items, most) {
  const count = Math.ceil(items.length / most);
  const size = Math.ceil(items.length / count);
  return Array.from({ length: count }, (_, part) => items.slice(part * size, (part + 1) * size));
}

/** Two rows break between suits if they can. @param {string[]} cards @param {number} most */
function inRows(cards, most) {
  if (cards.length <= most) return [cards];
  const breaks = cards.map((_, at) => at).filter((at) => at > 0 && cards[at][0] !== cards[at - 1][0]);
  const at = breaks.find((each) => each <= most && cards.length - each <= most);
  return at ? [cards.slice(0, at), cards.slice(at)] : evenly(cards, most);
}

/**
 * One's own hand, in as many rows as it takes.
 * @param {string[]} cards
 * @param {{ width: number, card: number }} room
 * @param {Choosing | null} choosing
 */
export function heldHand(cards, { width, card }, choosing) {
  const most = Math.floor((width - card) / TAP) + 1;
  const rows = inRows(cards, most);
  const step = Math.min(
    Math.max(TAP + 4, card * 0.62),
    (width - card) / Math.max(1, ...rows.map((row) => row.length - 1)),
  );
  const drawn = rows.map((row) =>
    h(
      ".fan",
      {},
      row.map((each) => slot(each, choosing)),
    ),
  );
  const tall = Math.max(rows.length, Math.ceil(13 / most));
  return h(".hand", { vars: { card: `${card}px`, step: `${step}px`, rows: tall } }, drawn);
}

/**
 * A row of cards to look at: those that show, and then backs.
 * @param {string[]} cards
 * @param {number} size
 * @param {{ width: number, card: number }} room
 */
export function fan(cards, size, { width, card }) {
  const back = card * 0.17;
  const hidden = size - cards.length;
  const showing = cards.length - (hidden ? 0 : 1);
  const step = Math.min(card * 0.58, (width - card - back * Math.max(0, hidden - 1)) / Math.max(1, showing));
  const backs = Array.from({ length: hidden }, () => h(".slot", { vars: { step: `${back}px` } }, h("playing-card")));
  const faces = cards.map((each) => slot(each, null));
  return h(".fan", { vars: { card: `${card}px`, step: `${step}px` } }, faces, backs);
}

/**
 * A column for each suit. When its cards are to be tapped, a suit too long for the room takes two columns.
 * @param {string[]} cards
 * @param {{ width: number, height: number, card: number }} room
 * @param {boolean} tapped Whether this viewer ever plays these cards.
 * @param {Choosing | null} choosing
 */
export function columns(cards, { width, height, card }, tapped, choosing) {
  const most = tapped ? Math.max(3, Math.floor((height - card * 1.4) / TAP) + 1) : 13;
  const suits = bySuit(cards).map((suit) => evenly(suit, most));
  const gap = width < 250 ? 3 : 7;
  const across = Math.max(4, suits.flat().length);
  const fitted = Math.max(tapped ? TAP : 0, Math.min(card, (width - gap * 3 - (across - 4)) / across));
  const longest = Math.max(1, ...suits.flat().map((column) => column.length));
  const step = tapped ? TAP : Math.min(fitted * 0.56, (height - fitted * 1.4) / Math.max(1, longest - 1));
  const drawn = suits.map((suit) =>
    h(
      ".suit-block",
      {},
      suit.map((column) =>
        h(
          ".column",
          {},
          column.map((each) => slot(each, choosing)),
        ),
      ),
    ),
  );
  return h(".columns", { vars: { card: `${fitted}px`, step: `${step}px`, gap: `${gap}px` } }, drawn);
}
