// The guide, the last trick, the auction and claims.

import { cardName } from "../cards.js";
import { byId, closeDialog, counted, dialog, h, suited } from "../dom.js";
import { prefer, preferences } from "../preferences.js";
import { explainedAuction } from "./meanings.js";
import { act, nameAt, positionOf } from "./state.js";

/** @import { Dealt, Game } from "./types.js" */

/** @param {Game} game */
export function showGuide(game) {
  const points = game.guide.map(([heading, text]) => h("li", {}, h("b", {}, heading), h("p", {}, suited(text))));
  const keys = "Keys: 1 to 7 for a level, C D H S N for a strain, P or X, arrows among cards, and Enter.";
  dialog(
    game.title,
    h("ol.guide", {}, points),
    h("p.keys", {}, keys),
    h(
      ".buttons",
      {},
      h("a.button.quiet", { href: `/rules/${game.name}`, target: "_blank" }, "The full rules"),
      h("button.button.primary", { onclick: closeDialog }, "Got it"),
    ),
  );
}

/** Show the guide if it says anything that this device has not been shown. @param {Game} game */
export function guideOnce(game) {
  const topics = [game.name, ...game.guide.map(([heading]) => heading)];
  if (topics.every((topic) => preferences.guidesRead.includes(topic))) return;
  prefer({ guidesRead: [...new Set([...preferences.guidesRead, ...topics])] });
  showGuide(game);
}

/** @param {Dealt} scene */
export function showLastTrick(scene) {
  const last = scene.board.play?.last;
  if (!last) return;
  const cards = last.cards.map(({ seat, card }) => {
    const where = { "data-at": positionOf(scene.board, seat), class: seat === last.winner && "wins" };
    return h("playing-card", {
      card,
      role: "img",
      "aria-label": `${nameAt(scene, seat)}: ${cardName(card)}`,
      ...where,
    });
  });
  const words = `${nameAt(scene, last.cards[0].seat)} led, and ${nameAt(scene, last.winner)} won.`;
  dialog("The last trick", h(".baize.last-trick", {}, cards), h("p", {}, words));
}

/** @param {Dealt} scene */
export function auctionRecap(scene) {
  const words = scene.board.revealed
    ? "Tap a call for its meaning, and a robot’s reason."
    : "Tap a call to see what it means.";
  const line = h("p.meaning", { "aria-live": "polite" }, h("small", {}, words));
  return [h(".calls", {}, explainedAuction(scene, line)), line];
}

/** @param {Dealt} scene */
export function showAuction(scene) {
  dialog("The auction", auctionRecap(scene));
}

/** @param {Dealt} scene */
export function showClaim({ board }) {
  const left = board.play?.left ?? 0;
  const numbers = Array.from({ length: left + 1 }, (_, tricks) => (board.play?.nullo ? tricks : left - tricks));
  const buttons = numbers.map((tricks, place) => {
    const onclick = () => {
      closeDialog();
      act(board, `Claim ${board.seat} ${tricks}`);
    };
    const words = tricks === left ? `All ${left}` : tricks || "None";
    return h("button.button", { class: place === 0 && "primary", "aria-label": `Claim ${words}`, onclick }, words);
  });
  const question = `How many of the last ${counted(left, "trick")} will your side win?`;
  dialog(
    "Claim",
    h("p", {}, question),
    h("p.muted", {}, "Your hand is shown to the other side."),
    h(".claims", {}, buttons),
  );
}

/** @param {import("./types.js").Hint} hint */
export function showRanking({ goal, ranking }) {
  const heads = ["Card", goal, "Our tricks"].map((words) => h("th", { scope: "col" }, words));
  const rows = ranking.map(({ label, chance, tricks }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, suited(label)),
      h("td", { vars: { chance: `${chance}%` } }, `${chance}%`),
      h("td", {}, tricks.toFixed(1)),
    ),
  );
  dialog(
    "How the cards compare",
    h("table.settlement.ranking", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows)),
    h("p.muted", {}, "On the layouts that fit what you have seen, with best play. One card stands for its equals."),
  );
}

/** On a small screen, show one of the side panels over the table. @param {string} id @param {string} title */
export function showPanel(id, title) {
  const panel = byId(id);
  const home = panel.parentElement;
  dialog(title, panel).addEventListener("close", () => home?.append(panel));
}
