"""Floors, and the tiles that are let into them or grow over them."""

from collections.abc import Callable
from functools import partial

from ..blob import E, N, NW, S, W, blob
from ..sources import Folder
from ..sprite import Sprite
from ..theme import Layer, Tiles, plain
from .canvas import CARGO, CARPET, CELL, DECK, LAB, SAGE, Canvas, Dice, hazard
from .edges import nearest_edge, soft_depth

WALLS = ["wall", "cracked-wall"]
# Takes five tones: seam, shade, ground, light and highlight.
Pattern = Callable[[str, int], Canvas]


def _slab(floor: Canvas, x: int, y: int, width: int, height: int, tones: str, ground: int = 2) -> None:
    floor.rect(x, y, width, height, tones[0])
    floor.plate(x, y, width - 1, height - 1, tones[ground + 1] + tones[ground] + tones[ground - 1])


def _plates(tones: str, variant: int) -> Canvas:
    floor = Canvas()
    _slab(floor, 0, 0, CELL, CELL, tones)
    for x in (3, 26):
        for y in (3, 26):
            floor.rows(x, y, 2, tones[4] + tones[1])
    if variant == 5:
        floor.plate(8, 9, 15, 13, tones[1] + tones[2] + tones[3])
        floor.slats(10, 11, 11, 3, tones[0] + tones[3] + tones[2])
    elif variant == 4:
        floor.rows(1, 15, 29, tones[1] + tones[3])
    return floor


def _tread(tones: str, _variant: int) -> Canvas:
    floor = Canvas()
    _slab(floor, 0, 0, CELL, CELL, tones)
    for row in range(4):
        for column in range(4):
            x, y, rise = 3 + 7 * column, 4 + 7 * row, 1 if (row + column) % 2 else -1
            floor.line(x, y + 2 - rise, x + 2, y + 2 + rise, tones[1])
            floor.line(x, y + 1 - rise, x + 2, y + 1 + rise, tones[4])
    return floor


def _quarters(tones: str, variant: int) -> Canvas:
    floor = Canvas()
    for index, (x, y) in enumerate(((0, 0), (16, 16), (16, 0), (0, 16))):
        _slab(floor, x, y, 16, 16, tones[1] + tones[1:], 3 if index < 2 and index != variant - 4 else 2)
    return floor


def _carpet(tones: str, _variant: int) -> Canvas:
    floor = Canvas(fill=tones[2])
    for at in (0, 16):
        floor.slats(at, at + 1, 16, 4, tones[3] + "...")
        floor.columns(17 - at, at, 16, (tones[3] + "...") * 4)
    for at in (15, 31):
        floor.rect(at, 0, 1, CELL, tones[1])
        floor.rect(0, at, CELL, 1, tones[1])
    return floor


def _octagons(tones: str, _variant: int) -> Canvas:
    floor = Canvas()
    _slab(floor, 0, 0, CELL, CELL, tones)
    for x, y in floor.pixels():
        to_corner = min(x + 1, 31 - x) + min(y + 1, 31 - y)
        if to_corner <= 7:
            floor.dot(x, y, {7: tones[3 if y < 16 else 1], 6: tones[0]}.get(to_corner, tones[1]))
    return floor


def _boards(tones: str, variant: int) -> Canvas:
    floor, dice = Canvas(), Dice(variant)
    for y in range(0, CELL, 8):
        ground = dice.pick((2, 2, 3))
        floor.rows(0, y, CELL, tones[ground + 1] + tones[ground] * 5 + tones[1] + tones[0])
        floor.columns(dice.roll(2, 28), y, 7, tones[0] + tones[3])
    return floor


def _threshold(tones: str, _variant: int) -> Canvas:
    floor = Canvas()
    _slab(floor, 0, 0, CELL, CELL, tones)
    floor.plate(4, 4, 23, 23, tones[0] + tones[1] + tones[3])
    return floor


def _scuffed(floor: Canvas, dice: Dice) -> None:
    for _ in range(dice.roll(0, 3)):
        x, y, long = dice.roll(5, 21), dice.roll(6, 24), dice.roll(1, 4)
        floor.line(x, y, x + long, y - dice.pick((0, long)), dice.pick("-+"))


def _mossy(floor: Canvas, dice: Dice) -> None:
    _scuffed(floor, dice)
    for _ in range(dice.roll(0, 2)):
        start, is_level = dice.roll(0, 20), dice.roll(0, 1)
        for along in range(start, start + dice.roll(5, 11)):
            for inward in range(dice.roll(1, 3)):
                x, y = (along, 31 - inward) if is_level else (31 - inward, along)
                floor.dot(x, y, dice.pick("iij" if inward else "ih"))


def _styles(styles: list[tuple[Pattern, str]], wear: Callable[[Canvas, Dice], None]) -> Layer:
    def variants(style: int, pattern: Pattern, tones: str) -> list[Sprite]:
        floors = [pattern(tones, variant) for variant in range(6)]
        for variant, floor in enumerate(floors[1:]):
            wear(floor, Dice(10 * style + variant))
        sprites = [floor.sprite() for floor in floors]
        # The last two are the odd ones.
        return sprites[:4] * 4 + sprites

    return Layer("floor", [variants(style, *look) for style, look in enumerate(styles)])


def steel_floor() -> Layer:
    styles: list[tuple[Pattern, str]] = [
        (_plates, DECK), (_tread, DECK), (_quarters, LAB), (_carpet, CARPET),
        (_octagons, CARPET), (_plates, CARGO), (_threshold, DECK),
    ]
    return _styles(styles, _scuffed)


