import { MattockError } from "./error.js";
import type { KitFile } from "./kit_file.js";
import { Level } from "./level.js";
import { Library, wordBytes, type Pointer } from "./library.js";
import { bytesOf, type Source } from "./loading.js";
import type { LevelRequest } from "./request.js";

/** Opens a file that `mattock export --kit` wrote. */
export async function openKit(source: Source): Promise<Kit> {
  const [bytes, library] = await Promise.all([bytesOf(source), Library.start()]);
  return new Kit(library, bytes);
}

/** All that is needed to make a project's levels. `openKit` gives one. */
export class Kit implements Disposable {
  /** The presets, campaigns and themes that it holds. */
  readonly contents: KitFile;

  #openLibrary: Library | undefined;
  readonly #kit: Pointer;

  /** @internal */
  constructor(library: Library, bytes: Uint8Array) {
    this.#openLibrary = library;
    this.#kit = library.withBytes(bytes, (copy) =>
      library.handle((error) => library.call("open", copy, bytes.length, error)),
    );
    this.contents = JSON.parse(new TextDecoder().decode(this.file("kit.json"))) as KitFile;
  }

  /** Makes a level: the same one for the same kit and request, on every system. */
  generate(request: LevelRequest): Level {
    const library = this.#library;
    const json = JSON.stringify(request, (_, value: unknown) =>
      typeof value === "bigint" ? String(value) : value,
    );
    const level = library.withText(json, (text) =>
      library.handle((error) => library.call("generate", this.#kit, text, error)),
    );
    return new Level(library, level);
  }

  /** A file that `contents` names, such as a theme's sheet. */
  file(path: string): Uint8Array<ArrayBuffer> | undefined {
    const library = this.#library;
    return library.withRoom(wordBytes, (size) => {
      const bytes = library.withText(path, (text) => library.call("kit_file", this.#kit, text, size));
      return bytes === 0 ? undefined : library.bytes(bytes, library.word(size));
    });
  }

  /** Frees it. Its levels stay usable. */
  close(): void {
    this.#openLibrary?.discard("close", this.#kit);
    this.#openLibrary = undefined;
  }

  [Symbol.dispose](): void {
    this.close();
  }

  get #library(): Library {
    if (!this.#openLibrary) {
      throw new MattockError("the kit has been closed");
    }
    return this.#openLibrary;
  }
}
