#include "model/exchange/objects/object_links.h"

#include "model/collections.h"
#include "model/map/links.h"

#include <fmt/format.h>

namespace mattock {

namespace {

/// `first` and all that are tied to it, however indirectly.
std::vector<int> groupOf(int first, const std::vector<std::set<int>>& ties, std::vector<bool>& isMet)
{
    std::vector group{first};
    isMet[first] = true;
    for (std::size_t next = 0; next < group.size(); ++next) {
        for (const int other : ties[group[next]]) {
            if (!isMet[other]) {
                isMet[other] = true;
                group.push_back(other);
            }
        }
    }
    return group;
}

} // namespace

void ObjectLinks::add(const MapObject& object, std::size_t entity, const std::optional<FieldValue>& key)
{
    const bool hasNumber = key && std::holds_alternative<double>(*key);
    if (!object.id.empty()) {
        m_memberById[object.id] = countOf(m_members);
    }
    m_members.push_back({entity, hasNumber, key && !hasNumber ? fieldText(*key) : "", object.references});
}

std::vector<std::set<int>> ObjectLinks::ties(const std::vector<Entity>& entities) const
{
    std::vector<std::set<int>> tied(m_members.size());
    const auto tie = [&tied](int a, int b) {
        tied[a].insert(b);
        tied[b].insert(a);
    };
    const auto isLockOrKey = [&](int member) { return pairingOf(entities[m_members[member].entity]).second; };
    std::map<std::string, int> firstWithName;
    for (int member = 0; member < countOf(m_members); ++member) {
        if (const std::string& name = m_members[member].keyName; !name.empty()) {
            tie(member, firstWithName.try_emplace(name, member).first->second);
        }
        for (const std::string& id : m_members[member].references) {
            if (const auto other = m_memberById.find(id);
                other != m_memberById.end() && isLockOrKey(other->second) == isLockOrKey(member)) {
                tie(member, other->second);
            }
        }
    }
    return tied;
}

void ObjectLinks::number(const MapSource& source, FoundMap& found) const
{
    std::vector<Entity>& entities = found.level.map.entities;
    const auto entityOf = [&](int member) -> Entity& { return entities[m_members[member].entity]; };
    const std::vector<std::set<int>> tied = ties(entities);
    std::set<int> taken;
    for (int member = 0; member < countOf(m_members); ++member) {
        if (m_members[member].hasNumber || tied[member].empty()) {
            taken.insert(entityOf(member)[fields::key]);
        }
    }
    std::vector<bool> isMet(m_members.size());
    int fresh = 1;
    for (int first = 0; first < countOf(m_members); ++first) {
        if (isMet[first] || tied[first].empty()) {
            continue;
        }
        const std::vector<int> group = groupOf(first, tied, isMet);
        const auto numbered =
            std::ranges::find_if(group, [this](int member) { return m_members[member].hasNumber; });
        while (numbered == group.end() && !taken.insert(fresh).second) {
            ++fresh;
        }
        const int key = numbered == group.end() ? fresh : entityOf(*numbered)[fields::key];
        const auto barriers =
            std::ranges::count_if(group, [&](int member) { return isBarrier(entityOf(member).kind); });
        for (const int member : group) {
            Entity& entity = entityOf(member);
            entity.values.set(fields::key, key);
            if (isOpener(entity.kind) && m_members[member].keyName.empty()
                && std::ssize(tied[member]) < barriers) {
                source.warn(
                    fmt::format(
                        "the {} at cell {},{} opens more than it is tied to, since it has just one number",
                        entity.kind->name, entity.at.x, entity.at.y),
                    0, found.name);
            }
        }
    }
}

} // namespace mattock
