"""The stone theme's second sheet: the details and props of the starter's dressings.

Dressings and pieces name its sprites by column and row, so each drawing says where it lies and none ever moves.
"""

from dataclasses import replace
import json
import re

from .entities import OUTLINE
from .sources import ArtError, Drawing, Folder, Palette
from .sprite import CLEAR, EMPTY, SIDES, SIZE, Sprite, paint
from .theme import Theme, block, sheet_png

NAME = "dressing"
COLUMNS = 24
LARGEST_DRAWING = 4 * SIZE
OPTIONS = ("at", "glow", "ms", "outlined", "stands")
PROP = "prop/"
# The pace of the theme's other flames.
USUAL_MILLISECONDS = 333

Cell = tuple[int, int]
# What each cell of a drawing shows in turn.
Cut = dict[Cell, list[Sprite]]


def with_dressing_sheet(theme: Theme, art: Folder, palette: Palette) -> Theme:
    sprites: dict[Cell, Sprite] = {}
    animations: dict[Cell, str] = {}
    props: dict[str, str] = {}
    for name, drawing in art.drawings.items():
        cut = _cut(drawing)
        width = drawing.frames[0].width // SIZE
        for (x, y), frames in cut.items():
            places = [(x + index * width, y) for index in range(len(frames))]
            if any(place in sprites or place[0] >= COLUMNS for place in places):
                raise ArtError(f"{drawing.origin}: [{name}] covers another drawing, or passes column {COLUMNS - 1}")
            sprites.update(zip(places, frames))
            if len(set(frames)) > 1:
                animations[x, y] = _animation_text(places, drawing)
        if name.startswith(PROP):
            props[name.removeprefix(PROP)] = _picture_text(cut)
    rows = 1 + max(y for _, y in sprites)
    png = sheet_png([sprites.get((x, y), EMPTY) for y in range(rows) for x in range(COLUMNS)], palette, COLUMNS)
    in_reading_order = sorted(animations, key=lambda cell: (cell[1], cell[0]))
    members = [
        f'"name": "{NAME}"',
        f'"sheet": "{NAME}.png"',
        f'"pixels": [{COLUMNS * SIZE}, {rows * SIZE}]',
        f'"sprite_size": {SIZE}',
        '"margin": 0',
        '"spacing": 0',
        '"animations": ' + block("[]", [animations[cell] for cell in in_reading_order], 3),
    ]
    return replace(theme, sheets=[block("{}", members, 2)], props=props, pictures={f"{NAME}.png": png})


def _cut(drawing: Drawing) -> Cut:
    """The finished drawing, by the cells of the sheet that its first frame covers."""
    for option in drawing.options:
        if option not in OPTIONS:
            raise ArtError(f"{drawing.origin}: '{option}' is not one of {', '.join(OPTIONS)}")
    corner = re.fullmatch(r"([0-9]+),([0-9]+)", drawing.options.get("at", ""))
    if not corner:
        raise ArtError(f"{drawing.origin}: expected its column and row on the sheet, as in at=3,12")
    frames = [_finished(frame, drawing.options) for frame in drawing.frames]
    if frames[0].width % SIZE or frames[0].height % SIZE:
        raise ArtError(f"{drawing.origin}: the drawing must fill whole cells of {SIZE} by {SIZE}")
    return {
        (int(corner[1]) + x, int(corner[2]) + y): [EMPTY.with_overlay(frame, -x * SIZE, -y * SIZE) for frame in frames]
        for y in range(frames[0].height // SIZE)
        for x in range(frames[0].width // SIZE)
    }


def _finished(frame: Sprite, options: dict[str, str]) -> Sprite:
    if "stands" not in options and "outlined" not in options:
        return frame
    flames = options.get("glow", "")

    def casts(x: int, y: int) -> bool:
        return frame.is_solid(x, y) and frame.at(x, y) not in flames

    def pixel(x: int, y: int) -> str:
        if not frame.is_solid(x, y) and any(casts(x + dx, y + dy) for dx, dy in SIDES):
            return OUTLINE
        if frame.at(x, y) == CLEAR and "stands" in options:
            return "=" if casts(x, y - 2) or casts(x - 1, y - 1) else "-" if casts(x - 1, y - 3) else CLEAR
        return frame.at(x, y)

    return paint(pixel, frame.width, frame.height)


def _animation_text(places: list[Cell], drawing: Drawing) -> str:
    milliseconds = drawing.options.get("ms", str(USUAL_MILLISECONDS))
    if not milliseconds.isdecimal():
        raise ArtError(f"{drawing.origin}: ms takes the time of a frame, as in ms=200")
    return json.dumps({"cell": places[0], "frames": [{"cell": place, "ms": int(milliseconds)} for place in places]})


def _picture_text(cut: Cut) -> str:
    rows: dict[int, list[str]] = {}
    for (x, y), frames in cut.items():
        rows.setdefault(y, []).append("null" if set(frames) == {EMPTY} else f'"{NAME}:{x},{y}"')
    return "[" + ", ".join(f"[{','.join(row)}]" for row in rows.values()) + "]"
