"""Immutable pictures made of palette letters."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

SIZE = 16
HALF = SIZE // 2
CLEAR = "."
SHADOWS = "-=%"
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))


@dataclass(frozen=True)
class Sprite:
    rows: tuple[str, ...]

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def is_empty(self) -> bool:
        return not any(row.strip(CLEAR) for row in self.rows)

    def at(self, x: int, y: int) -> str:
        """The letter at a position; everything outside is clear."""
        inside = 0 <= x < self.width and 0 <= y < self.height
        return self.rows[y][x] if inside else CLEAR

    def is_solid(self, x: int, y: int) -> bool:
        return self.at(x, y) not in CLEAR + SHADOWS

    def with_overlay(self, top: Sprite, left: int = 0, down: int = 0) -> Sprite:
        def pixel(x: int, y: int) -> str:
            letter = top.at(x - left, y - down)
            if letter == CLEAR or (letter in SHADOWS and self.is_solid(x, y)):
                return self.at(x, y)
            return letter

        return paint(pixel, self.width, self.height)

    def recoloured(self, old: str, new: str) -> Sprite:
        table = str.maketrans(old, new)
        return Sprite(tuple(row.translate(table) for row in self.rows))

    def where(self, keep: Callable[[int, int], bool]) -> Sprite:
        """Clear every pixel that `keep` rejects."""
        return paint(lambda x, y: self.at(x, y) if keep(x, y) else CLEAR, self.width, self.height)

    def cut(self, left: int, top: int, width: int, height: int) -> Sprite:
        return Sprite(tuple(row[left : left + width] for row in self.rows[top : top + height]))

    def tiled(self) -> Sprite:
        """Repeat the picture to fill a cell."""
        return paint(lambda x, y: self.at(x % self.width, y % self.height))


def paint(pixel: Callable[[int, int], str], width: int = SIZE, height: int = SIZE) -> Sprite:
    return Sprite(tuple("".join(pixel(x, y) for x in range(width)) for y in range(height)))


def cycle(frames: list[Sprite], index: int) -> Sprite:
    return frames[index % len(frames)]


EMPTY = paint(lambda x, y: CLEAR)
BLACK = paint(lambda x, y: "0")
