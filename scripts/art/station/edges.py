"""How far a pixel lies from the edge of its mass, in each of the 47 neighbour cases."""

from functools import cache

from ..blob import CORNERS, E, N, S, W, length
from .canvas import CELL

FAR = 99


def _gaps(mask: int, x: int, y: int, foot: int = CELL) -> list[tuple[int, int, int]]:
    """For each open side and corner: that side, and how far off it is along two axes."""
    to = {N: y, W: x, S: foot - 1 - y, E: CELL - 1 - x}
    gaps = [(side, far, 0) for side, far in to.items() if not mask & side]
    for corner, level, upright in CORNERS:
        if mask & level and mask & upright and not mask & corner:
            gaps.append((level if to[level] > to[upright] else upright, max(0, to[level]), to[upright]))
    return gaps


@cache
def nearest_edge(mask: int, x: int, y: int, foot: int = CELL) -> tuple[int, int]:
    """The distance to a square edge, from 0, and its side. Southern edges lie just above `foot`."""
    return min(((max(a, b), side) for side, a, b in _gaps(mask, x, y, foot)), default=(FAR, 0))


@cache
def soft_depth(mask: int, x: int, y: int) -> float:
    """The distance to an edge with round corners, up to 14."""
    nearness = 0.0
    for _, a, b in _gaps(mask, x, y):
        nearness = length(nearness, max(0.0, 14 - length(a, b)))
    return 14 - nearness
