"""What pieces and dressing rules paint on walls and floors, overhead, and on the hull."""

from functools import partial

from ..sources import Folder
from .canvas import CELL, CRIMSON, ENAMEL, IRON, METAL, NAVY, ORANGE, Canvas, Dice, hazard
from .machines import screen
from .walls import STEEL_FINISH, front_door


def window(cells: int) -> Canvas:
    """The widest looks out on the planet."""
    wall, dice, width = Canvas(cells), Dice(cells), cells * CELL
    view = Canvas(cells, fill="0")
    for _ in range(7 * cells):
        view.dot(dice.roll(0, width), dice.roll(11, 26), dice.pick("348Q"))
    if cells > 2:
        for inset, letter in enumerate("NPxQQP"):
            view.oval(8 + 2 * inset, 13 + inset, width - 4 * inset, 50, letter)
        for _ in range(6 * cells):
            x, y = dice.roll(30, width - 16), dice.roll(21, 26)
            view.rect(x, y, dice.roll(3, 10), 1, dice.pick("9QQOj"))
    wall.rect(1, 9, width - 2, 20, "2")
    wall.plate(2, 9, width - 4, 19, "754")
    wall.fill(4, 11, width - 8, 15, view.at)
    for x in range(2 * CELL, width - CELL, CELL * 2):
        wall.columns(x - 1, 11, 15, "742")
    for x in range(8, width - 16, 48):
        wall.line(x, 17, x + 5, 12, "3")
        wall.line(x, 21, x + 9, 12, "2")
    for x in (4, width - 5):
        for y in (11, 25):
            wall.dot(x, y, "5")
    return wall


def monitor(shows: str, frame: int) -> Canvas:
    wall = Canvas()
    wall.plate(5, 11, 22, 14, "532")
    screen(wall, 7, 13, 18, 9, shows, frame)
    wall.dot(23, 23, "k")
    return wall.standing()


