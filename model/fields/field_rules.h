#pragma once

#include "model/fields/custom_field.h"

#include <limits>

namespace mattock {

/// Whether its values mean something only on one map: they are cells or entities.
inline bool isTiedToMap(const Field& field)
{
    return contains(std::array{FieldType::Point, FieldType::Points, FieldType::Entity}, field.type);
}

/// Why it can be given no value. There is one sentence for each rule, which is empty where the field keeps
/// it.
inline std::array<std::string, 3> reasonsUnusable(const CustomField& field)
{
    const auto when = [](bool isBroken, const char* fault) { return isBroken ? fault : ""; };
    return {when(field.owners.empty(), "a field needs at least one owner"),
            when(field.type == FieldType::Choice && field.choices.empty(), "a choice needs some choices"),
            when(isTiedToMap(field) && field.belongsTo(owners::tile),
                 "a tile is the same on every map, so its fields cannot hold cells or entities")};
}

/// A value out of range is of its field's type all the same, and a check will point it out.
template <class AnyField>
AnyField withoutRange(AnyField field)
{
    field.max = std::numeric_limits<double>::infinity();
    field.min = -field.max;
    return field;
}

} // namespace mattock
