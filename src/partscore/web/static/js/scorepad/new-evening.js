// Starting an evening: who has come, and what they will play.

import { byId, counted, redraw } from "../dom.js";
import { tick } from "./controls.js";
import { planPicker } from "./plans.js";
import { attempt, given, request } from "./server.js";

/** @type {{ games: import("./types.js").Game[], names: string[], company: [number, number] }} */
const { games, names, company } = given();
const [fewest, most] = company;
const field = /** @type {HTMLInputElement} */ (byId("name"));
const start = /** @type {HTMLButtonElement} */ (byId("start"));
const picker = planPicker(games);
/** In the order in which they came. @type {string[]} */
let present = [];

/** @param {string[]} people */
async function draw(people) {
  present = people;
  const count = present.length;
  const set = (/** @type {string} */ name) => (/** @type {boolean} */ here) =>
    draw(here ? [...present, name] : present.filter((each) => each !== name));
  redraw(byId("people"), [names, present], () => names.map((name) => tick(name, present.includes(name), set(name))));
  const enough = count >= fewest && count <= most;
  const hint = names.length ? "Tap everyone who is here" : "Add everyone who is here";
  byId("count").textContent = enough
    ? `${count} people.`
    : count > most
      ? `That is ${counted(count - most, "player")} too many.`
      : `${hint}: from ${fewest} to ${most} people.`;
  start.disabled = true;
  if (enough) await attempt(() => picker.offerFor(count));
  if (people !== present) return;
  byId("what").hidden = start.disabled = !enough;
}

byId("add").addEventListener("submit", (event) => {
  event.preventDefault();
  const typed = field.value.split(",").map((name) => name.trim().replace(/\s+/g, " "));
  const added = typed.filter(Boolean).map((name) => {
    const known = names.find((each) => each.toLowerCase() === name.toLowerCase());
    if (!known) names.push(name);
    return known ?? name;
  });
  field.value = "";
  field.focus();
  draw([...new Set([...present, ...added])]);
});

start.addEventListener("click", async () => {
  start.disabled = true;
  await attempt(async () =>
    location.assign((await request("POST", "/api/evenings", { people: present, plan: picker.plan() })).path),
  );
  start.disabled = false;
});

byId("plans").append(picker.element);
draw([]);
