import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { openKit, type Kit, type Level } from "mattock";
import { exportKit, failure, some } from "./support.js";

const path = exportKit();
const request = { preset: "snap", seed: 7 };

/** A kit, with a way to see how large its memory is, and to make its next level crash. */
async function watchedKit(): Promise<{ kit: Kit; size: () => number; crash: () => void }> {
  let exports: WebAssembly.Exports = {};
  let crashes = false;
  const instantiate = (module: WebAssembly.Module, imports: WebAssembly.Imports) => {
    exports = new WebAssembly.Instance(module, imports).exports;
    const mattock_generate = (...values: number[]) => {
      if (crashes) {
        throw new RangeError("Maximum call stack size exceeded");
      }
      return (exports.mattock_generate as (...values: number[]) => number)(...values);
    };
    return { exports: { ...exports, mattock_generate } };
  };
  mock.method(WebAssembly, "instantiate", instantiate, { times: 1 });
  return {
    kit: await openKit(path),
    size: () => (exports.memory as WebAssembly.Memory).buffer.byteLength,
    crash: () => (crashes = true),
  };
}

function askEverything(made: Level): unknown[] {
  const start = some(made.start);
  const pictures = [made.sheetPng(), made.sheetPixels(), made.lightPixels()];
  const cells = [made.doors(), made.sight(start.x, start.y), made.path(start, some(made.exit))];
  return [made.level, made.art, made.layer(0), made.entities(), made.themeSprite("player"), pictures, cells];
}

test("closed levels and failures leave nothing behind", async () => {
  const { kit, size } = await watchedKit();
  const sizes = Array.from({ length: 150 }, () => {
    using made = kit.generate(request);
    askEverything(made);
    assert.throws(() => kit.generate({ preset: "x".repeat(50_000), seed: 1 }));
    assert.throws(() => made.sight(0.5, 0));
    return size();
  });
  assert.equal(sizes.at(-1), sizes[30]);
});

test("the garbage collector frees levels that were never closed", async () => {
  const { kit, size } = await watchedKit();
  const sizes = [];
  for (let round = 0; round < 8; round++) {
    for (let count = 0; count < 20; count++) {
      kit.generate(request).sheetPixels();
    }
    some(globalThis.gc)();
    await setTimeout();
    sizes.push(size());
  }
  assert.ok(some(sizes.at(-1)) < 3 * some(sizes[0]), sizes.join());
});

test("answers outlast the growth of memory, their level and their kit", async () => {
  const { kit, size } = await watchedKit();
  const made = kit.generate(request);
  const answers = [askEverything(made), kit.file("kit.json")];
  const copies = structuredClone(answers);
  const before = size();
  made.close();
  kit.generate({ generator: "caves", seed: 1, set: { width: 600, height: 600 } }).artJson();
  kit.close();
  assert.ok(size() > before);
  assert.deepEqual(answers, copies);
});

test("what is closed says so, and a level outlasts its kit", async () => {
  const kit = await openKit(path);
  const [made, twin] = [kit.generate(request), kit.generate(request)];
  const answers = askEverything(twin);
  kit.close();
  kit.close();
  assert.throws(() => kit.generate(request), failure("the kit has been closed"));
  assert.deepEqual(askEverything(made), answers);
  made.close();
  made.close();
  assert.throws(() => made.cell(0, 0), failure("the level has been closed"));
  assert.throws(() => made.art, failure("the level has been closed"));
});

test("a crash retires its kit, and no other", async () => {
  const other = await openKit(path);
  const { kit, crash } = await watchedKit();
  const made = kit.generate(request);
  crash();
  assert.throws(() => kit.generate(request), failure(/call stack.*open the kit again/));
  assert.throws(() => made.cell(0, 0), failure(/open the kit again/));
  made.close();
  kit.close();
  assert.equal(other.generate(request).depth, 1);
});
