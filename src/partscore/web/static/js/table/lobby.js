// Seats, the invitation and the table's settings: a page of their own before the deal, and a dialog after it.

import { SEAT_NAMES } from "../calls.js";
import { byId, capitalised, choice, closeDialog, counted, dialog, h, OFF_ON, redraw, toast } from "../dom.js";
import { prefer, preferences } from "../preferences.js";
import { send } from "./socket.js";

/** @import { Place, Scene } from "./types.js" */

const { key, link = "", local } = byId("room").dataset;
const nameField = /** @type {HTMLInputElement} */ (
  h("input.field", { maxlength: 40, autocomplete: "given-name", value: preferences.name, enterkeyhint: "done" })
);
const nameLabel = h("label.your-name", {}, h("b", {}, "Your name"), nameField);
const parts = { seats: h(".places"), rules: h("div"), settings: h("div"), go: h(".go"), more: h(".buttons") };
/** @type {Scene} */
let scene;

nameField.addEventListener("change", () => {
  if (scene.table.mine !== null && nameField.value.trim()) sit(scene.table.mine);
});

/** @param {Scene} newest */
export function drawLobby(newest) {
  scene = newest;
  const { game, table, board } = scene;
  const lobby = byId("lobby");
  lobby.hidden = table.started;
  lobby.toggleAttribute("data-opener", table.opener);
  if (table.mine !== null) nameField.placeholder = table.places[table.mine].name;
  redraw(parts.seats, table, () => table.places.map(placeCard));
  redraw(parts.rules, [game.rules, table.started, table.places.length, table.fixed], houseRules);
  redraw(parts.settings, [table.settings, table.opener], settings);
  redraw(parts.go, table, go);
  redraw(parts.more, [board?.may.export, table.watchers], () => [
    table.watchers > 0 &&
      h("p.muted", {}, `${counted(table.watchers, "person")} watching`.replace("persons", "people")),
    board?.may.export && h("a.button", { href: `/review/${key}`, target: "_blank" }, "Review the deals"),
    board?.may.export && h("a.button", { href: `/api/tables/${key}/record`, download: true }, "Download the record"),
  ]);
  parts.seats.dataset.count = String(table.places.filter((place) => place.seat).length);
  redraw(lobby, table.started, () => {
    if (table.started) return null;
    const rules = h("section.panel", {}, h("h2", {}, "House rules"), parts.rules, parts.settings);
    const seats = h(
      "section.gather",
      {},
      h("h2", {}, table.opener ? "Your table is open" : "Take a seat"),
      nameLabel,
      parts.seats,
      parts.go,
    );
    return [seats, h(".papers", {}, h("section.panel", {}, invitation()), rules)];
  });
}

export function showSeats() {
  const rules = h("details", {}, h("summary", {}, "House rules"), parts.rules);
  const title = scene.table.mine === null ? "Take a seat, or watch" : "This table";
  dialog(title, nameLabel, parts.seats, invitation(), parts.settings, rules, parts.more);
}

/** @param {number} place */
function sit(place) {
  const name = nameField.value.trim() || (scene.table.mine === null ? "" : scene.table.places[scene.table.mine].name);
  if (!name) {
    nameField.focus();
    return toast("Type your name first, then choose a seat.");
  }
  if (nameField.value.trim()) prefer({ name });
  send({ do: "sit", place, name });
  if (place !== scene.table.mine) closeDialog();
}

/** @param {Place} place @param {number} number */
function placeCard(place, number) {
  const { table } = scene;
  const where = place.seat ? SEAT_NAMES[place.seat] : "Sitting out";
  const mine = number === table.mine;
  /** @param {string} words @param {() => void} onclick */
  const button = (words, onclick, kind = "") =>
    h(
      "button.button",
      { class: kind, onclick, "aria-label": `${words}: ${where}`, "data-key": `place ${number}` },
      words,
    );
  const stand = () => send({ do: "stand", place: number });
  const empty = place.robot && !table.started;
  const note = empty ? "or a robot plays" : place.robot ? "robot" : mine ? "you" : place.away ? "away" : "here";
  let action = null;
  if (place.open)
    action = button(table.started ? "Take over" : "Sit here", () => sit(number), table.mine === null ? "primary" : "");
  else if (mine) action = button(table.started ? "Hand over to a robot" : "Stand up", stand);
  else if (!place.robot && table.opener) action = button("Free the seat", stand);
  const flags = { "data-seat": place.seat ?? "out", "data-empty": empty, "data-mine": mine };
  const name = empty && !table.fixed ? "Empty" : place.name;
  return h(".place", flags, h("small", {}, where), h("b", {}, name), h("small", {}, note), action);
}

