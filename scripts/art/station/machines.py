"""The props that have a light or a screen. Each function draws one of four frames."""

from ..sources import Folder
from .canvas import CHROME, CYAN, ENAMEL, IRON, METAL, ORANGE, Canvas, Dice, hazard, rounded


def screen(canvas: Canvas, x: int, y: int, width: int, height: int, shows: str, frame: int) -> None:
    """`shows` is "text", "bars" or "wave"."""
    canvas.rect(x, y, width, height, "t")
    if shows == "text":
        for row in range((height - 1) // 2):
            long = Dice((row + frame) % 4 + 3).roll(2, width - 2)
            canvas.rect(x + 1, y + 1 + 2 * row, long, 1, "w" if (row + frame) % 4 == 0 else "v")
    elif shows == "bars":
        for column in range(1, width - 2, 3):
            high = Dice(column + 7 * frame).roll(2, height - 2)
            canvas.rows(x + column, y + height - 1 - high, 2, "s" + "q" * (high - 1))
    else:
        beat = (0, 0, 0, -1, -3, -1, 2, 1, 0, 0, 0, 0)
        middle = y + height // 2
        canvas.rect(x, middle, width, 1, "u")
        for column in range(width - 1):
            here, there = (beat[(column + step + 3 * frame) % len(beat)] for step in (0, 1))
            canvas.line(x + column, middle + here, x + column + 1, middle + there, "w")


def _keys(canvas: Canvas, x: int, y: int, columns: int, rows: int, seed: int, colours: str) -> None:
    dice = Dice(seed)
    canvas.plate(x, y, 3 * columns + 1, 3 * rows + 1, "223")
    for row in range(rows):
        for column in range(columns):
            canvas.rect(x + 1 + 3 * column, y + 1 + 3 * row, 2, 2, dice.pick(colours))


def console(frame: int) -> Canvas:
    desk = Canvas(2, 2)
    desk.box(3, 35, 57, 14, 11, ENAMEL)
    desk.rows(3, 51, 57, "qp")
    desk.plate(21, 51, 21, 9, "122")
    desk.slats(7, 55, 9, 2, "BE")
    desk.slats(47, 55, 9, 2, "BE")
    for x, y, width, shows in ((4, 24, 16, "bars"), (43, 24, 16, "text"), (20, 20, 23, "wave")):
        desk.box(x, y, width, 2, 36 - y, IRON)
        screen(desk, x + 2, y + 3, width - 4, 33 - y, shows, frame)
    desk.rect(4, 38, 55, 1, "-")
    _keys(desk, 20, 40, 7, 2, 1, "6778")
    _keys(desk, 6, 40, 3, 2, frame // 2, "Twr44")
    desk.oval(47, 40, 8, 7, "3")
    desk.ball(48, 40, 6, 5, ORANGE)
    return desk.standing(38)


def console_from_behind(frame: int) -> Canvas:
    desk = Canvas(2, 2)
    desk.box(3, 33, 57, 16, 11, ENAMEL)
    desk.rows(3, 51, 57, "qp")
    _keys(desk, 6, 35, 3, 1, frame // 2, "Twr4")
    _keys(desk, 47, 35, 3, 1, 4, "678")
    for x, y, width in ((4, 39, 16), (43, 39, 16), (20, 35, 23)):
        desk.box(x, y, width, 3, 47 - y, IRON)
        desk.rect(x + 1, y - 1, width - 2, 1, "wwvw"[frame])
        desk.slats(x + 4, y + 5, width - 8, 2, "14")
        desk.columns(x + width // 2, 49, 10, "31")
    return desk.standing(36)


def console_from_the_side(frame: int) -> Canvas:
    desk = Canvas(1, 3)
    desk.box(3, 30, 24, 51, 11, ENAMEL)
    desk.rows(3, 83, 24, "qp")
    desk.slats(9, 87, 12, 2, "BE")
    for y, long, shows in ((25, 14, "bars"), (40, 20, "wave"), (61, 14, "text")):
        desk.box(3, y, 13, long, 3, IRON)
        screen(desk, 7, y + 2, 8, long - 3, shows, frame)
    desk.rect(16, 31, 1, 47, "-")
    _keys(desk, 18, 45, 2, 6, 1, "6778")
    _keys(desk, 18, 33, 2, 3, frame // 2, "Twr44")
    desk.ball(19, 70, 6, 5, ORANGE)
    return desk.standing(34)


def reactor(frame: int) -> Canvas:
    core = Canvas(3, 4)
    core.drum(3, 50, 88, 64, 10, IRON)
    core.oval(6, 52, 82, 59, hazard)
    core.oval(11, 56, 72, 51, "2")
    core.drum(13, 53, 68, 46, 6, METAL)
    core.ring(18, 57, 58, 38, 2, "4")
    core.ring(20, 59, 54, 35, 1, "vwxw"[frame])
    for x in (14, 72):
        core.drum(x, 28, 8, 4, 48, ORANGE)
        for y in (38, 58, 74):
            core.band(x - 1, y, 10, 3, 2, METAL)
        core.rows(22 if x < 40 else 64, 32, 8, "7532")
    core.drum(24, 60, 46, 22, 8, IRON)
    core.band(28, 28, 38, 42, 9, "uvvww")
    for y in range(34, 79):
        swell = (0, 1, 2, 3, 3, 2, 1, 0)[(y // 2 + 2 * frame) % 8]
        core.rect(40 - swell, y, 14 + 2 * swell, 1, "w")
        core.rect(44 - swell, y, 6 + 2 * swell, 1, "x")
    for y in (43, 57):
        core.band(26, y, 42, 3, 9, METAL)
    for x, y, tones in ((27, 28, "753"), (35, 34, "864"), (57, 34, "542"), (64, 28, "432")):
        core.columns(x, y, 43, tones)
    core.drum(22, 8, 50, 22, 11, ENAMEL)
    core.band(22, 24, 50, 3, 11, ORANGE)
    core.drum(33, 6, 28, 13, 5, METAL)
    core.oval(39, 9, 16, 7, "2")
    core.oval(42, 11, 10, 4, "vwxw"[frame])
    core.box(35, 94, 24, 4, 14, ENAMEL)
    screen(core, 38, 100, 18, 9, "bars", frame)
    return core.standing(70)


def _glint(canvas: Canvas, x: int, y: int, height: int) -> None:
    canvas.rect(x, y, 1, height, "x")
    canvas.rect(x, y + height + 2, 1, 2, "x")


def cryo_pod(art: Folder, frame: int) -> Canvas:
    pod = Canvas(1, 2)
    pod.box(3, 44, 25, 8, 8, IRON)
    pod.band(4, 17, 23, 33, 4, ENAMEL)
    pod.ball(4, 8, 23, 18, ENAMEL)
    pod.band(4, 18, 23, 8, 0, ENAMEL)
    pod.band(4, 46, 23, 2, 4, ORANGE)
    for inset, letter in ((0, "2"), (1, "v")):
        pod.oval(7 + inset, 15 + inset, 17 - 2 * inset, 12, letter)
        pod.rect(7 + inset, 21, 17 - 2 * inset, 25 - inset, letter)
    pod.stamp(art["sleeper"][0], 11, 21)
    pod.rows(8, 41, 15, "wwxw")
    pod.dot(21, 38 - 5 * frame, "x")
    _glint(pod, 9, 21, 8)
    pod.rect(13, 11, 5, 2, "kkkh"[frame])
    pod.slats(7, 55, 17, 2, "14")
    return pod.standing(44)


def vat(art: Folder, frame: int) -> Canvas:
    tank = Canvas(1, 2)
    tank.drum(3, 43, 25, 12, 6, METAL)
    tank.band(5, 20, 21, 28, 4, "hijkk")
    tank.stamp(art["specimen"][0], 11, 30 + (0, 1, 1, 0)[frame])
    for x, start in ((9, 0), (22, 9), (17, 14)):
        tank.dot(x, 47 - (start + 5 * frame) % 20, "l")
    _glint(tank, 7, 28, 10)
    tank.drum(3, 12, 25, 11, 5, METAL)
    tank.drum(11, 11, 9, 5, 3, IRON)
    tank.rect(13, 56, 5, 2, "k")
    return tank.standing(46)


def server(frame: int) -> Canvas:
    rack = Canvas(1, 2)
    rack.box(3, 14, 25, 11, 35, IRON)
    rack.slats(7, 17, 17, 3, "25")
    for unit, y in enumerate(range(27, 56, 6)):
        rack.plate(5, y, 21, 5, "521")
        rack.rect(16, y + 2, 8, 1, "4")
        for lamp in range(3):
            dice = Dice(31 * unit + 5 * lamp + frame * (lamp % 2 + unit % 2))
            rack.rect(7 + 3 * lamp, y + 2, 2, 1, dice.pick("wwkrtt"))
    return rack.standing(36)


def holo_table(frame: int) -> Canvas:
    table = Canvas(2, 3)
    table.drum(12, 60, 39, 24, 8, IRON)
    table.drum(3, 44, 57, 36, 6, ENAMEL)
    table.band(3, 64, 57, 2, 18, ORANGE)
    table.oval(8, 47, 47, 29, "2")
    table.oval(10, 49, 43, 26, "t")
    table.ring(14, 52, 35, 20, 1, "u")
    table.ring(22, 56, 19, 12, 1, "v")
    table.oval(28, 60, 7, 4, "x")
    table.standing(62)
    for y in range(42, 61):
        half = 3 + (61 - y) * 10 // 19
        table.rect(31 - half, y, 2 * half + 1, 1, "*" if y % 2 else ".")
    table.ball(18, 19, 27, 27, CYAN)
    for row, (x, long) in enumerate(((3, 7), (1, 10), (4, 9), (9, 5), (17, 6), (15, 9), (18, 5))):
        for along in range(long):
            at = 18 + (x + along + 7 * frame) % 28, 24 + 2 * row + row // 4
            if table.is_solid(*at):
                table.rect(*at, 1, 2, "+")
    orbit = Canvas(2, 3)
    orbit.ring(8, 28, 47, 12, 1, "x")
    table.fill(8, 28, 47, 12, lambda x, y: "." if y < 34 and table.is_solid(x, y) else orbit.at(x, y))
    return table


def terminal(frame: int) -> Canvas:
    post = Canvas()
    post.box(8, 24, 15, 3, 3, IRON)
    post.fill(12, 18, 7, 8, lambda x, _: rounded(METAL, (x - 11.5) / 7))
    post.box(5, 2, 21, 3, 14, ENAMEL)
    post.rect(7, 6, 17, 11, "2")
    screen(post, 8, 7, 15, 9, "text", frame)
    post.box(4, 18, 23, 4, 2, METAL)
    for x in range(6, 24, 3):
        post.rect(x, 19, 2, 2, "T" if x > 20 else "2")
    return post.standing(24)


def wall_lamp(facing: str) -> Canvas:
    lamp = Canvas()
    if facing == "s":
        # Its housing covers any fitting that a dressing rule puts on the same wall.
        lamp.plate(4, 9, 24, 19, "874")
        lamp.rows(6, 18, 20, "FE8")
        lamp.slats(9, 22, 14, 2, "48")
        lamp.plate(7, 11, 18, 7, "212")
        lamp.rows(8, 12, 16, "sFFFsr")
        lamp.standing()
    elif facing == "n":
        lamp.plate(7, 1, 18, 5, "864")
        lamp.rows(9, 1, 14, "Fs")
        lamp.outlined()
    else:
        lamp.plate(25, 7, 6, 18, CHROME[3:0:-1])
        lamp.columns(28, 9, 14, "sFF")
        lamp.outlined()
    return lamp
