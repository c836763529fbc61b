"""A picture that is drawn on with palette letters, and the solids that the station is built from."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from typing import TypeVar

from ..sprite import CLEAR, SIDES, Sprite

CELL = 32
TRANSLUCENT = ".-=%+*"
INK = "1"

# Each runs from dark to light.
STEEL, PANEL, ORANGE, RED, CYAN = "0123456789", "ABCDEF", "opqrs", "RSTU", "tuvwx"
BLUE, VIOLET, LEAF, SOIL, SAGE = "NOPQ", "VWXY", "ghijkl", "mnyzZ", "GHIJKLM"
DECK, LAB, CARPET, CARGO = "abcde", "αβγδε", "ζηθικ", "λμνξπ"
RAMPS = (STEEL, PANEL, ORANGE, RED, CYAN, BLUE, VIOLET, LEAF, SOIL, SAGE, DECK, LAB, CARPET, CARGO)
RAMP_OF = {letter: ramp for ramp in RAMPS for letter in ramp}

# Materials have five tones: deep shadow, shadow, front, top and highlight.
IRON, METAL, CHROME, ENAMEL, NAVY, CRIMSON = "12345", "34567", "45789", "BCDEF", "2NOPQ", "1RSTU"

Choice = TypeVar("Choice")


def shaded(letter: str, steps: int) -> str:
    """So many steps lighter along its ramp, or darker if negative."""
    ramp = RAMP_OF.get(letter)
    return ramp[max(0, min(len(ramp) - 1, ramp.index(letter) + steps))] if ramp else letter


def hazard(x: int, y: int) -> str:
    return "r" if (x + y) % 8 < 4 else "2"


def rounded(material: str, across: float) -> str:
    """The tone of a round thing, from 0 on its lit side to 1 on the other."""
    bands = ((0.07, 2), (0.16, 3), (0.3, 4), (0.48, 3), (0.72, 2), (0.9, 1))
    return material[next((tone for end, tone in bands if across < end), 0)]


class Dice:
    """Random numbers that are the same in every version of Python."""

    def __init__(self, seed: int) -> None:
        self._state = seed * 2654435761 + 1

    def roll(self, low: int, high: int) -> int:
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) % 2**64
        return low + (self._state >> 33) % (high - low + 1)

    def pick(self, choices: Sequence[Choice]) -> Choice:
        return choices[self.roll(0, len(choices) - 1)]


class Canvas:
    """Its size is in cells, and all else in pixels. What is drawn past its edge is lost."""

    def __init__(self, columns: int = 1, rows: int = 1, fill: str = CLEAR) -> None:
        self.width, self.height = columns * CELL, rows * CELL
        self._rows = [[fill] * self.width for _ in range(self.height)]

    def sprite(self) -> Sprite:
        return Sprite(tuple("".join(row) for row in self._rows))

    def pixels(self) -> Iterator[tuple[int, int]]:
        return _area(0, 0, self.width, self.height)

    def at(self, x: int, y: int) -> str:
        return self._rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else CLEAR

    def is_solid(self, x: int, y: int) -> bool:
        return self.at(x, y) not in TRANSLUCENT

    def dot(self, x: int, y: int, letter: str) -> None:
        """A clear letter draws nothing, and a translucent one tints what is solid."""
        if letter == CLEAR or not (0 <= x < self.width and 0 <= y < self.height):
            return
        if letter in TRANSLUCENT and self.is_solid(x, y):
            letter = shaded(self.at(x, y), {"+": 1, "*": 1, "%": -2}.get(letter, -1))
        self._rows[y][x] = letter

    def fill(self, x: int, y: int, width: int, height: int, pixel: Callable[[int, int], str]) -> None:
        for at in _area(x, y, width, height):
            self.dot(*at, pixel(*at))

    def rect(self, x: int, y: int, width: int, height: int, letter: str) -> None:
        self.fill(x, y, width, height, lambda _x, _y: letter)

    def rows(self, x: int, y: int, width: int, letters: str) -> None:
        """A level line of each letter, downward."""
        self.fill(x, y, width, len(letters), lambda _, row: letters[row - y])

    def columns(self, x: int, y: int, height: int, letters: str) -> None:
        """An upright line of each letter, rightward."""
        self.fill(x, y, len(letters), height, lambda column, _: letters[column - x])

    def line(self, x: int, y: int, to_x: int, to_y: int, letter: str) -> None:
        steps = max(abs(to_x - x), abs(to_y - y), 1)
        for step in range(steps + 1):
            across, down = ((2 * span * step + steps) // (2 * steps) for span in (to_x - x, to_y - y))
            self.dot(x + across, y + down, letter)

    def stamp(self, sprite: Sprite, x: int, y: int, steps: int = 0) -> None:
        self.fill(x, y, sprite.width, sprite.height, lambda a, b: shaded(sprite.at(a - x, b - y), steps))

    def plate(self, x: int, y: int, width: int, height: int, tones: str) -> None:
        """`tones` are its top left edge, its middle and its bottom right edge."""
        self.rect(x, y, width, height, tones[1])
        self.rect(x, y, width - 1, 1, tones[0])
        self.rect(x, y + 1, 1, height - 2, tones[0])
        self.rect(x + 1, y + height - 1, width - 1, 1, tones[2])
        self.rect(x + width - 1, y + 1, 1, height - 2, tones[2])

    def slats(self, x: int, y: int, width: int, count: int, tones: str) -> None:
        self.rows(x, y, width, tones * count)

    def oval(self, x: int, y: int, width: int, height: int, pixel: str | Callable[[int, int], str]) -> None:
        for at in _area(x, y, width, height):
            across, down = (2 * (at[0] - x) + 1) / width - 1, (2 * (at[1] - y) + 1) / height - 1
            if across * across + down * down <= 1:
                self.dot(*at, pixel if isinstance(pixel, str) else pixel(*at))

    def ring(self, x: int, y: int, width: int, height: int, thickness: int, letter: str) -> None:
        hole = Canvas(self.width // CELL, self.height // CELL)
        hole.oval(x + thickness, y + thickness, width - 2 * thickness, height - 2 * thickness, INK)
        self.oval(x, y, width, height, lambda a, b: CLEAR if hole.is_solid(a, b) else letter)

    def ball(self, x: int, y: int, width: int, height: int, material: str) -> None:
        def pixel(a: int, b: int) -> str:
            across, down = (a - x + 0.5) / width - 0.34, (b - y + 0.5) / height - 0.3
            return material[4 - sum(across * across + down * down > far for far in (0.025, 0.12, 0.27, 0.43))]

        self.oval(x, y, width, height, pixel)

    def box(self, x: int, y: int, width: int, top: int, front: int, material: str) -> None:
        """Seen from the front and above; `top` and `front` are the heights of those faces."""
        deep, dark, face, lid, light = tuple(material)
        self.plate(x, y, width, top, light + lid + face)
        self.rect(x, y + top - 1, width - 1, 1, light)
        self.plate(x, y + top, width, front, face + face + dark)
        self.rect(x + 1, y + top, width - 1, 1, dark)
        self.rect(x, y + top + front - 1, width, 1, deep)

    def band(self, x: int, y: int, width: int, height: int, sag: int, material: str) -> None:
        """The side of an upright cylinder, whose middle hangs lower by `sag`."""
        for column in range(width):
            across = (column + 0.5) / width
            drop = int(sag * sqrt(1 - (2 * across - 1) * (2 * across - 1)) + 0.5)
            self.rect(x + column, y + drop, 1, height, rounded(material, across))

    def drum(self, x: int, y: int, width: int, top: int, side: int, material: str) -> None:
        """An upright cylinder, whose lid is `top` high."""
        self.band(x, y + top // 2, width, side, top // 2, material)
        self.oval(x, y, width, top, material[4])
        self.oval(x + 1, y + 1, width - 2, top - 2, material[3])

    def outlined(self) -> Canvas:
        edge = [
            (x, y)
            for x, y in self.pixels()
            if not self.is_solid(x, y) and any(self.is_solid(x + a, y + b) for a, b in SIDES)
        ]
        for x, y in edge:
            self.dot(x, y, INK)
        return self

    def shadowed(self, ground: int = 0) -> Canvas:
        """What lies below the row `ground` casts a soft shadow to the bottom right."""
        for letter, offsets in (("=", ((1, 1), (2, 1), (0, 1))), ("-", ((3, 2), (2, 2), (0, 2), (-1, 1)))):
            for x, y in self.pixels():
                casts = (y - b >= ground and self.is_solid(x - a, y - b) for a, b in offsets)
                if self.at(x, y) == CLEAR and any(casts):
                    self.dot(x, y, letter)
        return self

    def standing(self, ground: int = 0) -> Canvas:
        return self.outlined().shadowed(ground)

    def over_shadow(self, x: int, y: int, width: int, height: int) -> Canvas:
        """Puts an oval shadow behind it."""
        self.oval(x + 2, y + 1, width - 4, height - 2, lambda a, b: "=" if self.at(a, b) == CLEAR else CLEAR)
        self.oval(x, y, width, height, lambda a, b: "-" if self.at(a, b) == CLEAR else CLEAR)
        return self

    def mirrored(self) -> Canvas:
        self._rows = [row[::-1] for row in self._rows]
        return self


def _area(x: int, y: int, width: int, height: int) -> Iterator[tuple[int, int]]:
    return ((column, row) for row in range(y, y + height) for column in range(x, x + width))
