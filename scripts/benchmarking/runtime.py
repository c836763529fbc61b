"""The runtime library: opening a kit, and its levels against a sweep's."""

from collections.abc import Iterator

from .tables import duration, table, verdict
from .workbench import Workbench

OPENING_BUDGET_MS = 20
COLUMNS = {"level": "Library", "sweep": "Goal", "sprites": "With sprites", "json": "As JSON"}


def report(bench: Workbench) -> Iterator[str]:
    ms = {name: run["ms"] for name, run in bench.benchmarks("benchmarks", "runtime/", repetitions=3).items()}
    opening = ms.pop("runtime/open")
    holds = opening < OPENING_BUDGET_MS
    rows = [["Opening the starter's kit", duration(opening), f"{OPENING_BUDGET_MS} ms", "", "", verdict(holds)]]
    for preset in dict.fromkeys(name.split("/")[1] for name in ms):
        own = {way: ms[f"runtime/{preset}/{way}"] for way in COLUMNS}
        rows.append([f"A level of `{preset}`", *map(duration, own.values()), verdict(own["level"] <= own["sweep"])])
    yield table("The runtime library", ["Work", *COLUMNS.values(), "Result"], rows)
