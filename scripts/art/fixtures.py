"""Doors and bars."""

from functools import partial

from .blob import E, N, S, W, blob
from .sources import Folder
from .sprite import EMPTY, HALF, Sprite
from .theme import Layer
from .walls import WALLS


def door_layer(art: Folder) -> Layer:
    return Layer("door", [[frame] for frame in art["door"]])


def bars_layer(art: Folder) -> Layer:
    across, along = (EMPTY.with_overlay(art[name][0]) for name in ("bars-across", "bars-along"))
    return blob(partial(_bars, across, along), joins=["bars", "door", *WALLS])


def _bars(across: Sprite, along: Sprite, mask: int, _variant: int) -> Sprite:
    """Bars run straight through a cell if they can, and otherwise reach each joined side."""
    if mask & E and mask & W or not mask & (N | S):
        return across
    if mask & N and mask & S or not mask & (E | W):
        return along
    upright = along.where(lambda x, y: bool(mask & (N if y < HALF else S)))
    level = across.where(lambda x, y: x <= HALF + 2 if mask & W else x >= HALF - 3)
    back, front = (upright, level) if mask & N else (level, upright)
    return EMPTY.with_overlay(back).with_overlay(front)
