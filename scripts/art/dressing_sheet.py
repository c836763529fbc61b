"""The stone theme's second sheet: the details and props of the starter's dressings.

Dressings and pieces name its sprites by column and row, so each drawing says where it lies and none ever moves.
"""

from dataclasses import replace
from itertools import groupby
import re

from .entities import OUTLINE
from .sources import ArtError, Drawing, Folder
from .sprite import CLEAR, EMPTY, SIDES, SIZE, Sprite, paint
from .theme import Cell, PropPicture, Sheet, Theme

NAME = "dressing"
COLUMNS = 24
LARGEST_DRAWING = 4 * SIZE
OPTIONS = ("at", "glow", "ms", "outlined", "stands")
PROP = "prop/"
# The pace of the theme's other flames.
USUAL_MILLISECONDS = 333

# What each cell of a drawing shows in turn.
Cut = dict[Cell, list[Sprite]]


def with_dressing_sheet(theme: Theme, art: Folder) -> Theme:
    sheet = Sheet(NAME, COLUMNS)
    props: dict[str, PropPicture] = {}
    for name, drawing in art.drawings.items():
        cut = _cut(drawing)
        width = drawing.frames[0].width // SIZE
        for (x, y), frames in cut.items():
            places = [(x + index * width, y) for index in range(len(frames))]
            if any(place in sheet.sprites or place[0] >= COLUMNS for place in places):
                raise ArtError(f"{drawing.origin}: [{name}] covers another drawing, or passes column {COLUMNS - 1}")
            sheet.sprites.update(zip(places, frames))
            if len(set(frames)) > 1:
                sheet.animations[x, y] = places, _milliseconds(drawing)
        if name.startswith(PROP):
            rows = [list(row) for _, row in groupby(cut, key=lambda cell: cell[1])]
            props[name.removeprefix(PROP)] = sheet.picture(rows)
    return replace(theme, sheets=[sheet], props=props)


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


def _milliseconds(drawing: Drawing) -> int:
    milliseconds = drawing.options.get("ms", str(USUAL_MILLISECONDS))
    if not milliseconds.isdecimal():
        raise ArtError(f"{drawing.origin}: ms takes the time of a frame, as in ms=200")
    return int(milliseconds)
