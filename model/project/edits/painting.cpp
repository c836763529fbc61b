#include "model/project/edits/painting.h"

#include "model/grid/flood.h"

#include <utility>

namespace mattock {

namespace {

void keepDistinctCellsOn(const Map& map, std::vector<Point>& cells)
{
    std::erase_if(cells, [&map](Point cell) { return !map.tiles.contains(cell); });
    std::ranges::sort(cells);
    cells.erase(std::ranges::unique(cells).begin(), cells.end());
}

bool isSame(const Chance* one, const Chance* other)
{
    return one != nullptr && other != nullptr ? *one == *other : one == other;
}

/// Cells must come in reading order.
void setCell(PaintEdit& edit, const Map& map, Point cell, TileId tile, const Chance* chance = nullptr)
{
    const auto held = [](const Chance* some) {
        return some != nullptr ? std::optional{*some} : std::nullopt;
    };
    if (map.tiles[cell] != tile) {
        edit.cells.push_back({cell, map.tiles[cell], tile});
    }
    if (const Chance* before = map.chanceAt(cell); !isSame(before, chance)) {
        edit.chances.push_back({cell, held(before), held(chance)});
    }
}

PaintEdit placeEntities(const Piece& piece, std::vector<Point> cells, Entity entity)
{
    PaintEdit edit{piece.name};
    if (isStartOrExit(entity.kind) && !cells.empty()) {
        cells.resize(1);
        if (const auto old = piece.map.find(entity.kind); old && *old != cells.front()) {
            const Entity& marker =
                *std::ranges::find(entitiesAt(piece.map, *old), entity.kind, &Entity::kind);
            edit.removed.push_back(marker);
        }
    }
    for (const Point cell : cells) {
        entity.at = cell;
        if (standsOnDoor(entity.kind) && piece.map.chanceAt(cell) == nullptr) {
            setCell(edit, piece.map, cell, TileId::Door);
        }
        const std::span there = entitiesAt(piece.map, cell);
        std::vector<Entity> after;
        std::ranges::copy_if(there, std::back_inserter(after), [&entity](const Entity& other) {
            return (other.kind == kinds::joint) != (entity.kind == kinds::joint);
        });
        after.insert(std::ranges::upper_bound(after, entity, storedBefore), entity);
        if (!std::ranges::equal(there, after)) {
            edit.removed.insert(edit.removed.end(), there.begin(), there.end());
            edit.added.insert(edit.added.end(), after.begin(), after.end());
        }
    }
    return edit;
}

/// The start and exit that a stamp on `cells` must not add a second of.
std::vector<EntityKind> endsLeft(const Map& map, const std::vector<Point>& cells, const Stamp& stamp)
{
    std::vector<EntityKind> ends;
    for (const EntityKind& kind : {kinds::start, kinds::exit}) {
        const auto cell = stamp.map.find(kind) ? map.find(kind) : std::nullopt;
        if (cell && !std::ranges::binary_search(cells, *cell)) {
            ends.push_back(kind);
        }
    }
    return ends;
}

void stampRegions(std::vector<NamedRegion>& regions, const Stamp& stamp, Point from, Point cell, Rect bounds)
{
    for (const NamedRegion& region : stamp.map.regions) {
        if (region.bounds.corner() == from) {
            NamedRegion placed = region;
            placed.bounds = Rect::at(cell, region.bounds.size()).intersected(bounds);
            if (!contains(regions, placed)) {
                regions.push_back(std::move(placed));
            }
        }
    }
}

PaintEdit stampCells(const Piece& piece, const std::vector<Point>& cells, const Stamp& stamp)
{
    const auto wrapped = [](int value, int span) { return ((value % span) + span) % span; };
    PaintEdit edit{piece.name};
    std::vector<EntityKind> marked = endsLeft(piece.map, cells, stamp);
    std::vector<NamedRegion> regions = piece.map.regions;
    for (const Point cell : cells) {
        const Point from{wrapped(cell.x - stamp.corner.x, stamp.map.size().width),
                         wrapped(cell.y - stamp.corner.y, stamp.map.size().height)};
        stampRegions(regions, stamp, from, cell, piece.map.bounds());
        const Chance* chance = stamp.map.chanceAt(from);
        if (stamp.map.tiles[from] == TileId::Void && chance == nullptr) {
            continue;
        }
        setCell(edit, piece.map, cell, stamp.map.tiles[from], chance);
        std::ranges::copy(entitiesAt(piece.map, cell), std::back_inserter(edit.removed));
        for (const Entity& entity : entitiesAt(stamp.map, from)) {
            if (!contains(marked, entity.kind)) {
                edit.added.emplace_back(entity).at = cell;
            }
            if (isStartOrExit(entity.kind)) {
                marked.push_back(entity.kind);
            }
        }
    }
    if (edit.removed == edit.added) {
        edit.removed.clear();
        edit.added.clear();
    }
    if (regions != piece.map.regions) {
        edit.regionsBefore = piece.map.regions;
        edit.regionsAfter = std::move(regions);
    }
    return edit;
}

} // namespace

PaintEdit paintCells(const Piece& piece, std::vector<Point> cells, const Ink& ink)
{
    keepDistinctCellsOn(piece.map, cells);
    if (const auto* entity = std::get_if<Entity>(&ink)) {
        return placeEntities(piece, std::move(cells), *entity);
    }
    if (const auto* stamp = std::get_if<Stamp>(&ink)) {
        return stampCells(piece, cells, *stamp);
    }
    PaintEdit edit{piece.name};
    const auto* chance = std::get_if<Chance>(&ink);
    const TileId tile = chance != nullptr ? chance->usualTile() : std::get<TileId>(ink);
    for (const Point cell : cells) {
        setCell(edit, piece.map, cell, tile, chance);
    }
    return edit;
}

PaintEdit removeEntities(const Piece& piece, std::vector<Point> cells)
{
    keepDistinctCellsOn(piece.map, cells);
    PaintEdit edit{piece.name};
    for (const Point cell : cells) {
        std::ranges::copy(entitiesAt(piece.map, cell), std::back_inserter(edit.removed));
    }
    return edit;
}

PaintEdit eraseCells(const Piece& piece, const std::vector<Point>& cells)
{
    PaintEdit edit = paintCells(piece, cells, blankTileOf(piece.kind));
    edit.removed = removeEntities(piece, cells).removed;
    return edit;
}

PaintEdit replaceEntity(const Piece& piece, const Entity& before, const Entity& after)
{
    if (before == after || !piece.map.tiles.contains(after.at)) {
        return {piece.name};
    }
    // The whole cell is taken up and put down again, so that undoing restores its order too.
    PaintEdit edit = removeEntities(piece, {before.at, after.at});
    edit.added = edit.removed;
    *std::ranges::find(edit.added, before) = after;
    return edit;
}

PaintEdit changeJointMarkers(const Piece& piece, const Entity& marker,
                             const std::function<void(Entity&)>& change)
{
    const auto isAlike = [&marker](const Entity& other) {
        return other.kind == kinds::joint && other.type == marker.type && useOf(other) == useOf(marker);
    };
    Mask met{piece.map.size()};
    PaintEdit edit = removeEntities(piece, flood(met.bounds(), marker.at, [&](Point cell) {
                                        return std::ranges::any_of(entitiesAt(piece.map, cell), isAlike)
                                               && !std::exchange(met[cell], true);
                                    }));
    edit.added = edit.removed;
    for (Entity& entity : edit.added) {
        if (isAlike(entity)) {
            change(entity);
        }
    }
    return edit.added == edit.removed ? PaintEdit{piece.name} : edit;
}

PaintEdit replaceRegions(const Piece& piece, std::vector<NamedRegion> regions)
{
    if (regions == piece.map.regions) {
        return {piece.name};
    }
    return {.piece = piece.name, .regionsBefore = piece.map.regions, .regionsAfter = std::move(regions)};
}

std::span<const Entity> entitiesAt(const Map& map, Point cell)
{
    return std::ranges::equal_range(map.entities, cell, {}, &Entity::at);
}

std::vector<Point> cellsWith(const Map& map, const Chance& chance)
{
    std::vector<Point> cells;
    for (const ChanceCell& cell : map.chances) {
        if (cell.chance == chance) {
            cells.push_back(cell.at);
        }
    }
    return cells;
}

const Entity* topEntityAt(const Map& map, Point cell)
{
    const Entity* top = nullptr;
    // A giant stands on the cell above or to the left of the others that it covers.
    for (const Point back : Rect{0, 0, 2, 2}) {
        for (const Entity& entity : entitiesAt(map, cell - back)) {
            if (entity.footprint().contains(cell) && (top == nullptr || entity.kind > top->kind)) {
                top = &entity;
            }
        }
    }
    return top;
}

std::vector<Point> cellsIn(Rect area)
{
    return {area.begin(), area.end()};
}

std::vector<Point> regionAt(const Map& map, Point origin)
{
    Mask met{map.size()};
    const Chance* chance = map.chanceAt(origin);
    return flood(map.bounds(), origin, [&](Point cell) {
        return map.tiles[cell] == map.tiles[origin] && isSame(map.chanceAt(cell), chance)
               && !std::exchange(met[cell], true);
    });
}

TileId blankTileOf(PieceKind kind)
{
    return kind == PieceKind::Chunk || kind == PieceKind::Cavern ? TileId::Wall : TileId::Void;
}

} // namespace mattock
