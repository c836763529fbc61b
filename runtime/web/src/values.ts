import type { FieldValue, Fields } from "./level_file.js";
import type { Library, Pointer } from "./library.js";

// As in mattock.h.
const valueTypes = { flag: 1, number: 2, text: 3, list: 4 };

function eachItem<Item>(library: Library, value: Pointer, read: (item: Pointer, index: number) => Item): Item[] {
  const length = library.call("count", value);
  return Array.from({ length }, (_, index) => read(library.call("item", value, index), index));
}

/** A copy of a `mattock_value` that is a field's. */
export function readValue(library: Library, value: Pointer): FieldValue | undefined {
  switch (library.call("type", value)) {
    case valueTypes.flag:
      return library.call("number", value) !== 0;
    case valueTypes.number:
      return library.call("number", value);
    case valueTypes.text:
      return library.text(library.call("text", value));
    case valueTypes.list:
      return eachItem(library, value, (item) => readValue(library, item)).filter((item) => item !== undefined);
    default:
      return undefined;
  }
}

export function readFields(library: Library, object: Pointer): Fields {
  const nameAt = (index: number) => library.text(library.call("member_name", object, index));
  return Object.fromEntries(
    eachItem(library, object, (item, index) => [nameAt(index), readValue(library, item)] as const),
  );
}
