import type { ArtFile } from "./art_file.js";
import { MattockError } from "./error.js";
import type { Bounds, Facing, FieldValue, Fields, Kind, LevelFile } from "./level_file.js";
import { wordBytes, type Library, type Pointer } from "./library.js";
import { readFields, readValue } from "./values.js";

/** A cell, from 0, 0 at the top left, with y going down. */
export interface Point {
  x: number;
  y: number;
}

/** A cell as it is now. Outside the level is void. */
export interface Cell {
  /** The name of its tile, such as `floor`. */
  tile: string;
  /** Nobody can step there now: a wall, the void, a solid entity or a shut door. */
  blocked: boolean;
  /** It stops sight and light now. */
  opaque: boolean;
  /** Its tile is, as that of any door is. */
  walkable: boolean;
  void: boolean;
  /** Shut or open, but not secret. */
  door: boolean;
  /** A door that looks like wall until it is revealed. */
  secret: boolean;
  /** A door with a lock or a gate. Your game decides when it opens. */
  locked: boolean;
}

/** Its sprite is the largest square in the middle of the cells that it covers. */
export interface Entity extends Bounds {
  /** For `entitySprite`, and its place in `art.entities`. */
  index: number;
  kind: Kind;
  type: string | undefined;
  id: string | undefined;
  facing: Facing | undefined;
  /** Until it is revealed. */
  hidden: boolean;
  /** The designer's, and the kind's own, such as a lock's `key` or a light's `radius`. */
  fields: Fields;
}

/** Sprite n is the square in column `n % columns` and row `Math.floor(n / columns)`. */
export interface Sheet {
  /** Levels of one kit whose sheets have the same name have the same sheet, so it can key their textures. */
  name: string;
  /** Pixels to a sprite's side. */
  spriteSize: number;
  columns: number;
}

/** Red, green, blue and alpha, not premultiplied, as `new ImageData(data, width, height)` takes them. */
export interface Pixels {
  data: Uint8ClampedArray<ArrayBuffer>;
  width: number;
  height: number;
}

/** The size of a `mattock_entity`. */
const entityWords = 9;

const forgotten = new FinalizationRegistry<{ library: Library; level: Pointer }>(({ library, level }) =>
  library.discard("release", level),
);

/** WebAssembly would take 1.5 for 1, and NaN for 0, in silence. */
function whole(value: number): number {
  if ((value | 0) !== value) {
    throw new MattockError(`expected a whole number, not ${value}`);
  }
  return value;
}

/**
 * A level as it stands in a game. `Kit.generate` gives one. Whatever it returns is a copy, and yours to keep.
 *
 * To draw it, clear to the `background`, draw the layers below `entityLayer`, then the entities, then the
 * remaining layers. A sprite is a number in the `sheet`, or −1 for none. `seconds` is the time, by which water
 * and the like are animated.
 */
export class Level implements Disposable {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  readonly start: Point | undefined;
  readonly exit: Point | undefined;

  #openLibrary: Library | undefined;
  readonly #level: Pointer;
  #levelFile: LevelFile | undefined;
  #artFile: ArtFile | undefined;

  /** @internal */
  constructor(library: Library, level: Pointer) {
    this.#openLibrary = library;
    this.#level = level;
    forgotten.register(this, { library, level }, this);
    this.width = library.call("width", level);
    this.height = library.call("height", level);
    this.depth = library.call("depth", level);
    [this.start] = this.#points(1, (cell) => library.call("start", level, cell));
    [this.exit] = this.#points(1, (cell) => library.call("exit", level, cell));
  }

