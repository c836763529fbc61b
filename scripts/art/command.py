"""The pack-art command."""

import argparse
from pathlib import Path
import sys

from .colour_themes import cave_tiles, stone_tiles
from .dressing_sheet import LARGEST_DRAWING, with_dressing_sheet
from .entities import finished
from .example_sheet import example_sheet
from .glyph_theme import glyph_theme
from .one_bit_theme import one_bit_theme
from .sources import ArtError, Palette, read_folder, read_palette
from .stand_ins import STAND_IN_KEYS, stand_in_header
from .station.themes import station_themes
from .theme import Theme, theme_files

RESOURCES = Path(__file__).resolve().parents[2] / "resources"
SOURCES = RESOURCES / "art"
# The blank project has Mattock's own kinds, and one stand-in sprite for each kind of the built-in game.
BLANK_LACKS_TILES = {"rubble", "pit", "bars"}
BLANK_VARIANTS = {"chest/open", "decor/bones", "gate/side", "lever/pulled", "plate/pressed", "site/warp"}
BLANK_VARIANTS |= set(STAND_IN_KEYS)
STAND_IN_HEADER = RESOURCES.parent / "model" / "art" / "stand_in_sheet.h"


def build_themes(palette: Palette) -> dict[str, list[Theme]]:
    """The themes of each built-in project."""
    stone, cave, land, cast, one_bit, font = (
        read_folder(SOURCES / name, palette)
        for name in ("stone", "cave", "terrain", "entities", "1-bit", "glyphs")
    )
    entities = {name: finished(drawing) for name, drawing in cast.drawings.items()}
    tiles = stone_tiles(stone, land)
    dressing = read_folder(SOURCES / "dressing", palette, LARGEST_DRAWING)
    starter = [
        with_dressing_sheet(Theme("stone", tiles, entities), dressing),
        Theme("cave", cave_tiles(cave, stone, land), entities),
        one_bit_theme(one_bit, cast),
        glyph_theme(font, SOURCES / "glyph-legend.txt", palette, tiles, entities),
    ]
    plain = Theme(
        "plain",
        {name: layers for name, layers in tiles.items() if name not in BLANK_LACKS_TILES},
        {name: frames for name, frames in entities.items() if "/" not in name or name in BLANK_VARIANTS},
    )
    return {"starter": starter, "blank": [plain]}


def write_themes(project: Path, themes: list[Theme], palette: Palette) -> None:
    for theme in themes:
        folder = project / "themes" / theme.name
        folder.mkdir(parents=True, exist_ok=True)
        for name, contents in theme_files(theme, palette).items():
            (folder / name).write_bytes(contents)


def main() -> int:
    parser = argparse.ArgumentParser(description="Build the built-in themes from resources/art.")
    parser.add_argument(
        "--output",
        type=Path,
        default=RESOURCES,
        help="the folder that receives the themes of starter, blank and station (default: resources)",
    )
    parser.add_argument("--example", type=Path, help="also writes the manual's example sheet to this PNG file")
    options = parser.parse_args()
    try:
        palette = read_palette(SOURCES / "palette.txt")
        projects = build_themes(palette)
        for project, themes in projects.items():
            write_themes(options.output / project, themes, palette)
        if options.output == RESOURCES:
            STAND_IN_HEADER.write_bytes(stand_in_header(projects["blank"][0].entities, palette))
        palette_of_station = read_palette(SOURCES / "station" / "palette.txt")
        station = station_themes(SOURCES / "station", palette_of_station)
        write_themes(options.output / "station", station, palette_of_station)
        if options.example:
            options.example.write_bytes(example_sheet(read_folder(SOURCES / "example", palette), palette))
    except (ArtError, OSError) as error:
        print(f"pack-art: {error}", file=sys.stderr)
        return 1
    return 0
