"""Walls, doors, and the space outside.

A wall does not join the void, so the station shows its hull. The top of a wall takes the first `CAP` rows
of a cell that has a front, and all of any other.
"""

from dataclasses import dataclass
from functools import partial

from ..blob import E, N, S, SURROUNDED, W, blob
from ..sources import Folder
from ..sprite import Sprite
from ..theme import Layer, Tiles, plain
from .canvas import CELL, Canvas, Dice, hazard
from .edges import nearest_edge
from .floors import WALLS, wall_shadows

CAP = 8


@dataclass(frozen=True)
class Finish:
    """What tells one theme's walls from another's. Each has five tones."""

    panel: str
    trim: str
    top: str
    is_overgrown: bool = False


STEEL_FINISH = Finish("ABCDE", "opqrs", "23467")
GARDEN_FINISH = Finish("GIKLM", "tuvwx", "gGHKL", is_overgrown=True)


def _front(finish: Finish, variant: int) -> Canvas:
    wall, dice = Canvas(), Dice(variant)
    deep, dark, seam, panel, light = tuple(finish.panel)
    wall.rows(0, CAP, CELL, deep + dark + seam + panel * 15)
    wall.columns(0, CAP + 3, 15, light)
    wall.columns(30, CAP + 2, 16, seam + dark)
    wall.rows(0, 21, CELL, finish.trim[2] * 2 + finish.trim[1])
    wall.rect(31, 21, 1, 3, "-")
    wall.rows(0, 26, CELL, "275321")
    wall.plate(13, 26, 4, 5, "863")
    for x in (3, 27):
        wall.dot(x, 13, dark)
    if variant == 1:
        wall.columns(15, CAP + 3, 10, seam + light)
    elif variant == 2:
        wall.slats(19, 13, 7, 3, dark + light)
    elif variant == 3:
        for x in range(7, 18, 2):
            wall.rect(x, CAP + 3, 2, dice.roll(1, 7), "-")
    elif variant == 4:
        wall.plate(7, 12, 17, 12, "12" + light)
        wall.rows(8, 15, 15, "43")
        for x, width, sag, letter in ((9, 9, 9, "S"), (13, 9, 14, "q")):
            loop = Canvas()
            loop.ring(x, 13 - sag, width, 2 * sag, 1, letter)
            wall.stamp(loop.sprite().cut(0, 13, CELL, sag), 0, 13)
    return wall


def _top(finish: Finish, mask: int, x: int, y: int) -> str:
    trench, dark, band, edge, light = tuple(finish.top)
    depth, side = nearest_edge(mask, x, y, CAP)
    if depth < 7:
        is_seam = depth > 1 and (x if side in (N, S) else y) % 16 == 15
        profile = ("1" + light + band * 4 + dark) if side in (N, W) else ("1" + edge + band * 4 + edge)
        return dark if is_seam else profile[depth]
    return "1" if depth < 9 and side in (N, W) else trench


def _roof(wall: Canvas, finish: Finish, variant: int) -> None:
    """The dim plating of a wall that is thick all round."""
    trench, dark = finish.top[0], finish.top[1]
    wall.plate(1, 1, 30, 30, dark + trench + "1")
    if variant == 1:
        wall.rows(2, 15, 28, "1" + dark)
    elif variant == 2:
        wall.slats(8, 9, 16, 5, "1" + dark + trench)
    elif variant == 4:
        wall.ring(7, 8, 18, 18, 1, dark)
        wall.ring(7, 7, 18, 18, 1, "1")
        wall.rect(14, 15, 4, 2, finish.trim[1])


def _wall(finish: Finish, art: Folder, mask: int, variant: int) -> Sprite:
    wall = Canvas() if mask & S else _front(finish, variant)
    wall.fill(0, 0, CELL, CELL if mask & S else CAP, partial(_top, finish, mask))
    if mask == SURROUNDED:
        _roof(wall, finish, variant)
    elif mask == N | S:
        wall.columns(10, 0, CELL, "46531")
        wall.columns(17, 0, CELL, finish.trim[1] + finish.trim[2] + finish.trim[1] + finish.trim[0] + "1")
        for y in (0, 29):
            wall.rows(8, y, 16, "542")
        if variant == 3:
            wall.plate(9, 11, 14, 10, "642")
            wall.slats(11, 13, 7, 3, "15")
            wall.rect(19, 13, 2, 2, "w")
    for side, x, tones in ((W, 0, "17653"), (E, 27, "36541")):
        if not mask & S and not mask & side:
            wall.columns(x, CAP, CELL - CAP, tones)
            wall.rows(x, CAP, 5, "%-")
            wall.rows(x, 29, 5, "-%1")
    if finish.is_overgrown and variant in (2, 3) and mask != SURROUNDED:
        dice = Dice(variant + 8 * (mask & (N | S)))
        x, y = dice.roll(6, 16), dice.roll(6, 16) if mask & S else 1
        for _ in range(9):
            wall.stamp(dice.pick(art["leaf"]), x + dice.roll(-5, 9), y + dice.roll(0, 7), dice.roll(-1, 0))
    return wall.sprite()


