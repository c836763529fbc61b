"""One whole level of each generator."""

from collections.abc import Iterator

from .tables import rounded, table, verdict
from .workbench import Workbench

COLUMNS = {
    "defaults/128x128": "128×128, defaults",
    "preset/128x128": "128×128, starter preset",
    "defaults/1280x960": "1280×960, defaults",
    "preset/1280x960": "1280×960, starter preset",
}
BUDGET_MS = 150
# The last holds the cost of a cell to that of the one before.
LEARN_BUDGETS_MS = {"48x48": 10, "128x128": 100, "512x512": 1600}


def report(bench: Workbench) -> Iterator[str]:
    results = bench.benchmarks("benchmarks", "generate/", repetitions=3)
    rows = []
    for generator in dict.fromkeys(name.split("/")[1] for name in results):
        costs = [results[f"generate/{generator}/{column}"]["ms"] for column in COLUMNS]
        rows.append([f"`{generator}`", *map(rounded, costs), verdict(max(costs) <= BUDGET_MS)])
    yield table("Generators, in milliseconds", ["Generator", *COLUMNS.values(), f"Within {BUDGET_MS} ms"], rows)

    results = bench.benchmarks("benchmarks", "learnt/", repetitions=3)
    rows = []
    for example in dict.fromkeys(name.split("/")[1] for name in results):
        taken = {size: results[f"learnt/{example}/{size}"]["ms"] for size in LEARN_BUDGETS_MS}
        holds = all(taken[size] <= budget for size, budget in LEARN_BUDGETS_MS.items())
        rows.append([f"`{example}`", *map(rounded, taken.values()), verdict(holds)])
    sizes = [size.replace("x", "×") for size in LEARN_BUDGETS_MS]
    yield table("`learn`, connected and finished, in milliseconds", ["Example", *sizes, "Within budget"], rows)

    results = bench.benchmarks("benchmarks", "listed/", repetitions=3)
    rows = []
    for preset in dict.fromkeys(name.split("/")[1] for name in results):
        named = results.get(f"listed/{preset}/named")
        as_list = rounded(results[f"listed/{preset}/list"]["ms"])
        rows.append([f"`{preset}`", rounded(named["ms"]) if named else "", as_list])
    yield table("Lists of passes, in milliseconds", ["Starter preset", "As it is named", "As a list"], rows)
