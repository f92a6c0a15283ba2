// The printed sheet: every page of it, each row explained and the settlement, made small enough for one side of paper.

import { byId, capitalised, h } from "../dom.js";
import { paperSheet, settlement } from "../sheet.js";
import { payments } from "./controls.js";
import { rowItem } from "./rows.js";
import { pad } from "./state.js";

// In CSS pixels, what fits inside the margins of both A4 and Letter.
const HEIGHT = 920;
// Any smaller could not be read, so a longer sheet runs on to another page.
const SMALLEST = 0.45;
const LARGEST = 1.15;

export function layOutForPrint() {
  const { paper } = pad;
  const pages = paper.pages.map((page, index) =>
    h("div", {}, h("h3", {}, `${capitalised(paper.stretch)} ${index + 1}`), paperSheet({ ...paper, pages: [page] })),
  );
  const rows = pad.rows.filter((row) => !row.removed).map((row) => rowItem(row, false));
  const content = h(
    "div",
    { vars: { columns: paper.columns.length } },
    h("header", {}, h("h2", {}, pad.title), h("p", {}, byId("about").textContent)),
    h(".pages", {}, pages, h(".settled", {}, settlement(paper), pad.settling && payments(pad.settling, false))),
    h("ol.rows", {}, rows),
  );
  const printed = byId("printed");
  printed.replaceChildren(content);
  for (let scale = LARGEST; scale > SMALLEST - 0.01; scale -= 0.05) {
    content.style.setProperty("zoom", String(scale));
    if (printed.offsetHeight <= HEIGHT) break;
  }
}
