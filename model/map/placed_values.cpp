#include "model/map/placed_values.h"

#include "model/map/map_values.h"

#include <fmt/format.h>

#include <unordered_map>
#include <unordered_set>

namespace mattock {

namespace {

/// Takes each `T` that `isLost` out of the lists in `value`. Returns whether the value itself is one.
template <class T, class IsLost>
bool pruned(FieldValue& value, const IsLost& isLost)
{
    if (auto* list = std::get_if<FieldList>(&value)) {
        FieldList kept;
        for (FieldItem& item : *list) {
            if (!pruned<T>(item.value, isLost)) {
                kept.push_back(std::move(item));
            }
        }
        *list = std::move(kept);
        return false;
    }
    const auto* single = std::get_if<T>(&value);
    return single != nullptr && isLost(*single);
}

template <class T, class IsLost>
void pruneAmong(FieldValues& values, const IsLost& isLost)
{
    for (auto entry = values.begin(); entry != values.end();) {
        entry = pruned<T>(entry->second, isLost) ? values.erase(entry) : std::next(entry);
    }
}

void scopeId(std::string& id, RoomIndex room)
{
    if (!id.empty()) {
        id += fmt::format("@{}", room);
    }
}

void renameRepeats(const std::vector<Entity*>& repeats, std::unordered_set<std::string> taken)
{
    std::unordered_map<std::string, int> lastNumbers;
    for (Entity* entity : repeats) {
        const std::string stem = std::exchange(entity->id, {});
        int& number = lastNumbers.try_emplace(stem, 1).first->second;
        for (bool isFree = entity->wide; !isFree; isFree = taken.insert(entity->id).second) {
            entity->id = fmt::format("{}-{}", stem, ++number);
        }
    }
}

} // namespace

void scopeToRoom(FieldValues& values, RoomIndex room)
{
    forEachAmong<EntityRef>(values, [room](EntityRef& reference) { scopeId(reference.id, room); });
}

void scopeToRoom(Entity& entity, RoomIndex room)
{
    scopeId(entity.id, room);
    scopeToRoom(entity.fields, room);
}

void settleIds(Level& level)
{
    std::unordered_set<std::string> ids;
    std::vector<Entity*> repeats;
    for (Entity& entity : level.map.entities) {
        if (!entity.id.empty() && !ids.insert(entity.id).second) {
            repeats.push_back(&entity);
        }
    }
    const auto settle = [&ids](FieldValues& values, const auto&... /*whose*/) {
        pruneAmong<EntityRef>(values,
                              [&ids](const EntityRef& reference) { return !ids.contains(reference.id); });
    };
    forEachOwnerIn(level.map, settle);
    for (Room& room : level.rooms) {
        settle(room.fields);
    }
    for (UsedJoint& joint : level.joints) {
        settle(joint.fields);
    }
    renameRepeats(repeats, std::move(ids));
}

bool hasPointsOff(const Map& map)
{
    bool isOff = false;
    forEachOwnerIn(map, [&](const FieldValues& values, const auto&... /*whose*/) {
        forEachAmong<Point>(values, [&](Point cell) { isOff = isOff || !map.bounds().contains(cell); });
    });
    return isOff;
}

void dropPointsOff(Map& map)
{
    forEachOwnerIn(map, [bounds = map.bounds()](FieldValues& values, const auto&... /*whose*/) {
        pruneAmong<Point>(values, [bounds](Point cell) { return !bounds.contains(cell); });
    });
}

} // namespace mattock
