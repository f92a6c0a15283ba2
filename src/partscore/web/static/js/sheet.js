// The score sheet in its paper form, from the JSON of web/paper.py.

import { capitalised, h, signed, suited } from "./dom.js";

/**
 * @typedef {{ row: number, points: number, label: string, deal: string, why: string[] }} Figure
 * @typedef {{ row: number | null, number: number | null, label: string, figures: (Figure | null)[], swing?: Swing | null }} Row
 * @typedef {{ there: string, score: number, imps: number }} Swing
 * @typedef {{ finished: boolean, totals: number[], above?: Figure[][], below?: Figure[][][], rows?: Row[], imps?: number }} Page
 * @typedef {{ name: string, players: string, total: number, net: number }} Column
 * @typedef {{ unit: string, stretch: string, columns: Column[], pages: Page[], standing: string[] }} Paper
 */

/**
 * The newest page, with any earlier ones folded beneath it. Pointing at a figure explains it.
 * @param {Paper} paper
 * @param {(row: number) => void} [choose] Told which row of the sheet a tapped figure belongs to.
 */
export function paperSheet(paper, choose) {
  const blank = !paper.pages[0].totals.some(Boolean) && paper.pages.length === 1;
  const note = h("p.sheet-note", { "aria-live": "polite" }, !blank && "Tap a figure to see what it is for.");
  /** @param {import("./dom.js").Child} face @param {string} heading @param {string} detail @param {number} [row] */
  const explained = (face, heading, detail, row) => {
    const show = () => note.replaceChildren(h("b", {}, suited(heading)), h("span", {}, suited(detail)));
    const onclick = () => {
      show();
      if (row !== undefined) choose?.(row);
    };
    return h("button.figure", { onclick, onmouseenter: show, onfocus: show, "aria-description": heading }, face);
  };
  /** @param {Figure | null} figure */
  const written = (figure) =>
    figure && explained([figure.points, h("small", {}, figure.label)], figure.deal, figure.why.join("; "), figure.row);
  /** @param {Swing} swing */
  const compared = ({ there, score, imps }) =>
    explained(signed(imps), `Second table: ${there}`, `${signed(score)} with the cards of ${paper.columns[0].players}`);
  const pages = paper.pages.map((page, index) => {
    const title = `${capitalised(paper.stretch)} ${index + 1}`;
    const table = h(
      "table",
      { "aria-label": title },
      page.rows ? byRows(paper, page, written, compared) : byLine(paper, page, written),
    );
    return index === paper.pages.length - 1 ? table : h("details", {}, h("summary", {}, title), table);
  });
  const [newest, ...earlier] = pages.reverse();
  const overall = paper.columns.map((column) => `${column.name} ${column.total}`).join(" · ");
  const all = earlier.length > 0 && h("p.sheet-overall", {}, `In all: ${overall}`);
  return h(".sheet", { "data-columns": paper.columns.length }, newest, note, all, earlier);
}

/** @param {Paper} paper */
function heads(paper) {
  return paper.columns.map(({ name, players }) =>
    h("th", { scope: "col" }, name, players !== name && h("small", {}, players)),
  );
}

/** @param {Paper} paper @param {Page} page @param {(figure: Figure) => HTMLElement | null} written */
function byLine(paper, page, written) {
  /** @param {string} kind @param {Figure[][]} columns */
  const band = (kind, columns) =>
    h(
      `tr.${kind}`,
      {},
      columns.map((figures) => h("td", {}, h("div", {}, figures.map(written)))),
    );
  return [
    h("thead", {}, h("tr", {}, heads(paper))),
    h(
      "tbody",
      {},
      band("above", page.above ?? []),
      page.below?.map((game) => band("below", game)),
    ),
    h(
      "tfoot",
      {},
      h(
        "tr",
        {},
        page.totals.map((total) => h("td", {}, h("span.unseen", {}, "Total "), total)),
      ),
    ),
  ];
}

/** @param {Paper} paper @param {Page} page @param {(figure: Figure | null) => HTMLElement | null} written
 * @param {(swing: Swing) => HTMLElement} swung */
function byRows(paper, page, written, swung) {
  const compared = page.imps !== undefined;
  const rows = page.rows?.map((row) => {
    const deal = h("th.deal", { scope: "row" }, h("b", {}, row.number), suited(row.label));
    const figures = row.figures.map((figure) => h("td", {}, written(figure)));
    return h(
      "tr.ruled",
      {},
      deal,
      figures,
      compared && h("td.imps", {}, row.swing ? swung(row.swing) : row.row !== null && "…"),
    );
  });
  const total = h("th.deal", { scope: "row" }, paper.unit === "points" ? "Total" : paper.unit);
  const totals = page.totals.map((points) => h("td", {}, points));
  const imps = compared && h("th.imps", { scope: "col" }, "IMPs");
  return [
    h("thead", {}, h("tr", {}, h("th.deal", { scope: "col" }, "Deal"), heads(paper), imps)),
    h("tbody", {}, rows),
    h("tfoot", {}, h("tr", {}, total, totals, compared && h("td.imps", {}, signed(page.imps ?? 0)))),
  ];
}

/** Who is up and who is down, best first. @param {Paper} paper */
export function settlement(paper) {
  const rows = [...paper.columns]
    .sort((one, other) => other.net - one.net)
    .map(({ players, total, net }) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, players),
        h("td", {}, total),
        h("td", { class: net > 0 ? "up" : net < 0 && "down" }, signed(net)),
      ),
    );
  const titles = ["Settling up", capitalised(paper.unit), "Net"].map((title) => h("th", { scope: "col" }, title));
  return h("table.settlement", {}, h("thead", {}, h("tr", {}, titles)), h("tbody", {}, rows));
}
