import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { openKit, type LevelRequest, type Source } from "mattock";
import { exportKit, failure, mattock, packageFolder, scratch, some } from "./support.js";

const path = exportKit();
const bytes = readFileSync(path);
const kit = await openKit(bytes);
const request = { preset: "snap", seed: "7" };
const expected = mattock("generate", "--preset", "snap", "--seed", "7", "--format", "json");

test("a kit opens from any kind of bytes, a path or a URL", async () => {
  const padded = new Uint8Array([0, ...bytes, 0]);
  const sources: Source[] = [
    new Uint8Array(bytes).buffer,
    new DataView(padded.buffer, 1, bytes.length),
    new Blob([bytes]),
    path,
    pathToFileURL(path),
    pathToFileURL(path).href,
  ];
  for (const source of sources) {
    assert.equal((await openKit(source)).generate(request).levelJson(), expected);
  }
});

test("a kit comes from a server, whose failures are named", async (context) => {
  const files = new Map([
    ["/game.kit", bytes],
    ["/page", Buffer.from("<!DOCTYPE html>")],
  ]);
  const server = createServer(({ url = "" }, answer) => {
    answer.writeHead(files.has(url) ? 200 : 404, { connection: "close" }).end(files.get(url));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => server.close());
  const site = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const fetched = await openKit(`${site}/game.kit`);
  assert.equal(fetched.generate(request).levelJson(), expected);
  await assert.rejects(openKit(`${site}/lost.kit`), failure(/lost\.kit: the server answered 404/));
  await assert.rejects(openKit(`${site}/page`), failure(/answered with a web page/));
});

test("a worker makes the same level", async () => {
  const script = `
    const { parentPort, workerData: { index, path, request } } = require("node:worker_threads");
    import(index)
      .then(({ openKit }) => openKit(path))
      .then((kit) => parentPort.postMessage(kit.generate(request).levelJson()));`;
  const index = pathToFileURL(join(packageFolder, "dist/index.js")).href;
  const worker = new Worker(script, { eval: true, workerData: { index, path, request } });
  assert.deepEqual(await once(worker, "message"), [expected]);
});

test("a bad kit gets a sentence", async () => {
  const damaged = bytes.map((byte, index) => (index === 5000 ? ~byte : byte));
  await assert.rejects(openKit(new Uint8Array()), failure(/has no bytes/));
  await assert.rejects(openKit(Buffer.from("hello")), failure(/not a kit/));
  await assert.rejects(openKit(bytes.subarray(0, 5000)), failure(/cut short/));
  await assert.rejects(openKit(damaged), failure(/checksum/));
  await assert.rejects(openKit("lost.kit"), failure(/cannot read lost\.kit/));
  await assert.rejects(openKit(undefined as never), failure(/expected bytes/));
});

test("a kit lists what it holds, and gives its files", () => {
  assert.ok(kit.contents.presets.some(({ name }) => name === "snap"));
  const sheet = some(kit.file(some(kit.contents.themes[0]).sheet));
  assert.equal(Buffer.from(sheet).toString("latin1", 1, 4), "PNG");
  assert.equal(kit.file("lost.png"), undefined);
});

test("depth and parameters give the command line's level and art", () => {
  const words = ["generate", "--preset", "snap", "--seed", "é 7", "--depth", "3", "--set", "locks=2"];
  const made = kit.generate({ preset: "snap", seed: "é 7", depth: 3, set: { locks: 2 } });
  assert.equal(made.levelJson(), mattock(...words, "--format", "json"));
  const art = JSON.parse(mattock(...words, "--format", "art")) as object;
  assert.deepEqual({ ...made.art, sheet: "" }, { ...art, sheet: "" });
});

test("a seed may be a number or a bigint", () => {
  assert.equal(kit.generate({ preset: "snap", seed: 7 }).levelJson(), expected);
  const { level } = kit.generate({ generator: "caves", seed: 2n ** 64n - 1n });
  assert.equal(level.generator?.seed, "18446744073709551615");
});

test("a campaign gives its dungeons, lands and village", () => {
  const { name: campaign, length } = some(kit.contents.campaigns.find(({ name }) => name === "thousand-dungeons"));
  const area = (difficulty: "easy" | "hard") => {
    const { width, height } = kit.generate({ campaign, depth: 1, difficulty });
    return width * height;
  };
  assert.equal(kit.generate({ campaign, depth: length }).depth, length);
  assert.ok(area("easy") < area("hard"));
  assert.ok(kit.generate({ campaign, land: 1 }).entities().some(({ kind }) => kind === "site"));
  assert.ok(kit.generate({ campaign: "descent", village: true }).entities().some(({ type }) => type === "shop"));
});

test("a bad request gets a sentence, and does the kit no harm", () => {
  const refused = (bad: LevelRequest, sentence: RegExp) => assert.throws(() => kit.generate(bad), failure(sentence));
  refused({ preset: "snapp", seed: 1 }, /snapp/);
  refused({ preset: "snap", seed: 1, set: { lokcs: 1 } }, /lokcs/);
  refused({ preset: "snap", seed: 1, depth: 0 }, /depth/);
  refused({ preset: "snap", seed: NaN }, /seed/);
  // @ts-expect-error A preset needs a seed.
  refused({ preset: "snap" }, /seed/);
  // @ts-expect-error It is one or the other.
  refused({ preset: "snap", generator: "caves", seed: 1 }, /generator/);
  // @ts-expect-error It must be an object.
  refused(null, /must be an object/);
  assert.equal(kit.generate(request).levelJson(), expected);
});

test("the deepest flow fits the stack", async () => {
  const name = (index: number) => `room-${index}`;
  const nodes = Array.from({ length: 2000 }, (_, at) => ({ name: name(at), start: at === 0, exit: at === 1999 }));
  const links = nodes.slice(1).map((_, at) => ({ from: name(at), to: name(at + 1) }));
  mattock("new", "deep");
  const flow = { format: "mattock-flow", version: 1, name: "chain", nodes, links };
  writeFileSync(join(scratch, "deep/flows/chain.json"), JSON.stringify(flow));
  const made = (await openKit(exportKit("deep"))).generate({ generator: "flow", seed: 1, set: { flow: "chain" } });
  const words = ["--project", "deep", "--generator", "flow", "--seed", "1", "--set", "flow=chain"];
  assert.ok(made.levelJson() === mattock("generate", ...words, "--format", "json"));
});
