"""Walls in three-quarter view: a body that shows as the front face, under a top of lit rim and dark rock.

The program lifts the top by as many cells as the face is to be taller than one.
"""

from collections.abc import Callable
from dataclasses import replace
from math import inf

from .blob import E, LAST, N, NE, NW, ROUGH, S, SE, SW, W, Outline, blob, length
from .sources import Folder
from .sprite import CLEAR, EMPTY, SIZE, Sprite, cycle, paint
from .theme import Layer, Tiles

WALLS = ["wall", "cracked-wall"]
MASS = [*WALLS, "void"]
RIM = 5
ROCK_RAMP = "1afghijlk"
# Steps along ROCK_RAMP for each pixel inward from the edge of a cave wall.
RIM_LIGHT = (0, -1, -3, -4, -5, -5)

Draw = Callable[[int, int], Sprite]


def wall_tiles(
    ground: Layer, body: Draw, top: Draw, cracks: list[Sprite], face_height: int
) -> Tiles:
    """`cracks` are for the face and for the top."""

    def crack(mask: int, _variant: int) -> Sprite:
        whole = body(mask, 0).with_overlay(top(mask, 0))
        return cracks[1 if mask & S else 0].where(whole.is_solid)

    bodies = blob(body, 5, joins=MASS)
    # The last two faces are the odd ones.
    bodies.cases = [case[:3] * 2 + case if len(case) > 1 else case for case in bodies.cases]
    wall = [ground, bodies, replace(blob(top, 3, joins=MASS), lift=face_height - 1)]
    return {"wall": wall, "cracked-wall": [*wall, blob(crack, joins=MASS)]}


def built_body(art: Folder, edge: str, mask: int, variant: int) -> Sprite:
    """Courses of brick. `edge` is the colour of the outline."""
    if mask == 0:
        return art["pillar"][0]
    body = cycle(art["upper-face"], variant).tiled()
    if not mask & S:
        body = body.with_overlay(cycle(art["face"], variant), 0, RIM)
    if mask == S:
        body = body.with_overlay(_built_rims(art, 0, 0))
    return _outlined(body, edge, mask)


def built_top(art: Folder, edge: str, mask: int, variant: int) -> Sprite:
    """Nothing for a lone top, which is either a pillar's or drawn by the body of a short pier."""
    return _outlined(_built_rims(art, mask, variant), edge, mask) if mask else EMPTY


def _outlined(wall: Sprite, edge: str, mask: int) -> Sprite:
    def pixel(x: int, y: int) -> str:
        open_sides = ((y == 0, N), (x == 0, W), (x == LAST, E))
        exposed = any(on_side and not mask & side for on_side, side in open_sides)
        return edge if exposed and wall.is_solid(x, y) else wall.at(x, y)

    return paint(pixel)


def _built_rims(art: Folder, mask: int, variant: int) -> Sprite:
    wall = cycle(art["rock"], variant)
    flanks = ((W, NW, SW, "rim-west", 0), (E, NE, SE, "rim-east", SIZE - RIM))
    for side, _, below, piece, left in flanks:
        if not mask & side or (mask & S and not mask & below):
            wall = wall.with_overlay(cycle(art[piece], variant), left)
    if not mask & S:
        wall = wall.with_overlay(cycle(art["rim-south"], variant))
        wall = wall.where(lambda x, y: y < RIM).with_overlay(art["eaves"][0], 0, RIM)
    elif not mask & N:
        wall = wall.with_overlay(cycle(art["rim-north"], variant))
    for side, above, below, _, left in flanks:
        if _rims_meet(mask, side, above, below):
            wall = wall.with_overlay(art["corner"][0], left)
    return wall


def _rims_meet(mask: int, side: int, above: int, below: int) -> bool:
    from_above = mask & N and not mask & above
    from_below = mask & S and not mask & below
    from_side = mask & side and not (mask & above and mask & below)
    upright = from_above or from_below or not mask & side
    level = from_side or not mask & N or not mask & S
    return bool(upright and level)


def _rough_outline(mask: int, variant: int) -> Outline:
    # The end of a thin wall stays blunt, because a door may hang there.
    radius = 3 if mask in (E, W) else 5 if mask in (N, S) else 8
    return Outline(mask, ROUGH, variant, radius)


def rough_body(art: Folder, rock: list[Sprite], mask: int, variant: int) -> Sprite:
    """Natural rock, cut from textures along an irregular outline."""
    if mask == 0:
        return art["pillar"][0]
    # All variants share an outline, because the top that lies on them is chosen apart.
    outline = _rough_outline(mask, 0)
    upper, foot = cycle(art["upper-face"], variant), cycle(art["face"], variant)

    def pixel(x: int, y: int) -> str:
        depth = outline.depth(x, y)
        at_foot = not mask & S and y > RIM
        if depth < 0:
            if at_foot:
                return "=" if depth >= -2 else "-"
            return "-" if depth >= -1.5 else CLEAR
        if depth < 1:
            return "a"
        return foot.at(x, min(y - RIM + 1, foot.height - 1)) if at_foot and y > 8 else upper.at(x, y)

    body = paint(pixel)
    return body.with_overlay(_rough_cap(art, rock, 0, 0)) if mask == S else body


def rough_top(art: Folder, rock: list[Sprite], mask: int, variant: int) -> Sprite:
    """Nothing for a lone top, as in `built_top`."""
    return _rough_cap(art, rock, mask, variant) if mask else EMPTY


def _rough_cap(art: Folder, rock: list[Sprite], mask: int, variant: int) -> Sprite:
    body = _rough_outline(mask, 0)
    top = replace(body, mask=mask | S | SE | SW)
    lip = replace(body, variant=variant)
    rim = cycle(art["rim"], variant)

    def pixel(x: int, y: int) -> str:
        depth, below_lip = body.depth(x, y), _below_lip(lip, x, y)
        if depth < 0 or below_lip > 2:
            return CLEAR
        if below_lip > 1:
            return "="
        inward = min(top.depth(x, y) - 1, -below_lip, _beside_face(mask, x, y))
        if depth < 1 or inward < 0:
            return "a"
        if inward >= len(RIM_LIGHT):
            return cycle(rock, variant).at(x, y)
        return _shifted(rim.at(x, y), RIM_LIGHT[int(inward)])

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
