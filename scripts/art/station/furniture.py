"""The props that stand still."""

from ..sources import Folder
from .canvas import CHROME, ENAMEL, IRON, METAL, NAVY, ORANGE, PANEL, Canvas, hazard


def table(art: Folder) -> Canvas:
    mess = Canvas(2, 2)

    def stools(y: int) -> None:
        for x in (3, 47):
            mess.columns(x + 5, y + 8, 6, "642")
            mess.drum(x, y, 13, 8, 3, ORANGE)

    stools(5)
    mess.drum(22, 42, 19, 10, 3, IRON)
    mess.band(27, 36, 9, 10, 2, METAL)
    mess.drum(8, 9, 47, 31, 4, ENAMEL)
    mess.ring(12, 12, 39, 25, 1, "D")
    for name, x, y in (("tray", 16, 19), ("tray", 34, 27), ("mug", 36, 16), ("mug", 24, 28)):
        mess.stamp(art[name][0], x, y)
    stools(45)
    return mess.standing(12)


def bench(art: Folder, is_crosswise: bool) -> Canvas:
    lab = Canvas(1, 3) if is_crosswise else Canvas(2, 2)
    width, top = (25, 52) if is_crosswise else (57, 17)
    y = lab.height - 16 - top
    lab.box(3, y, width, top, 12, ENAMEL)
    lab.plate(5, y + 2, width - 4, top - 5, "345")
    for x in range(5, width - 10, 18):
        wide = 21 if is_crosswise else 17
        lab.plate(x, y + top + 2, wide, 8, "QPO")
        lab.rows(x + wide // 2 - 2, y + top + 4, 5, "9N")
    places = ((8, 1), (11, 18), (10, 37)) if is_crosswise else ((8, 0), (29, 0), (44, 6))
    for name, (x, down) in zip(("flasks", "microscope", "tray"), places):
        lab.stamp(art[name][0], x, y + down)
    return lab.standing(y + 6)


def _pillow(canvas: Canvas, x: int, y: int, width: int, height: int) -> None:
    for inset, letter in ((0, "C"), (1, "F")):
        canvas.rect(x + 1, y, width - 2 - inset, height - 2 * inset, letter)
        canvas.rect(x, y + 1, width - inset, height - 2 - 2 * inset, letter)
    canvas.oval(x + 3, y + 3, width - 7, height - 7, "E")


def bunk(is_crosswise: bool) -> Canvas:
    if is_crosswise:
        bed = Canvas(2, 1)
        bed.box(3, 4, 57, 20, 5, METAL)
        bed.box(6, 4, 52, 17, 3, ENAMEL)
        _pillow(bed, 8, 5, 11, 14)
        bed.box(21, 3, 37, 18, 5, NAVY)
        bed.columns(21, 3, 22, "FEEDO")
        bed.columns(48, 3, 22, "rq")
        for x, y in ((32, 6), (39, 12)):
            bed.columns(x, y, 6, "QO")
        bed.box(2, 1, 4, 19, 9, CHROME)
        return bed.standing()
    bed = Canvas(1, 2)
    bed.box(3, 2, 25, 3, 8, CHROME)
    bed.box(3, 10, 25, 44, 6, METAL)
    bed.box(5, 10, 21, 41, 3, ENAMEL)
    _pillow(bed, 7, 12, 17, 10)
    bed.box(4, 24, 23, 27, 5, NAVY)
    bed.rows(4, 24, 23, "FEEDO")
    bed.rows(4, 44, 23, "rq")
    for x, y in ((7, 32), (16, 36)):
        bed.rows(x, y, 7, "QO")
    return bed.standing(6)


def chair(facing: str) -> Canvas:
    seat = Canvas()
    seat.oval(8, 23, 15, 6, "3")
    seat.columns(14, 20, 6, "742")
    if facing == "s":
        seat.box(9, 3, 13, 2, 12, ORANGE)
        seat.rows(11, 8, 9, "p..p")
    seat.box(8, 14, 15, 6, 3, ORANGE)
    if facing == "e":
        seat.box(6, 3, 5, 9, 11, ORANGE)
        seat.box(11, 17, 10, 2, 3, METAL)
    else:
        for x in (6, 22):
            seat.box(x, 12, 3, 6, 3, METAL)
    if facing == "n":
        seat.box(9, 8, 13, 3, 13, ORANGE)
        seat.plate(12, 14, 7, 9, "543")
    return seat.standing(22)


def locker() -> Canvas:
    case = Canvas(1, 2)
    case.box(2, 17, 27, 10, 33, NAVY)
    for x in (4, 16):
        case.plate(x, 29, 11, 27, "PON")
        case.slats(x + 2, 32, 7, 3, "2P")
        case.rows(x + 8, 43, 1, "9876")
        case.rect(x + 2, 50, 4, 2, "D")
    return case.standing(38)


def suit_rack(art: Folder) -> Canvas:
    rack = Canvas(1, 2)
    rack.box(3, 18, 25, 8, 34, ENAMEL)
    rack.plate(6, 28, 19, 27, "12E")
    rack.rows(8, 29, 15, "xvut")
    rack.stamp(art["suit"][0], 10, 34)
    rack.fill(4, 56, 23, 3, hazard)
    return rack.standing(38)


def crate() -> Canvas:
    one = Canvas()
    one.box(3, 2, 25, 12, 15, PANEL[:5])
    one.plate(6, 4, 19, 7, "CDE")
    one.plate(7, 17, 17, 9, "ABD")
    one.columns(13, 2, 26, "rqqqp")
    one.rect(13, 14, 5, 14, "-")
    one.plate(12, 13, 7, 5, "864")
    for x in (3, 24):
        one.plate(x, 12, 4, 5, "653")
        one.plate(x, 25, 4, 4, "542")
    return one.standing(6)


def container() -> Canvas:
    big = Canvas(2, 3)
    big.box(2, 24, 58, 38, 30, "1tuvv")
    big.plate(5, 27, 52, 31, "tuv")
    for x in range(8, 55, 6):
        big.columns(x, 29, 27, "vvut")
    for x in (6, 32):
        big.plate(x, 65, 24, 23, "tuv")
        big.columns(x + (19 if x < 30 else 3), 64, 25, "74")
    big.fill(7, 82, 16, 4, hazard)
    big.plate(41, 69, 11, 7, "EDC")
    big.rows(43, 71, 7, "A.A")
    for x in (2, 55):
        for y in (24, 59, 87):
            big.plate(x, y, 5, 5, "753")
    for x, y, long in ((21, 65, 9), (23, 65, 5), (47, 79, 8), (49, 82, 5), (10, 65, 4)):
        big.rect(x, y, 2, long, "y")
    return big.standing(40)


def barrel() -> Canvas:
    drum = Canvas()
    drum.drum(6, 2, 19, 9, 18, ORANGE)
    drum.band(6, 13, 19, 5, 4, ENAMEL)
    for y in (10, 20):
        drum.band(5, y, 21, 2, 4, METAL)
    drum.oval(9, 4, 13, 5, "q")
    drum.rows(16, 5, 3, "84")
    drum.rect(14, 18, 3, 3, "2")
    return drum.standing(18)


def _gantry_leg(canvas: Canvas, x: int, top: int, foot: int) -> None:
    canvas.box(x, foot - 16, 24, 9, 7, IRON)
    canvas.fill(x + 1, foot - 6, 22, 4, hazard)
    for y in range(top, foot - 21, 10):
        canvas.line(x + 7, y, x + 16, y + 5, "r")
        canvas.line(x + 16, y + 5, x + 7, y + 10, "p")
    canvas.columns(x + 4, top, foot - 10 - top, "srq..........rqp")


def gantry() -> Canvas:
    crane = Canvas(5, 3)
    for x in (3, 132):
        _gantry_leg(crane, x, 22, 92)
    crane.box(3, 10, 153, 6, 11, "pqrss")
    for x in range(8, 148, 12):
        crane.plate(x, 19, 9, 5, "oqs")
    crane.box(58, 7, 26, 9, 15, METAL)
    crane.slats(62, 20, 12, 3, "26")
    crane.rect(77, 20, 3, 3, "T")
    crane.fill(70, 31, 2, 14, lambda x, y: "8654"[x % 2 + 2 * (y % 2)])
    crane.box(66, 44, 10, 2, 5, ORANGE)
    for x, tone in ((63, "8"), (77, "6")):
        crane.rect(x, 52, 2, 7, tone)
    crane.rows(63, 51, 16, "75")
    crane.standing(78)
    crane.rect(30, 82, 101, 6, "-")
    return crane


def gantry_from_the_side() -> Canvas:
    crane = Canvas(1, 7)
    for foot in (92, 220):
        _gantry_leg(crane, 3, foot - 62, foot)
    crane.box(9, 18, 12, 136, 11, "pqrss")
    crane.columns(13, 21, 130, "orrq")
    crane.box(4, 98, 22, 18, 10, METAL)
    crane.slats(8, 102, 14, 4, "37")
    return crane.standing(78)
