"""The station's two themes, and what lies where on their named sheets.

Pieces and dressing rules name those sprites by column and row, so a new picture goes at the end of its list.
"""

from collections.abc import Callable
from functools import partial
from itertools import count, product
from pathlib import Path

from ..sources import Folder, Palette, read_folder
from ..theme import Cell, Layer, Sheet, Theme
from . import details, furniture, machines, plants
from .canvas import CELL, Canvas
from .cast import cast
from .floors import garden_floor, ground_tiles, steel_floor
from .walls import GARDEN_FINISH, STEEL_FINISH, Finish, built_tiles

COLUMNS = 12
# Its frames, and the milliseconds for each.
Picture = tuple[list[Canvas], int]
Pictures = dict[str, Picture]


def _still(canvas: Canvas) -> Picture:
    return [canvas], 0


def _moving(draw: Callable[[int], Canvas], milliseconds: int = 333, frames: int = 4) -> Picture:
    return [draw(frame) for frame in range(frames)], milliseconds


def _steel_props(art: Folder) -> Pictures:
    return {
        "reactor": _moving(machines.reactor),
        "holo-table": _moving(machines.holo_table),
        "container": _still(furniture.container()),
        "gantry": _still(furniture.gantry()),
        "console": _moving(machines.console),
        "console/n": _moving(machines.console_from_behind),
        "console/e": _moving(machines.console_from_the_side),
        "cryo-pod": _moving(partial(machines.cryo_pod, art)),
        "vat": _moving(partial(machines.vat, art)),
        "server": _moving(machines.server),
        "locker": _still(furniture.locker()),
        "suit-rack": _still(furniture.suit_rack(art)),
        "table": _still(furniture.table(art)),
        "bench": _still(furniture.bench(art, False)),
        "bench/e": _still(furniture.bench(art, True)),
        "bunk": _still(furniture.bunk(False)),
        "bunk/e": _still(furniture.bunk(True)),
        "gantry/e": _still(furniture.gantry_from_the_side()),
        "crate": _still(furniture.crate()),
        "barrel": _still(furniture.barrel()),
        **{f"chair{key}": _still(furniture.chair(key[1:] or "s")) for key in ("", "/n", "/e")},
        **{f"wall-lamp{key}": _still(machines.wall_lamp(key[1:] or "s")) for key in ("", "/n", "/e")},
    }


def _garden_props(art: Folder) -> Pictures:
    return {
        "tree": _still(plants.tree(art)),
        "planter": _still(plants.planter(art, False)),
        "planter/e": _still(plants.planter(art, True)),
        "bush": _still(plants.bush(art)),
    }


def _steel_details(art: Folder) -> Pictures:
    return {
        "panorama": _still(details.window(6)),
        "window": _still(details.window(2)),
        "porthole": _still(details.window(1)),
        "welded door": _still(details.welded_door()),
        "valve": _still(details.valve()),
        **{shows: _moving(partial(details.monitor, shows)) for shows in ("text", "bars", "wave")},
        "wall fan": _moving(details.wall_fan, 111),
        "warning lamp": _moving(details.warning_lamp),
        "first aid": _still(details.first_aid()),
        "warning sign": _still(details.warning_sign()),
        "duct": _still(details.duct(False)),
        "duct vent": _still(details.duct(True)),
        "floor fan": _moving(details.floor_fan, 111),
        "stripe": _still(details.stripe(False)),
        "stripe corner": _still(details.stripe(True)),
        "lane": _still(details.lane()),
        "chevrons": _still(details.chevrons()),
        **{f"cable {shape}": _still(details.cable(shape, art)) for shape in ("straight", "bend")},
        **{f"stain {seed}": _still(details.stain(seed)) for seed in range(2)},
        "cable end": _moving(partial(details.cable, "end", art), 167),
        **{f"scrap {variant}": _still(details.litter(art, "scrap", variant)) for variant in range(3)},
        **{name: _still(details.litter(art, name)) for name in ("papers", "wrench")},
        "open hatch": _still(details.open_hatch()),
        "fuel tanks": _still(details.fuel_tanks()),
        "emblem": _still(details.emblem()),
        "solar wing": _still(details.solar_wing()),
        "dish": _moving(details.dish, 667, 2),
    }


def _garden_details(art: Folder) -> Pictures:
    return {
        **{f"vines {seed}": _still(plants.vines(art, seed)) for seed in range(3)},
        "garden sign": _still(details.garden_sign(art)),
        "grow light": _still(plants.grow_light(art, False)),
        "overgrown light": _still(plants.grow_light(art, True)),
        "fern": _still(plants.fern(art)),
        "creeper": _still(plants.creeper(art)),
        **{f"flowers {seed}": _still(plants.strewn(art, "flower", 3, seed)) for seed in range(2)},
        **{f"leaves {seed}": _still(plants.strewn(art, "leaf", 4, seed + 5)) for seed in range(2)},
    }


def _place(sheet: Sheet, canvas: Canvas) -> list[list[Cell]]:
    """Puts it in the first space that is free, and gives its rows of cells."""
    columns, rows = canvas.width // CELL, canvas.height // CELL
    parts = list(product(range(columns), range(rows)))
    left, top = next(
        (x, y)
        for y in count()
        for x in range(sheet.columns - columns + 1)
        if not any((x + a, y + b) in sheet.sprites for a, b in parts)
    )
    whole = canvas.sprite()
    for a, b in parts:
        sheet.sprites[left + a, top + b] = whole.cut(a * CELL, b * CELL, CELL, CELL)
    return [[(left + a, top + b) for a in range(columns)] for b in range(rows)]


def lay_out(name: str, pictures: Pictures) -> tuple[Sheet, dict[str, list[list[Cell]]]]:
    """The sheet, and where on it each picture's first frame lies."""
    sheet, places = Sheet(name, COLUMNS), {}
    for key, (frames, milliseconds) in pictures.items():
        placed = [_place(sheet, frame) for frame in frames]
        places[key] = placed[0]
        for cells in zip(*(sum(rows, []) for rows in placed)):
            if len({sheet.sprites[cell] for cell in cells}) > 1:
                sheet.animations[cells[0]] = list(cells), milliseconds
    return sheet, places


def _theme(name: str, art: Folder, floor: Layer, finish: Finish, props: Pictures, painted: Pictures) -> Theme:
    sheet, places = lay_out("props", props)
    return Theme(
        name,
        ground_tiles(floor, art) | built_tiles(finish, floor, art),
        cast(art, finish.is_overgrown),
        CELL,
        [sheet, lay_out("details", painted)[0]],
        {key: sheet.picture(rows) for key, rows in places.items()},
    )


def station_themes(sources: Path, palette: Palette) -> list[Theme]:
    art = read_folder(sources, palette, CELL)
    return [
        _theme("steel", art, steel_floor(), STEEL_FINISH, _steel_props(art), _steel_details(art)),
        _theme("garden", art, garden_floor(), GARDEN_FINISH, _garden_props(art), _garden_details(art)),
    ]