def _hull(mask: int, variant: int) -> Sprite:
    """Covers the front of a wall that has void before it. `mask` is of the void."""
    hull = Canvas()
    if mask & S:
        hull.rows(0, CAP - 1, CELL, "12344444444444443253332" + "21")
        hull.columns(0, CAP + 2, 13, "5")
        hull.columns(30, CAP + 1, 21, "32")
        for x in (4, 26):
            hull.rows(x, 13, 1, "62")
        if variant == 1:
            hull.plate(10, 13, 12, 7, "216")
            hull.rows(12, 15, 8, "srq")
        elif variant == 2:
            hull.slats(9, 12, 14, 3, "254")
        for side, x in ((W, 0), (E, 31)):
            if mask & side:
                hull.rect(x, CAP, 1, CELL, "1")
    return hull.sprite()


def _keel(mask: int, _variant: int) -> Sprite:
    """What hangs in the void under a wall."""
    keel = Canvas()
    if not mask & N:
        keel.rows(2, 0, 28, "12221")
        for x in (6, 22):
            keel.columns(x, 0, 7, "3321")
    return keel.sprite()


def _stars(variant: int) -> Sprite:
    sky, dice = Canvas(), Dice(variant + 300)
    for _ in range(variant % 3):
        sky.dot(dice.roll(0, 31), dice.roll(0, 31), dice.pick("2233N4"))
    if variant > 20:
        x, y = dice.roll(2, 29), dice.roll(2, 29)
        if variant == 23:
            sky.rect(x - 1, y, 3, 1, "N")
            sky.rect(x, y - 1, 1, 3, "N")
        sky.dot(x, y, "6CQ"[variant - 21])
    return sky.sprite()


def front_door(finish: Finish) -> Canvas:
    """It repeats sideways, so that it suits a door of any width."""
    door = Canvas()
    door.fill(0, 0, CELL, CAP, partial(_top, finish, E | W))
    door.rows(0, CAP, CELL, "1245666666666666555554" + "31")
    door.fill(0, 25, CELL, 5, hazard)
    door.rows(0, 24, CELL, "3")
    for x in range(CELL):
        door.rows(x, 19 + max(0, min(2, abs(2 * (x % 16) - 15) // 2 - 3)), 1, "27")
    for x in (4, 20):
        door.plate(x, 13, 8, 4, "2" + finish.trim[2] + "8")
    door.rows(10, 3, 12, "1w1")
    return door


def _side_door(finish: Finish) -> Canvas:
    door = Canvas()
    door.columns(8, 0, CELL, "18653......36541==--")
    door.fill(13, 0, 6, CELL, hazard)
    door.plate(11, 11, 10, 10, "753")
    door.plate(14, 13, 4, 6, "1" + finish.trim[3] + finish.trim[2])
    return door


def _door_track(is_side: bool) -> Canvas:
    track = Canvas()
    if is_side:
        track.columns(13, 0, CELL, "422357")
    else:
        track.rows(0, 26, CELL, "422357")
    return track


def _jambs(finish: Finish, mask: int, _variant: int) -> Sprite:
    """They stand only at the ends of a wide door. `mask` is of all but the walls."""
    frame = Canvas()
    for side, x in ((W, 0), (E, 28)):
        if not mask & side:
            frame.columns(x, 0, CELL, "1" + finish.trim[3] + finish.trim[2] + "1")
            frame.rows(x + 1, 0, 2, "1887776" + "1")
            frame.rows(x + 1, 28, 2, "4321")
    for side, y in ((N, 0), (S, 27)):
        if not mask & side:
            frame.rect(6, y, 20, 5, "1")
            frame.plate(7, y + (side == S), 18, 4, finish.trim[3:0:-1])
    return frame.sprite()


def built_tiles(finish: Finish, floor: Layer, art: Folder) -> Tiles:
    body = blob(partial(_wall, finish, art), 5, joins=WALLS)
    # Vents and stains are rare, and a missing panel is rarer.
    body.cases = [case[:2] * 8 + case[2:4] * 2 + case[4:] if len(case) > 1 else case for case in body.cases]
    wall = [body, blob(_hull, 4, joins=["void"])]
    crack = Canvas()
    crack.stamp(art["crack"][0], 6, 10)
    leaves = (front_door(finish), _side_door(finish), _door_track(False), _door_track(True))
    return {
        "void": [plain([_stars(variant) for variant in range(24)]), blob(_keel, joins=["void"])],
        "wall": wall,
        "cracked-wall": [*wall, plain([crack.sprite()])],
        "door": [
            floor,
            wall_shadows(),
            Layer("door", [[leaf.sprite()] for leaf in leaves]),
            blob(partial(_jambs, finish), borders=WALLS),
        ],
    }
