// The JSON of web/scorepad/. A player is a place on the sheet, from 0.

import type { Paper } from "../sheet.js";

export type Result = {
  kind: "result";
  contract: string;
  declarer?: number;
  tricks?: number;
  partner?: number;
  honours?: { holder: number | "dummy"; value: number };
  hcp?: number;
  board?: number;
  table?: string;
};
export type Adjustment = { kind: "adjustment"; player: number; points: number; note: string };
export type Entry = Result | Adjustment | { kind: "closing" };

export type Row = {
  key: string;
  number: number;
  entry: Entry;
  removed: boolean;
  deal: string;
  fault: string | null;
  seated: number[] | null;
  scores: { who: string; points: number; why: string[] }[];
  notes: string[];
};

/** An entry that the server has not taken yet, and why if it has refused. */
export type Unsent = {
  key: string;
  entry: Entry;
  after: string | null;
  refusal?: { detail: string; rival?: { key: string; entry: Entry } };
};

export type Settling = { stake: string; per: string; payments: { payer: string; payee: string; amount: string }[] };
export type Side = { name: string; places: number[]; vulnerable: boolean; needs: number | null; out: boolean };

export type Pad = {
  id: string;
  title: string;
  game: string;
  rules: string[];
  day: string;
  date: string;
  players: string[];
  sat: { round: number; table: number; over: boolean } | null;
  host: boolean;
  waiting: boolean;
  writable: boolean;
  closable: boolean;
  now: { stage: string; dealer: string; finished: boolean; sides: Side[] };
  form: {
    strains: { name: string; margins: number[][]; honours: number[] }[];
    unplayed: string[];
    seated: number[];
    ally: boolean;
    dummy: boolean;
    hcp: boolean;
    passOutCounts: boolean;
    board: number | null;
    boards: number[] | null;
  };
  rows: Row[];
  paper: Paper;
  settling: Settling | null;
};

export type HouseRule = { name: string; about: string; values: string[]; default: string; needs: string[] | null };
export type Game = {
  name: string;
  title: string;
  pitch: string;
  players: number[];
  partners: boolean;
  rules: HouseRule[];
};
export type Plan = { game: string; rules: Record<string, string>; threes: string | null; compare: string };
export type Offer = { title: string; about: string; plan: Plan; spare: boolean; compared: boolean };
export type Person = { id: number; name: string };

export type Table = {
  id: string;
  title: string;
  players: string[];
  seats: number;
  started: boolean;
  finished: boolean;
  progress: string;
  nets: { name: string; net: string }[];
};
export type Comparison = {
  unit: string;
  boards: { board: number; results: { pair: string; deal: string; score: string; gain: string }[] }[];
};
export type Round = { number: number; started: boolean; tables: Table[]; out: string[]; comparison: Comparison | null };
export type Standing = {
  unit: string;
  places: { place: number; name: string; deals: number; net: number; figure: string }[];
  settling: Settling;
};

export type Evening = {
  id: string;
  day: string;
  date: string;
  ended: boolean;
  host: boolean;
  plan: Plan;
  present: Person[];
  gone: Person[];
  others: string[];
  rounds: Round[];
  standings: Standing[];
};