def garden_floor() -> Layer:
    styles: list[tuple[Pattern, str]] = [
        (_quarters, SAGE), (_tread, SAGE), (_octagons, SAGE), (_boards, CARGO),
        (_octagons, LAB), (_plates, SAGE), (_threshold, SAGE),
    ]
    return _styles(styles, _mossy)


def _wall_shadow(mask: int, _variant: int) -> Sprite:
    def pixel(x: int, y: int) -> str:
        casts = [(N, y, "%%===---"), (W, x, "%==---"), (E, 31 - x, "=-"), (S, 31 - y, "-")]
        found = [tones[far] for side, far, tones in casts if not mask & side and far < len(tones)]
        if mask & N and mask & W and not mask & NW and x + y < 7:
            found.append("=" if x + y < 3 else "-")
        return max(found, key=".-=%".index, default=".")

    shadow = Canvas()
    shadow.fill(0, 0, CELL, CELL, pixel)
    return shadow.sprite()


def _kerb(inner_wall: str, is_striped: bool, mask: int, _variant: int) -> Sprite:
    """The edge of a basin, and the far wall inside it."""

    def pixel(x: int, y: int) -> str:
        depth, side = nearest_edge(mask, x, y)
        if depth < 5:
            profile = "37664" if side in (N, W) else "24667"
            return hazard(x, y) if is_striped and 0 < depth < 4 else profile[depth]
        if 0 <= y - 5 < len(inner_wall) and nearest_edge(mask, x, 4)[0] < 5:
            return inner_wall[y - 5]
        return "=" if depth < 7 and side == W else "."

    kerb = Canvas()
    kerb.fill(0, 0, CELL, CELL, pixel)
    return kerb.sprite()


def _ripples(tones: str, variant: int, frame: int) -> Sprite:
    liquid, dice = Canvas(fill=tones[0]), Dice(variant + 40)
    for y in range(2, 30, 6):
        x, age = dice.roll(4, 21), (frame + dice.roll(0, 3)) % 4
        spread = (0, 2, 3, 1)[age]
        liquid.rect(x - spread, y, 3 + 2 * spread, 1, tones[1])
        liquid.rect(x + spread, y + 1, 2 + spread, 1, tones[1])
        if age == 2:
            liquid.rect(x, y, 3, 1, tones[2])
    return liquid.sprite()


def _liquid(tones: str) -> Layer:
    frames = [[_ripples(tones, variant, frame) for frame in range(4)] for variant in range(4)]
    return Layer("plain", [[each[0] for each in frames]], frames={each[0]: each[1:] for each in frames})


def _grating(mask: int, _variant: int) -> Sprite:
    def pixel(x: int, y: int) -> str:
        depth, side = nearest_edge(mask, x, y)
        if depth < 3:
            return ("a6b" if side in (N, W) else "3b6")[depth]
        if y % 4 == 0 or x % 8 == 0:
            return "c" if y % 4 == 0 else "b"
        return "3" if y % 4 == 1 else "4" if x % 8 == 7 else "a" if y % 4 == 3 else "3"

    grating = Canvas()
    grating.fill(0, 0, CELL, CELL, pixel)
    return grating.sprite()


def _drift(tones: str, strewn: list[Sprite], mask: int, variant: int) -> Sprite:
    """Moss, dust or wreckage with a ragged edge. `tones` are its shade, its middle and its lit edge."""
    # It repeats with the cell, so that any two meet without a step.
    wobble = "23345554433221112233444433211112"

    def is_covered(x: int, y: int) -> bool:
        x, y = min(max(x, 0), 31), min(max(y, 0), 31)
        return soft_depth(mask, x, y) > (int(wobble[x]) + int(wobble[(y + 9) % CELL])) * 0.7 - 1

    def pixel(x: int, y: int) -> str:
        if not is_covered(x, y):
            return "=" if is_covered(x, y - 1) else "-" if is_covered(x - 1, y - 2) else "."
        return tones[2 if not is_covered(x, y - 1) else 1 if is_covered(x, y + 2) else 0]

    drift, dice = Canvas(), Dice(variant + 70)
    drift.fill(0, 0, CELL, CELL, pixel)
    for index in range(7):
        bit = dice.pick(strewn)
        x = (index * 3 + variant * 2) % 7 * (CELL - bit.width) // 6
        y = index * (CELL - bit.height) // 6
        if is_covered(x, y) and is_covered(x + bit.width, y + bit.height):
            drift.stamp(bit, x, y)
    return drift.sprite()


def wall_shadows() -> Layer:
    return blob(_wall_shadow, borders=WALLS)


def ground_tiles(floor: Layer, art: Folder) -> Tiles:
    shadows = wall_shadows()

    def basin(name: str, bottom: Layer, inner_wall: str, is_striped: bool) -> list[Layer]:
        return [bottom, blob(partial(_kerb, inner_wall, is_striped), joins=[name]), shadows]

    def drift(name: str, tones: str, strewn: str) -> list[Layer]:
        return [floor, blob(partial(_drift, tones, art[strewn]), 3, joins=[name, *WALLS]), shadows]

    return {
        "floor": [floor, shadows],
        "grating": [blob(_grating, joins=["grating"]), shadows],
        "grass": drift("grass", "hij", "tuft"),
        "forest": drift("forest", "ghi", "clump"),
        "desert": drift("desert", "yzZ", "pebble"),
        "mountain": drift("mountain", "345", "scrap"),
        "water": basin("water", _liquid("uvw"), "2333tt", False),
        "coolant": basin("coolant", _liquid("vwx"), "23uuww", True),
        "shaft": basin("shaft", plain([Canvas(fill="0").sprite()]), "2444333233222212211111", True),
    }
