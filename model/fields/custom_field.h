#pragma once

#include "model/collections.h"
#include "model/fields/field.h"
#include "model/unknown_fields.h"

#include <limits>

namespace mattock {

/// The types that a designer is offered, in that order.
inline constexpr std::array customFieldTypes{FieldType::Number, FieldType::Integer, FieldType::Text,
                                             FieldType::Choice, FieldType::Flag,    FieldType::Color,
                                             FieldType::Point,  FieldType::Points,  FieldType::Entity};

/// What can have a field is a kind, by its name, or one of these. A joint's fields are those of its marker,
/// whose kind is `joint`.
namespace owners {
/// Every kind at once.
inline constexpr std::string_view entity = "entity";
inline constexpr std::string_view region = "region";
inline constexpr std::string_view piece = "piece";
inline constexpr std::string_view tile = "tile";

inline constexpr std::array<std::string_view, 4> all{entity, region, piece, tile};
} // namespace owners

/// A field of the designer's own. Mattock carries its values to the game, and gives them no meaning. Two may
/// share a name if they share no owner.
struct CustomField : Field {
    std::vector<std::string> owners;
    UnknownFields unknown;

    /// It starts with no default and no range.
    explicit CustomField(std::string called = {}, FieldType holding = FieldType::Text,
                         std::vector<std::string> ownedBy = {})
        : Field{.name = std::move(called),
                .type = holding,
                .defaultValue = noValue(),
                .min = -std::numeric_limits<double>::infinity(),
                .max = std::numeric_limits<double>::infinity()},
          owners{std::move(ownedBy)}
    {
    }

    bool operator==(const CustomField&) const = default;

    bool hasDefault() const { return defaultValue != noValue(); }
    bool belongsTo(std::string_view owner) const
    {
        return contains(owners, owner) || (contains(owners, owners::entity) && !contains(owners::all, owner));
    }
    /// Whether something would have both, under one name.
    bool clashesWith(const CustomField& other) const
    {
        return name == other.name
               && (owners == other.owners
                   || std::ranges::any_of(
                       owners, [&other](const std::string& owner) { return other.belongsTo(owner); })
                   || std::ranges::any_of(other.owners,
                                          [this](const std::string& owner) { return belongsTo(owner); }));
    }
};

} // namespace mattock
