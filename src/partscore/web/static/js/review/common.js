// What the review's pages share: asking the server, and the signs for results and slips.

import { byId, capitalised, counted, h, signed, suited } from "../dom.js";

/** @import { Child } from "../dom.js" */
/** @import { Kind } from "./types.js" */

const SYSTEM_KEY = "partscore-review-system";
/** @type {Record<string, string>} */
export const SYSTEM_NAMES = { acol: "Acol", sayc: "SAYC" };

export const { path = "", file } = byId("review").dataset;

for (const element of document.querySelectorAll("[data-suited]")) {
  element.replaceChildren(h("span", {}, suited(element.textContent ?? "")));
}

/** The system by which this device last chose to have files read. A table's deals have their own. */
export function systemForFiles() {
  try {
    const system = file === undefined ? null : localStorage.getItem(SYSTEM_KEY);
    return system && system in SYSTEM_NAMES ? system : null;
  } catch {
    return null;
  }
}

/** @param {string} system */
export function rememberSystem(system) {
  try {
    if (file !== undefined) localStorage.setItem(SYSTEM_KEY, system);
  } catch {
    // Storage is blocked, so the choice lasts as long as the page.
  }
}

/** A refusal is thrown, with the server's own sentence. @param {string} what @param {Record<string, string>} query */
export async function ask(what, query) {
  const response = await fetch(`${path}/${what}?${new URLSearchParams(query)}`).catch(() => {
    throw new Error("the server cannot be reached");
  });
  const answer = await response.json().catch(() => ({ detail: `the server answered ${response.status}` }));
  if (!response.ok) throw new Error(answer.detail);
  return answer;
}

let following = 0;

/**
 * Ask for the findings again and again until they are done, in place of any earlier asking.
 * @template {{ done: boolean }} Found
 * @param {string | null} system
 * @param {(found: Found) => string} show Returns what is still to do.
 */
export async function follow(system, show) {
  const mine = ++following;
  const progress = byId("progress");
  progress.replaceChildren(h("span.working", {}, "Working it out…"));
  try {
    while (true) {
      const found = await ask("findings", system ? { system } : {});
      if (mine !== following) return;
      const left = show(found);
      progress.toggleAttribute("data-done", found.done);
      if (found.done) return progress.replaceChildren();
      if (progress.textContent !== left) progress.replaceChildren(h("span.working", {}, left));
    }
  } catch (error) {
    if (mine !== following) return;
    const again = h("button.button", { onclick: () => follow(system, show) }, "Try again");
    progress.replaceChildren(`${capitalised(/** @type {Error} */ (error).message)}. `, again);
  }
}

/**
 * What a control shows, and what a screen reader says instead.
 * @param {unknown[]} words
 * @param {...Child} looks
 */
export function spoken(words, ...looks) {
  return [h("span.looks", { "aria-hidden": true }, looks), h("span.unseen", {}, words.filter(Boolean).join(", "))];
}

/** As on a traveller: =, +1, −2. @param {number} result */
export function resultSign(result) {
  return result ? signed(result) : "=";
}

/** @param {number} result */
export function resultWords(result) {
  return result < 0 ? `down ${-result}` : result ? `made with ${counted(result, "overtrick")}` : "just made";
}

/** @param {Kind} kind */
export function kindName(kind) {
  return kind ? capitalised(kind) : "Cost a trick";
}

/** @param {Kind} kind */
export function glyph(kind) {
  const sign = { mistake: "?", unlucky: "~", unjudged: "·" }[kind ?? "unjudged"];
  return h("span.glyph", { class: kind, role: "img", "aria-label": kindName(kind), title: kindName(kind) }, sign);
}
