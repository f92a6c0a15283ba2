// The line above one's hand: whose turn it is, and any question that needs an answer.

import { callFace } from "../calls.js";
import { byId, capitalised, counted, h, redraw, suited } from "../dom.js";
import { showRanking } from "./dialogs.js";
import { showSeats } from "./lobby.js";
import { send } from "./socket.js";
import { act, draft, isMyTurn, listed, nameAt } from "./state.js";

/** @import { Dealt } from "./types.js" */
/** @import { Child } from "../dom.js" */

/** @param {Dealt} scene */
export function drawNotice(scene) {
  const { board, table } = scene;
  const inputs = [board.step, board.undo, board.offered, board.may, table, draft];
  redraw(byId("notice"), inputs, () => !board.result && (question(scene) ?? [hint(scene), prompt(scene)]));
}

/** @param {string} words @param {() => void} onclick @param {string} [kind] */
function button(words, onclick, kind = "") {
  return h("button.button", { class: kind, onclick, "data-key": words }, words);
}

/** @param {Child} text @param {...Child} buttons */
function ask(text, ...buttons) {
  return h(".panel.ask", { role: "alert" }, h("p", {}, text), h(".buttons", {}, buttons));
}

/** @param {Dealt} scene */
function question(scene) {
  const { board, table } = scene;
  const { undo, step: at } = board;
  if (undo && table.mine !== null) {
    /** @param {boolean} yes */
    const answer = (yes) => () => send({ do: "allow-undo", yes, at });
    if (undo.asker === table.mine) {
      const names = listed(undo.awaited.map((place) => table.places[place].name));
      return ask(`Asking ${names} to allow your undo…`, button("Never mind", answer(false)));
    }
    if (undo.awaited.includes(table.mine)) {
      const text = `${table.places[undo.asker].name} asks to take back a turn.`;
      return ask(text, button("Allow", answer(true), "primary"), button("Refuse", answer(false)));
    }
  }
  if (board.offered !== null && board.offered === table.mine) {
    const partner = nameAt(scene, board.declarer);
    return ask(
      [`${partner} declares `, callFace(board.contract ?? ""), " and you are dummy."],
      button("Play the hand", () => send({ do: "play-hand", yes: true, at }), "primary"),
      button("Watch", () => send({ do: "play-hand", yes: false, at })),
    );
  }
  if (!isMyTurn(scene)) return null;
  if (board.phase === "claim") {
    return ask(
      claimText(scene),
      button("Agree", () => act(board, "Agree"), "primary"),
      button("Play on", () => act(board, "Refuse")),
    );
  }
  return null;
}

/** @param {Dealt} scene */
function claimText(scene) {
  const { claim, left } = scene.board.play ?? { claim: null, left: 0 };
  const share = claim?.tricks === left ? "all" : `${claim?.tricks || "none"}`;
  const who = claim?.seat === scene.board.seat ? "You claim" : `${nameAt(scene, claim?.seat ?? null)} claims`;
  return `${who} ${share} of the last ${counted(left, "trick")}.`;
}

/** In the auction, the bidding box shows the hint. @param {Dealt} scene */
function hint({ board }) {
  const { hint } = draft;
  if (!hint || board.phase === "auction") return null;
  if (hint === "asked") return h("p.panel.advice", { role: "status" }, "Thinking of a hint…");
  const words = [h("b", {}, "Hint: ", suited(hint.label), ". "), suited(capitalised(hint.why)), "."];
  return h(
    ".panel.advice",
    { role: "status" },
    h("p", {}, words, hint.claim && " You could claim the rest."),
    hint.ranking.length > 1 && button("Compare", () => showRanking(hint)),
  );
}

/** @param {Dealt} scene @returns {Child} */
function prompt(scene) {
  const { board, table } = scene;
  if (isMyTurn(scene) && board.phase === "discard") {
    const short = board.discards - draft.chosen.length;
    const give = () => act(board, `Discard ${draft.chosen.join(" ")}`);
    if (!short) return button(`Give these ${board.discards} to dummy`, give, "gold");
    const more = draft.chosen.length ? "more card" : "card";
    return h("p.prompt.mine", {}, short > 0 ? `Choose ${counted(short, more)} for the dummy` : `Put ${-short} back`);
  }
  if (isMyTurn(scene)) return h("p.prompt.mine", {}, turnWords(scene));
  const waiting = h("p.prompt", {}, turnWords(scene));
  if (table.mine === null)
    return [waiting, table.places.some((place) => place.open) && button("Take a seat", showSeats, "gold")];
  if (board.may.playHand)
    return [waiting, button("Play the hand", () => send({ do: "play-hand", yes: true, at: board.step }))];
  return waiting;
}

/** @param {Dealt} scene */
export function turnWords(scene) {
  const { board, table } = scene;
  if (board.undo) return `${table.places[board.undo.asker].name} is asking to undo`;
  if (board.offered !== null) return `${table.places[board.offered].name} may choose to play the hand`;
  if (board.actor === null) return "";
  const verb = { discard: "discard", auction: board.offer ? "answer" : "call", claim: "answer the claim", over: "" };
  const task = board.phase === "play" ? (board.play?.trick.length ? "play" : "lead") : verb[board.phase];
  const from = board.phase === "play" && board.turn === board.dummy ? " from dummy" : "";
  if (isMyTurn(scene))
    return draft.chosen.length && board.phase === "play" ? "Tap it again to play it" : `Your turn to ${task}${from}`;
  const { name, away } = table.places[board.actor];
  const sittingOut = table.mine !== null && board.seat === null ? "You sit out this deal. " : "";
  if (board.phase === "claim") return `${claimText(scene)} ${name} to answer`;
  return `${sittingOut}${name}${away ? " (away)" : ""} to ${task}${from}`;
}
