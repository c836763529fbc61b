"""The long commands, each run once as a whole process."""

from collections.abc import Iterator

from .tables import duration, memory, table, verdict
from .workbench import MATTOCK, Command, Workbench


def sweep(seeds: int) -> Command:
    return [MATTOCK, "sweep", "--preset", "chunks", "--seeds", f"1..{seeds}", "--format", "summary"]


BUDGETS: list[tuple[Command, int, int]] = [
    ([MATTOCK, "export", "--campaign", "thousand-dungeons", "-o", "k.levelpack"], 10, 200),
    (sweep(100_000), 30, 300),
]


def report(bench: Workbench) -> Iterator[str]:
    rows = []
    for command, seconds, megabytes in BUDGETS:
        cost = bench.cost_of(command)
        holds = cost.ms <= seconds * 1000 and cost.peak_mb <= megabytes
        typed = " ".join(["mattock", *map(str, command[1:])])
        rows.append(
            [f"`{typed}`", duration(cost.ms), memory(cost.peak_mb), f"{seconds} s, {megabytes} MB", verdict(holds)]
        )
    lab = bench.benchmarks("window_benchmarks", "lab")["lab"]
    what = f"The same sweep in the Lab, where 99% of clicks would wait under {duration(lab['p99_ms'])}"
    holds = lab["ms"] <= 30_000 and lab["peak_mb"] <= 300
    rows.append([what, duration(lab["ms"]), memory(lab["peak_mb"]), "30 s, 300 MB", verdict(holds)])
    yield table("Whole commands", ["Command", "Time", "Peak memory", "Budget", "Result"], rows)