def _fan(canvas: Canvas, x: int, y: int, size: int, frame: int) -> None:
    aims = ((1.0, 0.0), (0.924, 0.383), (0.707, 0.707), (0.383, 0.924))
    across, down = aims[frame]

    def pixel(a: int, b: int) -> str:
        right, below = a - x - (size - 1) / 2, b - y - (size - 1) / 2
        along, aside = right * across + below * down, below * across - right * down
        if abs(aside) > abs(along):
            along, aside = aside, -along
        lean = aside / along if along else 0
        return "7" if -0.25 < lean < 0.1 else "5" if 0.1 <= lean < 0.55 else "0"

    canvas.oval(x - 1, y - 1, size + 2, size + 2, "2")
    canvas.oval(x, y, size, size, pixel)
    canvas.ball(x + size // 2 - 2, y + size // 2 - 2, 4, 4, ORANGE)


def wall_fan(frame: int) -> Canvas:
    wall = Canvas()
    wall.plate(7, 10, 18, 18, "753")
    _fan(wall, 9, 12, 14, frame)
    return wall.standing()


def floor_fan(frame: int) -> Canvas:
    floor = Canvas()
    floor.plate(1, 1, 29, 29, "3be")
    _fan(floor, 5, 5, 22, frame)
    floor.ring(3, 3, 26, 26, 1, "e")
    floor.ring(10, 10, 12, 12, 1, "b")
    return floor


def warning_lamp(frame: int) -> Canvas:
    wall = Canvas()
    wall.plate(10, 19, 12, 4, "753")
    wall.oval(12, 11, 8, 9, "TTSS"[frame])
    wall.rect(12, 15, 8, 4, "TTSS"[frame])
    wall.rect((13, 16, 18, 12)[frame], 13, (3, 3, 1, 1)[frame], 5, "UUTT"[frame])
    wall.standing()
    if frame < 2:
        wall.oval(5, 9, 22, 16, lambda x, y: "+" if wall.at(x, y) == "." else ".")
    return wall


def valve() -> Canvas:
    wall = Canvas()
    for x, tones in ((8, "6853"), (19, "qrpo")):
        wall.columns(x, 9, 21, tones)
        wall.rows(x - 1, 11, 6, "74")
        wall.rows(x - 1, 26, 6, "74")
    wall.ring(5, 15, 10, 10, 2, "T")
    wall.rows(7, 19, 6, "US")
    wall.ball(18, 16, 7, 7, "CDEFF")
    wall.line(21, 19, 23, 17, "S")
    return wall.standing()


def first_aid() -> Canvas:
    wall = Canvas()
    wall.box(5, 12, 13, 2, 11, "CDEFF")
    wall.rect(10, 16, 3, 7, "i")
    wall.rect(8, 18, 7, 3, "i")
    wall.drum(22, 15, 5, 2, 10, CRIMSON)
    wall.rows(23, 13, 4, "73")
    return wall.standing()


def warning_sign() -> Canvas:
    wall = Canvas()
    for row in range(12):
        wall.rect(15 - row * 2 // 3, 12 + row, 2 + 2 * (row * 2 // 3), 1, "s" if row < 11 else "q")
    wall.rows(15, 15, 2, "2222.2")
    return wall.outlined()


def garden_sign(art: Folder) -> Canvas:
    wall = Canvas()
    wall.plate(9, 12, 14, 11, "FED")
    wall.stamp(art["leaf-sign"][0], 12, 14, -1)
    return wall.standing()


def welded_door() -> Canvas:
    """For a joint of two cells that stays shut."""
    wall = Canvas(2)
    for x in (0, CELL):
        wall.stamp(front_door(STEEL_FINISH).sprite(), x, 0)
        wall.rect(x + 10, 4, 12, 1, "S")
    wall.rect(0, 8, 64, 24, "-")
    for x in (0, 60):
        wall.columns(x, 8, 24, "1531")
    for top, bottom in ((11, 24), (24, 11)):
        for offset, letter in enumerate("18661"):
            wall.line(6, top + offset, 57, bottom + offset, letter)
    wall.plate(26, 14, 12, 11, "UTS")
    wall.rows(28, 18, 8, "FE")
    return wall


def _worn(paint: Canvas, seed: int) -> Canvas:
    worn, dice = Canvas(paint.width // CELL, paint.height // CELL), Dice(seed)
    count = paint.width * paint.height // 36
    chips = {(dice.roll(0, paint.width) // 2, dice.roll(0, paint.height)) for _ in range(count)}
    worn.fill(0, 0, paint.width, paint.height, lambda x, y: "." if (x // 2, y) in chips else paint.at(x, y))
    return worn


def stripe(is_corner: bool) -> Canvas:
    """Along the top of its cell, and as a corner down the left too."""
    floor = Canvas()
    floor.fill(int(is_corner), 1, CELL, 5, hazard)
    if is_corner:
        floor.fill(1, 1, 5, CELL, hazard)
    return _worn(floor, 1)


def lane() -> Canvas:
    floor = Canvas()
    floor.rows(4, 14, 23, "DDC")
    return _worn(floor, 2)


def chevrons() -> Canvas:
    floor = Canvas()
    for x in (6, 16):
        for row in range(16):
            floor.rect(x + min(row, 15 - row), 8 + row, 4, 1, "r")
    return _worn(floor, 3)


def emblem() -> Canvas:
    """A planet with the station's orbit round it."""
    floor = Canvas(3, 3)
    floor.ring(3, 3, 90, 90, 3, "7")
    floor.ring(9, 9, 78, 78, 1, "6")
    floor.oval(30, 30, 36, 36, "6")
    floor.oval(30, 30, 29, 29, lambda x, y: "7" if floor.is_solid(x, y) else ".")
    orbit = Canvas(3, 3)
    orbit.ring(15, 38, 66, 20, 2, "q")
    floor.fill(0, 0, 96, 96, lambda x, y: "." if y < 48 and floor.is_solid(x, y) else orbit.at(x, y))
    return _worn(floor, 4)


def cable(shape: str, art: Folder, frame: int = 0) -> Canvas:
    """It comes in at the left, and goes "straight" on, round a "bend" downward, or to a torn "end"."""
    floor = Canvas()
    for offset, tones in ((13, "42"), (17, "qo")):
        if shape == "bend":
            for inset, letter in enumerate(tones):
                radius = CELL - offset - inset
                floor.ring(-radius, CELL - radius, 2 * radius, 2 * radius, 2 - inset, letter)
            continue
        for x in range(CELL if shape == "straight" else offset + 2):
            sway = int("00001111222222211110000000000000"[x if offset > 15 else 31 - x])
            floor.rows(x, offset + (sway if offset > 15 else -sway), 1, tones)
    if shape == "straight":
        floor.plate(27, 11, 3, 10, "753")
    floor.shadowed()
    if shape == "end":
        floor.stamp(art["spark"][frame], 17, 16)
    return floor


def stain(seed: int) -> Canvas:
    floor, dice = Canvas(), Dice(seed)
    for letter, size in (("-", 14), ("=", 8)):
        for _ in range(4):
            x, y = dice.roll(9, 22), dice.roll(12, 20)
            floor.oval(x - size // 2, y - size // 3, size, size * 2 // 3, letter)
    for _ in range(4):
        floor.rect(dice.roll(2, 28), dice.roll(3, 28), 2, 1, "=")
    return floor


def open_hatch() -> Canvas:
    floor = Canvas()
    floor.plate(1, 1, 29, 29, "21e")
    floor.rows(2, 2, 27, "3322")
    floor.rows(2, 11, 27, "5642")
    floor.rows(2, 18, 27, "pqo")
    floor.columns(21, 6, 23, "u2")
    floor.plate(9, 10, 4, 6, "753")
    for row in range(12):
        floor.rect(2, 17 + row, row + 2, 1, "d")
        floor.rect(row + 3, 17 + row, 2, 1, "7")
    return floor


def litter(art: Folder, name: str, variant: int = 0) -> Canvas:
    floor = Canvas()
    floor.stamp(art[name][variant], 7 + 3 * variant, 12 - 3 * variant)
    return floor


def duct(has_vent: bool) -> Canvas:
    """A length of the pipes that run overhead, with their shadow."""
    pipes = Canvas()
    pipes.rows(0, 3, CELL, "16876554321rqp1")
    pipes.rect(13, 2, 6, 17, "1")
    pipes.plate(14, 3, 4, 15, "753")
    if has_vent:
        pipes.rect(6, 1, 20, 14, "1")
        pipes.box(7, 2, 18, 9, 3, ENAMEL)
        pipes.slats(10, 4, 12, 3, "BE")
    pipes.rows(0, 25, CELL, "-====-")
    return pipes


def solar_wing() -> Canvas:
    """It reaches out from a wall on its left."""
    wing = Canvas(3, 2)
    wing.rows(0, 30, 92, "6532")
    wing.box(0, 24, 7, 11, 5, METAL)
    for x in range(14, 90, 26):
        for y in (4, 37):
            wing.plate(x, y, 24, 23, "qpo")
            wing.fill(x + 1, y + 1, 22, 21, partial(_solar_cell, x, y))
            wing.columns(x + 11, 27 if y < 30 else 34, 3, "53")
    return wing.outlined()


def _solar_cell(left: int, top: int, x: int, y: int) -> str:
    x, y = x - left, y - top
    if x % 6 == 0 or y % 11 == 0:
        return "2"
    return NAVY[3 if 12 < x + y < 18 else 2 if x + y < 28 else 1]


def dish(frame: int) -> Canvas:
    """It stands on a wall under it."""
    mast = Canvas(2, 2)
    mast.box(18, 56, 26, 4, 4, IRON)
    mast.columns(28, 34, 24, "66543")
    mast.oval(9, 12, 42, 31, "4")
    mast.oval(8, 9, 41, 30, "8")
    mast.oval(10, 11, 37, 26, "5")
    mast.oval(14, 14, 33, 23, "6")
    mast.oval(22, 19, 24, 17, "7")
    for x, y in ((14, 29), (41, 17), (32, 34)):
        mast.line(x, y, 21, 9, "3")
    mast.ball(18, 5, 6, 6, CRIMSON if frame == 0 else IRON)
    return mast.outlined()


def fuel_tanks() -> Canvas:
    """They hang from a wall above them."""
    tanks = Canvas(2)
    for x in (7, 35):
        tanks.columns(x + 9, 0, 8, "5432")
        tanks.ball(x, 6, 22, 22, "23567")
        tanks.band(x, 15, 22, 3, 4, "oppqq")
    return tanks.outlined()
