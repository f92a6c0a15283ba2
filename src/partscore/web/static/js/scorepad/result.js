// A deal's result, in a few taps. The server has said what this game asks for.

import { callFace, callName } from "../calls.js";
import { h, redraw, signed, suited } from "../dom.js";
import { input, labelled, nameTaps, taps, tick } from "./controls.js";
import { pad, unsent } from "./state.js";
import { writing } from "./writing.js";

/** @import { Child } from "../dom.js" */
/** @import { Result, Row, Unsent } from "./types.js" */

/**
 * @typedef {object} Draft
 * @property {boolean} [passed]
 * @property {number} [level]
 * @property {string} [strain]
 * @property {boolean} [reversed]
 * @property {string} [doubles]
 * @property {number} [declarer]
 * @property {number} [partner]
 * @property {number} [tricks]
 * @property {number} [stronger] The side that held more points, if not declarer's.
 * @property {number} [points]
 * @property {boolean} [honoured]
 * @property {number | "dummy"} [holder]
 * @property {number} [value]
 * @property {number} [board]
 */

const PACK = 40;
const LAST_ASKED = ["partner", "tricks", "honoured", "holder", "value"];
/** @type {Record<string, string>} */
const FACES = { C: "♣", D: "♦", H: "♥", S: "♠", nullo: "Nullo" };

/** @param {number} from @param {number} to */
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, step) => from + step);
/** @param {number} value */
const figure = (value) => ({ value, face: value });
/** @param {number} place @returns {[number, string]} */
const player = (place) => [place, pad.players[place]];
/** @param {string} words @param {...Child} content */
const question = (words, ...content) => h(".question", {}, h("h3", {}, words), content);

/** @param {Row | Unsent} [old] */
export function enterResult(old) {
  const was = old?.entry.kind === "result" ? old.entry : undefined;
  const draft = was ? draftOf(was) : { board: nextBoard() };
  // While entries are waiting, this phone cannot know who has the seats at Towie.
  const seated = old ? "seated" in old && old.seated : !unsent().length && pad.form.seated;
  const players = seated ? [...seated].sort() : range(0, pad.players.length - 1);
  const [form, rest] = [h(".questions"), h(".questions")];
  const number = input({ type: "number", min: 1, max: 9999, inputmode: "numeric", value: draft.board });
  number.addEventListener("input", () => set({ board: number.valueAsNumber || undefined }));
  if (pad.form.board && !pad.form.boards) form.append(h(".board-number", {}, labelled("Board", number)));
  form.append(rest);
  const offer = writing("The result", form, old);

  /** @param {Draft} change */
  async function set(change) {
    Object.assign(draft, change);
    redraw(rest, draft, () => questions(draft, players, set));
    const entry = entryOf(draft);
    await offer(typeof entry === "string" ? entry : { ...entry, table: was?.table });
    // The score takes room as it appears, and must not hide the last question.
    if (LAST_ASKED.some((name) => name in change)) rest.lastElementChild?.scrollIntoView({ block: "nearest" });
  }
  set({});
}

function nextBoard() {
  const { board, boards } = pad.form;
  const last = unsent().flatMap(({ entry }) => (entry.kind === "result" && entry.board ? [entry.board] : []));
  if (boards) return last.length || !boards.includes(board ?? 0) ? undefined : (board ?? undefined);
  return last.length ? last[last.length - 1] + 1 : (board ?? undefined);
}

/** @param {Result} entry @returns {Draft} */
function draftOf({ contract, declarer, partner, tricks, honours, hcp, board }) {
  const [, level, strain, reversed, doubles] = /^(\d)(.+?)(rev)?(X*)$/.exec(contract) ?? [];
  const bid = level ? { level: Number(level), strain, reversed: Boolean(reversed), doubles } : { passed: true };
  const held = hcp === undefined ? {} : { stronger: Number(hcp < PACK / 2), points: Math.max(hcp, PACK - hcp) };
  return { ...bid, declarer, partner, tricks, board, honoured: Boolean(honours), ...honours, ...held };
}

/** What follows from the contract so far. @param {Draft} draft */
function reading({ passed, level, strain: name, reversed, doubles, declarer, stronger }) {
  const { strains, unplayed, hcp, passOutCounts } = pad.form;
  const named = (/** @type {string | undefined} */ text) => strains.find((each) => each.name === text);
  const strain = (reversed && named(`${name}rev`)) || named(name);
  const contract = passed ? "Pass" : level && strain ? `${level}${strain.name}${doubles ?? ""}` : "";
  const played = !passed && !unplayed.includes(contract);
  const declaring = pad.now.sides.findIndex((side) => side.places.includes(declarer ?? -1));
  return {
    contract,
    played,
    margins: level ? strain?.margins[level - 1] : undefined,
    values: (strain ?? strains[0]).honours,
    counted: hcp && (played || passOutCounts),
    stronger: stronger ?? (played && declaring >= 0 ? declaring : undefined),
  };
}

