"""Finishes entity drawings: places them in the cell, outlines them and adds a shadow."""

from .sources import ArtError, Drawing
from .sprite import CLEAR, EMPTY, SIDES, SIZE, Sprite, paint

OPTIONS = ("breathe", "flat", "glow", "hang", "hover", "ink", "loose")
GROUND = 14
OUTLINE = "0"


def posed(drawing: Drawing) -> list[Sprite]:
    """Every frame in its place in the cell, still without outline or shadow."""
    options = drawing.options
    for option in options:
        if option not in OPTIONS:
            raise ArtError(f"{drawing.origin}: '{option}' is not one of {', '.join(OPTIONS)}")
    frames = drawing.frames
    if "breathe" in options:
        if not options["breathe"].isdecimal():
            raise ArtError(f"{drawing.origin}: breathe takes a number of rows, as in breathe=8")
        frames.append(_sunk(frames[0], int(options["breathe"])))
    left, top = (SIZE - frames[0].width) // 2, _top(frames[0].height, options)
    return [EMPTY.with_overlay(frame, left, top) for frame in frames]


def finished(drawing: Drawing) -> list[Sprite]:
    frames = posed(drawing)
    options = drawing.options
    if "flat" in options:
        return frames
    frames = [outlined(frame, options.get("glow", "")) for frame in frames]
    if "loose" in options or "hang" in options:
        return frames
    width = 6 if "hover" in options else min(drawing.frames[0].width + 2, SIZE - 2)
    return [_ground_shadow(width).with_overlay(frame) for frame in frames]


def outlined(sprite: Sprite, except_round: str = "") -> Sprite:
    def casts(x: int, y: int) -> bool:
        return sprite.is_solid(x, y) and sprite.at(x, y) not in except_round + OUTLINE

    def pixel(x: int, y: int) -> str:
        if not sprite.is_solid(x, y) and any(casts(x + dx, y + dy) for dx, dy in SIDES):
            return OUTLINE
        return sprite.at(x, y)

    return paint(pixel)


def _top(height: int, options: dict[str, str]) -> int:
    if height == SIZE:
        return 0
    if "hang" in options:
        return 5
    if "flat" in options or "loose" in options:
        return (SIZE - height) // 2
    return max(GROUND - height - (2 if "hover" in options else 0), 1)


def _sunk(sprite: Sprite, rows: int) -> Sprite:
    """Lower the first rows by one pixel."""
    return paint(lambda x, y: sprite.at(x, y - 1 if y <= rows else y), sprite.width, sprite.height)


def _ground_shadow(width: int) -> Sprite:
    def pixel(x: int, y: int) -> str:
        margin = width / 2 - abs(x - (SIZE - 1) / 2) - abs(y - GROUND)
        if abs(y - GROUND) > 1 or margin < 0:
            return CLEAR
        return "=" if margin > 1 else "-"

    return paint(pixel)
