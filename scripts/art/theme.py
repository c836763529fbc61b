"""A theme in memory, and its files."""

from dataclasses import dataclass, field
import json
import struct
import zlib

from .sources import Palette
from .sprite import EMPTY, SIZE, Sprite

SHEET_COLUMNS = 32
BACKGROUND = "0"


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


@dataclass
class Theme:
    name: str
    tiles: Tiles
    entities: Entities
    # Further sheets and each kind's picture, as the file spells them; and those sheets' PNG files by name.
    sheets: list[str] = field(default_factory=list)
    props: dict[str, str] = field(default_factory=dict)
    pictures: dict[str, bytes] = field(default_factory=dict)


def plain(variants: list[Sprite]) -> Layer:
    return Layer("plain", [variants])


def theme_files(theme: Theme, palette: Palette) -> dict[str, bytes]:
    """The contents of theme.json and the sheets."""
    numbers: dict[Sprite, int] = {}

    def numbered(sprites: list[Sprite]) -> list[int]:
        if all(sprite == EMPTY for sprite in sprites):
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
        f'"{name}": ' + block("[]", [layer_text(layer) for layer in layers], 2)
        for name, layers in sorted(theme.tiles.items())
    ]
    entities = [
        f'"{name}": {_compact(numbered(frames))}' for name, frames in sorted(theme.entities.items())
    ]
    props = [f'"{kind}": {picture}' for kind, picture in sorted(theme.props.items())]
    members = [
        '"format": "mattock-theme"',
        '"version": 1',
        f'"name": "{theme.name}"',
        *([f'"sprite_size": {SIZE}'] if theme.sheets else []),
        '"sheet": "sheet.png"',
        *(['"sheets": ' + block("[]", theme.sheets, 1)] if theme.sheets else []),
        f'"background": "#{palette[BACKGROUND][:3].hex()}"',
        '"tiles": ' + block("{}", tiles, 1),
        f'"animations": [{", ".join(map(_compact, sorted(animations.values())))}]',
        '"entities": ' + block("{}", entities, 1),
        *(['"props": ' + block("{}", props, 1)] if props else []),
    ]
    return {
        "theme.json": (block("{}", members, 0) + "\n").encode(),
        "sheet.png": sheet_png(list(numbers), palette),
        **theme.pictures,
    }


def _compact(numbers: list[int]) -> str:
    return json.dumps(numbers, separators=(",", ":"))


def block(brackets: str, items: list[str], depth: int) -> str:
    if not items:
        return brackets
    indent = "  " * depth
    body = ",\n".join(f"{indent}  {item}" for item in items)
    return f"{brackets[0]}\n{body}\n{indent}{brackets[1]}"


def sheet_png(sprites: list[Sprite], palette: Palette, columns: int = SHEET_COLUMNS) -> bytes:
    padded = sprites + [EMPTY] * (-len(sprites) % columns)
    lines = [
        "".join(sprite.rows[y] for sprite in padded[first : first + columns])
        for first in range(0, len(padded), columns)
        for y in range(SIZE)
    ]
    unfiltered = b"".join(b"\0" + b"".join(palette[letter] for letter in line) for line in lines)
    rgba_header = struct.pack(">IIBBBBB", columns * SIZE, len(lines), 8, 6, 0, 0, 0)
    return (
        b"\x89PNG\r\n\x1a\n"
        + _png_chunk(b"IHDR", rgba_header)
        + _png_chunk(b"IDAT", zlib.compress(unfiltered, 9))
        + _png_chunk(b"IEND", b"")
    )


def _png_chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
