"""The manual's example of a designer's own sheet: hedges as quarter tiles, their face, and gravel."""

from .blob import E, N, NE, NW, S, SE, SW, W, Outline
from .sources import Folder, Palette
from .sprite import EMPTY
from .terrain import patch
from .theme import sheet_png

# A lone sprite and the inner corners, over the four parts of an island.
QUARTERS = ((0, N | E | S | W), (E | SE | S, W | SW | S), (N | NE | E, N | NW | W))


def example_sheet(art: Folder, palette: Palette) -> bytes:
    leaves = art["leaves"][0].tiled()
    sprites = []
    for masks, face, gravel in zip(QUARTERS, [*art["face"], EMPTY], art["gravel"]):
        sprites += [patch(Outline(mask, radius=3), leaves, "mpo") for mask in masks]
        sprites += [face, gravel]
    return sheet_png(sprites, palette, columns=4)
