// Times each of the starter's presets in WebAssembly and in the native library, and prints a table.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { openKit, type Kit, type LevelRequest } from "mattock";
import { build, exportKit, packageFolder, scratch, some } from "../tests/support.js";

const seeds = 31;
const rounds = 5;
const mostTimesNative = 3;

/** For each level, the milliseconds until it is made, and until its two files are written too. */
type Timings = number[][];

function timeWeb(kit: Kit, requests: LevelRequest[]): Timings {
  return requests.map((request) => {
    const start = performance.now();
    using level = kit.generate(request);
    const made = performance.now();
    level.levelJson();
    level.artJson();
    return [made - start, performance.now() - start];
  });
}

function timeNative(program: string, kit: string, requests: LevelRequest[]): Timings {
  const input = requests.map((request) => `${JSON.stringify(request)}\n`).join("");
  const lines = execFileSync(program, [kit], { input, encoding: "utf8" }).trimEnd().split("\n");
  return lines.map((line) => line.split(" ").map(Number));
}

/** Each level counts at its quickest, which leaves out other programs, and the engine's warming up. */
function median(runs: Timings[], column: number): number {
  const quickest = (level: number) => Math.min(...runs.map((timings) => some(timings[level]?.[column])));
  return some(Array.from({ length: seeds }, (_, level) => quickest(level)).sort((a, b) => a - b)[seeds >> 1]);
}

const program = join(scratch, "native");
const libraries = join(build, "lib");
const flags = [`-I${join(build, "include")}`, `-L${libraries}`, `-Wl,-rpath,${libraries}`, "-lmattock"];
execFileSync("cc", ["-O2", join(packageFolder, "bench/native.c"), "-o", program, ...flags]);

const path = exportKit();
const start = performance.now();
const kit = await openKit(path);
const opened = performance.now();
kit.generate({ preset: "snap", seed: 0 }).close();
console.log(`From cold, the kit opens in ${(opened - start).toFixed(0)} ms,`);
console.log(`and the first level takes ${(performance.now() - opened).toFixed(0)} ms.`);
console.log(`Then the medians of ${seeds} seeds, in ms, for the level and for the level with its two files:\n`);
console.log("| Preset | Native | WebAssembly | Times | With files: native | WebAssembly | Times |");
console.log("|---|--:|--:|--:|--:|--:|--:|");

for (const { name } of kit.contents.presets) {
  const requests = Array.from({ length: seeds }, (_, index) => ({ preset: name, seed: index + 1 }));
  const native: Timings[] = [];
  const web: Timings[] = [];
  for (let round = 0; round < rounds; round++) {
    native.push(timeNative(program, path, requests));
    web.push(timeWeb(kit, requests));
  }
  const figures = [0, 1].flatMap((column) => {
    const times = median(web, column) / median(native, column);
    if (times > mostTimesNative) {
      process.exitCode = 1;
    }
    return [median(native, column).toFixed(2), median(web, column).toFixed(2), times.toFixed(1)];
  });
  console.log(`| ${name} | ${figures.join(" | ")} |`);
}
if (process.exitCode) {
  console.error(`\nWebAssembly took more than ${mostTimesNative} times as long as the library.`);
}
