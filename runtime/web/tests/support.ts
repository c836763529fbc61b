import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

// This runs from build/tests.
export const packageFolder = fileURLToPath(new URL("../..", import.meta.url));
/** The native build, which writes the kits and gives the answers to compare with. */
export const build = process.env.MATTOCK_BUILD ?? join(packageFolder, "../../build");

export const scratch = mkdtempSync(join(tmpdir(), "mattock-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export function mattock(...words: string[]): string {
  const program = join(build, "bin/mattock");
  return execFileSync(program, words, { cwd: scratch, encoding: "utf8", stdio: "pipe", maxBuffer: Infinity });
}

/** The path of a kit: the starter's, or that of a project in the scratch folder. */
export function exportKit(project?: string): string {
  const path = join(scratch, `${project ?? "starter"}.kit`);
  mattock("export", ...(project === undefined ? [] : [project]), "--kit", "-o", path);
  return path;
}

export function exportStation(): string {
  mattock("new", "station", "--example", "station");
  return exportKit("station");
}

export function some<Value>(value: Value | undefined): Value {
  assert.ok(value !== undefined);
  return value;
}

/** What `assert.throws` should expect. */
export function failure(message: RegExp | string): object {
  return { name: "MattockError", message };
}
