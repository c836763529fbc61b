"""Plans a walk from the command line's files alone, so that it owes nothing to the games or to the library."""

import heapq
import json
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Cell = tuple[int, int]
STEPS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
# So that a walk goes straight through a wide door, and never along it.
DOOR_COST = 3


class Failure(Exception):
    """Its message is all that the user needs."""


@dataclass(frozen=True)
class Order:
    """Which levels the games are asked for."""

    program: Path
    project: Path | None
    preset: str
    seed: str

    def run(self, *arguments: str | Path) -> bytes:
        project: list[str | Path] = ["--project", self.project] if self.project else []
        done = subprocess.run([self.program, *arguments, *project], capture_output=True)
        if done.returncode != 0:
            raise Failure(done.stderr.decode(errors="replace").strip())
        return done.stdout

    def generate(self, depth: int, form: str) -> Any:
        level = [f"--preset={self.preset}", f"--seed={self.seed}-{depth}", f"--depth={depth}"]
        return json.loads(self.run("generate", *level, f"--format={form}"))


@dataclass(frozen=True)
class Level:
    start: Cell
    exit: Cell
    walkable: set[Cell]
    doors: set[Cell]
    walls: set[Cell]


@dataclass(frozen=True)
class Move:
    """Keys to press, and where the player must then be."""

    keys: list[str]
    depth: int
    cell: Cell
    purpose: str
    screenshot: str = ""


def level_at(order: Order, depth: int) -> Level:
    level = order.generate(depth, "json")
    if not level.get("start") or not level.get("exit"):
        raise Failure(f"the level at depth {depth} has no start or no exit; choose another preset")
    tiles = {(x, y): level["legend"][glyph] for y, row in enumerate(level["rows"]) for x, glyph in enumerate(row)}
    solid = {
        (x, y)
        for left, top, width, height in order.generate(depth, "art")["obstacles"]
        for x in range(left, left + width)
        for y in range(top, top + height)
    }
    return Level(
        start=(level["start"][0], level["start"][1]),
        exit=(level["exit"][0], level["exit"][1]),
        walkable={cell for cell, tile in tiles.items() if tile["walkable"]} - solid,
        doors={cell for cell, tile in tiles.items() if tile["tile"] == "door"},
        walls={cell for cell, tile in tiles.items() if tile["tile"] == "wall"},
    )


def neighbours(cell: Cell) -> dict[Cell, str]:
    """Each with the key that leads there."""
    return {(cell[0] + dx, cell[1] + dy): key for key, (dx, dy) in STEPS.items()}


def way_down(level: Level) -> list[Cell]:
    """The cells from the start to the exit, both included."""
    ways = [(0, [level.start])]
    reached = {level.start}
    while ways:
        cost, way = heapq.heappop(ways)
        if way[-1] == level.exit:
            return way
        for cell in (neighbours(way[-1]).keys() & level.walkable) - reached:
            reached.add(cell)
            heapq.heappush(ways, (cost + (DOOR_COST if cell in level.doors else 1), [*way, cell]))
    raise Failure("no walk leads to the exit without linked stairs, which the games do not take; choose another seed")


def plan_walk(order: Order) -> list[Move]:
    """Through the first level, and onto the second.

    That a key did nothing cannot be waited for. So each key that must leave the player standing is followed by a
    step back, which ends on the cell before only if they did stand.
    """
    level = level_at(order, 1)
    way = way_down(level)
    moves = [Move([], 1, level.start, "starting", "1-start")]
    doors = [cell for cell in way[2:] if cell in level.doors]
    if not doors or not any(neighbours(cell).keys() & level.walls for cell in way[1:-1]):
        raise Failure("the way to the exit passes no wall or no door; choose another preset or seed")
    has_met_wall = False
    for before, here, ahead in zip([None, *way], way, way[1:]):
        keys = neighbours(here)
        if before is None and ahead in level.doors:
            moves.append(Move([keys[ahead]], 1, here, "opening a door"))
        elif before is not None:
            stops = []
            if not has_met_wall and (beside := keys.keys() & level.walls):
                stops.append((keys[min(beside)], "being stopped by a wall, and stepping back"))
                has_met_wall = True
            if ahead in level.doors:
                stops.append((keys[ahead], "being held by a shut door, and stepping back"))
            for key, purpose in stops:
                moves.append(Move([key, keys[before]], 1, before, purpose))
                moves.append(Move([neighbours(before)[here]], 1, here, "walking"))
        if ahead == level.exit:
            moves.append(Move([], 1, here, "walking", "3-stairs"))
            moves.append(Move([keys[ahead]], 2, level_at(order, 2).start, "taking the stairs", "4-below"))
        elif ahead in level.doors:
            moves.append(Move([], 1, here, "walking", "2-door" if ahead == doors[len(doors) // 2] else ""))
            moves.append(Move([keys[ahead]], 1, ahead, "going through the opened door"))
        else:
            moves.append(Move([keys[ahead]], 1, ahead, "walking"))
    return moves
