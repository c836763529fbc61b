"""Walls in three-quarter view: a lit rim round dark rock, and a face to the south."""

from collections.abc import Callable
from math import inf

from .blob import E, LAST, N, NE, NW, ROUGH, S, SE, SW, W, Outline, blob, length
from .sources import Folder
from .sprite import CLEAR, SIZE, Sprite, cycle, paint
from .theme import Tiles, plain

WALLS = ["wall", "cracked-wall"]
MASS = [*WALLS, "void"]
RIM = 5
ROCK_RAMP = "1afghijlk"
# Steps along ROCK_RAMP for each pixel inward from the edge of a cave wall.
RIM_LIGHT = (0, -1, -3, -4, -5, -5)


def wall_tiles(
    draw: Callable[[int, int], Sprite], ground: Sprite, face_crack: Sprite, top_crack: Sprite
) -> Tiles:
    def draw_cracked(mask: int, variant: int) -> Sprite:
        whole = draw(mask, variant)
        return whole.with_overlay((top_crack if mask & S else face_crack).where(whole.is_solid))

    wall = blob(draw, 5, joins=MASS)
    # The last two faces are the odd ones.
    wall.cases = [case[:3] * 2 + case if len(case) > 1 else case for case in wall.cases]
    return {
        "wall": [plain([ground]), wall],
        "cracked-wall": [plain([ground]), blob(draw_cracked, joins=MASS)],
    }


def built_wall(art: Folder, edge: str, mask: int, variant: int) -> Sprite:
    """Masonry put together from rim pieces. `edge` is the colour of its outline."""
    if mask == 0:
        return art["pillar"][0]
    wall = cycle(art["rock"], variant)
    flanks = ((W, NW, SW, "rim-west", 0), (E, NE, SE, "rim-east", SIZE - RIM))
    for side, _, below, piece, left in flanks:
        if not mask & side or (mask & S and not mask & below):
            wall = wall.with_overlay(cycle(art[piece], variant), left)
    if not mask & S:
        wall = wall.with_overlay(cycle(art["rim-south"], variant))
        wall = wall.with_overlay(cycle(art["face"], variant), 0, RIM)
    elif not mask & N:
        wall = wall.with_overlay(cycle(art["rim-north"], variant))
    for side, above, below, _, left in flanks:
        if _rims_meet(mask, side, above, below):
            wall = wall.with_overlay(art["corner"][0], left)

    def outlined(x: int, y: int) -> str:
        exposed = (y == 0 and not mask & N) or (x == 0 and not mask & W)
        return edge if exposed or (x == LAST and not mask & E) else wall.at(x, y)

    return paint(outlined)


def _rims_meet(mask: int, side: int, above: int, below: int) -> bool:
    from_above = mask & N and not mask & above
    from_below = mask & S and not mask & below
    from_side = mask & side and not (mask & above and mask & below)
    upright = from_above or from_below or not mask & side
    level = from_side or not mask & N or not mask & S
    return bool(upright and level)


def rough_wall(art: Folder, rock: list[Sprite], mask: int, variant: int) -> Sprite:
    """Natural rock, cut from textures along an irregular outline."""
    if mask == 0:
        return art["pillar"][0]
    # The end of a thin wall stays blunt, because a door may hang there.
    radius = 3 if mask in (E, W) else 5 if mask in (N, S) else 8
    body = Outline(mask, ROUGH, variant, radius)
    top = Outline(mask | S | SE | SW, ROUGH, variant, radius)
    rim, face = cycle(art["rim"], variant), cycle(art["face"], variant)

    def pixel(x: int, y: int) -> str:
        depth = body.depth(x, y)
        if depth < 0:
            if not mask & S and y > RIM:
                return "=" if depth >= -2 else "-"
            return "-" if depth >= -1.5 else CLEAR
        if depth < 1:
            return "a"
        below_lip = _below_lip(body, x, y)
        if below_lip > 0:
            return face.at(x, min(max(y - RIM + 1, 1), face.height - 1)) if below_lip > 1 else "a"
        inward = min(top.depth(x, y) - 1, -below_lip, _beside_face(mask, x, y))
        if inward >= len(RIM_LIGHT):
            return cycle(rock, variant).at(x, y)
        lit = _shifted(rim.at(x, y), RIM_LIGHT[max(int(inward), 0)])
        return lit if inward >= 0 else "a"

    return paint(pixel)


def _below_lip(body: Outline, x: int, y: int) -> float:
    return -inf if body.mask & S else y - (RIM + 1 - body.inset(N, LAST - x))


def _beside_face(mask: int, x: int, y: int) -> float:
    """Distance to the face of the cell to the east or west, where that cell has one."""
    distances = [inf]
    for side, below, across in ((E, SE, LAST - x), (W, SW, x)):
        if mask & side and mask & S and not mask & below:
            distances.append(length(across, RIM - y) if y <= RIM else across - 1)
    return min(distances)


def _shifted(letter: str, steps: int) -> str:
    return ROCK_RAMP[min(max(ROCK_RAMP.index(letter) + steps, 0), len(ROCK_RAMP) - 1)]


def contact_shadow(north: str, west: str, east: str, mask: int, _variant: int) -> Sprite:
    """What walls cast on the floor. Each fade lists its shadows outward from the wall."""

    def pixel(x: int, y: int) -> str:
        casts = [CLEAR]
        if not mask & N:
            casts += north[y : y + 1]
        for side, above, across, fade in ((W, NW, x, west), (E, NE, LAST - x, east)):
            if not mask & side:
                casts += fade[across : across + 1]
            elif mask & N and not mask & above and across + y < len(north) - 1:
                casts += fade[across : across + 1]
        return max(casts, key=".-=%".index)

    return paint(pixel)
