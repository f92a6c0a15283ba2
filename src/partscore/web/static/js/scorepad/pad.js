// The scorepad's page.

import { byId, h, redraw, signed } from "../dom.js";
import { paperSheet, settlement } from "../sheet.js";
import { enterAdjustment } from "./adjustment.js";
import { ask, askDay, button, input, labelled, payments, share } from "./controls.js";
import { layOutForPrint } from "./printing.js";
import { enterResult } from "./result.js";
import { rowItem, unsentItem } from "./rows.js";
import { attempt, noteVisit, request } from "./server.js";
import { api, lastKey, newKey, pad, post, refresh, unsent } from "./state.js";

const IN_SIGHT = 8;
const { link = "", evening } = byId("pad").dataset;

/** @param {object} change */
const save = (change) => request("PATCH", api, change).then(refresh);

function draw() {
  const { paper, rows, now, sat, writable, settling } = pad;
  const where = sat && `Round ${sat.round}, table ${sat.table}`;
  byId("about").textContent = [where || pad.date, ...pad.rules].join(" · ");
  redraw(byId("now"), [now, paper.columns, sat, writable], () => [standing(), mainButtons()]);
  redraw(byId("unsent"), unsent(), () => unsent().map(unsentItem));
  redraw(byId("paper"), paper, () => paperSheet(paper));
  for (const [id, some] of Object.entries({ rows: rows.slice(-IN_SIGHT), "older-rows": rows.slice(0, -IN_SIGHT) }))
    redraw(byId(id), [some, writable], () => some.map((row) => rowItem(row)).reverse());
  byId("older").hidden = rows.length <= IN_SIGHT;
  byId("written").hidden = !rows.length;
  byId("settle").hidden = !settling;
  redraw(byId("settle"), [paper.columns, settling, writable], () => [
    settlement(paper),
    settling && payments(settling, writable && ((stake) => save({ stake }))),
  ]);
  redraw(byId("other-entries"), [pad.closable, writable], () => writable && otherEntries());
  redraw(byId("upkeep"), [writable, pad.waiting, pad.host], upkeep);
  // The last row matters most while play goes on, and the settlement once it stops.
  const [first, second] = (now.finished ? ["settle", "written"] : ["written", "settle"]).map(byId);
  if (first.nextElementSibling !== second) first.after(second);
}

function standing() {
  const { now, paper, form } = pad;
  const over = form.boards ? "The boards are played" : `The ${paper.stretch} is over`;
  const dealer = now.finished ? !pad.sat && `${now.dealer} would deal next` : `${now.dealer} deals`;
  const paired = now.sides.length === 2;
  const sides = now.sides.map(({ name, vulnerable, needs, out }, column) => {
    const badge = vulnerable ? h("span.badge.red", {}, "Vulnerable") : paired && h("span.badge", {}, "Not vulnerable");
    const wanted = out ? "sitting out" : needs !== null && [h("b", {}, needs), " for game"];
    const said = wanted && h("span.needs", {}, wanted);
    const net = !form.boards && h("b.net", {}, signed(paper.columns[column].net));
    const state = now.finished ? net : h("span.state", {}, paired ? [said, badge] : [badge, said]);
    return h("li", { class: out && "out" }, h("b.name", {}, name), state);
  });
  const safe = !paired && !now.sides.some((side) => side.vulnerable);
  const heading = now.finished
    ? [h("h2", {}, over), dealer && h("p", {}, dealer)]
    : [h("h2", {}, dealer), h("p", {}, now.stage, safe && ", nobody vulnerable")];
  return [h(".heading", {}, heading), h("ul.sides", { class: paired && "two" }, sides)];
}

function mainButtons() {
  const { now, sat, writable, form } = pad;
  const moveOn = evening && (now.finished || sat?.over);
  const enter = writable && !(form.boards && now.finished);
  const said = !writable
    ? "This sheet is over. Only the host can change it now."
    : sat?.over && "The evening has moved on from this round.";
  return [
    said && h("p", {}, said),
    (moveOn || enter) &&
      h(
        ".main-action",
        {},
        moveOn
          ? h("a.button.gold", { href: `/e/${evening}` }, "Back to the evening")
          : button("Enter a result", () => enterResult(), "gold"),
      ),
  ];
}

function otherEntries() {
  const { stretch } = pad.paper;
  const closing = () => {
    const after = lastKey();
    const said = `The ${stretch} ends here, with any bonuses for stopping unfinished. To go on with it later, remove that row.`;
    ask(`Close the ${stretch}?`, said, "Close it", () => post(newKey(), { kind: "closing" }, after));
  };
  return [button("Adjust the score", () => enterAdjustment()), pad.closable && button(`Close the ${stretch}`, closing)];
}

function upkeep() {
  const own = !pad.sat && (pad.host || (pad.waiting && pad.writable));
  const remove = () => request("DELETE", api).then(() => location.assign("/score"));
  const said = "It is taken out of the ledger, and cannot be brought back.";
  const admit = () => attempt(() => request("PUT", `/api/ledger/${pad.id}`, { counted: true }).then(refresh));
  const buttons = [
    button("Correct names", rename),
    button("Change the date", () => askDay(pad.day, (day) => save({ day }))),
    pad.host && button("Delete", () => ask("Delete this sheet?", said, "Delete it", remove, "danger"), "danger"),
  ];
  const uncounted = h("p.muted", {}, "This sheet is not in the ledger until the host counts it.");
  return [
    own && h("details", {}, h("summary", {}, "Names, date and more"), h(".buttons.even", {}, buttons)),
    pad.waiting && h(".abreast", {}, uncounted, pad.host && button("Count it", admit, "primary")),
  ];
}

function rename() {
  const fields = pad.players.map((value) => input({ value, maxlength: 40, required: true }));
  const form = [
    h("p.muted", {}, "Each keeps the scores of their place on this sheet."),
    fields.map((field, place) => labelled(`In ${pad.players[place]}’s place`, field)),
  ];
  ask("Correct the names", form, "Save", () => save({ players: fields.map((field) => field.value) }));
}

byId("share").addEventListener("click", () =>
  share(link, "Anyone with this link can follow this sheet and write on it. It opens nothing else."),
);
byId("print").addEventListener("click", () => print());
addEventListener("pad", draw);
addEventListener("beforeprint", layOutForPrint);
addEventListener("afterprint", () => byId("printed").replaceChildren());
draw();
if (!evening) noteVisit(pad.title, `${pad.date} · ${pad.players.join(", ")}`);
