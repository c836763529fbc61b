"""The budgets that a designer feels, measured through the real widgets."""

from collections.abc import Iterator

from .tables import Row, duration, memory, rounded, table, verdict
from .workbench import Counters, Workbench

# A name that ends in a slash stands for the slowest of the zooms that follow it.
BUDGETS = [
    ("stroke/chunk", "Stroke to redrawn canvas, on a chunk", 4),
    ("stroke/life_size", "The same on 1280×960, at 100%", 4),
    ("stroke/whole_level", "The same with the whole level in view", 4),
    ("stroke/among_own_kinds", "The same among 10,000 entities of 200 own kinds, at 100%", 4),
    ("stroke/own_kinds", "The same, painting more of them", 4),
    ("previews/starter", "Stroke to four redrawn previews", 50),
    ("previews/lit", "The same with Light on", 50),
    ("previews/1000_pieces", "The same unlit, with 1,000 pieces", 50),
    ("pan/", "Pan frame on 1280×960", 8),
    ("zoom/", "Zoom frame on 1280×960", 8),
    ("zoom_out/unlit", "Each notch of the first zoom out to the whole level", 8),
    ("lit/mattock", "Lit frame, 50 flickering lights", 12),
    ("lit/one_moving", "The same with one of them on the pointer", 12),
    ("own_art/stroke_chunk", "At 32 pixels with four art layers: a stroke of sprites on a chunk", 4),
    ("own_art/stroke_life_size", "The same on 1280×960, at 100%", 4),
    ("own_art/previews", "The same art: a stroke to four redrawn previews", 50),
    ("own_art/pan_at/32", "The same art: a pan frame on 1280×960, at 100%", 8),
    ("own_art/pan_at/8", "The same at 25%", 8),
    ("own_art/lit", "The same art: a lit frame, 50 flickering lights", 12),
    ("pan_lit/", "Pan frame on 1280×960 with its 8,000 lights on", None),
    ("zoom_out/lit", "Each notch of the first zoom out with those on", None),
]
# Reading the clock and waking up to stop it take a little themselves.
MOST_IDLE_MS = 1


def latency(what: str, result: Counters, budget: float | None) -> Row:
    judged = [f"{budget:g} ms", verdict(result["median_ms"] <= budget)] if budget else ["", ""]
    return [what, duration(result["median_ms"]), duration(result["p99_ms"]), *judged]


def slowest(results: dict[str, Counters], prefix: str, counter: str) -> str:
    return max((name for name in results if name.startswith(prefix)), key=lambda name: results[name][counter])


def rows_of(bench: Workbench) -> Iterator[Row]:
    results = bench.benchmarks("window_benchmarks", "|".join(["start", "idle/", *(name for name, *_ in BUDGETS)]))
    yield latency("Start to first painted level, with 1,000 pieces", results["start"], 500)
    if peak := results["start"].get("peak_mb"):
        yield ["Its peak memory, once previews and checks are done", memory(peak), "", "150 MB", verdict(peak <= 150)]

    for name, what, budget in BUDGETS:
        if name.endswith("/"):
            name = slowest(results, name, "median_ms")
            what += f", at the slowest zoom ({float(name.partition('/')[2]) / 16 * 100:.4g}%)"
        yield latency(what, results[name], budget)

    for name, result in bench.benchmarks("benchmarks", "turn/").items():
        yield latency(f"Turn with 200 awake monsters, {name.partition('/')[2].replace('x', '×')}", result, 2)

    idle = results[slowest(results, "idle/", "cpu_ms")]["cpu_ms"]
    what = "CPU time in an idle second, in the busiest workspace"
    yield [what, f"{rounded(idle)} ms", "", "none", verdict(idle <= MOST_IDLE_MS)]


def report(bench: Workbench) -> Iterator[str]:
    yield table("Budgets in the window", ["What", "Median", "99th percentile", "Budget", "Result"], [*rows_of(bench)])
