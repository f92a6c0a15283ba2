// The four seats round the felt: who sits there, and what can be seen of their cards.

import { callFace, SEAT_NAMES } from "../calls.js";
import { diagram } from "../cards.js";
import { byId, counted, h, redraw } from "../dom.js";
import { preferences } from "../preferences.js";
import { columns, fan, heldHand } from "./hands.js";
import { arrange } from "./layout.js";
import { act, draft, hinted, isMyTurn, nameAt, placeAt, positionOf, revise } from "./state.js";

/** @import { Dealt } from "./types.js" */
/** @import { Child } from "../dom.js" */
/** @import { Room } from "./layout.js" */

const CAPTION = 18;

/** @param {Dealt} scene */
export function drawSeats(scene) {
  const { board } = scene;
  const room = arrange(board);
  const spread = board.order.filter((seat) => room.narrow && isFaced(scene, seat));
  // A hand faced by a claim takes its room from dummy.
  room.depth -= Math.max(0, spread.length - 1) * (room.card + CAPTION + 4);
  /** @param {string} seat */
  const inputs = (seat) => {
    const active = board.turn === seat && isMyTurn(scene) && [board.step, draft.chosen, hinted()];
    return [seat, board.hands[seat], board.order, board.phase, board.seat, board.play?.begun, room, active];
  };
  for (const seat of board.order) {
    const element = byId(`seat-${seat}`);
    const [who, held] = element.children;
    element.dataset.at = positionOf(board, seat);
    element.classList.toggle("spare", !placeAt(scene, seat));
    element.classList.toggle("is-dummy", Boolean(board.play) && seat === board.dummy);
    redraw(who, [scene.table, board.step, board.offered, board.seat, room.narrow], () => plate(scene, seat, room));
    redraw(held, spread.includes(seat) || inputs(seat), () => !spread.includes(seat) && group(scene, seat, room));
  }
  redraw(byId("spread"), [spread.map(inputs), scene.table.places], () =>
    spread.map((seat) => group(scene, seat, room, caption(scene, seat))),
  );
}

/** Whether another's cards show during the deal. @param {Dealt} scene @param {string} seat */
function isFaced({ board }, seat) {
  const showing = board.hands[seat].cards.length > 0 || (seat === board.dummy && board.play?.begun);
  return showing && !board.revealed && positionOf(board, seat) !== "bottom";
}

/** @param {Dealt} scene @param {string} seat */
function caption(scene, seat) {
  const { board } = scene;
  const at = positionOf(board, seat);
  if (!board.play) return board.given.length ? "Dummy, with your discards" : "Dummy";
  if (seat !== board.dummy) return `${nameAt(scene, seat)}’s hand`;
  return at === "top" ? "" : `Dummy, on your ${at}`;
}

/** @param {Dealt} scene @param {string} seat @param {Room} room */
function group(scene, seat, room, words = "") {
  const owner = scene.board.seat === seat ? "Your" : `${placeAt(scene, seat) ? SEAT_NAMES[seat] : "Dummy"}’s`;
  const attributes = { role: "group", "aria-label": `${owner} cards`, "data-at": positionOf(scene.board, seat) };
  const left = { ...room, depth: room.depth - (words ? CAPTION : 0) };
  return h("div", attributes, words ? h("p", {}, words) : null, cardsOf(scene, seat, left));
}

/** @param {Dealt} scene @param {string} seat @param {Room} room @returns {Child} */
function cardsOf(scene, seat, { width, across, depth, narrow, card }) {
  const { board } = scene;
  const { cards, size } = board.hands[seat];
  const at = positionOf(board, seat);
  const beside = !narrow && (at === "left" || at === "right");
  const middle = board.play && !board.result ? card * 3.2 : 410;
  const space = narrow ? width : beside ? (width - middle) / 2 - 14 : width - 400;
  if (seat === board.seat && !board.result) return heldHand(cards, { width: across, card }, choosing(scene, seat));
  if (seat === board.dummy && board.play?.begun && !board.revealed && at !== "bottom") {
    const room = { width: space, height: beside ? Math.max(depth, card * 3.4) : depth, card: card * 0.88, fixed: true };
    return columns(cards, room, board.seat === board.declarer, choosing(scene, seat));
  }
  if (!cards.length) return !narrow && size > 0 && fan([], size, { width: 200, card: card * 0.46 });
  if (at === "bottom") return fan(cards, size, { width: across, card: card * 0.85 });
  if (narrow && board.revealed) return diagram(cards);
  if (!beside || cards.length < size) return fan(cards, size, { width: space, card: card * 0.72 });
  return columns(cards, { width: space, height: card * 3.2, card: card * 0.7 }, false, null);
}

/** @param {Dealt} scene @param {string} seat @returns {import("./hands.js").Choosing | null} */
function choosing(scene, seat) {
  const { board } = scene;
  if (!isMyTurn(scene) || board.turn !== seat) return null;
  const { chosen } = draft;
  if (board.phase === "discard") {
    /** @param {string} card */
    const tap = (card) =>
      revise({ chosen: chosen.includes(card) ? chosen.filter((each) => each !== card) : [...chosen, card] });
    return { legal: board.hands[seat].cards, chosen, hinted: hinted(), tap };
  }
  /** @param {string} card */
  const tap = (card) => {
    if (preferences.confirm && board.legal.includes(card) && !chosen.includes(card)) revise({ chosen: [card] });
    else act(board, card);
  };
  return board.phase === "play" ? { legal: board.legal, chosen, hinted: hinted(), tap } : null;
}

/** @param {Dealt} scene @param {string} seat @param {Room} room */
function plate(scene, seat, { narrow }) {
  const { board, table } = scene;
  const place = placeAt(scene, seat);
  const { vulnerable, points, size } = board.hands[seat];
  const mine = table.mine !== null && place === table.places[table.mine];
  const role = board.play
    ? seat === board.declarer
      ? "declarer"
      : place && seat === board.dummy && "dummy"
    : seat === board.dealer && "dealer";
  const who = place?.away ? "away" : mine ? "you" : place?.robot && "robot";
  const ally = !board.play && !board.result && !scene.game.partners && place && seat === board.dummy && "ally";
  const about = place
    ? place.away
      ? [who, ally || role]
      : [ally || role, who]
    : [!board.play && (board.given.length ? "with your discards" : counted(size, "card"))];
  const notes = (points === null ? about : [counted(points, "point")]).filter(Boolean).slice(0, narrow ? 1 : 2);
  const said = board.phase === "auction" && board.auction.filter((spoken) => spoken.seat === seat).at(-1);
  const flags = { "data-turn": board.turn === seat && board.offered === null, "data-away": place?.away };
  return [
    h(
      ".plate",
      flags,
      h("b.compass", { class: vulnerable && "vulnerable", "aria-hidden": true }, place ? seat : "D"),
      place && h("span.unseen", {}, `${SEAT_NAMES[seat]}${vulnerable ? ", vulnerable" : ""}: `),
      h("span.words", {}, h("b", {}, place?.name ?? "Dummy"), h("small", {}, notes.join(" · "))),
    ),
    said && board.turn !== seat && h(".bubble", { "aria-hidden": true }, callFace(said.call)),
  ];
}
