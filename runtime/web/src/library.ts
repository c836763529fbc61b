import { MattockError } from "./error.js";
import { packedModule } from "./wasm.js";

/** An address in the library's memory, or 0 for none. */
export type Pointer = number;

/** The functions of mattock.h that the package calls, without their `mattock_`. */
interface Functions {
  open(bytes: Pointer, size: number, error: Pointer): Pointer;
  close(kit: Pointer): 0;
  free(memory: Pointer): 0;
  kit_file(kit: Pointer, path: Pointer, size: Pointer): Pointer;
  generate(kit: Pointer, request: Pointer, error: Pointer): Pointer;
  release(level: Pointer): 0;
  level_json(level: Pointer): Pointer;
  art_json(level: Pointer): Pointer;
  width(level: Pointer): number;
  height(level: Pointer): number;
  depth(level: Pointer): number;
  start(level: Pointer, cell: Pointer): number;
  exit(level: Pointer, cell: Pointer): number;
  cell(level: Pointer, x: number, y: number): number;
  tile(level: Pointer, x: number, y: number): Pointer;
  set_door(level: Pointer, x: number, y: number, open: number): number;
  reveal(level: Pointer, x: number, y: number): number;
  doors(level: Pointer, cells: Pointer, capacity: number): number;
  sprite_size(level: Pointer): number;
  sheet_columns(level: Pointer): number;
  sheet_name(level: Pointer): Pointer;
  sheet_png(level: Pointer, size: Pointer): Pointer;
  sheet_pixels(level: Pointer, width: Pointer, height: Pointer): Pointer;
  background(level: Pointer): number;
  layer_count(level: Pointer): number;
  entity_layer(level: Pointer): number;
  sprite(level: Pointer, layer: number, x: number, y: number, seconds: number): number;
  layer(level: Pointer, layer: number, seconds: number, sprites: Pointer, capacity: number): number;
  theme_sprite(level: Pointer, name: Pointer, seconds: number): number;
  entity_count(level: Pointer): number;
  entity_get(level: Pointer, index: number, entity: Pointer): number;
  entity_sprite(level: Pointer, index: number, seconds: number): number;
  entity_fields(level: Pointer, index: number): Pointer;
  tile_field(level: Pointer, x: number, y: number, name: Pointer): Pointer;
  type(value: Pointer): number;
  number(value: Pointer): number;
  text(value: Pointer): Pointer;
  count(value: Pointer): number;
  item(value: Pointer, index: number): Pointer;
  member_name(value: Pointer, index: number): Pointer;
  sight(level: Pointer, x: number, y: number, radius: number, cells: Pointer, capacity: number): number;
  path(level: Pointer, from: Pointer, to: Pointer, cells: Pointer, capacity: number): number;
  light(level: Pointer, x: number, y: number): number;
  light_pixels(level: Pointer): Pointer;
  /** Not in the header. `free` takes back what it gives. */
  malloc(size: number): Pointer;
}

/** An `int`, a pointer and a `size_t` are all of this size. */
export const wordBytes = 4;

// The C++ library refers to files and the environment, though Mattock uses neither.
const notSupported = () => 52;
const imports = {
  env: { emscripten_notify_memory_growth: () => undefined },
  wasi_snapshot_preview1: {
    environ_get: notSupported,
    environ_sizes_get: notSupported,
    fd_close: notSupported,
    fd_read: notSupported,
    fd_seek: notSupported,
    fd_write: notSupported,
  },
};

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  try {
    const letters = atob(packedModule);
    const packed = new Uint8Array(letters.length).map((_, index) => letters.charCodeAt(index));
    const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
    return await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  } catch (cause) {
    throw MattockError.from(cause, (reason) => `Mattock's WebAssembly cannot run here: ${reason}`);
  }
}

/**
 * One instance of the WebAssembly module. Each kit has its own, since memory never shrinks: this way it all
 * goes once the kit and its levels have. Memory moves as it grows, so whatever is read from it is copied.
 */
export class Library {
  readonly #functions: Record<string, (...values: number[]) => number>;
  readonly #memory: WebAssembly.Memory;
  #fault: MattockError | undefined;

  static async start(): Promise<Library> {
    return new Library(await WebAssembly.instantiate(await (compiled ??= compile()), imports));
  }

  private constructor({ exports }: WebAssembly.Instance) {
    const named = Object.entries(exports).map(([name, item]) => [name.replace("mattock_", ""), item] as const);
    this.#functions = Object.fromEntries(named) as Record<string, () => number>;
    this.#memory = exports.memory as WebAssembly.Memory;
    (exports._initialize as () => void)();
  }

  call<Name extends keyof Functions>(name: Name, ...values: Parameters<Functions[Name]>): number {
    if (this.#fault) {
      throw this.#fault;
    }
    try {
      return (this.#functions[name] as (...values: number[]) => number)(...values);
    } catch (cause) {
      // The library throws nothing, so the engine stopped it midway, and its memory cannot be trusted.
      this.#fault = MattockError.from(cause, (reason) => `the library stopped (${reason}); open the kit again`);
      throw this.#fault;
    }
  }

  /** Never fails, so that it can clean up after a failure. */
  discard(name: "close" | "release" | "free", pointer: Pointer): void {
    if (!this.#fault) {
      this.call(name, pointer);
    }
  }

  /** Lends `use` that many bytes. */
  withRoom<Result>(size: number, use: (room: Pointer) => Result): Result {
    const room = present(size < 2 ** 31 ? this.call("malloc", size) : 0);
    try {
      return use(room);
    } finally {
      this.discard("free", room);
    }
  }

  withBytes<Result>(bytes: ArrayBufferView, use: (copy: Pointer) => Result): Result {
    return this.withRoom(bytes.byteLength, (room) => {
      new Uint8Array(this.#memory.buffer).set(new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength), room);
      return use(room);
    });
  }

  withText<Result>(text: string, use: (copy: Pointer) => Result): Result {
    return this.withBytes(encoder.encode(`${text}\0`), use);
  }

  /** The handle that `make` gives, or else the sentence that it stores, thrown. */
  handle(make: (error: Pointer) => Pointer): Pointer {
    return this.withRoom(wordBytes, (error) => {
      const handle = make(error);
      if (handle !== 0) {
        return handle;
      }
      const sentence = this.word(error);
      const failure = new MattockError(this.text(sentence));
      this.discard("free", sentence);
      throw failure;
    });
  }

  word(pointer: Pointer, index = 0): number {
    return new DataView(this.#memory.buffer).getInt32(pointer + index * wordBytes, true);
  }

  words(pointer: Pointer, count: number): number[] {
    return Array.from(new Int32Array(this.#memory.buffer, pointer, count));
  }

  bytes(pointer: Pointer, size: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.#memory.buffer, present(pointer), size).slice();
  }

  text(pointer: Pointer): string {
    const rest = new Uint8Array(this.#memory.buffer, present(pointer));
    return decoder.decode(rest.subarray(0, rest.indexOf(0)));
  }
}

/** For a pointer that is null only if memory has run out. */
function present(pointer: Pointer): Pointer {
  if (pointer === 0) {
    throw new MattockError("there is not enough memory; close the levels that are no longer needed");
  }
  return pointer;
}
