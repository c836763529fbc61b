"""The command line of scripts/examples."""

import argparse
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

from .desktop import Player, desktop, running
from .walk import Failure, Move, Order, plan_walk

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
RESULTS = BUILD / "examples" / "screenshots"
# The groups of scripts/packages that each needs.
EXAMPLES = {
    "c": ["example-c"],
    "csharp": ["example-csharp"],
    "godot": ["example-godot"],
    "love": ["example-love"],
    "phaser": ["example-phaser"],
}


def prepare(*command: str | Path) -> None:
    if subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode != 0:
        raise Failure(f"'{' '.join(map(str, command))}' failed")


def build(names: list[str]) -> None:
    prepare("scripts/run", "--version")
    prepare("cmake", "--build", BUILD, "--target", "mattock_shared", "mattock_static")
    if "phaser" in names:
        prepare("scripts/web", "build")


def play(name: str, arguments: list[str | Path], moves: list[Move]) -> None:
    for old in RESULTS.glob(f"{name}-*.png"):
        old.unlink()
    log = RESULTS / f"{name}.log"
    command: list[str | Path] = [ROOT / "examples" / name / "run", *arguments]
    with (
        desktop() as environment,
        log.open("wb") as output,
        running(command, env=environment, stdout=output, stderr=output) as game,
    ):
        player = Player(environment, game)
        try:
            player.find_window()
            for move in moves:
                player.make(move)
                if move.screenshot:
                    player.look(RESULTS / f"{name}-{move.screenshot}.png")
        except Failure as failure:
            player.screenshot(RESULTS / f"{name}-failed.png")
            said = log.read_text(errors="replace").splitlines()[-15:]
            raise Failure("\n    ".join([str(failure), *said])) from None


def play_all(names: list[str], order: Order) -> int:
    """Gives the number that failed."""
    RESULTS.mkdir(parents=True, exist_ok=True)
    moves = plan_walk(order)
    kit = RESULTS.parent / "game.kit"
    order.run("export", "--kit", "-o", kit)
    failed = 0
    for name in names:
        began = time.monotonic()
        try:
            if name == "csharp":
                prepare("tests/csharp/run", order.program, BUILD / "lib")
            # Godot's levels are exported beforehand, from the project itself.
            source = (order.project or "") if name == "godot" else kit
            play(name, [source, order.preset, order.seed], moves)
            keys = sum(len(move.keys) for move in moves)
            print(f"{name}: reached depth 2 with {keys} keys, in {time.monotonic() - began:.0f} s", flush=True)
        except Failure as failure:
            print(f"{name}: FAILED: {failure}", flush=True)
            failed += 1
    print(f"The screenshots are in {RESULTS}\n{len(names) - failed} passed, {failed} failed")
    return failed


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="scripts/examples",
        description="Installs what the examples need, and plays each on a display of its own: into a wall, "
        "through the doors and down the stairs.",
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(EXAMPLES)}; all if left out")
    parser.add_argument("--project", type=Path, metavar="DIR", help="the starter project if left out")
    parser.add_argument("--preset", default="snap", metavar="NAME", help="snap if left out")
    parser.add_argument("--seed", default="7", metavar="S", help="7 if left out")
    parser.add_argument("--no-build", action="store_true", help="use the program and libraries that are built already")
    arguments = parser.parse_args()
    for name in arguments.names:
        if name not in EXAMPLES:
            parser.error(f"there is no example '{name}'; there are {', '.join(EXAMPLES)}")
    return arguments


def main() -> int:
    arguments = parse_arguments()
    names = arguments.names or list(EXAMPLES)
    # As exceptions, these end the games and their displays on the way out.
    for ending in (signal.SIGHUP, signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, lambda number, _: sys.exit(128 + number))
    program = Path(os.environ.get("MATTOCK_PROGRAM", BUILD / "bin" / "mattock")).resolve()
    os.environ.update(MATTOCK_PROGRAM=str(program), MATTOCK_PRESET="default")
    try:
        prepare("scripts/packages", "display", "examples", *(group for name in names for group in EXAMPLES[name]))
        if not arguments.no_build:
            build(names)
        return 1 if play_all(names, Order(program, arguments.project, arguments.preset, arguments.seed)) else 0
    except (Failure, OSError) as failure:
        print(f"scripts/examples: {failure}", file=sys.stderr)
        return 1
