/**
 * The WebAssembly module, in gzip and then base64. scripts/web writes it as dist/wasm.js. That takes half the room
 * of the plain file, and no bundler or server needs to be told about it.
 */
export const packedModule: string;
