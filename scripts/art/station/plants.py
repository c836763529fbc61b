"""What grows on the hydroponics deck: its props, and its details."""

from ..sources import Folder
from .canvas import CELL, ENAMEL, METAL, ORANGE, SOIL, Canvas, Dice
from .walls import CAP


def _heap(canvas: Canvas, art: Folder, x: int, y: int, width: int, height: int, seed: int) -> None:
    """A round mass of leaves, laid from the shade at the bottom up to the light."""
    dice = Dice(seed)
    canvas.oval(x + 2, y + 2, width - 4, height - 3, "g")
    for down in range(height - 8, -1, -4):
        for across in range(-(down % 8) // 2, width - 8, 6):
            a, b = (across + 5) / width - 0.5, (down + 4) / height - 0.5
            if a * a + b * b < 0.19:
                light = 0.6 * a + b
                steps = 1 if light < -0.34 else 0 if light < 0.02 else -1 if light < 0.28 else -2
                clump = dice.pick(art["clump"])
                canvas.stamp(clump, x + across + dice.roll(-1, 1), y + down + dice.roll(-1, 1), steps)


def planter(art: Folder, is_crosswise: bool) -> Canvas:
    bed = Canvas(1, 3) if is_crosswise else Canvas(2, 2)
    width, top = (26, 51) if is_crosswise else (58, 18)
    y = bed.height - 14 - top
    bed.box(2, y, width, top, 10, ENAMEL)
    bed.plate(4, y + 2, width - 4, top - 5, "mny")
    bed.rows(2, y + top + 3, width, "vu")
    bed.rect(width - 6, y + top + 6, 4, 2, "X")
    if is_crosswise:
        for row, down in enumerate(range(-4, 40, 10)):
            for x in (5, 15):
                bed.stamp(art["cabbage" if row % 2 else "tomato"][0], x, y + down + 2 * (row % 2))
    else:
        for x in range(5, 50, 11):
            bed.stamp(art["tomato"][0], x + 1, y - 6 + x % 2)
            bed.stamp(art["cabbage"][0], x - 1, y + 7)
    return bed.standing(y + 4)


def tree(art: Folder) -> Canvas:
    """Its crown rises only half a cell above its tub's four, so that it hides no key."""
    plant = Canvas(4, 3)
    plant.drum(37, 60, 53, 26, 7, ENAMEL)
    plant.band(37, 76, 53, 2, 13, "tuvvw")
    plant.oval(41, 62, 45, 21, "m")
    plant.oval(42, 65, 43, 18, "n")
    plant.band(59, 50, 9, 26, 2, SOIL)
    for x, y, to_x, to_y in ((59, 74, 54, 78), (65, 75, 70, 79), (60, 68, 49, 56), (64, 66, 76, 55)):
        for offset, letter in enumerate("zyn"):
            plant.line(x + offset, y, to_x + offset, to_y, letter)
    plant.rect(59, 58, 9, 7, "=")
    for index, (x, y) in enumerate(((46, 73), (76, 74), (50, 78))):
        plant.stamp(art["leaf"][index], x, y)
    for index, heap in enumerate(((41, 17, 46, 30), (25, 31, 40, 31), (62, 30, 40, 32), (44, 32, 40, 29))):
        _heap(plant, art, *heap, index)
    for x, y in ((38, 43), (56, 25), (73, 31), (87, 46), (64, 48), (49, 52), (70, 40)):
        plant.ball(x, y, 4, 4, ORANGE)
    return plant.standing(72)


def bush(art: Folder) -> Canvas:
    plant = Canvas()
    _heap(plant, art, 3, 3, 27, 25, 9)
    for x, y in ((9, 9), (19, 13), (12, 18)):
        plant.rows(x, y, 2, "YX")
    return plant.standing(14)


def vines(art: Folder, seed: int) -> Canvas:
    """They hang over the front of a wall."""
    wall, dice = Canvas(), Dice(seed + 20)
    for x in range(3, 28, 6):
        long = dice.roll(6, 22)
        wall.columns(x + 1, CAP - 2, long, "h=")
        for y in range(CAP - 3, CAP + long - 3, 4):
            wall.stamp(dice.pick(art["leaf"]), x - 2 + (y // 4 % 2) * 3, y, -dice.roll(0, 1))
    for x in range(0, 23, 7):
        wall.stamp(dice.pick(art["clump"]), x, dice.roll(0, 3))
    return wall.shadowed()


def fern(art: Folder) -> Canvas:
    plant = Canvas()
    plant.stamp(art["fern"][0], 4, 8)
    return plant.standing(14)


def strewn(art: Folder, name: str, count: int, seed: int) -> Canvas:
    ground, dice = Canvas(), Dice(seed)
    for index in range(count):
        ground.stamp(dice.pick(art[name]), dice.roll(2, 24), 2 + index * 22 // count)
    return ground.shadowed()


def creeper(art: Folder) -> Canvas:
    """It grows out from the foot of a wall above it."""
    ground, dice = Canvas(), Dice(3)
    for x, long in ((7, 15), (15, 25), (23, 11)):
        for y in range(long):
            x += dice.pick((-1, 0, 0, 1))
            ground.rect(x, y, 1, 2, "h")
            if y % 5 == 1:
                ground.stamp(dice.pick(art["leaf"]), x - dice.pick((0, 4)), y, -dice.roll(0, 1))
    return ground.shadowed()


def grow_light(art: Folder, is_overgrown: bool) -> Canvas:
    """A length of the rail that runs overhead."""
    rail = Canvas()
    rail.rows(0, 9, CELL, "1741")
    rail.rect(3, 7, 26, 10, "1")
    rail.box(4, 8, 24, 4, 2, METAL)
    rail.rows(5, 14, 22, "YX")
    if is_overgrown:
        rail.stamp(art["clump"][0], 9, 4)
        for y in (11, 15, 19):
            rail.stamp(art["leaf"][y % 4], 10 + y % 3, y)
    rail.rows(0, 27, CELL, "---")
    return rail
