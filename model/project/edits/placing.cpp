#include "model/project/edits/placing.h"

#include "model/map/links.h"
#include "model/map/wide_doors.h"
#include "model/project/edits/painting.h"

namespace mattock {
namespace {

/// Cells within a block that are covered by some footprint.
class FootprintMask {
public:
    explicit FootprintMask(const std::vector<Rect>& footprints)
    {
        for (const Rect footprint : footprints) {
            m_bounds = m_bounds.united(footprint);
        }
        m_cells = Mask{m_bounds.size()};
    }

    Rect bounds() const { return m_bounds; }
    void add(Rect area) { m_cells.fill(area.moved(m_bounds.corner() * -1), true); }

    bool touches(Rect area) const
    {
        return std::ranges::any_of(area.intersected(m_bounds),
                                   [this](Point cell) -> bool { return m_cells[cell - m_bounds.corner()]; });
    }

private:
    Rect m_bounds;
    Mask m_cells;
};

/// The entity that painting moves, where a piece may hold only one of the kind; otherwise null.
const Entity* onlyOneOf(const Map& map, const EntityKind& kind)
{
    if (mostPaintedOf(kind) != 1) {
        return nullptr;
    }
    const auto found = std::ranges::find(map.entities, kind, &Entity::kind);
    return found != map.entities.end() ? &*found : nullptr;
}

/// One that moves keeps the size that it was given, unless the ink has been given one too.
Size sizePainted(const Entity& ink, const Entity* moved, Size map)
{
    if (!ink.kind->isResizable) {
        return ink.size;
    }
    const Size wanted = moved != nullptr && ink.size == ink.kind->size ? moved->size : ink.size;
    return {std::min(wanted.width, map.width), std::min(wanted.height, map.height)};
}

bool givesWayTo(const Entity& standing, const Entity& ink)
{
    // A door can be one-way as well as locked, gated or secret.
    if (standsOnDoor(standing.kind) && standsOnDoor(ink.kind)) {
        return (standing.kind == kinds::oneWay) == (ink.kind == kinds::oneWay);
    }
    return !isZone(standing) && !isZone(ink) && (standing.kind == kinds::joint) == (ink.kind == kinds::joint);
}

void putDoorsUnder(PaintEdit& edit, const Map& map, const std::vector<Rect>& footprints)
{
    for (const Rect footprint : footprints) {
        for (const Point cell : footprint) {
            if (map.chanceAt(cell) == nullptr) {
                setCell(edit, map, cell, TileId::Door);
            }
        }
    }
}

/// So that references hold when an entity is painted over with another of its kind.
std::string idOfLikeAt(const Map& map, Point cell, const EntityKind& kind)
{
    const std::span there = entitiesAt(map, cell);
    const auto like = std::ranges::find(there, kind, &Entity::kind);
    return like != there.end() ? like->id : std::string{};
}

} // namespace

int linkNumberOfInk(const Entity& ink, const Map& map)
{
    const int own = ink[fields::key];
    if (ink.kind != kinds::linkedStairs) {
        return own != 0 ? own : linkNumberFor(ink, map);
    }
    std::map<int, int> ends;
    for (const Entity& entity : map.entities) {
        if (entity.kind == kinds::linkedStairs) {
            ++ends[entity[fields::key]];
        }
    }
    if (own != 0 && (!ends.contains(own) || ends.at(own) == 1)) {
        return own;
    }
    if (const auto lone = std::ranges::find(ends, 1, &std::pair<const int, int>::second);
        lone != ends.end()) {
        return lone->first;
    }
    const auto linked = linkedEntities(map);
    int unused = 1;
    while (ends.contains(unused) || linked.contains(unused)) {
        ++unused;
    }
    return unused;
}

Side facingThrough(const Map& map, Point cell, Side facing)
{
    constexpr Orientation transposing{4};
    // The cell may still be wall, and a door beside it is then the rest of the same door.
    const Point way = wayThrough(map.tiles, cell, [](TileId tile) {
        return tile != TileId::Wall && tile != TileId::Void && tile != TileId::Door;
    });
    return (stepTo(facing).x != 0) == (way.x != 0) ? facing : transposing.apply(facing);
}

std::vector<Rect> footprintsFor(const Map& map, const std::vector<Point>& corners, const Entity& ink,
                                Stroke& stroke)
{
    const Entity* moved = onlyOneOf(map, ink.kind);
    const Size size = sizePainted(ink, moved, map.size());
    if (!map.bounds().contains(Rect::at({}, size))) {
        stroke.notes().overhanging = ink.kind;
        return {};
    }
    const std::vector<Rect> wanted =
        transformed(corners, [&](Point corner) { return slidInto(Rect::at(corner, size), map.bounds()); });
    FootprintMask taken{wanted};
    for (const Entity* other : entitiesOver(map, taken.bounds())) {
        if (other->kind == ink.kind && other != moved) {
            taken.add(other->footprint());
        }
    }
    int room = countOf(wanted);
    if (const std::optional<int> most = mostPaintedOf(ink.kind)) {
        room = moved != nullptr ? 1 : *most - map.count(ink.kind);
    }
    std::vector<Rect> footprints;
    for (const Rect footprint : wanted) {
        if (taken.touches(footprint)) {
            continue;
        }
        if (countOf(footprints) >= room) {
            stroke.notes().capped = ink.kind;
            break;
        }
        taken.add(footprints.emplace_back(footprint));
    }
    return footprints;
}

PaintEdit placeEntities(const Piece& piece, const std::vector<Point>& cells, const Entity& ink,
                        Stroke& stroke)
{
    const Map& map = piece.map;
    std::vector<Rect> footprints = isFreeForm(ink.kind)
                                       ? footprintsFor(map, cells, ink, stroke)
                                       : transformed(cells, [](Point cell) { return Rect::at(cell); });
    if (footprints.empty()) {
        return {piece.name};
    }
    if (isStartOrExit(ink.kind)) {
        footprints.resize(1);
    }
    std::vector<const Entity*> gone;
    Entity model = ink;
    const Entity* moved = onlyOneOf(map, ink.kind);
    if (moved != nullptr) {
        gone.push_back(moved);
        model = *moved;
        model.facing = ink.facing;
        stroke.notes().moved = ink.kind;
    } else {
        forEachAmong<EntityRef>(model.fields,
                                [&stroke](EntityRef& reference) { stroke.keepOutward(reference); });
    }
    FootprintMask covered{footprints};
    std::vector<Entity> added;
    added.reserve(footprints.size());
    for (const Rect footprint : footprints) {
        covered.add(footprint);
        Entity& entity = added.emplace_back(movedTo(model, footprint.corner()));
        entity.size = footprint.size();
        if (ink.kind == kinds::oneWay) {
            entity.facing = facingThrough(map, entity.at, ink.facing.value_or(Side::Down));
        }
        entity.id = moved != nullptr ? moved->id : idOfLikeAt(map, entity.at, ink.kind);
    }
    for (const Entity* other : entitiesOver(map, covered.bounds())) {
        if (givesWayTo(*other, ink) && covered.touches(Rect::at(other->at, other->size))) {
            gone.push_back(other);
        }
    }
    PaintEdit edit = exchangeEntities(piece, gone, std::move(added));
    if (ink.kind->footing == Footing::Door) {
        putDoorsUnder(edit, map, footprints);
    }
    return edit;
}

} // namespace mattock
