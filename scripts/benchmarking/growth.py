"""What ten times as much costs, in time and in memory."""

from collections.abc import Iterator
from dataclasses import asdict

from .commands import sweep
from .tables import Row, duration, memory, table, times, verdict
from .workbench import Counters, Workbench

# "About ten times" leaves room for sorting, and for data that no longer fits the processor's cache.
MOST_GROWTH = 13
# Below this, resident memory follows the allocator and not the work.
LEAST_MB = 2


def title_of(name: str) -> str:
    what, _, how = name.partition("_")
    return f"Cells of `{how}`" if what == "cells" else name.replace("_", " ").capitalize()


def row_of(name: str, small: Counters, large: Counters) -> Row:
    before, after = (result.get("median_ms", result["ms"]) for result in (small, large))
    cells = [title_of(name), f"{duration(before)} → {duration(after)}", times(after / before)]
    holds = after / before <= MOST_GROWTH
    if "peak_mb" not in small:
        return [*cells, "", "", verdict(holds)]
    if large["peak_mb"] < LEAST_MB:
        return [*cells, f"under {LEAST_MB} MB", "", verdict(holds)]
    ratio = large["peak_mb"] / max(small["peak_mb"], LEAST_MB)
    first = memory(small["peak_mb"]) if small["peak_mb"] >= LEAST_MB else f"under {LEAST_MB} MB"
    shown = times(ratio) if small["peak_mb"] >= LEAST_MB else ""
    return [*cells, f"{first} → {memory(large['peak_mb'])}", shown, verdict(holds and ratio <= MOST_GROWTH)]


def report(bench: Workbench) -> Iterator[str]:
    results = bench.benchmarks("benchmarks", "growth/", repetitions=3)
    results |= bench.benchmarks("window_benchmarks", "growth/")
    few, many = bench.costs_of(sweep(1000), sweep(10_000), rounds=1)
    results |= {"growth/seeds_swept/1": asdict(few), "growth/seeds_swept/10": asdict(many)}
    names = dict.fromkeys(name.split("/")[1] for name in results)
    rows = [row_of(name, results[f"growth/{name}/1"], results[f"growth/{name}/10"]) for name in names]
    heads = ["Ten times the", "Time", "Growth", "Peak memory", "Growth", f"Within {MOST_GROWTH}×"]
    yield table("Growth", heads, rows)
