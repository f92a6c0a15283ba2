// What the host does in an evening: seating rounds, arrivals and departures, and the end.

import { h, redraw } from "../dom.js";
import { ask, askDay, button, input, labelled, perRow, tick } from "./controls.js";
import { planPicker } from "./plans.js";
import { attempt, given, request } from "./server.js";

/** @import { Evening } from "./types.js" */
/** @typedef {(method: string, path: string, body?: object) => Promise<void>} Send To a path under the evening's. */

/** @param {Evening} evening @param {Send} send */
export function roundButtons(evening, send) {
  const round = evening.rounds[evening.rounds.length - 1];
  const placed = [...round.tables.flatMap((table) => table.players), ...round.out];
  const same = placed.length === evening.present.length && evening.present.every(({ name }) => placed.includes(name));
  const unfinished = round.tables.some((table) => table.started && !table.finished);
  const closing = unfinished && h("p.warning", {}, "A table has not finished. Its sheet will be closed as it stands.");
  const number = round.number + Number(round.started);

  const choosePlan = () =>
    attempt(async () => {
      const picker = planPicker(given().games, evening.plan);
      await picker.offerFor(evening.present.length);
      ask(`Round ${number}`, [closing, picker.element], "Seat the round", () =>
        send("PUT", `/rounds/${number}`, { plan: picker.plan() }),
      );
    });
  const ready = same && round.tables.every((table) => table.finished);
  const next = () => (ready ? attempt(() => send("PUT", `/rounds/${number}`, {})) : choosePlan());
  const end = () =>
    ask(
      "End the evening?",
      [closing, h("p", {}, "Everyone sees the final standings, and only you can change anything after that.")],
      "End it",
      () => send("PATCH", "", { ended: true }),
    );
  return [
    !same &&
      h(
        "p.warning",
        {},
        round.started
          ? "The company has changed. The next round seats those who are here."
          : "The company has changed. If the cards are not yet dealt, seat this round again.",
      ),
    h(
      ".buttons.even",
      {},
      round.started && button("Next round", next, ready ? "primary" : ""),
      !round.started &&
        (same
          ? button("Change seats", () => swapSeats(evening, placed, send))
          : button("Seat this round again", choosePlan, "primary")),
      same && button("Change the game", choosePlan),
      button("End the evening", end),
    ),
  ];
}

/** @param {Evening} evening @param {string[]} placed Table by table, and then out. @param {Send} send */
function swapSeats(evening, placed, send) {
  const round = evening.rounds[evening.rounds.length - 1];
  const [order, list] = [[...placed], h(".questions")];
  let held = -1;
  /** @param {number} place */
  const pick = (place) => {
    if (held >= 0) [order[held], order[place]] = [order[place], order[held]];
    held = held < 0 ? place : -1;
    draw();
  };
  const groups = round.tables.map((table, place) => ({
    title: `Table ${place + 1}, clockwise from North`,
    size: table.players.length,
  }));
  if (round.out.length) groups.push({ title: "Sitting out", size: round.out.length });
  const draw = () =>
    redraw(list, [order, held], () => {
      const tiles = order.map((name, place) => tick(name, place === held, () => pick(place)));
      return groups.map(({ title, size }) =>
        h(".question", {}, h("h3", {}, title), h(".taps", { vars: { across: perRow(order) } }, tiles.splice(0, size))),
      );
    });
  draw();
  const numbers = () => order.map((name) => evening.present.find((person) => person.name === name)?.id);
  ask("Change seats", [h("p", {}, "Tap two people to swap them."), list], "Save", () =>
    send("PUT", `/rounds/${round.number}`, { order: numbers() }),
  );
}

/** @param {Evening} evening @param {Send} send */
export function company({ present, gone, others }, send) {
  const arrival = () => {
    const field = input({ maxlength: 40, required: true, autocapitalize: "words" });
    const known = [...gone.map(({ name }) => name), ...others].map((name) =>
      button(name, () => (field.value = name), "chip"),
    );
    const form = [known.length > 0 && h(".buttons", {}, known), labelled("Name", field)];
    ask("Who has come?", form, "Add them", () => send("POST", "/people", { name: field.value }));
  };
  const people = present.map(({ id, name }) => {
    const leave = () =>
      ask(`Is ${name} going home?`, "They keep their score, and are not seated again.", "Yes", () =>
        send("DELETE", `/people/${id}`),
      );
    return h(
      "li.abreast",
      {},
      h("b", {}, name),
      button("Going home", leave, "", { "aria-label": `${name} is going home`, "data-key": id }),
    );
  });
  return [h("h2", {}, "Who is here"), h("ul.company", {}, people), button("Somebody has come", arrival)];
}

/** @param {Evening} evening @param {Send} send */
export function upkeep(evening, send) {
  const remove = () => request("DELETE", `/api/evenings/${evening.id}`).then(() => location.assign("/score"));
  const deleting = () =>
    ask(
      "Delete this evening?",
      "All its sheets are taken out of the ledger, and cannot be brought back.",
      "Delete it",
      remove,
      "danger",
    );
  return [
    evening.ended && h("a.button.primary", { href: "/ledger" }, "Go to the ledger"),
    evening.ended && button("Play on", () => attempt(() => send("PATCH", "", { ended: false }))),
    button("Change the date", () => askDay(evening.day, (day) => send("PATCH", "", { day }))),
    button("Delete", deleting, "danger"),
  ];
}
