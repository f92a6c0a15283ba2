// Points for a revoke, or an agreed score.

import { h } from "../dom.js";
import { input, labelled, nameTaps, taps } from "./controls.js";
import { pad } from "./state.js";
import { writing } from "./writing.js";

/** @param {import("./types.js").Row | import("./types.js").Unsent} [old] */
export function enterAdjustment(old) {
  const was = old?.entry.kind === "adjustment" ? old.entry : undefined;
  const { sides } = pad.now;
  let player = sides.find((side) => side.places.includes(was?.player ?? -1))?.places[0];
  // A phone's number pad may have no minus sign.
  let sign = Math.sign(was?.points ?? 1) || 1;
  const amount = input({ type: "number", min: 1, inputmode: "numeric", value: was && Math.abs(was.points) });
  const note = input({ maxlength: 200, placeholder: "A revoke", value: was?.note });
  /** @type {[number, string][]} */
  const columns = sides.map(({ name, places }) => [places[0], name]);
  const ways = [
    { value: 1, face: "Add" },
    { value: -1, face: "Take away" },
  ];
  const form = h(
    ".questions",
    { oninput: changed, onchange: changed },
    h("p.muted", {}, "For a revoke, or a score that you have agreed. It does not count toward game."),
    nameTaps("Whose score", columns, player, (place) => (player = place)),
    taps("Which way", ways, sign, (way) => (sign = way)),
    labelled(`How many ${pad.paper.unit}`, amount),
    labelled("What for, if you like", note),
  );
  const offer = writing("An adjustment", form, old);
  let last = "";

  function changed() {
    const points = sign * amount.valueAsNumber;
    // Leaving a field says "change" again, which must not disarm the button as it is being tapped.
    const now = JSON.stringify([player, points, note.value]);
    if (now === last) return;
    last = now;
    if (player === undefined) return offer("Whose score is it?");
    if (!points || !Number.isInteger(points)) return offer(`How many ${pad.paper.unit}?`);
    offer({ kind: "adjustment", player, points, note: note.value });
  }
  changed();
}
