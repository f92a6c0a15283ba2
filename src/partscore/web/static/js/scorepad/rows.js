// What has been written, row by row, and what is waiting to be.

import { capitalised, h, signed, suited } from "../dom.js";
import { enterAdjustment } from "./adjustment.js";
import { button } from "./controls.js";
import { asEntered, enterResult } from "./result.js";
import { attempt } from "./server.js";
import { drop, pad, post } from "./state.js";
import { changeRow, explained } from "./writing.js";

/** @import { Row, Unsent } from "./types.js" */

/** @param {Row | Unsent} old */
const correct = (old) => (old.entry.kind === "result" ? enterResult : enterAdjustment)(old);

/** @param {Row} row */
export function rowItem(row, changeable = pad.writable) {
  const fault = row.fault && h("p.warning", {}, suited(`Not scored: ${row.fault}.`));
  const deal = h(
    "p.deal",
    {},
    h(row.removed ? "s" : "span", {}, suited(row.deal)),
    row.removed && h("small", {}, " Removed"),
  );
  const body = h("div", {}, changeable && action(row), deal, explained(row), fault);
  return h("li.row", { class: row.removed && "removed" }, h("span.number", {}, row.number), body);
}

/** @param {Row} row */
function action(row) {
  /** @param {string} words @param {() => unknown} deed */
  const made = (words, deed) =>
    button(words, deed, "quiet", { "aria-label": `${words} row ${row.number}`, "data-key": row.key });
  if (row.removed) return made("Restore", () => attempt(() => changeRow(row, { removed: false })));
  if (row.entry.kind === "closing") return made("Remove", () => attempt(() => changeRow(row, { removed: true })));
  return made("Change", () => correct(row));
}

/** @param {Unsent} item */
export function unsentItem(item) {
  const { key, entry, after, refusal } = item;
  const words =
    entry.kind === "result"
      ? asEntered(entry)
      : entry.kind === "adjustment"
        ? `Adjustment for ${pad.players[entry.player]}, ${signed(entry.points)}`
        : "Closed unfinished";
  const why = refusal
    ? `${capitalised(refusal.detail)}.`
    : "It is kept on this phone, and will be sent when it can be.";
  const rival = refusal?.rival;
  const choices = rival
    ? [
        button("Keep theirs", () => drop(key, rival.key), "primary"),
        button("Use mine instead", () => attempt(() => changeRow(rival, { entry }, () => drop(key, rival.key)))),
        pad.form.board
          ? button("Change mine", () => correct(item))
          : button("Mine is another deal", () => post(key, entry, rival.key)),
      ]
    : refusal && [
        button("Try again", () => post(key, entry, pad.rows.at(-1)?.key ?? null)),
        entry.kind !== "closing" && button("Change", () => correct(item)),
        button("Discard", () => drop(key, after), "danger"),
      ];
  return h(
    "li.unsent",
    {},
    h("p.deal", {}, words, " ", h("span.badge", {}, "Not yet scored")),
    h("p", {}, suited(why)),
    choices && h(".buttons", {}, choices),
  );
}
