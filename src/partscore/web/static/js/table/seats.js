// The four seats round the felt: who sits there, and what can be seen of their cards.

import { callFace, SEAT_NAMES } from "../calls.js";
import { diagram } from "../cards.js";
import { byId, counted, h, redraw } from "../dom.js";
import { preferences } from "../preferences.js";
import { columns, fan, heldHand } from "./hands.js";
import { act, draft, hinted, isMyTurn, placeAt, positionOf, revise } from "./state.js";

/** @import { Dealt } from "./types.js" */
/** @import { Child } from "../dom.js" */
/** @typedef {{ width: number, height: number, narrow: boolean, card: number }} Room */

/** @returns {Room} */
function measure() {
  const { clientWidth: width, clientHeight: height } = byId("stage");
  const size = Math.min(width / 8.6, height / 8.2) * (preferences.large ? 1.18 : 1);
  const card = Math.round(Math.max(preferences.large ? 72 : 62, Math.min(size, 128)));
  return { width, height, narrow: width < 700, card };
}

/** @param {Dealt} scene */
export function drawSeats(scene) {
  const { board } = scene;
  const room = measure();
  const felt = byId("felt");
  felt.classList.toggle("narrow", room.narrow);
  felt.classList.toggle("roomy", room.width >= 940);
  felt.style.setProperty("--card", `${room.card}px`);
  const spread = board.order.find((seat) => needsWholeWidth(scene, seat, room));
  for (const seat of board.order) {
    const element = byId(`seat-${seat}`);
    const [who, held] = element.children;
    element.dataset.at = positionOf(board, seat);
    element.classList.toggle("spare", !placeAt(scene, seat));
    element.classList.toggle("is-dummy", Boolean(board.play?.begun) && seat === board.dummy && !board.revealed);
    redraw(who, [scene.table, board.step, board.offered, board.seat, room.narrow], () => plate(scene, seat));
    const active = board.turn === seat && isMyTurn(scene) && [board.step, draft.chosen, hinted()];
    const inputs = [seat, board.hands[seat], board.order, board.phase, board.seat, board.play?.begun, room, active];
    const label = `${board.seat === seat ? "Your" : `${placeAt(scene, seat) ? SEAT_NAMES[seat] : "Dummy"}’s`} cards`;
    const group = () => h("div", { role: "group", "aria-label": label }, cardsOf(scene, seat, room));
    redraw(held, seat === spread || inputs, () => seat !== spread && group());
    if (seat === spread) redraw(byId("spread"), inputs, () => [h("p", {}, caption(scene, seat)), group()]);
  }
  if (!spread) redraw(byId("spread"), null, () => null);
}

/** On a phone, these cards go across the top of the felt instead of beside their seat. @param {Dealt} scene @param {string} seat @param {Room} room */
function needsWholeWidth(scene, seat, room) {
  const { board } = scene;
  if (!room.narrow || board.revealed || !board.hands[seat].cards.length) return false;
  if (!board.play) return !placeAt(scene, seat);
  return seat === board.dummy && board.seat === board.declarer && positionOf(board, seat) !== "top";
}

/** @param {Dealt} scene @param {string} seat */
function caption({ board }, seat) {
  if (board.play) return `Dummy, on your ${positionOf(board, seat)}`;
  return board.given.length ? "Dummy, with your discards" : "Dummy";
}

/** @param {Dealt} scene @param {string} seat @param {Room} room @returns {Child} */
function cardsOf(scene, seat, room) {
  const { board } = scene;
  const { cards, size } = board.hands[seat];
  const at = positionOf(board, seat);
  const across = room.width - 12;
  const beside = room.narrow ? room.width * 0.42 : (room.width - (board.revealed ? 400 : 290)) / 2 - 20;
  if (seat === board.seat && !board.result)
    return heldHand(cards, { width: across, card: room.card }, choosing(scene, seat));
  if (seat === board.dummy && board.play?.begun && !board.revealed) {
    const tapped = board.seat === board.declarer;
    const wide = at === "top" || at === "bottom" || (tapped && room.narrow);
    const height = wide ? Math.max(150, room.height - (room.narrow ? 440 : room.card * 2.2 + 280)) : room.height * 0.48;
    const width = wide ? Math.min(across, room.narrow ? across : room.width - 380) : beside;
    const card = room.card * (room.narrow ? 0.86 : 0.8);
    return columns(cards, { width, height, card }, tapped, choosing(scene, seat));
  }
  if (!cards.length) return !room.narrow && size > 0 && fan([], size, { width: 200, card: room.card * 0.46 });
  if (at === "bottom") return fan(cards, size, { width: across, card: room.card * (room.narrow ? 0.8 : 0.85) });
  if (room.narrow && (board.revealed || cards.length === size) && (board.play || board.result?.goulash === false))
    return diagram(cards);
  if (at === "top" || room.narrow)
    return fan(cards, size, { width: room.narrow ? across : room.width - 400, card: room.card * 0.72 });
  if (cards.length < size) return fan(cards, size, { width: beside, card: room.card * 0.6 });
  return columns(cards, { width: beside, height: room.height * 0.4, card: room.card * 0.7 }, false, null);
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

/** @param {Dealt} scene @param {string} seat */
function plate(scene, seat) {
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
  const notes =
    points !== null ? [counted(points, "point")] : place ? [who, ally || role] : [!board.play && counted(size, "card")];
  const said = board.phase === "auction" && board.auction.filter((spoken) => spoken.seat === seat).at(-1);
  const flags = { "data-turn": board.turn === seat && board.offered === null, "data-away": place?.away };
  return [
    h(
      ".plate",
      flags,
      h("b.compass", { class: vulnerable && "vulnerable", "aria-hidden": true }, place ? seat : "D"),
      place && h("span.unseen", {}, `${SEAT_NAMES[seat]}${vulnerable ? ", vulnerable" : ""}: `),
      h("span.words", {}, h("b", {}, place?.name ?? "Dummy"), h("small", {}, notes.filter(Boolean).join(" · "))),
    ),
    said && board.turn !== seat && h(".bubble", { "aria-hidden": true }, callFace(said.call)),
  ];
}
