#include "model/map/field_defaults.h"

#include "model/fields/field_rules.h"
#include "model/map/map_values.h"

namespace mattock {

FieldDefaults::FieldDefaults(const Definitions& definitions, Which which)
{
    for (const CustomField& field : definitions.fields) {

        const bool isWanted = which == Which::All || isTiedToMap(field) == (which == Which::WithinPiece);
        if (isWanted && field.hasDefault() && suits(field.defaultValue, field)) {
            for (const std::string& owner : field.owners) {
                m_byOwner[owner].emplace(field.name, field.defaultValue);
            }
        }
    }
}

void FieldDefaults::fill(FieldValues& values, std::string_view owner) const
{
    const auto addThoseOf = [&](std::string_view whose) {
        if (const auto found = m_byOwner.find(whose); found != m_byOwner.end()) {
            values.insert(found->second.begin(), found->second.end());
        }
    };
    addThoseOf(owner);
    if (!contains(owners::all, owner)) {
        addThoseOf(owners::entity);
    }
}

void FieldDefaults::fill(Map& map) const
{
    forEachOwnerIn(map, [this](FieldValues& values, std::string_view owner, std::optional<Point> /*cell*/) {
        fill(values, owner);
    });
}

void fillDefaults(Level& level, const Definitions& definitions)
{
    const FieldDefaults defaults{definitions,
                                 level.origin ? FieldDefaults::Which::Others : FieldDefaults::Which::All};
    if (defaults.empty()) {
        return;
    }
    const FieldValues own = level.map.fields;
    defaults.fill(level.map);
    if (level.origin) {
        // It is no piece; its rooms are.
        level.map.fields = own;
        for (Room& room : level.rooms) {
            defaults.fill(room.fields, owners::piece);
        }
    }
    for (UsedJoint& joint : level.joints) {
        defaults.fill(joint.fields, kinds::joint->name);
    }
}

} // namespace mattock
