#include "model/game/run/run_objects.h"

#include "model/game/run/digest.h"
#include "model/sight/light_sources.h"

namespace mattock {

namespace {

std::uint64_t digestOfObject(const RunObject& object)
{
    Digest digest{object.kind->name};
    digest.name(object.type)
        .name(objectStateNames[object.state])
        .cell(object.at)
        .numbers({object[fields::count], object[fields::level], object[fields::key]});
    if (object.kind->isCustom || object.kind->hasFacing) {
        digest.numbers({object.size.width, object.size.height})
            .name(object.facing ? compassNames[*object.facing] : "");
    }
    return digest.value();
}

} // namespace

void RunObjects::add(RunObject object)
{
    m_digest += digestOfObject(object);
    m_largest = {std::max(m_largest.width, object.size.width),
                 std::max(m_largest.height, object.size.height)};
    if (const Glow glow = glowFrom(object); shines(glow)) {
        m_widestLight =
            std::max(m_widestLight, glow.radius + std::max(object.size.width, object.size.height));
    }
    const Point cell = object.at;
    std::set<Point>& cells = m_cellsByKind[object.kind];
    // A level's entities come in reading order, which makes the hints right.
    cells.insert(cells.end(), cell);
    m_objects.emplace_hint(m_objects.end(), cell, std::move(object));
}

RunObjects::ByCell::iterator RunObjects::placeOf(const RunObject& object)
{
    auto place = m_objects.lower_bound(object.at);
    while (&place->second != &object) {
        ++place;
    }
    return place;
}

RunObject RunObjects::remove(const RunObject& object)
{
    m_digest -= digestOfObject(object);
    RunObject removed = std::move(m_objects.extract(placeOf(object)).mapped());
    if (find(removed.at, removed.kind) == nullptr) {
        m_cellsByKind[removed.kind].erase(removed.at);
    }
    return removed;
}

void RunObjects::setState(const RunObject& object, ObjectState state)
{
    m_digest -= digestOfObject(object);
    placeOf(object)->second.state = state;
    m_digest += digestOfObject(object);
}

const RunObject* RunObjects::find(Point cell, const EntityKind& kind) const
{
    for (auto place = m_objects.lower_bound(cell); place != m_objects.end() && place->first == cell;
         ++place) {
        if (place->second.kind == kind) {
            return &place->second;
        }
    }
    return nullptr;
}

const RunObject* RunObjects::findUnspent(Point cell, const EntityKind& kind) const
{
    const RunObject* object = find(cell, kind);
    return object != nullptr && !object->spent() ? object : nullptr;
}

std::vector<const RunObject*> RunObjects::at(Point cell, const EntityKind& kind) const
{
    std::vector<const RunObject*> found = at(cell);
    std::erase_if(found, [kind](const RunObject* object) { return object->kind != kind; });
    return found;
}

std::vector<const RunObject*> RunObjects::within(Rect area) const
{
    std::vector<const RunObject*> found;
    for (int y = area.y; y < area.bottom(); ++y) {
        const Point end{area.right(), y};
        for (auto place = m_objects.lower_bound({area.x, y}); place != m_objects.end() && place->first < end;
             ++place) {
            found.push_back(&place->second);
        }
    }
    return found;
}

std::vector<const RunObject*> RunObjects::ofKind(const EntityKind& kind) const
{
    std::vector<const RunObject*> found;
    if (const auto cells = m_cellsByKind.find(kind); cells != m_cellsByKind.end()) {
        for (const Point cell : cells->second) {
            std::ranges::copy(at(cell, kind), std::back_inserter(found));
        }
    }
    return found;
}

std::vector<const RunObject*> RunObjects::overlapping(Rect area) const
{
    const Point back{m_largest.width - 1, m_largest.height - 1};
    std::vector<const RunObject*> found = within(area.united(area.moved(back * -1)));
    std::erase_if(found, [area](const RunObject* object) { return !object->footprint().intersects(area); });
    return found;
}

const RunObject* RunObjects::solidAt(Point cell) const
{
    const std::vector<const RunObject*> here = overlapping(Rect::at(cell));
    const auto solid =
        std::ranges::find_if(here, [cell](const RunObject* object) { return object->blocks(cell); });
    return solid != here.end() ? *solid : nullptr;
}

std::vector<const RunObject*> RunObjects::shiningNear(Rect area) const
{
    std::vector<const RunObject*> found = within(area.grown(m_widestLight));
    std::erase_if(found, [](const RunObject* object) { return !shines(glowFrom(*object)); });
    return found;
}

std::vector<const RunObject*> RunObjects::ofOwnKinds() const
{
    std::vector<const RunObject*> found;
    for (const auto& [cell, object] : m_objects) {
        if (object.kind->isCustom) {
            found.push_back(&object);
        }
    }
    return found;
}

} // namespace mattock
