import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { openKit, type Entity, type Level, type Point } from "mattock";
import { exportKit, exportStation, failure, some } from "./support.js";

const starter = await openKit(exportKit());
const station = await openKit(exportStation());
const snap = () => starter.generate({ preset: "snap", seed: 7, set: { locks: 1 } });
const decks = (seed = 1) => station.generate({ preset: "decks", seed });

function cellsOf({ width, height }: Level): Point[] {
  return Array.from({ length: width * height }, (_, at) => ({ x: at % width, y: Math.floor(at / width) }));
}

test("cells are those of the level file", () => {
  for (const made of [snap(), decks()]) {
    const { level } = made;
    assert.deepEqual([made.width, made.height, made.depth], [level.width, level.height, level.depth]);
    assert.deepEqual([made.start?.x, made.start?.y], level.start);
    assert.deepEqual([made.exit?.x, made.exit?.y], level.exit);
    for (const { x, y } of cellsOf(made)) {
      const cell = made.cell(x, y);
      const { tile, walkable } = some(level.legend[some(level.rows[y]).charAt(x)]);
      assert.deepEqual([cell.tile, cell.walkable, cell.void], [tile, walkable, tile === "void"]);
      assert.equal(cell.door || cell.secret, tile === "door");
    }
    assert.ok(made.cell(-1, 0).void && made.cell(-1, 0).blocked);
  }
});

test("a place must be whole", () => {
  assert.throws(() => snap().cell(1.5, 2), failure(/whole number, not 1\.5/));
  assert.throws(() => snap().path({ x: 1, y: NaN }, { x: 1, y: 1 }), failure(/whole number, not NaN/));
});

test("sprites are those of the art file", () => {
  for (const made of [snap(), decks()]) {
    const { art } = made;
    assert.deepEqual(made.sheet, { name: art.sheet, spriteSize: art.sprite_size, columns: art.sheet_columns });
    assert.equal(made.background, parseInt(art.background.slice(1), 16));
    assert.equal(made.entityLayer, art.above_entities ?? art.layers.length);
    assert.deepEqual(Array.from({ length: made.layerCount }, (_, layer) => made.layer(layer)), art.layers);
    assert.deepEqual(made.layer(made.layerCount), []);
    assert.deepEqual(
      made.entities().map(({ index }) => made.entitySprite(index)),
      art.entities.map(({ frames }) => frames[0] ?? -1),
    );
  }
});

test("sprites move with time, and the theme has the player's", () => {
  const made = snap();
  const index = made.art.entities.findIndex(({ frames }) => frames.length > 1);
  assert.equal(made.entitySprite(index, 0.4), made.art.entities[index]?.frames[1]);
  assert.ok(made.themeSprite("player") >= 0);
  assert.equal(made.themeSprite("nobody"), -1);
});

test("the sheet comes as a PNG and as pixels", () => {
  for (const made of [snap(), decks()]) {
    const png = Buffer.from(made.sheetPng());
    const { data, width, height } = made.sheetPixels();
    assert.deepEqual([png.readInt32BE(16), png.readInt32BE(20)], [width, height]);
    assert.equal(width, made.sheet.columns * made.sheet.spriteSize);
    assert.equal(data.length, 4 * width * height);
    assert.ok(data.includes(255));
  }
});

test("a door opens, lets sight through, and shuts", () => {
  const made = snap();
  assert.deepEqual(made.doors(), made.art.doors.map(({ x, y }) => ({ x, y })));
  const { x, y, layer, shut, open_layers } = some(made.art.doors[0]);
  const state = () => [made.cell(x, y).blocked, made.cell(x, y).opaque, made.sprite(layer, x, y)];
  const seen = () => made.sight(x - 1, y).length + made.sight(x, y - 1).length;
  const seenWhileShut = seen();

  assert.ok(made.setDoor(x, y, true));
  assert.deepEqual(state(), [false, false, open_layers[layer]]);
  assert.ok(seen() > seenWhileShut);
  assert.ok(made.setDoor(x, y, false));
  assert.deepEqual(state(), [true, true, shut]);
  assert.equal(made.setDoor(0, 0, true), false);
});

test("a lock marks its door, and has its key's number", () => {
  const made = snap();
  const ofKind = (wanted: string) => some(made.entities().find(({ kind }) => kind === wanted));
  const { x, y, fields } = ofKind("lock");
  assert.ok(made.cell(x, y).locked);
  assert.equal(some(fields.key), ofKind("key").fields.key);
});

test("what is hidden can be revealed, once", () => {
  const levels = Array.from({ length: 10 }, (_, seed) => starter.generate({ preset: "snap", seed, depth: 5 }));
  const made = some(levels.find((level) => level.entities().some(({ hidden }) => hidden)));
  const { index, x, y } = some(made.entities().find(({ hidden }) => hidden));
  assert.deepEqual([made.reveal(x, y), made.reveal(x, y)], [true, false]);
  assert.equal(made.entities()[index]?.hidden, false);
});

test("entities have the places and fields of the level file", () => {
  const levels = [1, 2, 3, 4].map(decks);
  for (const made of levels) {
    const entities = made.entities();
    for (const { kind, type, id, facing, x, y, fields } of made.level.entities) {
      const isIt = (one: Entity) =>
        isDeepStrictEqual(one, { ...one, kind, type, id, facing, x, y, fields: { ...one.fields, ...fields } });
      assert.ok(kind === "sealed" || entities.some(isIt), `${kind} at ${x},${y}`);
    }
  }
  assert.ok(levels.some((made) => made.entities().some(({ fields }) => Array.isArray(fields.patrol))));
});

test("a path joins the start and the exit by steps", () => {
  const made = snap();
  const path = made.path(some(made.start), some(made.exit));
  assert.deepEqual([path[0], path.at(-1)], [made.start, made.exit]);
  path.reduce((from, to) => {
    assert.equal(Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)), 1);
    assert.ok(made.cell(to.x, to.y).walkable);
    return to;
  });
  assert.deepEqual(made.path(some(made.start), { x: -1, y: 0 }), []);
});

test("sight keeps to its radius", () => {
  const made = snap();
  const { x, y } = some(made.start);
  const seen = made.sight(x, y, 2);
  assert.ok(seen.some((cell) => isDeepStrictEqual(cell, made.start)));
  assert.ok(seen.every((cell) => Math.hypot(cell.x - x, cell.y - y) <= 2.5));
});

test("a long list is whole", () => {
  const made = starter.generate({ generator: "bsp", seed: 1, set: { width: 400, height: 400 } });
  assert.ok(made.art.doors.length > 256);
  assert.equal(made.doors().length, made.art.doors.length);
});

test("the light's picture has each cell's light", () => {
  const made = snap();
  const pixels = Buffer.from(made.lightPixels().data.buffer);
  const lights = cellsOf(made).map(({ x, y }) => made.light(x, y));
  assert.deepEqual(lights.map((_, at) => pixels.readUIntBE(4 * at, 3)), lights);
  assert.ok(lights.includes(parseInt(made.level.ambient.slice(1), 16)) && new Set(lights).size > 1);
});
