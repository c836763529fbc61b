/// <reference lib="esnext.disposable" preserve="true" />

export { MattockError } from "./error.js";
export { Kit, openKit } from "./kit.js";
export { Level, type Cell, type Entity, type Pixels, type Point, type Sheet } from "./level.js";
export type { Source } from "./loading.js";
export type * from "./art_file.js";
export type * from "./kit_file.js";
export type * from "./level_file.js";
export type * from "./request.js";
