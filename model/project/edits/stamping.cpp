#include "model/project/edits/stamping.h"

#include <unordered_map>

namespace mattock {
namespace {

/// Copies what a stamp holds on to a map. Each repeat is a world of its own: its points move with it, and its
/// references lead to its own copies.
class StampCopier {
public:
    StampCopier(const Map& map, const Stamp& stamp, Stroke& stroke)
        : m_map{map}, m_stamp{stamp}, m_stroke{stroke}
    {
        for (const Entity& entity : stamp.map.entities) {
            if (!entity.id.empty()) {
                m_byId.try_emplace(entity.id, &entity);
            }
        }
    }

    /// The cell of the stamp that lands on `cell`.
    Point sourceOf(Point cell) const
    {
        const auto wrapped = [](int value, int span) { return ((value % span) + span) % span; };
        return {wrapped(cell.x - m_stamp.corner.x, m_stamp.map.size().width),
                wrapped(cell.y - m_stamp.corner.y, m_stamp.map.size().height)};
    }

    void copyRegions(Point cell, std::vector<NamedRegion>& regions)
    {
        const Point from = sourceOf(cell);
        for (const NamedRegion& region : m_stamp.map.regions) {
            if (region.bounds.corner() == from) {
                NamedRegion placed = movedTo(region, cell);
                placed.bounds = placed.bounds.intersected(m_map.bounds());
                rewire(placed.fields, cell - from);
                if (!contains(regions, placed)) {
                    regions.push_back(std::move(placed));
                }
            }
        }
    }

    /// `gone` are making way.
    std::vector<Entity> copyEntities(const std::vector<Point>& cells, const std::vector<const Entity*>& gone)
    {
        std::vector<Entity> copies;
        for (const Point cell : cells) {
            for (const Entity& original : entitiesAt(m_stamp.map, sourceOf(cell))) {
                if (fitsAt(original, cell) && takeRoomFor(original.kind, gone)) {
                    copies.push_back(copyOf(original, cell));
                }
            }
        }
        return copies;
    }

    void copySprites(const std::vector<Point>& cells, PaintEdit& edit)
    {
        std::vector<SheetName> sheets = m_map.art.sheets;
        for (const ArtLayer& source : m_stamp.map.art.layers) {
            const ArtLayer* target = findNamed(m_map.art.layers, source.name);
            if (target != nullptr && !target->isLocked) {
                copyLayer(source, *target, cells, sheets, edit);
            } else if (std::ranges::any_of(
                           cells, [&](Point cell) { return source.cells[sourceOf(cell)] != noSprite; })) {
                m_stroke.notes().refusingLayer = source.name;
            }
        }
        if (sheets != m_map.art.sheets) {
            edit.sheetsBefore = m_map.art.sheets;
            edit.sheetsAfter = std::move(sheets);
        }
    }

private:
    void copyLayer(const ArtLayer& source, const ArtLayer& target, const std::vector<Point>& cells,
                   std::vector<SheetName>& sheets, PaintEdit& edit) const
    {
        const auto index = static_cast<int>(&target - m_map.art.layers.data());
        for (const Point cell : cells) {
            const Point from = sourceOf(cell);
            Sprite sprite = source.cells[from];
            if (sprite != noSprite) {
                sprite = sprite.inSheet(enlistSheet(sheets, m_stamp.map.art.sheets[sprite.sheet()]));
            }
            if (sprite != target.cells[cell] && (sprite != noSprite || m_stamp.paintsTileAt(from))) {
                edit.sprites.push_back({index, cell, target.cells[cell], sprite});
            }
        }
    }

    bool fitsAt(const Entity& original, Point cell)
    {
        const bool fits =
            original.kind->isResizable || m_map.bounds().contains(Rect::at(cell, original.size));
        if (!fits) {
            m_stroke.notes().overhanging = original.kind;
        }
        return fits;
    }

    bool takeRoomFor(const EntityKind& kind, const std::vector<const Entity*>& gone)
    {
        const std::optional<int> most = mostPaintedOf(kind);
        if (!most || m_stroke.isMove()) {
            return true;
        }
        const auto [count, isNew] = m_counts.try_emplace(kind->name);
        if (isNew) {
            count->second =
                m_map.count(kind) - static_cast<int>(std::ranges::count(gone, kind, &Entity::kind));
        }
        const bool hasRoom = count->second++ < *most;
        if (!hasRoom) {
            m_stroke.notes().capped = kind;
        }
        return hasRoom;
    }

    Entity copyOf(const Entity& original, Point cell)
    {
        Entity copy = movedTo(original, cell);
        copy.size = Rect::at(cell, copy.size).intersected(m_map.bounds()).size();
        if (!copy.id.empty()) {
            copy.id = m_stroke.idOfCopy(m_map, original, cell);
        }
        rewire(copy.fields, cell - original.at);
        return copy;
    }

    void rewire(FieldValues& values, Point repeat)
    {
        forEachAmong<EntityRef>(values, [&](EntityRef& reference) {
            if (const auto target = m_byId.find(reference.id); target != m_byId.end()) {
                reference.id = m_stroke.idOfCopy(m_map, *target->second, target->second->at + repeat);
            } else {
                m_stroke.keepOutward(reference);
            }
        });
    }

    const Map& m_map;
    const Stamp& m_stamp;
    Stroke& m_stroke;
    std::unordered_map<std::string_view, const Entity*> m_byId;
    /// Of the kinds that have a most.
    std::map<std::string, int> m_counts;
};

/// An entity makes way for a stamp that paints all of its cells, or that has its like for the same place.
bool makesWay(const Entity& standing, const std::vector<Point>& painted, std::span<const Entity> coming)
{
    return std::ranges::all_of(Rect::at(standing.at, standing.size),
                               [&painted](Point cell) { return std::ranges::binary_search(painted, cell); })
           || std::ranges::any_of(coming,
                                  [&standing](const Entity& other) { return other.kind == standing.kind; });
}

} // namespace

PaintEdit stampCells(const Piece& piece, const std::vector<Point>& cells, const Stamp& stamp, Stroke& stroke)
{
    const Map& map = piece.map;
    StampCopier copier{map, stamp, stroke};
    std::vector<Point> painted = cells;
    std::erase_if(painted, [&](Point cell) { return !stamp.paintsTileAt(copier.sourceOf(cell)); });
    std::vector<const Entity*> gone;
    std::vector<NamedRegion> regions = map.regions;
    for (const Point cell : cells) {
        copier.copyRegions(cell, regions);
        for (const Entity& standing : entitiesAt(map, cell)) {
            if (makesWay(standing, painted, entitiesAt(stamp.map, copier.sourceOf(cell)))) {
                gone.push_back(&standing);
            }
        }
    }
    PaintEdit edit = exchangeEntities(piece, gone, copier.copyEntities(cells, gone));
    for (const Point cell : painted) {
        const Point from = copier.sourceOf(cell);
        setCell(edit, map, cell, stamp.map.tiles[from], stamp.map.chanceAt(from));
    }
    setRegions(edit, map, std::move(regions));
    copier.copySprites(cells, edit);
    return edit;
}

} // namespace mattock
