"""The pack-art command."""

import argparse
from pathlib import Path
import sys

from .colour_themes import cave_tiles, stone_tiles
from .entities import finished
from .example_sheet import example_sheet
from .glyph_theme import glyph_theme
from .one_bit_theme import one_bit_theme
from .sources import ArtError, Palette, read_folder, read_palette
from .theme import Theme, theme_files

RESOURCES = Path(__file__).resolve().parents[2] / "resources"
SOURCES = RESOURCES / "art"
STARTER_THEMES = RESOURCES / "starter" / "themes"


def build_themes(palette: Palette) -> list[Theme]:
    stone, cave, land, cast, one_bit, font = (
        read_folder(SOURCES / name, palette)
        for name in ("stone", "cave", "terrain", "entities", "1-bit", "glyphs")
    )
    entities = {name: finished(drawing) for name, drawing in cast.drawings.items()}
    tiles = stone_tiles(stone, land)
    return [
        Theme("stone", tiles, entities),
        Theme("cave", cave_tiles(cave, stone, land), entities),
        one_bit_theme(one_bit, cast),
        glyph_theme(font, SOURCES / "glyph-legend.txt", palette, tiles, entities),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description="Build the starter themes from resources/art.")
    parser.add_argument(
        "--output",
        type=Path,
        default=STARTER_THEMES,
        help="the folder that receives one folder per theme (default: the starter project's)",
    )
    parser.add_argument("--example", type=Path, help="also writes the manual's example sheet to this PNG file")
    options = parser.parse_args()
    try:
        palette = read_palette(SOURCES / "palette.txt")
        for theme in build_themes(palette):
            folder = options.output / theme.name
            folder.mkdir(parents=True, exist_ok=True)
            for name, contents in theme_files(theme, palette).items():
                (folder / name).write_bytes(contents)
        if options.example:
            options.example.write_bytes(example_sheet(read_folder(SOURCES / "example", palette), palette))
    except (ArtError, OSError) as error:
        print(f"pack-art: {error}", file=sys.stderr)
        return 1
    return 0
