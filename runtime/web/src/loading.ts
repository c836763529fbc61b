import { MattockError } from "./error.js";

/** Bytes, or where they are: a URL or, in Node, a path too. */
export type Source = ArrayBuffer | ArrayBufferView | Blob | URL | string;

async function download(address: URL | string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(address);
  if (!response.ok) {
    throw new Error(`the server answered ${response.status}`);
  }
  const bytes = new Uint8Array(await response.arrayBuffer());
  // Development servers answer a missing file with the game's own page.
  if (/^\s*<(!doctype|html)/i.test(new TextDecoder().decode(bytes.subarray(0, 100)))) {
    throw new Error("the server answered with a web page, so the file is probably not there");
  }
  return bytes;
}

async function readFile(path: URL | string): Promise<Uint8Array<ArrayBuffer>> {
  // In a variable, so that no bundler looks for it.
  const name = "node:fs/promises";
  const files = (await import(/* @vite-ignore */ /* webpackIgnore: true */ name)) as {
    readFile(path: URL | string): Promise<Uint8Array<ArrayBuffer>>;
  };
  return files.readFile(String(path).startsWith("file:") ? new URL(path) : path);
}

/** Pages and workers fetch everything. Node, which has no location, cannot fetch a file. */
function isFile(address: URL | string): boolean {
  return !("location" in globalThis) && !/^(https?|data|blob):/i.test(String(address));
}

/** @internal */
export async function bytesOf(source: Source): Promise<Uint8Array<ArrayBuffer>> {
  if (typeof source === "string" || source instanceof URL) {
    try {
      return await (isFile(source) ? readFile(source) : download(source));
    } catch (cause) {
      throw MattockError.from(cause, (reason) => `cannot read ${String(source).slice(0, 200)}: ${reason}`);
    }
  }
  if (ArrayBuffer.isView(source)) {
    return new Uint8Array(source.buffer, source.byteOffset, source.byteLength).slice();
  }
  if (source instanceof Blob) {
    return new Uint8Array(await source.arrayBuffer());
  }
  if (source instanceof ArrayBuffer) {
    return new Uint8Array(source.slice(0));
  }
  throw new MattockError(`expected bytes, a URL or a path, not ${String(source)}`);
}
