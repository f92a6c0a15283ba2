// The sheet as the server last showed it, and the entries that this phone has still to send.

import { byId, toast } from "../dom.js";
import { Failure, follow, given, keep, recall, request } from "./server.js";

/** @import { Entry, Pad, Unsent } from "./types.js" */

/** @type {Pad} */
export let pad = given();
export const api = `/api/pads/${pad.id}`;
const shelf = `unsent ${pad.id}`;
/** @type {Unsent[]} */
let outbox = recall(shelf, []);
let sending = false;

const changed = () => dispatchEvent(new Event("pad"));

export const refresh = follow(api, (fresh) => {
  pad = fresh;
  changed();
  sendAll();
});

// Another tab may have the same sheet open.
addEventListener("storage", () => {
  outbox = recall(shelf, []);
  changed();
});

export function unsent() {
  return outbox.filter(({ key }) => !pad.rows.some((row) => row.key === key));
}

/** The key of the last row that this phone knows of. */
export function lastKey() {
  return [...pad.rows, ...unsent()].at(-1)?.key ?? null;
}

export function newKey() {
  // randomUUID is not there on plain HTTP.
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

/** @param {Unsent[]} entries */
function store(entries) {
  outbox = entries;
  keep(shelf, outbox);
  changed();
}

/**
 * Keep an entry until the server has it, in place of any with the same key.
 * @param {string} key @param {Entry} entry @param {string | null} after
 */
export function post(key, entry, after) {
  const place = outbox.findIndex((each) => each.key === key);
  const item = { key, entry, after };
  store(place < 0 ? [...outbox, item] : outbox.map((each) => (each.key === key ? item : each)));
  return sendAll();
}

/** Forget an entry. Whatever came after it now comes after `row`. @param {string} key @param {string | null} row */
export function drop(key, row) {
  store(outbox.filter((each) => each.key !== key).map((each) => (each.after === key ? { ...each, after: row } : each)));
  sendAll();
}

/** In order, as far as the first that is refused or does not get through. */
async function sendAll() {
  if (sending) return;
  sending = true;
  while (outbox.length && !outbox[0].refusal) {
    const { key, entry, after } = outbox[0];
    try {
      const { row } = await request("POST", `${api}/rows`, { key, entry, after });
      await refresh();
      drop(key, row);
      // Said once the dialog has closed, or it would go with the dialog.
      if (row !== key) setTimeout(toast, 0, "Another phone had entered that too. It is on the sheet once.");
      byId("announcer").textContent = `Scored: ${pad.rows.find((each) => each.key === row)?.deal}.`;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (error.answer) store(outbox.map((each) => (each.key === key ? { ...each, refusal: error.answer } : each)));
      else setTimeout(sendAll, 3000);
      break;
    }
  }
  sending = false;
}
