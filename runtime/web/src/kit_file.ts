/** A kit's `kit.json`: what can be asked of it. */
export interface KitFile {
  format: "mattock-kit";
  version: 1;
  /** The project's. */
  name: string;
  presets: { name: string; generator: string }[];
  /** `length` is the depth of the last dungeon. */
  campaigns: { name: string; title?: string; length: number; village: boolean }[];
  /** `file`, `sheet` and `composed` are paths for `Kit.file`. */
  themes: { name: string; file: string; sheet: string; composed?: string }[];
}
