"""Usage: find_control.py ROLE NAME [SECONDS]

Waits until Mattock shows a control, and prints its x, y, width and height on the screen. It asks as a screen reader
does, so a change of layout does not matter. ROLE and NAME are patterns for the control's accessible role and name.
"""

from __future__ import annotations

import re
import sys
import time
from collections.abc import Iterable, Iterator

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib

# A table has thousands of cells.
MOST_CHILDREN = 100


def children_of(parent: Atspi.Accessible) -> Iterator[Atspi.Accessible]:
    children = map(parent.get_child_at_index, range(min(parent.get_child_count(), MOST_CHILDREN)))
    return filter(None, children)


def shown_among(controls: Iterable[Atspi.Accessible]) -> Iterator[Atspi.Accessible]:
    for control in controls:
        if control.get_state_set().contains(Atspi.StateType.SHOWING):
            yield control
            yield from shown_among(children_of(control))


def windows() -> list[Atspi.Accessible]:
    """Dialogs first, since they lie in front."""
    found = (window for program in children_of(Atspi.get_desktop(0)) for window in children_of(program))
    return sorted(found, key=lambda window: bool(window.get_role() != Atspi.Role.DIALOG))


def find(role: str, name: str) -> Atspi.Rect | None:
    try:
        for control in shown_among(windows()):
            if re.fullmatch(name, control.get_name()) and re.fullmatch(role, control.get_role_name()):
                return control.get_extents(Atspi.CoordType.SCREEN)
    except GLib.Error:
        pass  # A control went away while it was being read.
    return None


def main(role: str, name: str, seconds: str = "60") -> None:
    deadline = time.monotonic() + float(seconds)
    while not (area := find(role, name)):
        if time.monotonic() > deadline:
            sys.exit(f"The window shows no {role} called '{name}'.")
        time.sleep(1)
    print(area.x, area.y, area.width, area.height)


if __name__ == "__main__":
    main(*sys.argv[1:])
