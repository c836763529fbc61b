"""Patches of ground, water and pits, and the things that stand in rows on them."""

from collections.abc import Callable

from .blob import NE, NW, SE, SW, Outline
from .sprite import CLEAR, HALF, SIZE, Sprite, cycle, paint
from .theme import Layer

# How far the ripples have drifted in each frame.
SWAY = (0, 1, 2, 1)


def rippled(texture: Sprite, frame: int) -> Sprite:
    """Bands of the texture sway against each other."""
    return paint(lambda x, y: texture.at((x + SWAY[frame] * (1 if y // 4 % 2 else -1)) % SIZE, y))


def animated(draw: Callable[[int], Layer]) -> Layer:
    """The layer of frame 0, whose sprites run on through those of the other frames."""
    layers = [draw(frame) for frame in range(len(SWAY))]
    for cases in zip(*(layer.cases for layer in layers)):
        layers[0].frames.update({first: later for first, *later in zip(*cases)})
    return layers[0]


def patch(outline: Outline, texture: Sprite, bands: str = "", fringe: str = CLEAR) -> Sprite:
    """A texture cut to an outline. `bands` run inward from the edge; `fringe` lies outside."""

    def pixel(x: int, y: int) -> str:
        depth = outline.depth(x, y)
        if depth < 0:
            return fringe if depth >= -1 else CLEAR
        return bands[int(depth)] if depth < len(bands) else texture.at(x, y)

    return paint(pixel)


def hollow(outline: Outline, surface: Sprite, far_side: Sprite) -> Sprite:
    """Sink a patch into the ground by hanging `far_side` from its northern edges."""

    def pixel(x: int, y: int) -> str:
        drop = outline.drop(x, y)
        if outline.depth(x, y) >= 0 and drop < far_side.height:
            return far_side.at(x % far_side.width, int(drop))
        return surface.at(x, y)

    return paint(pixel)


def grove(ground: Sprite, frames: list[Sprite], mask: int, variant: int) -> Sprite:
    """One tree or peak in the cell, and a quarter of one on each corner inside the mass."""

    def with_corners(sprite: Sprite, west: int, east: int, down: int) -> Sprite:
        for corner, left in ((west, -HALF), (east, HALF)):
            if mask & corner:
                sprite = sprite.with_overlay(frames[0], left, down)
        return sprite

    behind = with_corners(ground, NW, NE, -HALF)
    return with_corners(behind.with_overlay(cycle(frames, variant)), SW, SE, HALF)
