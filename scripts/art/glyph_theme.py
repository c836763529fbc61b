"""The glyphs theme: one coloured character for each tile and entity."""

from collections.abc import Iterable
from pathlib import Path

from .sources import ArtError, Folder, Palette, content_lines
from .sprite import BLACK, EMPTY, SIZE, Sprite, paint
from .theme import Layer, Theme, Tiles, plain

# Solid tiles get a tinted cell, so that the layout reads when the characters are too small to.
PAPER = {"wall": "2", "cracked-wall": "2", "water": "r", "forest": "m", "mountain": "3"}


def glyph_theme(
    font: Folder, legend: Path, palette: Palette, tiles: Iterable[str], entities: Iterable[str]
) -> Theme:
    glyphs = _read_legend(legend, font, palette)

    def glyph(name: str) -> Sprite:
        if name not in glyphs:
            raise ArtError(f"{legend}: no line for {name}")
        return BLACK.recoloured("0", PAPER.get(name, "0")).with_overlay(glyphs[name])

    layers: Tiles = {name: [] if name == "void" else [plain([glyph(name)])] for name in tiles}
    layers["door"] = [Layer("door", [[glyph("door")]] * 2 + [[glyph("open-door")]] * 2)]
    return Theme("glyphs", layers, {name: [glyph(name)] for name in entities})


def _read_legend(path: Path, font: Folder, palette: Palette) -> dict[str, Sprite]:
    shapes = {
        character: _doubled(frame)
        for characters in font.drawings
        for character, frame in zip(characters, font[characters])
    }
    glyphs = {}
    for origin, words in content_lines(path):
        if len(words) != 3 or words[1] not in shapes or words[2] not in palette:
            raise ArtError(f"{origin}: expected a name, a character of the font and a colour")
        name, character, colour = words
        shape = shapes[character].recoloured("w", colour)
        glyphs[name] = EMPTY.with_overlay(
            shape, (SIZE - shape.width) // 2, (SIZE - shape.height) // 2
        )
    return glyphs


def _doubled(shape: Sprite) -> Sprite:
    """Twice the size, with the steps of diagonal strokes filled in."""

    def pixel(x: int, y: int) -> str:
        column, row = x // 2, y // 2
        beside, over = column + (1 if x % 2 else -1), row + (1 if y % 2 else -1)
        between = shape.is_solid(beside, row) and shape.is_solid(column, over)
        return "w" if between and not shape.is_solid(beside, over) else shape.at(column, row)

    return paint(pixel, shape.width * 2, shape.height * 2)
