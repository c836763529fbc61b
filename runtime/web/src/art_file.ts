import type { Color, Kind, Orientation, Position } from "./level_file.js";

/** In cells. */
export type Rectangle = [x: number, y: number, width: number, height: number];

/** How a level looks as it is first seen, and its shapes. A sprite is a number in the sheet, or −1 for none. */
export interface ArtFile {
  format: "mattock-art";
  version: 1;
  /** The name of the sheet that `Level.sheetPng` gives. */
  sheet: string;
  /** Pixels to a sprite's side. */
  sprite_size: number;
  sheet_columns: number;
  background: Color;
  /** Bottom first. `layers[n][y][x]` is a sprite. */
  layers: number[][][];
  /** The first layer to draw after the entities. Absent if there is none. */
  above_entities?: number;
  /** A cell that shows a list's first sprite runs through the list. */
  animations: number[][];
  /** For each animation, the milliseconds of its frames, or null for three a second. */
  durations?: (number[] | null)[];
  sources?: SpriteSource[];
  /** In drawing order, as `Level.entities` has them. */
  entities: ArtEntity[];
  /** One for each door cell that is not secret. */
  doors: ArtDoor[];
  /** They cover exactly the cells that are neither walkable nor void. */
  collision: Rectangle[];
  /** What else stops a walker, but for doors: solid entities, and any void that lies open beside the floor. */
  obstacles: Rectangle[];
  /** The loops of grid corners that cast shadows, but for doors. Each ends on its first corner. */
  outlines: Position[][];
}

export interface ArtEntity {
  kind: Kind;
  x: number;
  y: number;
  /** The colour that a variant is dyed with, as `#rrggbb`. */
  tint?: string;
  /** Cells across its sprite. */
  size: number;
  /** Of an oblong entity, whose sprite lies in its middle. */
  width?: number;
  height?: number;
  /** Its idle animation. Empty for what is hidden, and for a prop, whose picture is in the layers. */
  frames: number[];
  /** For what is hidden at first: what to draw once it is found. */
  found?: { frames: number[]; cells: { x: number; y: number; layers: number[] }[]; door?: ArtDoor };
}

export interface ArtDoor {
  x: number;
  y: number;
  /** The layer that shows `shut`. */
  layer: number;
  shut: number;
  open: number;
  /** All the sprites of the cell while it is open, bottom first. */
  open_layers: number[];
}

/** What a sprite was made from, if not from the main sheet of the level's theme. */
export interface SpriteSource {
  sprite: number;
  theme: string;
  sheet: string;
  /** Its number in that sheet. */
  tile: number;
  orientation?: Orientation;
  /** Where the tile's top left corner lies in the cell, in the pixels of its sheet. */
  offset?: Position;
  tint?: Color;
  /** From 0 to 255. */
  alpha?: number;
}
