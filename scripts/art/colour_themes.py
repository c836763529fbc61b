"""The stone and cave themes: which drawings make each tile."""

from collections.abc import Callable
from functools import partial

from .blob import ROUGH, STRAIGHT, SURROUNDED, TUFTED, WINDING, Outline, blob
from .fixtures import bars_layer, door_layer
from .sources import Folder
from .sprite import BLACK, EMPTY, Sprite, cycle, paint
from .terrain import SWAY, animated, grove, hollow, patch, rippled
from .theme import Layer, Tiles, plain
from .walls import MASS, WALLS, built_body, built_top, contact_shadow, rough_body, rough_top, wall_tiles

LAND = ["grass", "desert", "mountain", "forest"]
WATER_BANK = Sprite(("f", "r", "r"))
# The bands along a shore, as the water laps out and back.
FOAM = ("utt", "ut", "tut")
# The last texture of a kind is the one that catches the eye, so it comes up least.
MOSTLY_CALM = (0, 1, 2, 3) * 4 + (4,)


def stone_tiles(stone: Folder, land: Folder) -> Tiles:
    flags, wear = stone["flags"], stone["wear"]
    styles = [
        _worn(flags, wear),
        _worn(stone["small-tiles"], wear),
        _worn(stone["planks"], [mark.recoloured("FGI", "ggi") for mark in wear]),
        _overgrown(flags, stone["moss"]),
        _worn(stone["chequer"], wear),
        _worn(stone["herringbone"], wear),
        stone["threshold"],
    ]
    floor = Layer("floor", styles)
    shadow = blob(partial(contact_shadow, "%==--", "=--", "=-"), borders=WALLS)
    body, top = partial(built_body, stone, "2"), partial(built_top, stone, "2")
    return {
        "void": [],
        **wall_tiles(floor, body, top, stone["crack-face"] + stone["crack-top"], face_height=2),
        "floor": [floor, shadow],
        "door": [floor, shadow, door_layer(stone)],
        "water": [floor, *_water(land, ["water", *MASS]), shadow],
        "rubble": [floor, plain(stone["rubble"]), shadow],
        "pit": [floor, _pit(stone["pit-face"][0], STRAIGHT, radius=0), shadow],
        "bars": [floor, bars_layer(stone), shadow],
        **_land_tiles(land, floor, shadow),
    }


def cave_tiles(cave: Folder, stone: Folder, land: Folder) -> Tiles:
    def earthy(sprites: list[Sprite]) -> list[Sprite]:
        return [sprite.recoloured("234567FGHI", "afgijlghhi") for sprite in sprites]

    earth, wear = cave["earth"], cave["wear"]
    styles = [
        _worn(earth, wear),
        _worn(cave["cobbles"], wear),
        _worn(stone["planks"], wear),
        _overgrown(earth, cave["lichen"]),
        _worn(cave["gravel"], wear),
        _worn(cave["dried-mud"], wear),
        earthy(stone["threshold"]),
    ]
    floor = Layer("floor", styles)
    shadow = blob(partial(contact_shadow, "--", "", ""), borders=WALLS)
    rubble = [heap.recoloured("34567", "afhjl") for heap in stone["rubble"]]
    rock, cracks = earthy(stone["rock"]), earthy(stone["crack-face"] + stone["crack-top"])
    body, top = partial(rough_body, cave, rock), partial(rough_top, cave, rock)
    return {
        "void": [],
        **wall_tiles(floor, body, top, cracks, face_height=3),
        "floor": [floor, shadow],
        "door": [floor, shadow, door_layer(cave)],
        "water": [floor, *_water(land, ["water"]), shadow],
        "rubble": [floor, plain(rubble), shadow],
        "pit": [floor, _pit(cave["pit-face"][0], ROUGH, radius=6), shadow],
        "bars": [floor, bars_layer(stone), shadow],
        **_land_tiles(land, floor, shadow),
    }


def _worn(patterns: list[Sprite], marks: list[Sprite]) -> list[Sprite]:
    calm = [cycle(patterns, index).tiled() for index in range(15)]
    return calm + [calm[index].with_overlay(mark) for index, mark in enumerate(marks)]


def _overgrown(patterns: list[Sprite], growth: list[Sprite]) -> list[Sprite]:
    grown = [cycle(patterns, index).with_overlay(cycle(growth, index)) for index in range(8)]
    return grown + patterns[:2]


def _textured(
    textures: list[Sprite], cut: Callable[[int, int, Sprite], Sprite], **neighbours: list[str]
) -> Layer:
    """A blob with three outlines for each edge, and every texture in the middle."""
    layer = blob(lambda mask, variant: cut(mask, variant, textures[variant]), 3, **neighbours)
    layer.cases[-1] = [cut(SURROUNDED, 0, textures[index]) for index in MOSTLY_CALM]
    return layer


def _land_tiles(land: Folder, floor: Layer, shadow: Layer) -> Tiles:
    def turf(mask: int, variant: int, texture: Sprite) -> Sprite:
        return patch(Outline(mask, TUFTED, variant, radius=9), texture, fringe="-")

    def sand(mask: int, variant: int, texture: Sprite) -> Sprite:
        return patch(Outline(mask, WINDING, variant, radius=11), texture, "jj", fringe="p")

    def crowd(name: str, soil: str, edge: str) -> Layer:
        def draw(mask: int, variant: int) -> Sprite:
            outline = Outline(mask, WINDING, variant, radius=9)
            ground = patch(outline, paint(lambda x, y: soil), edge)
            return grove(ground, land[name], mask, variant)

        return blob(draw, len(land[name]), joins=[name])

    grass = _textured(land["grass"], turf, joins=[*LAND, "water"])
    return {
        "grass": [floor, grass, shadow],
        "desert": [floor, grass, _textured(land["desert"], sand, joins=["desert"])],
        "mountain": [floor, grass, crowd("mountain", "f", ".-ggg")],
        "forest": [floor, grass, crowd("forest", "m", ".-nnn")],
    }


def _water(land: Folder, joins: list[str]) -> list[Layer]:
    def shore(mask: int, _variant: int) -> Sprite:
        """Grass on the sides that meet land. On the others the dungeon's floor shows."""
        outline = Outline(mask)
        return land["grass"][3].where(lambda x, y: outline.depth(x, y) < 8)

    def pool(frame: int) -> Layer:
        def cut(mask: int, variant: int, texture: Sprite) -> Sprite:
            outline = Outline(mask, ROUGH, variant, radius=11)
            surface = patch(outline, rippled(texture, frame), FOAM[SWAY[frame]], fringe="=")
            return hollow(outline, surface, WATER_BANK)

        return _textured(land["water"], cut, joins=joins)

    return [blob(shore, borders=LAND), animated(pool)]


def _pit(far_side: Sprite, profiles: tuple[str, ...], radius: int) -> Layer:
    def draw(mask: int, variant: int) -> Sprite:
        outline = Outline(mask, profiles, variant, radius)
        lip = patch(outline, EMPTY, far_side.at(0, 0))
        return hollow(outline, patch(outline, BLACK), far_side).with_overlay(lip)

    return blob(draw, len(profiles), joins=["pit"])
