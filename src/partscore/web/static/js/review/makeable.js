// The table of makeable contracts, each of which can be played out, and par.

import { callFace, callName, SEAT_NAMES } from "../calls.js";
import { byId, counted, h, redraw, signed, suited } from "../dom.js";
import { spoken } from "./common.js";
import { deal, state, tryContract } from "./state.js";

/** @import { Cell, Findings, Par, Row } from "./types.js" */

const MOST_COLUMNS = 6;

/** @param {Row} row */
function who({ declarer, ally }) {
  return ally ? `${declarer} with ${ally}` : SEAT_NAMES[declarer];
}

/** @param {string} strain */
function strainFace(strain) {
  const face = callFace(`1${strain}`);
  face.firstChild?.remove();
  return spoken([callName(`2${strain}`).slice(2)], face);
}

/** @param {Row} row @param {Cell | null} cell */
function entry(row, cell) {
  if (!cell) return h("td", {}, h("span.working", { role: "img", "aria-label": "being solved" }));
  const { tricks, makes, contract } = cell;
  if (tricks === null || !contract) return h("td.muted", { title: "Too hard to solve here" }, "?");
  const label = `${makes ? callName(contract) : "Nothing"} makes for ${who(row)}, with ${counted(tricks, "trick")}`;
  const attributes = {
    class: makes && "makes",
    title: `${counted(tricks, "trick")}: play it out`,
    "data-key": `${row.way} ${contract}`,
    onclick: async () => {
      await tryContract(contract, row.way);
      byId("board").scrollIntoView({ block: "nearest" });
    },
  };
  return h("td", {}, h("button", attributes, spoken([label], makes ? callFace(contract) : tricks)));
}

/** The longer of the strains and the declarers runs down the page. @param {NonNullable<Findings["table"]>} table */
function grid({ strains, rows }) {
  let lines = [
    [h("td"), ...strains.map((strain) => h("th", {}, strainFace(strain)))],
    ...rows.map((row) => [h("th", {}, who(row)), ...row.cells.map((cell) => entry(row, cell))]),
  ];
  if (strains.length > MOST_COLUMNS && rows.length < strains.length) {
    lines = lines[0].map((_, column) => lines.map((line) => line[column]));
  }
  const [head, ...body] = lines;
  for (const cell of head.slice(1)) cell.setAttribute("scope", "col");
  for (const [cell] of body) cell.setAttribute("scope", "row");
  const drawn = body.map((line) => h("tr", {}, line));
  return [
    h("table.makeable", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, drawn)),
    h("p.legend", {}, "Choose one to play it out. A plain figure is the tricks won, where no contract makes."),
  ];
}

/** @param {Par} par */
function parWords({ score, contracts, without }) {
  /** @param {string} seats */
  const names = (seats) => seats.split("+").map((seat) => (score === null ? deal.seats[seat].name : SEAT_NAMES[seat]));
  /** @param {Par["contracts"][number]} end */
  const ending = ({ contract, result, by }) => [
    callFace(contract),
    result ? ` ${signed(result)}` : "",
    ` by ${by.map((seats) => names(seats).join(" with ")).join(" or ")}`,
  ];
  const lacking = without.length > 0 && h("p.muted", {}, suited(`This leaves out ${without.join(" and ")}.`));
  if (score === null) {
    const items = contracts.map((end) => h("li", {}, h("span", {}, ending(end)), h("b", {}, end.score)));
    return [
      h("h3", {}, "Best contracts"),
      items.length ? h("ul", {}, items) : h("p", {}, "None can be made."),
      lacking,
    ];
  }
  const endings = contracts.map((end, place) => [place > 0 && "; ", ending(end)]);
  const points = score ? `${score > 0 ? "N–S" : "E–W"} ${Math.abs(score)}` : "0";
  return [h("p", {}, h("b", {}, `Par is ${points}: `), score ? endings : "passed out", "."), lacking];
}

export function drawMakeable() {
  const { table, par } = state.findings;
  redraw(byId("table"), table, () => table && grid(table));
  redraw(byId("par"), par, () => par && parWords(par));
}
