// What web/review/picture.py and overview.py send. A result is over or under the contract.

export interface Line {
  contract: string;
  way: number;
  declarer: string;
  dummy: string;
  order: string[];
  hands: Record<string, string[]>;
  target: number;
  nullo: boolean;
  reversed: boolean;
  cards: { seat: string; card: string }[];
  winners: string[];
  /** Before each card, and after the last. */
  turns: { seat: string | null; legal: string[]; won: number }[];
  result: number | null;
}

export interface Deal {
  seats: Record<string, { name: string; vulnerable: boolean; points: number; discards: string[] }>;
  dealer: string;
  speakers: string[];
  hands: Record<string, string[]>;
  faced: string[];
  calls: { seat: string; call: string; void?: boolean; alert: boolean; notes: string[]; faced: string[] }[];
  outcome: string;
  line: Line | null;
  cardNotes: Record<number, string[]>;
  system: string;
  systems: string[];
}

export interface Marks {
  results: Record<string, number>;
  best: number;
}

export type Kind = "mistake" | "unlucky" | null;

export interface Slip {
  place: number;
  kind: Kind;
  deed: string;
  cost: string;
  remedy: string;
  verdict: string | null;
}

export interface Cell {
  tricks: number | null;
  makes?: boolean;
  contract?: string;
}

export interface Row {
  way: number;
  declarer: string;
  ally: string | null;
  cells: (Cell | null)[];
}

export interface Par {
  score: number | null;
  contracts: { contract: string; result: number; score: number; by: string[] }[];
  without: string[];
}

/** What is missing is still being worked out, and what is null was too hard. */
export interface Findings {
  done: boolean;
  marks: Record<number, Marks | null>;
  outlook: (number | null)[];
  slips: Slip[];
  ending: string;
  opinions: Record<number, { meaning: string | null; call: string; why: string } | null>;
  table: { strains: string[]; rows: Row[] } | null;
  par: Par | null;
}

export interface Summary {
  done: boolean;
  reviewed: number;
  deals: number;
  players: { name: string; deals: number; tricks: number; mistakes: number; unlucky: number }[];
  turningPoints: (Slip & { number: number; title: string })[];
  swings: { number: number; title: string; size: string; rooms: string }[];
  matches: string[];
  slips: Record<number, Kind[]>;
}
