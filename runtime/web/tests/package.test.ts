import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openKit } from "mattock";
import { exportKit, exportStation, mattock, packageFolder, scratch } from "./support.js";

const run = (program: string, ...words: string[]) => execFileSync(program, words, { cwd: scratch, encoding: "utf8" });

const kits = [exportKit(), exportStation()];
const [packed] = JSON.parse(run("npm", "pack", "--json", packageFolder)) as [
  { filename: string; version: string; unpackedSize: number },
];
writeFileSync(join(scratch, "package.json"), '{"type": "module"}');
run("npm", "install", "--offline", "--no-audit", `./${packed.filename}`);

test("the package has the program's version, and is under 1.5 MB", (context) => {
  assert.ok(mattock("--version").split(/\s/).includes(packed.version));
  assert.ok(packed.unpackedSize < 1_500_000);
  context.diagnostic(`${packed.unpackedSize} bytes unpacked`);
});

test("once installed, it makes a level", () => {
  const game = `
    import { openKit } from "mattock";
    console.log((await openKit("starter.kit")).generate({ preset: "snap", seed: 7, depth: 3 }).level.depth);`;
  writeFileSync(join(scratch, "game.js"), game);
  assert.equal(run(process.execPath, "game.js"), "3\n");
});

test("its types describe all that real files hold", async () => {
  const lines = ['import type { ArtFile, KitFile, LevelFile } from "mattock";'];
  const check = (file: object, type: string) => lines.push(`(${JSON.stringify(file)}) satisfies ${type};`);
  for (const path of kits) {
    const kit = await openKit(path);
    const { presets, campaigns } = kit.contents;
    check(kit.contents, "KitFile");
    for (const request of [
      ...presets.map(({ name }) => ({ preset: name, seed: 1, depth: 6 })),
      ...campaigns.filter(({ village }) => village).map(({ name }) => ({ campaign: name, village: true as const })),
    ]) {
      const { level, art } = kit.generate(request);
      check(level, "LevelFile");
      check({ ...art, layers: art.layers.map((rows) => rows.slice(0, 1)) }, "ArtFile");
    }
  }
  writeFileSync(join(scratch, "files.ts"), lines.join("\n"));
  const compiler = join(packageFolder, "node_modules/.bin/tsc");
  const words = ["--strict", "--noEmit", "--module", "nodenext", "files.ts"];
  const { stdout, status } = spawnSync(compiler, words, { cwd: scratch, encoding: "utf8" });
  assert.deepEqual([stdout, status], ["", 0]);
});
