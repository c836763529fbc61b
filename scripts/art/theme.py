"""A theme in memory, and its files."""

from collections.abc import Sequence
from dataclasses import dataclass, field
import json
import struct
from typing import Optional
import zlib

from .sources import Palette
from .sprite import CLEAR, SIZE, Sprite

SHEET_COLUMNS = 32
BACKGROUND = "0"
# Designers paint with a sheet's sprites by their places, so newer entities go after those that have shipped.
LATER_ENTITIES = ("one_way", "one_way/n", "one_way/e", "one_way/w", "linked_stairs")


@dataclass
class Layer:
    rule: str
    cases: list[list[Sprite]]
    neighbours: dict[str, list[str]] = field(default_factory=dict)
    lift: int = 0
    # The later frames of each sprite that has any.
    frames: dict[Sprite, list[Sprite]] = field(default_factory=dict)


Tiles = dict[str, list[Layer]]
Entities = dict[str, list[Sprite]]
Cell = tuple[int, int]
PropPicture = list[list[Optional[str]]]


@dataclass
class Sheet:
    """A named sheet, whose sprites go by column and row."""

    name: str
    columns: int
    sprites: dict[Cell, Sprite] = field(default_factory=dict)
    # The cells that each of these runs through, and the milliseconds for each.
    animations: dict[Cell, tuple[list[Cell], int]] = field(default_factory=dict)

    def picture(self, rows: list[list[Cell]]) -> PropPicture:
        """Those cells as a prop names them, without the ones that never show anything."""

        def spelt(cell: Cell) -> Optional[str]:
            is_shown = cell in self.animations or not self.sprites[cell].is_empty
            return f"{self.name}:{cell[0]},{cell[1]}" if is_shown else None

        return [[spelt(cell) for cell in row] for row in rows]


@dataclass
class Theme:
    name: str
    tiles: Tiles
    entities: Entities
    size: int = SIZE
    sheets: list[Sheet] = field(default_factory=list)
    props: dict[str, PropPicture] = field(default_factory=dict)


def plain(variants: list[Sprite]) -> Layer:
    return Layer("plain", [variants])


def theme_files(theme: Theme, palette: Palette) -> dict[str, bytes]:
    """The contents of theme.json, sheet.png and the named sheets."""
    numbers: dict[Sprite, int] = {}

    def numbered(sprites: list[Sprite]) -> list[int]:
        if all(sprite.is_empty for sprite in sprites):
            return []
        return [numbers.setdefault(sprite, len(numbers)) for sprite in sprites]

    animations: dict[int, list[int]] = {}

    def layer_text(layer: Layer) -> str:
        cases = ", ".join(_compact(numbered(case)) for case in layer.cases)
        for first, later in layer.frames.items():
            animations[numbers[first]] = numbered([first, *later])
        lift = {"lift": layer.lift} if layer.lift else {}
        fields = json.dumps({"rule": layer.rule, **layer.neighbours, **lift})
        return f'{fields[:-1]}, "cases": [{cases}]}}'

    # The layout is that of Mattock's own writer, so that an edit in the window gives a small diff.
    tiles = [
        f'"{name}": ' + _block("[]", [layer_text(layer) for layer in layers], 2)
        for name, layers in sorted(theme.tiles.items())
    ]
    for name in sorted(theme.entities, key=lambda name: (name in LATER_ENTITIES, name)):
        numbered(theme.entities[name])
    entities = [
        f'"{name}": {_compact(numbered(frames))}' for name, frames in sorted(theme.entities.items())
    ]
    sheets = [_sheet_text(sheet, theme.size) for sheet in theme.sheets]
    props = [
        f'"{name}": [{", ".join(map(_compact, rows))}]' for name, rows in sorted(theme.props.items())
    ]
    members = [
        '"format": "mattock-theme"',
        '"version": 1',
        f'"name": "{theme.name}"',
        *([f'"sprite_size": {theme.size}'] if theme.size != SIZE or theme.sheets else []),
        '"sheet": "sheet.png"',
        *(['"sheets": ' + _block("[]", sheets, 1)] if sheets else []),
        f'"background": "#{palette[BACKGROUND][:3].hex()}"',
        '"tiles": ' + _block("{}", tiles, 1),
        f'"animations": [{", ".join(map(_compact, sorted(animations.values())))}]',
        '"entities": ' + _block("{}", entities, 1),
        *(['"props": ' + _block("{}", props, 1)] if props else []),
    ]
    return {
        "theme.json": (_block("{}", members, 0) + "\n").encode(),
        "sheet.png": sheet_png(list(numbers), palette),
        **{
            f"{sheet.name}.png": sheet_png(_in_reading_order(sheet, theme.size), palette, sheet.columns)
            for sheet in theme.sheets
        },
    }


def _clear(size: int) -> Sprite:
    return Sprite((CLEAR * size,) * size)


def _row_count(sheet: Sheet) -> int:
    return 1 + max(row for _, row in sheet.sprites)


def _in_reading_order(sheet: Sheet, size: int) -> list[Sprite]:
    cells = ((column, row) for row in range(_row_count(sheet)) for column in range(sheet.columns))
    return [sheet.sprites.get(cell, _clear(size)) for cell in cells]


def _sheet_text(sheet: Sheet, size: int) -> str:
    fields = {
        "name": sheet.name,
        "sheet": f"{sheet.name}.png",
        "pixels": [sheet.columns * size, _row_count(sheet) * size],
        "sprite_size": size,
        "margin": 0,
        "spacing": 0,
    }
    members = [f'"{key}": {json.dumps(value)}' for key, value in fields.items()]
    animations = [
        json.dumps({"cell": first, "frames": [{"cell": cell, "ms": ms} for cell in cells]})
        for first, (cells, ms) in sorted(sheet.animations.items(), key=lambda item: item[0][::-1])
    ]
    if animations:
        members.append('"animations": ' + _block("[]", animations, 3))
    return _block("{}", members, 2)


def _compact(sprites: Sequence[object]) -> str:
    return json.dumps(sprites, separators=(",", ":"))


def _block(brackets: str, items: list[str], depth: int) -> str:
    if not items:
        return brackets
    indent = "  " * depth
    body = ",\n".join(f"{indent}  {item}" for item in items)
    return f"{brackets[0]}\n{body}\n{indent}{brackets[1]}"


def sheet_png(sprites: list[Sprite], palette: Palette, columns: int = SHEET_COLUMNS) -> bytes:
    size = sprites[0].width
    padded = sprites + [_clear(size)] * (-len(sprites) % columns)
    lines = [
        "".join(sprite.rows[y] for sprite in padded[first : first + columns])
        for first in range(0, len(padded), columns)
        for y in range(size)
    ]
    unfiltered = b"".join(b"\0" + b"".join(palette[letter] for letter in line) for line in lines)
    rgba_header = struct.pack(">IIBBBBB", columns * size, len(lines), 8, 6, 0, 0, 0)
    return (
        b"\x89PNG\r\n\x1a\n"
        + _png_chunk(b"IHDR", rgba_header)
        + _png_chunk(b"IDAT", zlib.compress(unfiltered, 9))
        + _png_chunk(b"IEND", b"")
    )


def _png_chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
