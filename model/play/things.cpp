#include "model/play/things.h"

#include "model/grid/rng.h"

namespace mattock {

namespace {

std::uint64_t digestOf(const Thing& thing)
{
    std::uint64_t digest = hashText(thing.type);
    for (const int number : {thing.at.x, thing.at.y, static_cast<int>(thing.kind),
                             static_cast<int>(thing.state), thing.count, thing.level, thing.key}) {
        digest = scramble(digest + static_cast<std::uint32_t>(number));
    }
    return digest;
}

} // namespace

void Things::add(Thing thing)
{
    m_digest += digestOf(thing);
    const Point cell = thing.at;
    // A level's entities come in reading order, which makes the hint right.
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
    m_digest -= digestOf(thing);
    return std::move(m_things.extract(placeOf(thing)).mapped());
}

void Things::setState(const Thing& thing, ThingState state)
{
    m_digest -= digestOf(thing);
    placeOf(thing)->second.state = state;
    m_digest += digestOf(thing);
}

const Thing* Things::find(Point cell, EntityKind kind) const
{
    for (auto place = m_things.lower_bound(cell); place != m_things.end() && place->first == cell; ++place) {
        if (place->second.kind == kind) {
            return &place->second;
        }
    }
    return nullptr;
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

std::vector<const Thing*> Things::ofKind(EntityKind kind) const
{
    std::vector<const Thing*> found;
    for (const auto& [cell, thing] : m_things) {
        if (thing.kind == kind) {
            found.push_back(&thing);
        }
    }
    return found;
}

} // namespace mattock
