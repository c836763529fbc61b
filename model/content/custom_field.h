#pragma once

#include "model/text.h"
#include "model/unknown_fields.h"

#include <vector>

namespace mattock {

enum class FieldType { Number, Text, Choice, Flag, Color };
inline constexpr EnumNames<FieldType, 5> fieldTypeNames{{"number", "text", "choice", "flag", "color"}};

enum class FieldOwner { Entity, Region, Piece };
inline constexpr EnumNames<FieldOwner, 3> fieldOwnerNames{{"entity", "region", "piece"}};

/// A field of the designer's own. Mattock carries its values to the game, and gives them no meaning.
struct FieldDefinition {
    std::string name;
    FieldType type = FieldType::Text;
    /// For a choice.
    std::vector<std::string> choices;
    /// What can have it.
    std::vector<FieldOwner> owners;
    UnknownFields unknown;

    bool operator==(const FieldDefinition&) const = default;
};

} // namespace mattock
