"""One whole level of each of some flows."""

from collections.abc import Iterator

from .tables import rounded, table, verdict
from .workbench import Workbench

COLUMNS = {"samples": "Edgar's rooms", "door-to-door": "The same, `hallway=0`", "starter": "The starter's rooms"}
BUDGETS_MS = {"rooms-9": 1, "rooms-17": 5, "rooms-41": 10, "rooms-200": 200}


def report(bench: Workbench) -> Iterator[str]:
    results = bench.benchmarks("benchmarks", "flow/")
    rows = []
    for flow in sorted({name.split("/")[1] for name in results}, key=lambda name: (int(name.split("-")[1]), name)):
        runs = [results.get(f"flow/{flow}/{column}") for column in COLUMNS]
        cells = [f"{rounded(run['median_ms'])}; {rounded(run['p99_ms'])}" if run else "" for run in runs]
        budget, judged = BUDGETS_MS.get(flow), runs[0]
        if budget and judged:
            cells += [str(budget), verdict(judged["median_ms"] <= budget and judged["p99_ms"] <= 10 * budget)]
        else:
            cells += ["", ""]
        rows.append([f"`{flow}`", *cells])
    yield table("Flows, in milliseconds", ["Flow", *COLUMNS.values(), "Budget", "Result"], rows)