/** The entry, or else what is missing. @param {Draft} draft @returns {Result | string} */
function entryOf(draft) {
  const { declarer, partner, tricks, points, holder, board } = draft;
  const { contract, played, values, counted, stronger } = reading(draft);
  /** @type {Result} */
  const entry = { kind: "result", contract, board };
  if (pad.form.board && !board) return "Which board was it?";
  if (!contract) return "What was the contract?";
  if (played) {
    if (declarer === undefined) return "Who was declarer?";
    if (pad.form.ally && (partner ?? declarer) === declarer) return "Who was declarer’s ally?";
    if (tricks === undefined) return "How many tricks did declarer’s side win?";
    Object.assign(entry, { declarer, partner, tricks });
  }
  if (counted) {
    if (stronger === undefined || points === undefined) return "How many points did the stronger side hold?";
    entry.hcp = stronger ? PACK - points : points;
  }
  if (played && draft.honoured && values.length) {
    const value = values.length > 1 ? draft.value : values[0];
    if (holder === undefined || !value) return "Who held honours, and which?";
    entry.honours = { holder, value };
  }
  return entry;
}

/** @param {Draft} draft @param {number[]} players @param {(change: Draft) => void} set */
function questions(draft, players, set) {
  const { boards, ally } = pad.form;
  const { contract, played, margins, values, counted, stronger } = reading(draft);
  const allies = players.filter((place) => place !== draft.declarer).map(player);
  const sides = pad.now.sides.map(({ name }, value) => ({ value, face: h("span", {}, name) }));
  return [
    boards &&
      question(
        "Board",
        taps("Board", boards.map(figure), draft.board, (board) => set({ board })),
      ),
    question("Contract", contractTaps(draft, contract, set)),
    played && [
      question(
        "Declarer",
        nameTaps("Declarer", players.map(player), draft.declarer, (declarer) => set({ declarer })),
      ),
      ally &&
        question(
          "Ally",
          nameTaps("Ally", allies, draft.partner, (partner) => set({ partner })),
        ),
      question(
        "Tricks won by declarer’s side",
        taps("Tricks", trickTaps(margins), draft.tricks, (tricks) => set({ tricks }), 7),
      ),
    ],
    counted &&
      question(
        "Who held more points, and how many",
        taps("Stronger side", sides, stronger, (side) => set({ stronger: side })),
        taps("Points", range(PACK / 2, PACK).map(figure), draft.points, (points) => set({ points }), 7),
      ),
    played && values.length > 0 && honoursTaps(draft, players, values, set),
  ];
}

/** @param {Draft} draft @param {string} contract @param {(change: Draft) => void} set */
function contractTaps(draft, contract, set) {
  const names = pad.form.strains.map(({ name }) => name);
  const strains = names
    .filter((name) => !name.endsWith("rev"))
    .map((name) => ({
      value: name,
      face: suited(FACES[name] ?? name),
      label: callName(`2${name}`).slice(2),
      kind: "strain",
    }));
  const bid = draft.passed ? /** @type {Draft} */ ({}) : draft;
  /** @param {Draft} change */
  const call = (change) => set({ passed: false, ...change });
  /** @param {string} words @param {string} marks */
  const double = (words, marks) => tick(words, bid.doubles === marks, (on) => call({ doubles: on ? marks : "" }));
  const twin = !contract.includes("nullo") && names.some((name) => name.endsWith("rev"));
  const ticks = [
    double("Doubled", "X"),
    double("Redoubled", "XX"),
    twin && tick("Reversed", Boolean(bid.reversed), (reversed) => call({ reversed })),
    tick("Passed out", Boolean(draft.passed), (passed) => set({ passed })),
  ];
  return [
    taps("Level", range(1, 7).map(figure), bid.level, (level) => call({ level })),
    taps("Strain", strains, bid.strain, (strain) => call({ strain })),
    h(".taps.slight.flowing", {}, ticks),
  ];
}

/** @param {number[] | undefined} margins By tricks won, once the contract is known. */
function trickTaps(margins) {
  return range(0, 13).map((tricks) => {
    const margin = margins?.[tricks];
    if (margin === undefined) return { value: tricks, face: tricks };
    const words = margin ? signed(margin) : "made";
    const face = [tricks, h("small", {}, words)];
    return { value: tricks, face, label: `${tricks}, ${words}`, kind: margin < 0 ? "" : "makes" };
  });
}

/** @param {Draft} draft @param {number[]} players @param {number[]} values @param {(change: Draft) => void} set */
function honoursTaps(draft, players, values, set) {
  /** @type {[number | "dummy", string][]} */
  const holders = players.map(player);
  if (pad.form.dummy) holders.push(["dummy", "Dummy"]);
  const kinds = values.length > 1 ? ["four trump honours", "all five"] : [draft.reversed ? "four twos" : "four aces"];
  const worths = values.map((value, place) => ({ value, face: [value, h("small", {}, kinds[place])] }));
  return h(
    ".question",
    {},
    h(
      ".taps.slight",
      {},
      tick("Somebody held honours", Boolean(draft.honoured), (honoured) => set({ honoured })),
    ),
    draft.honoured && [
      nameTaps("Held by", holders, draft.holder, (holder) => set({ holder })),
      taps("Honours", worths, values.length > 1 ? draft.value : values[0], (value) => set({ value })),
    ],
  );
}

/** An entry as it was tapped in, for when the server has not described it. @param {Result} entry @returns {Child} */
export function asEntered({ contract, declarer, tricks }) {
  if (contract === "Pass") return "Passed out";
  return [callFace(contract), declarer !== undefined && ` by ${pad.players[declarer]}, ${tricks} tricks`];
}
