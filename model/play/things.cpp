#include "model/play/things.h"

#include "model/play/digest.h"

namespace mattock {

namespace {

std::uint64_t digestOfThing(const Thing& thing)
{
    return Digest{thing.kind->name}
        .name(thing.type)
        .name(thingStateNames[thing.state])
        .cell(thing.at)
        .numbers({thing[fields::count], thing[fields::level], thing[fields::key]})
        .value();
}

} // namespace

void Things::add(Thing thing)
{
    m_digest += digestOfThing(thing);
    if (thing.kind == kinds::light && shines(glowOf(thing))) {
        m_widestLight = std::max(m_widestLight, glowOf(thing).radius);
    }
    const Point cell = thing.at;
    std::set<Point>& cells = m_cellsByKind[thing.kind];
    // A level's entities come in reading order, which makes the hints right.
    cells.insert(cells.end(), cell);
    m_things.emplace_hint(m_things.end(), cell, std::move(thing));
}

Things::ByCell::iterator Things::placeOf(const Thing& thing)
{
    auto place = m_things.lower_bound(thing.at);
    while (&place->second != &thing) {
        ++place;
    }
    return place;
}

Thing Things::remove(const Thing& thing)
{
    m_digest -= digestOfThing(thing);
    Thing removed = std::move(m_things.extract(placeOf(thing)).mapped());
    if (find(removed.at, removed.kind) == nullptr) {
        m_cellsByKind[removed.kind].erase(removed.at);
    }
    return removed;
}

void Things::setState(const Thing& thing, ThingState state)
{
    m_digest -= digestOfThing(thing);
    placeOf(thing)->second.state = state;
    m_digest += digestOfThing(thing);
}

const Thing* Things::find(Point cell, const EntityKind& kind) const
{
    for (auto place = m_things.lower_bound(cell); place != m_things.end() && place->first == cell; ++place) {
        if (place->second.kind == kind) {
            return &place->second;
        }
    }
    return nullptr;
}

const Thing* Things::findUnspent(Point cell, const EntityKind& kind) const
{
    const Thing* thing = find(cell, kind);
    return thing != nullptr && !thing->spent() ? thing : nullptr;
}

std::vector<const Thing*> Things::at(Point cell, const EntityKind& kind) const
{
    std::vector<const Thing*> found = at(cell);
    std::erase_if(found, [kind](const Thing* thing) { return thing->kind != kind; });
    return found;
}

std::vector<const Thing*> Things::within(Rect area) const
{
    std::vector<const Thing*> found;
    for (int y = area.y; y < area.bottom(); ++y) {
        const Point end{area.right(), y};
        for (auto place = m_things.lower_bound({area.x, y}); place != m_things.end() && place->first < end;
             ++place) {
            found.push_back(&place->second);
        }
    }
    return found;
}

std::vector<const Thing*> Things::ofKind(const EntityKind& kind) const
{
    std::vector<const Thing*> found;
    if (const auto cells = m_cellsByKind.find(kind); cells != m_cellsByKind.end()) {
        for (const Point cell : cells->second) {
            std::ranges::copy(at(cell, kind), std::back_inserter(found));
        }
    }
    return found;
}

std::vector<Light> Things::lightsOn(Rect area) const
{
    std::vector<Light> lights;
    for (const Thing* thing : within(area.grown(m_widestLight))) {
        if (const Light light{thing->at, glowOf(*thing)};
            shines(light.glow) && light.reach().intersects(area)) {
            lights.push_back(light);
        }
    }
    return lights;
}

} // namespace mattock
