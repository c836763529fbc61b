"""The entities that are no props: the player, the ways in and out, mechanisms, lights and guards."""

from ..sources import Folder
from ..theme import Entities
from .canvas import CRIMSON, ENAMEL, IRON, METAL, ORANGE, Canvas, hazard
from .machines import terminal


def _player(art: Folder, frame: int) -> Canvas:
    figure, drawing = Canvas(), art["player"][0]
    figure.stamp(drawing.where(lambda _, y: y >= 12), 7, 3)
    figure.stamp(drawing.where(lambda _, y: y < 12), 7, 3 + frame)
    return figure.outlined().over_shadow(6, 25, 21, 7)


def _hovering(art: Folder, name: str, frame: int) -> Canvas:
    """High in its cell, so that it shows over a tall prop before it."""
    figure, drawing = Canvas(), art[name][0]
    figure.stamp(drawing, 16 - drawing.width // 2, 4 + (0, 1, 2, 1)[frame])
    return figure.outlined().over_shadow(8, 25, 17, 6)


def _turret(facing: str) -> Canvas:
    gun = Canvas()
    gun.drum(5, 16, 22, 11, 3, IRON)
    gun.oval(7, 17, 18, 9, hazard)
    gun.band(12, 16, 8, 6, 2, METAL)
    if facing == "n":
        for x in (12, 17):
            gun.columns(x, 1, 8, "753")
    gun.ball(8, 6, 16, 14, ENAMEL)
    if facing == "s":
        gun.rows(11, 10, 10, "2T2")
        gun.rect(14, 11, 3, 1, "U")
        gun.plate(8, 14, 16, 6, "432")
        for x in (9, 17):
            gun.oval(x, 15, 6, 7, "1")
            gun.oval(x, 16, 6, 6, "7")
            gun.rect(x + 2, 18, 2, 2, "0")
    elif facing == "n":
        gun.plate(12, 12, 8, 6, "TSR")
    else:
        for y in (10, 15):
            gun.rows(19, y, 11, "753")
            gun.rows(28, y, 3, "542")
        gun.plate(15, 9, 6, 10, "532")
        gun.rows(17, 11, 3, "UT")
    gun.outlined()
    return (gun.mirrored() if facing == "w" else gun).shadowed(18)


def _supplies() -> Canvas:
    case = Canvas()
    case.box(4, 8, 23, 10, 10, "CDEFF")
    case.rows(4, 20, 23, "B")
    for x in (7, 21):
        case.columns(x, 8, 19, "rrq")
        case.plate(x, 19, 3, 4, "853")
    case.rect(14, 10, 3, 6, "j")
    case.rect(12, 12, 7, 2, "j")
    case.rect(14, 23, 3, 2, "v")
    return case.standing(12)


def _start(frame: int) -> Canvas:
    pad = Canvas()
    pad.drum(1, 3, 30, 25, 2, METAL)
    pad.oval(4, 5, 24, 20, "2")
    pad.ring(5, 6, 22, 18, 2, "vw"[frame])
    pad.oval(9, 9, 14, 12, "t")
    pad.oval(13, 13, 6, 5, "wv"[frame])
    return pad.outlined()


def _exit(frame: int) -> Canvas:
    hatch = Canvas()
    hatch.fill(1, 1, 30, 30, hazard)
    hatch.plate(4, 4, 24, 24, "207")
    hatch.rows(5, 5, 22, "4433332222211111")
    for x in (10, 20):
        hatch.rows(x, 3, 2, "98887777666555444332")
    for y, tones in ((7, "82"), (11, "71"), (15, "51"), (19, "30")):
        hatch.rows(12, y, 8, tones)
    for x in (1, 27):
        for y in (1, 27):
            hatch.plate(x, y, 4, 4, ("lkj", "jih")[frame])
    return hatch.outlined()


def _lock(art: Folder, y: int) -> Canvas:
    panel = Canvas()
    panel.plate(9, y, 14, 15, "TSR")
    panel.rect(11, y + 2, 10, 11, "R")
    panel.stamp(art["padlock"][0], 12, y + 3)
    return panel.outlined()


def _force_field(is_side: bool, frame: int) -> Canvas:
    field = Canvas()
    for at in range(10, 23, 4) if is_side else range(11, 30, 5):
        tones = "STS" if (at + frame) % 2 else "TUT"
        if is_side:
            field.columns(at - 1, 0, 32, tones)
        else:
            field.rows(0, at - 1, 32, tones)
    return field


def _one_way(facing: str) -> Canvas:
    """Two lit arrowheads, which leave the middle of the door to its lock."""

    def pixel(x: int, y: int) -> str:
        ahead, across = {"n": (31 - y, x), "e": (x, y), "s": (y, x), "w": (31 - x, y)}[facing]
        row = ahead - (1 if ahead < 16 else 22)
        inside = 9 - row - abs(across - 15.5)
        if row < 0 or inside < 0:
            return "."
        return "x" if row > 0 and inside > 2 else "w"

    arrows = Canvas()
    arrows.fill(0, 0, 32, 32, pixel)
    return arrows.outlined()


def _lift(frame: int) -> Canvas:
    """A round platform with an arrow up and one down."""
    pad = Canvas()
    pad.drum(1, 1, 30, 28, 2, METAL)
    pad.oval(3, 3, 26, 24, "V")
    pad.ring(3, 3, 26, 24, 2, "XW"[frame])
    for row in range(6):
        pad.rect(15 - row, 8 + row, 2 + 2 * row, 1, "YX"[frame])
        pad.rect(15 - row, 21 - row, 2 + 2 * row, 1, "XY"[frame])
    return pad.outlined()


def _lever(is_pulled: bool) -> Canvas:
    switch = Canvas()
    switch.box(7, 15, 18, 8, 6, METAL)
    switch.rows(10, 18, 12, "12")
    switch.rect(13, 25, 6, 2, "k" if is_pulled else "T")
    tip = 22 if is_pulled else 8
    for offset, letter in enumerate("85"):
        switch.line(15 + offset, 18, tip + offset, 8, letter)
    switch.ball(tip - 2, 4, 6, 6, CRIMSON)
    return switch.standing(16)


def _plate(is_pressed: bool) -> Canvas:
    pad = Canvas()
    pad.plate(4, 5, 24, 22, "23e")
    pad.plate(6, 7, 20, 18, "456" if is_pressed else "864")
    pad.ring(11, 11, 10, 10, 2, "k" if is_pressed else "q")
    return pad


def _lamp(art: Folder, is_overgrown: bool) -> Canvas:
    lamp = Canvas()
    lamp.drum(9, 22, 14, 6, 2, IRON)
    lamp.columns(15, 14, 11, "74")
    lamp.drum(11, 13, 10, 4, 2, ORANGE)
    lamp.band(12, 6, 8, 8, 1, "rssFF")
    lamp.drum(11, 2, 10, 4, 2, ORANGE)
    if is_overgrown:
        for index, (x, y) in enumerate(((9, 23), (17, 22), (13, 19), (16, 15), (19, 25))):
            lamp.stamp(art["leaf"][index % 4], x, y)
    return lamp.standing(23)


def _beacon(frame: int) -> Canvas:
    light = Canvas()
    light.drum(9, 19, 14, 7, 3, METAL)
    light.ball(11, 11, 10, 10, CRIMSON)
    light.band(11, 16, 10, 6, 2, CRIMSON)
    light.rect((12, 15, 18)[frame], 15, 2, 6, "F")
    return light.standing(19)


def _toadstools(art: Folder) -> Canvas:
    ground = Canvas()
    ground.stamp(art["toadstools"][0], 6, 12)
    return ground.standing(22)


def _marker(art: Folder, name: str) -> Canvas:
    badge, drawing = Canvas(), art[name][0]
    badge.stamp(drawing, 16 - drawing.width // 2, 16 - drawing.height // 2)
    return badge.outlined()


def cast(art: Folder, is_overgrown: bool) -> Entities:
    pictures = {
        "player": [_player(art, frame) for frame in range(2)],
        "start": [_start(frame) for frame in range(2)],
        "exit": [_exit(frame) for frame in range(2)],
        "key": [_hovering(art, "keycard", frame) for frame in range(4)],
        "lock": [_lock(art, 12)],
        "lock/side": [_lock(art, 8)],
        "gate": [_force_field(False, frame) for frame in range(2)],
        "gate/side": [_force_field(True, frame) for frame in range(2)],
        "one_way": [_one_way("s")],
        **{f"one_way/{facing}": [_one_way(facing)] for facing in "new"},
        "linked_stairs": [_lift(frame) for frame in range(2)],
        "lever": [_lever(False)],
        "lever/pulled": [_lever(True)],
        "plate": [_plate(False)],
        "plate/pressed": [_plate(True)],
        "light": [_lamp(art, is_overgrown)],
        "light/beacon": [_beacon(frame) for frame in range(3)],
        "light/toadstools": [_toadstools(art)],
        **{name: [_marker(art, name)] for name in ("note", "sealed", "secret")},
        "drone": [_hovering(art, "drone", frame) for frame in range(4)],
        "supplies": [_supplies()],
        "terminal": [terminal(frame) for frame in range(4)],
        "turret": [_turret("s")],
        **{f"turret/{facing}": [_turret(facing)] for facing in "new"},
    }
    return {name: [frame.sprite() for frame in frames] for name, frames in pictures.items()}