function go() {
  const { table, game } = scene;
  const sides = game.partners ? "Partners sit opposite. " : "";
  if (!table.opener) return h("p", {}, `${sides}The cards are dealt when your host is ready.`);
  const robots = table.places.filter((place) => place.robot).length;
  const words = robots ? `Start with ${counted(robots, "robot")}` : "Deal the cards";
  return [
    h("button.button.gold", { "data-key": "start", onclick: () => send({ do: "start" }) }, words),
    h("p", {}, sides, robots > 0 && "Latecomers can take over from a robot."),
  ];
}

function invitation() {
  const field = /** @type {HTMLInputElement} */ (
    h("input.field", { readonly: true, value: link, "aria-label": "The link to this table" })
  );
  const copy = h("button.button.primary", {}, "Copy");
  copy.addEventListener("click", () => {
    // The clipboard API is not there on plain HTTP.
    field.select();
    copy.textContent = document.execCommand("copy") ? "Copied" : "Selected";
  });
  const unreachable = local !== undefined && /^(localhost|127\.|\[::1\])/.test(location.hostname);
  const warning = ["This link opens only here. For other devices, serve with ", h("code", {}, "--lan"), "."];
  return h(
    ".invitation",
    {},
    h("img", { src: `/t/${key}/qr.svg`, alt: "A QR code of the link", width: 132, height: 132 }),
    h("h2", {}, "Invite friends"),
    h(
      "p.muted",
      {},
      unreachable ? warning : "Send the link, or let them point a camera at the code. They need no account.",
    ),
    h(".link", {}, field, copy),
  );
}

function houseRules() {
  const { game, table } = scene;
  const disabled = !table.opener || table.started || table.fixed;
  const rules = Object.fromEntries(game.rules.map((rule) => [rule.name, rule.value]));
  /** @param {object} change */
  const choose = (change) => send({ do: "rules", rules, players: table.places.length, ...change });
  const counts = game.counts.map((count) => /** @type {[number, string]} */ ([count, String(count)]));
  return [
    counts.length > 1 &&
      choice({ title: "Players", disabled }, counts, table.places.length, (players) => choose({ players })),
    game.rules.map(({ name, about, values, value }) => {
      const options = values.includes("off") ? ["off", "on"] : values;
      return choice({ title: capitalised(name), about, disabled }, named(options), value, (wanted) =>
        choose({ rules: { ...rules, [name]: wanted } }),
      );
    }),
  ];
}

function settings() {
  const { game, table } = scene;
  const disabled = !table.opener;
  /** @param {keyof typeof table.settings} name @param {string} title @param {string} about @param {[any, string][]} options */
  const setting = (name, title, about, options) =>
    choice({ title, about, disabled }, options, table.settings[name], (value) => {
      send({ do: "configure", ...table.settings, [name]: value });
      if (name === "level" || name === "system") prefer({ [name]: value });
    });
  return [
    setting("level", "Robots", "Quick ones play by rules of thumb", named(game.levels)),
    game.systems.length > 0 &&
      table.settings.level !== "quick" &&
      setting("system", "Their system", "Calls are explained by it too", named(game.systems)),
    game.boards && setting("second_table", "Second table", "Robots play each board too, for IMPs", OFF_ON),
    setting("hints", "Hints", "The table is told when one is taken", OFF_ON),
  ];
}

/** @param {string[]} values @returns {[string, string][]} */
function named(values) {
  return values.map((value) => [value, value === "sayc" ? "SAYC" : capitalised(value)]);
}
