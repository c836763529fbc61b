"""The stone and cave themes: which drawings make each tile."""

from collections.abc import Callable
from functools import partial

from .blob import ROUGH, STRAIGHT, SURROUNDED, TUFTED, WINDING, Outline, blob
from .sources import Folder
from .sprite import EMPTY, Sprite, cycle, paint
from .terrain import bars, grove, hollow, patch
from .theme import Layer, Tiles, plain
from .walls import built_wall, contact_shadow, cracked, rough_wall

WALLS = ["wall", "cracked-wall"]
MASS = [*WALLS, "void"]
LAND = ["grass", "desert", "mountain", "forest"]
BLACK = paint(lambda x, y: "0")
WATER_BANK = Sprite(("f", "r", "r"))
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
    wall = partial(built_wall, stone, "2")
    return {
        "void": [],
        **wall_tiles(wall, flags[0], stone["crack-face"][0], stone["crack-top"][0]),
        **_ground_tiles(styles, stone, stone["rubble"], land),
        "water": _water(flags[0], land, ["water", *MASS]),
        "pit": _pit(styles, stone["pit-face"][0], STRAIGHT, radius=0),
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
    wall = partial(rough_wall, cave, earthy(stone["rock"]))
    tiles = {
        "void": [],
        **wall_tiles(wall, earth[3], *earthy(stone["crack-face"] + stone["crack-top"])),
        **_ground_tiles(styles, stone, earthy(stone["rubble"]), land),
        "water": _water(earth[3], land, ["water"]),
        "pit": _pit(styles, cave["pit-face"][0], ROUGH, radius=6),
    }
    tiles["door"][-1] = door_layer(cave["door"])
    return tiles


def wall_tiles(
    draw: Callable[[int, int], Sprite], ground: Sprite, face_crack: Sprite, top_crack: Sprite
) -> Tiles:
    def draw_cracked(mask: int, variant: int) -> Sprite:
        return cracked(draw(mask, variant), mask, face_crack, top_crack)

    wall = blob(draw, 5, joins=MASS)
    # The last two faces are the odd ones.
    wall.cases = [case[:3] * 2 + case if len(case) > 1 else case for case in wall.cases]
    return {
        "wall": [plain([ground]), wall],
        "cracked-wall": [plain([ground]), blob(draw_cracked, joins=MASS)],
    }


def door_layer(frames: list[Sprite]) -> Layer:
    return Layer("door", [[frame] for frame in frames])


def bars_layer(art: Folder) -> Layer:
    draw = partial(bars, art["bars-across"][0], art["bars-along"][0])
    return blob(draw, joins=["bars", "door", *WALLS])


def _worn(patterns: list[Sprite], marks: list[Sprite]) -> list[Sprite]:
    calm = [cycle(patterns, index).tiled() for index in range(15)]
    return calm + [calm[index].with_overlay(mark) for index, mark in enumerate(marks)]


def _overgrown(patterns: list[Sprite], growth: list[Sprite]) -> list[Sprite]:
    grown = [cycle(patterns, index).with_overlay(cycle(growth, index)) for index in range(8)]
    return grown + patterns[:2]


def _shadow() -> Layer:
    return blob(contact_shadow, borders=WALLS)


def _textured(
    textures: list[Sprite], cut: Callable[[int, int, Sprite], Sprite], **neighbours: list[str]
) -> Layer:
    """A blob with three outlines for each edge, and every texture in the middle."""
    layer = blob(lambda mask, variant: cut(mask, variant, textures[variant]), 3, **neighbours)
    layer.cases[-1] = [cut(SURROUNDED, 0, textures[index]) for index in MOSTLY_CALM]
    return layer


def _ground_tiles(
    styles: list[list[Sprite]], fixtures: Folder, rubble: list[Sprite], land: Folder
) -> Tiles:
    def turf(mask: int, variant: int, texture: Sprite) -> Sprite:
        return patch(Outline(mask, TUFTED, variant, radius=6), texture, fringe="-")

    def sand(mask: int, variant: int, texture: Sprite) -> Sprite:
        return patch(Outline(mask, WINDING, variant, radius=8), texture, "j", fringe="p")

    def crowd(name: str, soil: str, edge: str) -> Layer:
        def draw(mask: int, variant: int) -> Sprite:
            outline = Outline(mask, WINDING, variant, radius=9)
            ground = patch(outline, paint(lambda x, y: soil), edge)
            return grove(ground, land[name], mask, variant)

        return blob(draw, len(land[name]), joins=[name])

    floor, shadow = Layer("floor", styles), _shadow()
    grass = _textured(land["grass"], turf, joins=[*LAND, "water"])
    return {
        "floor": [floor, shadow],
        "door": [floor, shadow, door_layer(fixtures["door"])],
        "rubble": [floor, plain(rubble), shadow],
        "bars": [floor, bars_layer(fixtures), shadow],
        "grass": [floor, grass, shadow],
        "desert": [floor, grass, _textured(land["desert"], sand, joins=["desert"])],
        "mountain": [floor, grass, crowd("mountain", "F", ".-g")],
        "forest": [floor, grass, crowd("forest", "m", ".-nnn")],
    }


def _water(ground: Sprite, land: Folder, joins: list[str]) -> list[Layer]:
    def shore(mask: int, _variant: int) -> Sprite:
        """Grass on the sides that meet land, and the dungeon's ground on the others."""
        outline = Outline(mask)
        return ground.with_overlay(land["grass"][3].where(lambda x, y: outline.depth(x, y) < 8))

    def pool(mask: int, variant: int, texture: Sprite) -> Sprite:
        outline = Outline(mask, ROUGH, variant, radius=8)
        return hollow(outline, patch(outline, texture, "utt", fringe="="), WATER_BANK)

    return [blob(shore, borders=LAND), _textured(land["water"], pool, joins=joins), _shadow()]


def _pit(
    styles: list[list[Sprite]], far_side: Sprite, profiles: tuple[str, ...], radius: int
) -> list[Layer]:
    def draw(mask: int, variant: int) -> Sprite:
        outline = Outline(mask, profiles, variant, radius)
        lip = patch(outline, EMPTY, far_side.at(0, 0))
        return hollow(outline, patch(outline, BLACK), far_side).with_overlay(lip)

    return [Layer("floor", styles), blob(draw, len(profiles), joins=["pit"]), _shadow()]
