"""The 47 neighbour masks, and the outline that a mass has in each."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from math import inf, sqrt

from .sprite import SIZE, Sprite
from .theme import Layer

N, NE, E, SE, S, SW, W, NW = (1 << bit for bit in range(8))
SURROUNDED = 255
LAST = SIZE - 1
CORNERS = ((NE, N, E), (SE, S, E), (SW, S, W), (NW, N, W))
MASKS = [
    mask
    for mask in range(256)
    if all(mask & a and mask & b for corner, a, b in CORNERS if mask & corner)
]

# How far an edge retreats into its cell, pixel by pixel. The profiles of one set begin
# and end on the same value, so that any two cells meet without a step.
STRAIGHT = ("0000000000000000",)
ROUGH = ("1100001122211001", "1122110000011221", "1000112110000111")
WINDING = ("2211100011233322", "2233443321100112", "2110012233221112")
TUFTED = ("2130213132031302", "2302131420213122", "2031320213413021")


def blob(draw: Callable[[int, int], Sprite], variants: int = 1, **neighbours: list[str]) -> Layer:
    """A layer of draw(mask, variant). `neighbours` is `joins` or `borders`."""
    cases = [[draw(mask, variant) for variant in range(variants)] for mask in MASKS]
    return Layer("blob", [case[:1] if len(set(case)) == 1 else case for case in cases], neighbours)


def length(a: float, b: float) -> float:
    """Unlike math.hypot, this rounds the same way in every Python version."""
    return sqrt(a * a + b * b)


@dataclass(frozen=True)
class Outline:
    mask: int
    profiles: Sequence[str] = STRAIGHT
    variant: int = 0
    radius: int = 0

    def inset(self, side: int, along: int) -> int:
        profile = self.profiles[(self.variant + side.bit_length()) % len(self.profiles)]
        return int(profile[along])

    @cache
    def depth(self, x: int, y: int) -> float:
        """Pixels from the edge: 0 on the outermost pixel, negative outside the mass."""
        to_cell = {N: y, E: LAST - x, S: LAST - y, W: x}
        to_edge = {
            side: distance - self.inset(side, x if side in (N, S) else y)
            for side, distance in to_cell.items()
            if not self.mask & side
        }
        depths: list[float] = [inf, *to_edge.values()]
        for corner, a, b in CORNERS:
            if a in to_edge and b in to_edge:
                if max(to_edge[a], to_edge[b]) < self.radius:
                    arc = length(self.radius - to_edge[a], self.radius - to_edge[b])
                    depths.append(self.radius - arc + 0.4)
            elif self.mask & a and self.mask & b and not self.mask & corner:
                depths.append(length(to_cell[a], to_cell[b]) - self.inset(a, 0))
        return min(depths)

    def drop(self, x: int, y: int) -> float:
        """Pixels below the nearest edge straight above; infinite if the cell has none."""
        for above in range(y - 1, -1, -1):
            if self.depth(x, above) < 0:
                return y - above - 1
        return inf if self.mask & N else y
