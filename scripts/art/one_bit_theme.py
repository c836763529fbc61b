"""The 1-bit theme: its own tiles, and the shared entities reduced to two colours."""

from functools import partial

from .blob import ROUGH, Outline, blob
from .entities import outlined, posed
from .fixtures import bars_layer, door_layer
from .sources import Drawing, Folder
from .sprite import BLACK, CLEAR, EMPTY, SIDES, Sprite, paint
from .terrain import animated, hollow, patch, rippled
from .theme import Layer, Theme, Tiles, plain
from .walls import built_body, built_top, wall_tiles

DEFAULT_INK = "012abmrx"


def one_bit_theme(art: Folder, cast: Folder) -> Theme:
    entities = {
        name: _two_tone(art.drawings.get(name, drawing)) for name, drawing in cast.drawings.items()
    }
    return Theme("1-bit", _tiles(art), entities)


def _tiles(art: Folder) -> Tiles:
    def on_black(sprites: list[Sprite]) -> list[Sprite]:
        return [BLACK.with_overlay(sprite) for sprite in sprites]

    def pool(frame: int) -> Layer:
        def draw(mask: int, variant: int) -> Sprite:
            return patch(Outline(mask, ROUGH, variant, radius=7), rippled(art["water"][0], frame), "w0")

        return blob(draw, len(ROUGH), joins=["water"])

    def pit(mask: int, _variant: int) -> Sprite:
        outline = Outline(mask)
        return hollow(outline, BLACK, art["pit-face"][0]).with_overlay(patch(outline, EMPTY, "w"))

    motifs = [BLACK.with_overlay(motif, 4, 4) for motif in art["floors"]]
    styles = [[tile] * 9 + [tile.with_overlay(speck) for speck in art["specks"]] for tile in motifs]
    body, top = partial(built_body, art, "w"), partial(built_top, art, "w")
    scenery = ("rubble", "grass", "desert", "mountain", "forest")
    return {
        "void": [],
        **wall_tiles(plain([BLACK]), body, top, art["crack-face"] + art["crack-top"], face_height=1),
        "floor": [Layer("floor", styles)],
        "door": [door_layer(art)],
        "water": [plain([BLACK]), animated(pool)],
        "pit": [blob(pit, joins=["pit"])],
        "bars": [plain([BLACK]), bars_layer(art)],
        **{name: [plain(on_black(art[name]))] for name in scenery},
    }


def _two_tone(drawing: Drawing) -> list[Sprite]:
    """A white silhouette with a black outline. Inside it, the `ink` letters turn black."""
    ink = drawing.options.get("ink", DEFAULT_INK)

    def reduced(frame: Sprite) -> Sprite:
        def pixel(x: int, y: int) -> str:
            if not frame.is_solid(x, y):
                return CLEAR
            inside = all(frame.is_solid(x + dx, y + dy) for dx, dy in SIDES)
            return "0" if frame.at(x, y) in ("0" + ink if inside else "0") else "w"

        return outlined(paint(pixel))

    return [reduced(frame) for frame in posed(drawing)]
