"""Mattock and other tools on the same work."""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from statistics import mean

from .commands import sweep
from .tables import Row, duration, memory, table, times, verdict
from .workbench import MATTOCK, ROT_JS, Command, Workbench

GRID_WORK = [
    ("sight/{}/128x128", "Sight, radius 10, 128×128 cave", "libtcod's symmetric shadowcasting", 5),
    ("sight/{}/1280x960", "The same at 1280×960", "libtcod's symmetric shadowcasting", 1),
    ("distances/{}/128x128", "Distance map, 128×128", "libtcod's Dijkstra", 5),
    ("distances/{}/1280x960", "The same at 1280×960", "libtcod's Dijkstra", 5),
    ("paths/{}", "Shortest paths on the Moving AI samples", "libtcod's A*", 5),
]


def size(width: int, height: int) -> list[str]:
    return ["--set", f"width={width}", "--set", f"height={height}"]


def race(work: str, peer: str, ours: float, theirs: float, goal: float | None) -> Row:
    judged = [f"{goal:g}×", verdict(theirs / ours >= goal)] if goal else ["", ""]
    return [work, peer, duration(ours), duration(theirs), times(theirs / ours), *judged]


def against_libtcod(bench: Workbench) -> Iterator[Row]:
    results = bench.benchmarks("benchmarks", "sight/|distances/|paths/", repetitions=3)
    for name, work, peer, goal in GRID_WORK:
        ours, theirs = (results.get(name.format(side)) for side in ("mattock", "libtcod"))
        if ours and theirs:
            yield race(work, peer, ours["ms"], theirs["ms"], goal)
        else:
            yield [work, peer, "", "", "", f"{goal}×", "not measured"]


def against_rot_js(bench: Workbench) -> Iterator[Row]:
    def rot_js(*arguments: str) -> dict[str, float]:
        script = Path(__file__).with_name("rot_js.cjs")
        figures: dict[str, float] = json.loads(bench.output_of("node", script, ROT_JS, *arguments))
        return figures

    def digger(run: dict[str, float], how: str) -> str:
        return f"rot-js Digger{how}, digging {run['floor']:.0%}"

    ours = bench.benchmarks("benchmarks", "measured/(accretion|caves)", repetitions=5)
    rows = bench.output_of(MATTOCK, "sweep", "--preset", "accretion", *size(128, 128), "--seeds", "1..20")
    floor = mean(json.loads(row)["floor_cells"] for row in rows.splitlines()) / 128**2

    accretion = ours["measured/accretion"]["ms"]
    alike, usual = rot_js("digger", str(floor)), rot_js("digger")
    work = f"A whole `accretion` level, 128×128, {floor:.0%} floor, populated and measured"
    yield race(work, digger(alike, " asked for as much"), accretion, alike["ms"], 20)
    yield race("The same level", digger(usual, " with its defaults"), accretion, usual["ms"], None)
    work = "A whole `caves` level, 128×128, populated and measured"
    yield race(work, "rot-js Cellular with connect", ours["measured/caves"]["ms"], rot_js("cellular")["ms"], 50)


def against_tiled(bench: Workbench) -> Iterator[Row]:
    cave: Command = [MATTOCK, "generate", "--generator", "caves", "--seed", "1"]
    bench.output_of(*cave, *size(1280, 960), "-o", "huge.tmx")
    bench.output_of(*cave, *size(128, 128), "-o", "usual.tmx")

    peer = "`tiled --export-map`"
    ours, theirs = bench.costs_of(
        [MATTOCK, "convert", "huge.tmx", "-o", "ours.tmx"],
        ["tiled", "--export-map", "tmx", "huge.tmx", "theirs.tmx"],
        rounds=5,
    )
    yield race("Load and save a 1280×960 TMX, whole process", peer, ours.ms, theirs.ms, 2)
    peaks = [memory(ours.peak_mb), memory(theirs.peak_mb), times(theirs.peak_mb / ours.peak_mb)]
    yield ["Its peak memory", peer, *peaks, "less", verdict(ours.peak_mb < theirs.peak_mb)]

    ours, theirs = bench.costs_of(
        [MATTOCK, "convert", "usual.tmx", "-o", "ours.png"], ["tmxrasterizer", "usual.tmx", "theirs.png"], rounds=7
    )
    peer = "`tmxrasterizer`"
    yield race("A 128×128 TMX to PNG, whole process", peer, ours.ms, theirs.ms, 2)
    peaks = [memory(ours.peak_mb), memory(theirs.peak_mb), times(theirs.peak_mb / ours.peak_mb)]
    yield ["Its peak memory", peer, *peaks, "", ""]


def against_qpainter(bench: Workbench) -> Iterator[Row]:
    results = bench.benchmarks("window_benchmarks", "lit/(mattock|qpainter)")
    ours, theirs = (results[f"lit/{side}"]["median_ms"] for side in ("mattock", "qpainter"))
    yield race("A lit 1920×1080 frame, 50 lights", "Tile-by-tile QPainter with Multiply", ours, theirs, 2)


def against_one_core(bench: Workbench) -> Iterator[Row]:
    work = "Sweep of 10,000 `chunks` levels on 2 cores"
    if (os.cpu_count() or 1) < 2:
        yield [work, "1 core", "", "", "", "1.8×", "not measured"]
        return
    two, one = bench.costs_of([*sweep(10_000), "--jobs", "2"], [*sweep(10_000), "--jobs", "1"], rounds=3)
    yield race(work, "1 core", two.ms, one.ms, 1.8)


def report(bench: Workbench) -> Iterator[str]:
    contests = (against_libtcod, against_rot_js, against_tiled, against_qpainter, against_one_core)
    rows = [row for contest in contests for row in contest(bench)]
    yield table("Against peers", ["Work", "Against", "Mattock", "Peer", "Ratio", "Goal", "Result"], rows)
