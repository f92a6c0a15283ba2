// The dialog in which anything is written or corrected: a form, what it would score, and the button that confirms.

import { capitalised, h, redraw, suited } from "../dom.js";
import { ask, button, openDialog } from "./controls.js";
import { attempt, Failure, request } from "./server.js";
import { api, lastKey, newKey, pad, post, refresh, unsent } from "./state.js";

/** @import { Child } from "../dom.js" */
/** @import { Entry, Row, Unsent } from "./types.js" */

const PREVIEW_PATIENCE = 2500;

/** What a row scored, and why. @param {Row} row */
export function explained(row) {
  const unit = pad.paper.unit !== "points" && ` ${pad.paper.unit}`;
  return [
    row.scores.map(({ who, points, why }) => [
      h("p.scored", {}, h("span", {}, who), " ", h("b", {}, String(points).replace("-", "−")), unit),
      h("p.why", {}, suited(capitalised(why.join("; ")))),
    ]),
    row.notes.length > 0 && h("p.notes", {}, row.notes.join(" ")),
  ];
}

/**
 * Correct, remove or restore a row. If that would do more than it seems to, say so first.
 * @param {{ key: string, entry: Entry }} row
 * @param {{ entry?: Entry, removed?: boolean, agreed?: string[] }} change
 * @returns {Promise<void>}
 */
export async function changeRow(row, change, then = () => {}) {
  try {
    await request("PUT", `${api}/rows/${row.key}`, { was: row.entry, ...change });
  } catch (error) {
    /** @type {string[] | undefined} */
    const agreed = error instanceof Failure ? error.answer?.warnings : undefined;
    if (!agreed) throw error;
    const said = [agreed.map((each) => h("p.warning", {}, each)), h("p", {}, "Every later row is then scored again.")];
    return ask("Before you change this", said, "Go ahead", () => changeRow(row, { ...change, agreed }, then));
  }
  await refresh();
  then();
}

/**
 * Open the dialog. Whenever the form changes, call what this returns with the entry, or with what is still missing.
 * @param {string} title
 * @param {HTMLElement} form
 * @param {Row | Unsent} [old] What is being corrected.
 */
export function writing(title, form, old) {
  const row = old && "number" in old ? old : null;
  const key = old?.key ?? newKey();
  const after = old ? (pad.rows.at(-1)?.key ?? null) : lastKey();
  const [preview, actions] = [h(".preview", { "aria-live": "polite" }), h(".abreast")];
  const panel = openDialog(row ? `Correct row ${row.number}` : title, form, h(".confirm", {}, preview, actions));
  panel.classList.add("writing");
  /** @type {Entry | string} */
  let written = "";
  let asked = 0;
  let busy = false;

  /** @param {() => Promise<unknown>} deed */
  const finish = async (deed) => {
    if (busy) return;
    busy = true;
    await attempt(() => deed().then(() => panel.close()));
    busy = false;
  };

  /** @param {Entry} entry @param {string[]} agreed */
  const confirm = (entry, agreed) =>
    finish(() => {
      if (row) return changeRow(row, { entry, agreed });
      // Who deals next, and any entry that is waiting, are at the top.
      scrollTo(0, 0);
      // The entry is safe on this phone, so a slow connection need not hold the dialog open.
      return Promise.race([post(key, entry, after), new Promise((done) => setTimeout(done, 600))]);
    });

  /** @param {Child} said @param {Entry | null} entry @param {string[]} warnings */
  function show(said, entry = null, warnings = []) {
    const warned = warnings.map((each) => h("p.warning", {}, suited(capitalised(each))));
    if (said !== null) preview.replaceChildren(h("div", {}, said, warned));
    const words = row ? "Correct it" : "Score it";
    redraw(actions, [entry, warnings], () => [
      row && button("Remove", () => finish(() => changeRow(row, { removed: true })), "danger"),
      button(words, () => entry && confirm(entry, warnings), "primary grows", { "aria-disabled": !entry }),
    ]);
  }

  async function look() {
    const [entry, mine] = [written, ++asked];
    if (typeof entry === "string") return show(h("p.muted", {}, entry));
    const later = h("p.muted", {}, "This will be kept on this phone, and scored as soon as it can be sent.");
    if (!old && unsent().length) return show(later, entry);
    // A poor connection must not hold up the table.
    const waiting = setTimeout(() => mine === asked && !row && show(later, entry), PREVIEW_PATIENCE);
    try {
      const answer = await request("POST", `${api}/preview`, { key, entry, after });
      const said = answer.row && [h("p.deal", {}, suited(answer.row.deal)), explained(answer.row)];
      if (mine === asked) show(said ?? "", entry, answer.warnings);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (mine !== asked) return;
      if (error.answer || row) show("", null, [`${error.message}.`]);
      else show(later, entry);
    } finally {
      clearTimeout(waiting);
    }
  }

  const lookAgain = () => busy || look();
  addEventListener("pad", lookAgain);
  panel.addEventListener("close", () => removeEventListener("pad", lookAgain));
  return (/** @type {Entry | string} */ entry) => {
    written = entry;
    // Nothing is confirmed until its own score is on show.
    show(null);
    return look();
  };
}
