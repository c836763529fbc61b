"""The sprites that the program itself holds, for themes that lack them."""

from .sources import Palette
from .theme import Entities, sheet_png

STAND_IN_KEYS = ("one_way", "one_way/n", "one_way/e", "one_way/w", "linked_stairs")
BYTES_IN_LINE = 24


def stand_in_header(entities: Entities, palette: Palette) -> bytes:
    """C++ that holds them as a PNG of one row, since the model reads no files."""
    png = sheet_png([entities[key][0] for key in STAND_IN_KEYS], palette, len(STAND_IN_KEYS))
    keys = ", ".join(f'"{key}"' for key in STAND_IN_KEYS)
    rows = (png[first : first + BYTES_IN_LINE] for first in range(0, len(png), BYTES_IN_LINE))
    lines = [
        "// Written by scripts/pack-art, from resources/art.",
        "#pragma once",
        "",
        "#include <array>",
        "#include <string_view>",
        "",
        "namespace mattock {",
        "",
        "// clang-format off",
        f"inline constexpr std::array<std::string_view, {len(STAND_IN_KEYS)}> standInKeys{{",
        f"    {keys}}};",
        "inline constexpr std::string_view standInPng{",
        *('    "' + "".join(f"\\x{byte:02x}" for byte in row) + '"' for row in rows),
        f"    , {len(png)}}};",
        "// clang-format on",
        "",
        "} // namespace mattock",
    ]
    return "".join(line + "\n" for line in lines).encode()
