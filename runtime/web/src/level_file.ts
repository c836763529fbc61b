import type { GeneratorParameters } from "./request.js";

/** From 0, 0 at the top left, with y going down. */
export type Position = [x: number, y: number];
/** `#rrggbb` */
export type Color = `#${string}`;
export type Facing = "n" | "e" | "s" | "w";
/** A sum, applied in this order: 4 transpose, 1 flip left to right, 2 flip top to bottom. */
export type Orientation = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7;

/** A point is a list of two numbers, a colour is `#rrggbb`, and a reference is an entity's id. */
export type FieldValue = number | boolean | string | FieldValue[];
export type Fields = Record<string, FieldValue | undefined>;

/** A rectangle of cells. */
export interface Bounds {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** What each cell means, and what stands on it. */
export interface LevelFile {
  format: "mattock-level";
  version: 1;
  /** Absent for a map that no generator made. */
  generator?: {
    id: string;
    version: number;
    seed: string;
    parameters: GeneratorParameters;
    /** Of the generator `custom`. A pass's other keys are its scope and its parameters. */
    passes?: ({ pass: string } & Record<string, unknown>)[];
  };
  depth: number;
  width: number;
  height: number;
  theme?: string;
  /** The light where there is no other. */
  ambient: Color;
  fields?: Fields;
  /** What each glyph of the rows means. */
  legend: Record<string, Tile>;
  /** One glyph a cell. */
  rows: string[];
  /** Which of the theme's floors each cell shows, from 0 to 6. Absent if all are plain. */
  floors?: string[];
  start?: Position;
  exit?: Position;
  /** Those on the main path come in walking order. */
  rooms: Room[];
  links?: Link[];
  /** The open joints whose markers have fields. */
  joints?: Joint[];
  regions?: Region[];
  /** In reading order, without the start and the exit unless they have fields or an id. */
  entities: LevelEntity[];
  /** The layers as they were painted. The art file has them ready to draw. */
  art?: PaintedArt;
}

export interface Tile {
  /** Its name, such as `floor`. */
  tile: string;
  walkable: boolean;
  opaque: boolean;
  /** The health that each turn on it costs. */
  step_damage?: number;
  /** How many turns it takes to step onto it. */
  step_turns?: number;
  light_radius?: number;
  light_color?: Color;
  /** In percent. */
  light_intensity?: number;
  /** In percent. */
  light_flicker?: number;
  fields?: Fields;
}

/** A room, chunk slot or cavern, walls included. */
export interface Room extends Bounds {
  /** `room` where there is no main path. A `filler` cannot be reached. */
  role: "room" | "path" | "side" | "filler";
  /** In a flow's level, the node that it was made for. */
  node?: string;
  piece?: string;
  orientation?: Orientation;
  tags: string[];
  /** A walkable cell of it. */
  inside?: Position;
  fields?: Fields;
}

/** A way between two rooms, given by their places in `rooms`. */
export interface Link {
  from: number;
  to: number;
  /** The hallway piece that it leads through. */
  piece?: string;
  /** Its doors and any hallway, or its stairs. */
  cells: Position[];
}

export interface Joint extends Bounds {
  /** A place in `rooms`. */
  room: number;
  name?: string;
  fields: Fields;
}

export interface Region extends Bounds {
  name: string;
  fields?: Fields;
  /** What generators keep out. */
  no_scatter?: ("decor" | "lights" | "monsters" | "treasure" | "kinds")[];
}

/** One of Mattock's, or any of your game's own. */
export type Kind =
  | "start" | "exit" | "light" | "decor" | "key" | "lock" | "lever" | "plate" | "gate" | "secret" | "one_way"
  | "linked_stairs" | "site" | "sealed" | "monster" | "item" | "chest" | "trap" | "companion"
  | (string & {});

export interface LevelEntity {
  kind: Kind;
  /** A name in the content. For a site: its terrain, or `shop`, `inn`, `hire` or `warp`. */
  type?: string;
  /** Unique in its level. */
  id?: string;
  /** Its top left cell. */
  x: number;
  y: number;
  /** For a kind of your own that is larger than a cell. */
  width?: number;
  height?: number;
  facing?: Facing;
  /** For a kind with `solid_cells`: how those lie on the map. */
  orientation?: Orientation;
  /** Pairs keys with locks, levers and plates with gates, and the two ends of linked stairs. */
  key?: number;
  /** It stands on one cell of a wide door, whose cells open together. */
  wide?: boolean;
  /** A light's. `intensity` and `flicker` are in percent. */
  radius?: number;
  color?: Color;
  intensity?: number;
  flicker?: number;
  /** It hangs on a wall. */
  mounted?: boolean;
  /** What a sign says. */
  text?: string;
  /** A monster's, which allow for depth and size. */
  health?: number;
  strength?: number;
  points?: number;
  /** It fills 2×2 cells, to the right and below. */
  giant?: boolean;
  /** What sets a randomly made monster apart. */
  variant?: { name: string; tint: Color };
  /** The table that it is drawn from. */
  table?: string;
  /** Of an item. */
  count?: number;
  /** Of a scroll or a trap. */
  level?: number;
  /** The designer's. */
  fields?: Fields;
}

export interface PaintedArt {
  /** Those that the sprites count, from 0. */
  sheets: { theme: string; sheet: string }[];
  /** Bottom first. */
  layers: PaintedLayer[];
  /** True if no cell shows derived art, or rows with `#` for those that show none. */
  hide_derived?: boolean | string[];
  /** Those that parts of the level have in place of its own. */
  themes?: string[];
  /** `.` for its own theme, and 1 to 9, a to z and A to Z for those in `themes`. */
  theme_rows?: string[];
  /** Shuffles the derived art, in place of the level's seed. */
  seed?: string;
}

export interface PaintedLayer {
  name: string;
  /** Under the derived art, over it, or above the entities too. */
  place?: "under" | "over" | "above";
  hidden?: boolean;
  locked?: boolean;
  /** It shows only where a joint stays shut. */
  shut_joints?: boolean;
  /** From 0 to 1. */
  opacity?: number;
  tint?: Color;
  /** In the pixels of the sheet. */
  offset?: Position;
  /** Cells parted by spaces: `.` for none, or `SHEET:COLUMN,ROW` and any of the flips `d`, `h` and `v`. */
  rows: string[];
}
