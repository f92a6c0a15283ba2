// What the server sends: see web/scene.py and web/picture.py.

import type { Paper } from "../sheet.js";

export interface Game {
  name: string;
  title: string;
  pitch: string;
  counts: number[];
  partners: boolean;
  stretch: string;
  guide: [string, string][];
  levels: string[];
  systems: string[];
  boards: boolean;
  rules: { name: string; about: string; values: string[]; value: string }[];
}

export interface Place {
  name: string;
  seat: string | null;
  robot: boolean;
  away: boolean;
  ready: boolean;
  open: boolean;
}

export interface Table {
  started: boolean;
  fixed: boolean;
  opener: boolean;
  mine: number | null;
  watchers: number;
  places: Place[];
  settings: { hints: boolean; level: string; system: string; second_table: boolean };
}

export interface Played {
  seat: string;
  card: string;
}

export interface Play {
  begun: boolean;
  trick: Played[];
  last: { cards: Played[]; winner: string } | null;
  played: number;
  left: number;
  declarers: number;
  defenders: number;
  target: number;
  nullo: boolean;
  claim: { seat: string; tricks: number } | null;
}

export interface Result {
  text: string;
  scores: { name: string; points: number; why: string[] }[];
  goulash: boolean;
  finished: boolean;
  closable: boolean;
  row: number;
}

export interface Board {
  step: number;
  deal: number;
  title: string;
  partScores: string;
  phase: "discard" | "auction" | "play" | "claim" | "over";
  seat: string | null;
  dealer: string;
  turn: string | null;
  order: string[];
  speakers: string[];
  hands: Record<string, { cards: string[]; size: number; vulnerable: boolean; points: number | null }>;
  revealed: boolean;
  given: string[];
  discards: number;
  legal: string[];
  strains: string[];
  auction: { seat: string; call: string; void?: boolean; why?: string }[];
  offer: { seat: string; call: string } | null;
  contract: string | null;
  declarer: string | null;
  dummy: string | null;
  banner: string | null;
  play: Play | null;
  result: Result | null;
  actor: number | null;
  offered: number | null;
  standIn: number | null;
  undo: { asker: number; awaited: number[] } | null;
  may: { undo: boolean; claim: boolean; hint: boolean; playHand: boolean; export: boolean };
}

export interface Remark {
  number: number;
  speaker: string | null;
  text: string;
}

export interface Hint {
  at: number;
  choice: string[];
  label: string;
  why: string;
  meaning: string | null;
  claim: boolean;
  goal: string;
  ranking: { label: string; chance: number; tricks: number }[];
}

export interface Scene {
  game: Game;
  table: Table;
  board: Board | null;
  sheet: Paper;
  chat: Remark[];
}

/** A scene in which the cards have been dealt. */
export interface Dealt extends Scene {
  board: Board;
}

export interface Message extends Partial<Scene> {
  error?: string;
  refused?: string;
  stale?: boolean;
  hint?: Hint;
  meaning?: { key: string; text: string | null };
}
