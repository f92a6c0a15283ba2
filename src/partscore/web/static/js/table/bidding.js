// The auction so far and the bidding box: a level, then a strain.

import { callFace } from "../calls.js";
import { byId, h, redraw, suited } from "../dom.js";
import { preferences } from "../preferences.js";
import { dropQuestion, explain, explainedAuction } from "./meanings.js";
import { act, draft, hinted, isMyTurn, nameAt, revise } from "./state.js";

/** @import { Dealt } from "./types.js" */

const LEVELS = [1, 2, 3, 4, 5, 6, 7];
/** A finger cannot hover, so its first tap shows what the call means. */
let byTouch = matchMedia("(hover: none)").matches;
addEventListener(
  "pointerdown",
  (event) => {
    byTouch = event.pointerType !== "mouse";
  },
  true,
);
addEventListener(
  "keydown",
  () => {
    byTouch = false;
  },
  true,
);

/** @param {Dealt} scene */
export function drawBidding(scene) {
  const { board, table } = scene;
  const [calls, line] = [byId("calls"), byId("meaning")];
  byId("bidding").hidden = board.phase !== "auction";
  if (board.phase !== "auction") return redraw(byId("box"), null, () => null);
  redraw(calls, [board.step, table.places, table.settings], () => {
    requestAnimationFrame(() => calls.scrollTo(0, calls.scrollHeight));
    return explainedAuction(scene, line);
  });
  redraw(line, [board.step, draft.hint], () => {
    dropQuestion();
    const { hint } = draft;
    if (hint && hint !== "asked") {
      const meaning = hint.meaning && h("i", {}, suited(hint.meaning));
      return [callFace(hint.choice[0]), h("span", {}, h("b", {}, "Hint: "), suited(hint.why), meaning)];
    }
    return h(
      "small",
      {},
      hint ? "Thinking of a hint…" : `${byTouch ? "Tap" : "Point at"} any call to see what it means.`,
    );
  });
  const inputs = [board.step, board.seat, isMyTurn(scene), draft];
  redraw(
    byId("box"),
    inputs,
    () => board.seat !== null && (board.offer && isMyTurn(scene) ? offer(scene) : box(scene)),
  );
}

/** @param {Dealt} scene @param {string} call @param {import("../dom.js").Child} [words] */
function callButton(scene, call, words) {
  const { board } = scene;
  const chosen = draft.chosen.includes(call);
  const show = () => explain(scene, byId("meaning"), call, board.auction.length);
  const onclick = () => {
    const plain = ["Pass", "Accept", "Decline"].includes(call);
    if (chosen || !(preferences.confirm || (byTouch && !plain))) return act(board, call);
    revise({ chosen: [call] });
    show();
  };
  const attributes = {
    "data-key": call,
    "data-call": call,
    "aria-pressed": chosen || null,
    "aria-describedby": "meaning",
    class: hinted().includes(call) && "hinted",
    disabled: !(isMyTurn(scene) && board.legal.includes(call)),
    // The box is drawn afresh under a resting mouse, which must not wipe out a hint.
    onmousemove: (/** @type {MouseEvent} */ event) => (event.movementX || event.movementY) && show(),
    onfocus: show,
    onclick,
  };
  return h("button.bid", attributes, words ?? callFace(call));
}

/** @param {Dealt} scene */
function confirmation({ board }) {
  const [call] = draft.chosen;
  const attributes = { "data-key": "confirm", onclick: () => act(board, call) };
  return (
    call &&
    h("button.button.gold.confirm", attributes, h("span", {}, /^\d/.test(call) ? "Bid " : "Confirm ", callFace(call)))
  );
}

/** @param {Dealt} scene */
function box(scene) {
  const { board } = scene;
  const open = LEVELS.filter((level) => isMyTurn(scene) && board.legal.some((call) => call[0] === String(level)));
  const standing = Number(board.contract?.[0] ?? 1);
  const level = draft.level ?? (Number(hinted()[0]?.[0]) || open[0] || standing);
  const levels = LEVELS.map((each) => {
    const attributes = {
      "data-key": `level ${each}`,
      "data-level": each,
      "aria-label": `Level ${each}`,
      "aria-pressed": each === level && open.includes(each),
      disabled: !open.includes(each),
      onclick: () => revise({ level: each, chosen: [] }),
    };
    return h("button.bid.level", attributes, each);
  });
  const natural = board.strains.filter((strain) => !strain.endsWith("rev"));
  const twins = natural.map((strain) => board.strains.includes(`${strain}rev`) && `${strain}rev`);
  /** @param {(string | false)[]} strains */
  const row = (strains) =>
    h(
      ".box-row",
      {},
      strains.map((strain) => (strain ? callButton(scene, level + strain) : h("span"))),
    );
  const words = ["Pass", "X", "XX"].map((call) => callButton(scene, call));
  return [
    h(".box-row", {}, levels),
    row(natural),
    twins.some(Boolean) && row(twins),
    h(".box-row.words", {}, words, confirmation(scene)),
  ];
}

/** @param {Dealt} scene */
function offer(scene) {
  const { seat, call } = scene.board.offer ?? { seat: "", call: "" };
  return [
    h(
      "p.offer",
      {},
      h("b", {}, nameAt(scene, seat)),
      " bids ",
      callFace(call),
      " and needs an ally. Will you be dummy?",
    ),
    h(
      ".box-row",
      {},
      callButton(scene, "Accept", "Accept"),
      callButton(scene, "Decline", "Decline"),
      confirmation(scene),
    ),
  ];
}
