/** Any text, or a whole number from 0 to 2^64 − 1. `7`, `7n` and `"7"` are the same seed. */
export type Seed = string | number | bigint;

export type Difficulty = "easy" | "normal" | "hard";

/** A generator's parameters, by name. */
export type GeneratorParameters = Record<string, number | boolean | string>;

interface Order {
  /** The layout follows from it, whatever the depth. So give each level of a run its own: `7-1`, `7-2`. */
  seed: Seed;
  /** From 1, which is the default. */
  depth?: number;
  /** Parameters to change. */
  set?: GeneratorParameters;
  campaign?: never;
}

/** The level that `mattock generate --preset` makes. */
export interface PresetRequest extends Order {
  preset: string;
  generator?: never;
}

/** The same, from a generator's defaults. */
export interface GeneratorRequest extends Order {
  generator: string;
  preset?: never;
}

/** One map of a campaign: a dungeon or a land, each counted from 1, or the village. */
export type CampaignRequest = {
  campaign: string;
  /** In place of the campaign's own. */
  seed?: Seed;
  difficulty?: Difficulty;
  preset?: never;
  generator?: never;
  set?: never;
} & (
  | { depth: number; land?: never; village?: never }
  | { land: number; depth?: never; village?: never }
  | { village: true; depth?: never; land?: never }
);

export type LevelRequest = PresetRequest | GeneratorRequest | CampaignRequest;
