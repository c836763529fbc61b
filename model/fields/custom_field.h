#pragma once

#include "model/fields/field.h"
#include "model/unknown_fields.h"

namespace mattock {

/// The types that a designer is offered, in that order.
inline constexpr std::array customFieldTypes{FieldType::Number, FieldType::Text, FieldType::Choice,
                                             FieldType::Flag, FieldType::Color};

enum class FieldOwner { Entity, Region, Piece };
inline constexpr EnumNames<FieldOwner, 3> fieldOwnerNames{{"entity", "region", "piece"}};

/// A field of the designer's own. Mattock carries its values to the game, and gives them no meaning.
struct CustomField : Field {
    /// What can have it.
    std::vector<FieldOwner> owners;
    UnknownFields unknown;

    bool operator==(const CustomField&) const = default;
};

} // namespace mattock
