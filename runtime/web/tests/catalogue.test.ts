import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openKit, type Kit, type LevelRequest } from "mattock";
import { build, scratch } from "./support.js";

/** As in model/grid/rng.h. */
function hashText(text: string): string {
  const times = (value: bigint, factor: bigint) => BigInt.asUintN(64, value * factor);
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(text)) {
    hash = times(hash ^ BigInt(byte), 0x100000001b3n);
  }
  hash = times(hash ^ (hash >> 30n), 0xbf58476d1ce4e5b9n);
  hash = times(hash ^ (hash >> 27n), 0x94d049bb133111ebn);
  return (hash ^ (hash >> 31n)).toString(16).padStart(16, "0");
}

test("every seed of the catalogue gives its level", async (context) => {
  execFileSync(join(build, "tests/catalogue_kits"), [scratch]);
  const lines = readFileSync(join(scratch, "catalogue.tsv"), "utf8").trimEnd().split("\n");
  const kits = new Map<string, Kit>();
  const differing: string[] = [];
  for (const line of lines) {
    const [file = "", request = "", hash] = line.split("\t");
    const kit = kits.get(file) ?? (await openKit(join(scratch, file)));
    kits.set(file, kit);
    using made = kit.generate(JSON.parse(request) as LevelRequest);
    if (hashText(made.levelJson()) !== hash) {
      differing.push(line);
    }
  }
  assert.deepEqual(differing, []);
  context.diagnostic(`${lines.length} levels from ${kits.size} kits`);
});
