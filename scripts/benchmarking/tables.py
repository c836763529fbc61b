"""Figures and verdicts as Markdown."""

import math

Row = list[str]


def rounded(number: float) -> str:
    """To two significant digits, but never coarser than whole numbers."""
    decimals = max(0, 1 - math.floor(math.log10(number))) if number > 0 else 0
    return f"{number:,.{decimals}f}"


def duration(ms: float) -> str:
    if ms >= 1000:
        return f"{rounded(ms / 1000)} s"
    return f"{rounded(ms)} ms" if ms >= 0.1 else f"{rounded(ms * 1000)} µs"


def memory(mb: float) -> str:
    return f"{rounded(mb)} MB"


def times(ratio: float) -> str:
    return f"{ratio:.2f}×" if ratio < 3 else f"{rounded(ratio)}×"


def verdict(holds: bool) -> str:
    return "met" if holds else "**missed**"


def table(title: str, heads: Row, rows: list[Row]) -> str:
    def line(cells: Row) -> str:
        return "| " + " | ".join(cells) + " |"

    return "\n".join([f"## {title}", "", line(heads), "|---" * len(heads) + "|", *map(line, rows)])