  /** The level file. It shows the level as it was made, whatever has been opened since. */
  get level(): LevelFile {
    return (this.#levelFile ??= JSON.parse(this.levelJson()) as LevelFile);
  }

  /** The art file, likewise. It has the shapes for a physics engine and for shadows too. */
  get art(): ArtFile {
    return (this.#artFile ??= JSON.parse(this.artJson()) as ArtFile);
  }

  /** The text of the level file, as `mattock generate` writes it. */
  levelJson(): string {
    return this.#library.text(this.#library.call("level_json", this.#level));
  }

  /** The text of the art file. */
  artJson(): string {
    return this.#library.text(this.#library.call("art_json", this.#level));
  }

  cell(x: number, y: number): Cell {
    const flags = this.#library.call("cell", this.#level, whole(x), whole(y));
    const has = (flag: number) => (flags & flag) !== 0;
    return {
      tile: this.#library.text(this.#library.call("tile", this.#level, x, y)),
      blocked: has(1),
      opaque: has(2),
      walkable: has(4),
      void: has(8),
      door: has(16),
      secret: has(32),
      locked: has(64),
    };
  }

  /** One of the designer's fields of a cell's tile. */
  tileField(x: number, y: number, name: string): FieldValue | undefined {
    const library = this.#library;
    return library.withText(name, (text) =>
      readValue(library, library.call("tile_field", this.#level, whole(x), whole(y), text)),
    );
  }

  /** The cells of the doors that are not secret. A secret one is an entity of kind `secret`. */
  doors(): Point[] {
    return this.#points(256, (cells, capacity) => this.#library.call("doors", this.#level, cells, capacity));
  }

  /**
   * Opens or shuts the door at a cell, all across it, and so changes cells, sprites, sight and light. A secret
   * one is revealed. True if there is a door.
   */
  setDoor(x: number, y: number, open: boolean): boolean {
    return this.#library.call("set_door", this.#level, whole(x), whole(y), Number(open)) !== 0;
  }

  /** Shows the secret door or the hidden entities at a cell. True if there were any. */
  reveal(x: number, y: number): boolean {
    return this.#library.call("reveal", this.#level, whole(x), whole(y)) !== 0;
  }

  get sheet(): Sheet {
    return {
      name: this.#library.text(this.#library.call("sheet_name", this.#level)),
      spriteSize: this.#library.call("sprite_size", this.#level),
      columns: this.#library.call("sheet_columns", this.#level),
    };
  }

  sheetPng(): Uint8Array<ArrayBuffer> {
    const library = this.#library;
    return library.withRoom(wordBytes, (size) =>
      library.bytes(library.call("sheet_png", this.#level, size), library.word(size)),
    );
  }

  sheetPixels(): Pixels {
    const library = this.#library;
    return library.withRoom(2 * wordBytes, (size) => {
      const pixels = library.call("sheet_pixels", this.#level, size, size + wordBytes);
      return this.#pixels(pixels, library.word(size, 0), library.word(size, 1));
    });
  }

  /** As 0xRRGGBB. */
  get background(): number {
    return this.#library.call("background", this.#level);
  }

  get layerCount(): number {
    return this.#library.call("layer_count", this.#level);
  }

  /** The first layer to draw after the entities. */
  get entityLayer(): number {
    return this.#library.call("entity_layer", this.#level);
  }

  /** What a cell shows now. */
  sprite(layer: number, x: number, y: number, seconds = 0): number {
    return this.#library.call("sprite", this.#level, whole(layer), whole(x), whole(y), seconds);
  }

  /** The same for a whole layer, as `rows[y][x]`. Empty if there is no such layer. */
  layer(layer: number, seconds = 0): number[][] {
    const { width, height } = this;
    const library = this.#library;
    return library.withRoom(width * height * wordBytes, (sprites) => {
      const count = library.call("layer", this.#level, whole(layer), seconds, sprites, width * height);
      return Array.from({ length: count / width }, (_, y) => library.words(sprites + y * width * wordBytes, width));
    });
  }

  /** For what the level does not hold: the theme's sprite for a `KIND` or a `KIND/TYPE`, such as `player`. */
  themeSprite(name: string, seconds = 0): number {
    return this.#library.withText(name, (text) => this.#library.call("theme_sprite", this.#level, text, seconds));
  }

  /** In drawing order, with the start and the exit. */
  entities(): Entity[] {
    const library = this.#library;
    return library.withRoom(entityWords * wordBytes, (entity) =>
      Array.from({ length: library.call("entity_count", this.#level) }, (_, index) => {
        library.call("entity_get", this.#level, index, entity);
        const member = (place: number) => library.word(entity, place);
        const textOrNone = (place: number) => library.text(member(place)) || undefined;
        return {
          index,
          kind: library.text(member(0)),
          type: textOrNone(1),
          id: textOrNone(2),
          facing: textOrNone(3) as Facing | undefined,
          x: member(4),
          y: member(5),
          width: member(6),
          height: member(7),
          hidden: member(8) !== 0,
          fields: readFields(library, library.call("entity_fields", this.#level, index)),
        };
      }),
    );
  }

  /** −1 while it is hidden, and for a prop, whose picture is in the layers. */
  entitySprite(index: number, seconds = 0): number {
    return this.#library.call("entity_sprite", this.#level, whole(index), seconds);
  }

  /** The cells seen from one, in reading order. A radius of 0 has no limit. */
  sight(x: number, y: number, radius = 0): Point[] {
    return this.#points(4096, (cells, capacity) =>
      this.#library.call("sight", this.#level, whole(x), whole(y), whole(radius), cells, capacity),
    );
  }

  /**
   * The cells of a shortest walk, both ends included; empty if there is none. A step goes to any of 8 neighbours,
   * but cuts no corner. It leads through all doors and up or down linked stairs, and obeys one-way passages.
   */
  path(from: Point, to: Point): Point[] {
    return this.#library.withBytes(Int32Array.from([from.x, from.y, to.x, to.y], whole), (ends) =>
      this.#points(4096, (cells, capacity) =>
        this.#library.call("path", this.#level, ends, ends + 2 * wordBytes, cells, capacity),
      ),
    );
  }

  /** The light on a cell as 0xRRGGBB: the level's ambient, and what its lights add. */
  light(x: number, y: number): number {
    return this.#library.call("light", this.#level, whole(x), whole(y));
  }

  /** The same as a picture with a pixel for each cell. Stretch it smoothly over the level, and multiply. */
  lightPixels(): Pixels {
    return this.#pixels(this.#library.call("light_pixels", this.#level), this.width, this.height);
  }

  /** Frees it now. Otherwise that waits for the garbage collector, which does not know how large it is. */
  close(): void {
    forgotten.unregister(this);
    this.#openLibrary?.discard("release", this.#level);
    this.#openLibrary = this.#levelFile = this.#artFile = undefined;
  }

  [Symbol.dispose](): void {
    this.close();
  }

  get #library(): Library {
    if (!this.#openLibrary) {
      throw new MattockError("the level has been closed");
    }
    return this.#openLibrary;
  }

  #pixels(pixels: Pointer, width: number, height: number): Pixels {
    return { data: new Uint8ClampedArray(this.#library.bytes(pixels, 4 * width * height).buffer), width, height };
  }

  /** `fill` answers with the number of all the points, and is asked again if they did not fit. */
  #points(capacity: number, fill: (cells: Pointer, capacity: number) => number): Point[] {
    const library = this.#library;
    return library.withRoom(2 * capacity * wordBytes, (cells) => {
      const length = fill(cells, capacity);
      if (length > capacity) {
        return this.#points(length, fill);
      }
      return Array.from({ length }, (_, index) => ({
        x: library.word(cells, 2 * index),
        y: library.word(cells, 2 * index + 1),
      }));
    });
  }
}
