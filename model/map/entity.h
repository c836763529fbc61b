#pragma once

#include "model/fields/typed_values.h"
#include "model/grid/orientation.h"
#include "model/grid/side.h"
#include "model/map/chance.h"
#include "model/map/entity_kind.h"
#include "model/unknown_fields.h"

namespace mattock {

/// The fields of the kinds that every game has.
namespace fields {
/// Fills 2×2 cells, to the right of its position and below.
extern const TypedField<bool> giant;
/// Hangs on a wall.
extern const TypedField<bool> mounted;
/// What a sign says.
extern const TypedField<std::string> text;
/// The number that ties linked entities together.
extern const TypedField<int> key;
// The parts of a `Glow`, a `JointUse` and a `Variant`.
extern const TypedField<int> radius;
extern const TypedField<Color> color;
extern const TypedField<int> intensity;
extern const TypedField<int> flicker;
extern const TypedField<std::string> way;
extern const TypedField<bool> required;
extern const OptionalField<std::string> variantName;
extern const OptionalField<Color> variantTint;
} // namespace fields

/// Whether a player who comes from the start may enter a piece by a joint, leave by it, or do either.
enum class JointWay : std::uint8_t { Both, In, Out };
inline constexpr EnumNames<JointWay, 3> jointWayNames{{"both", "in", "out"}};

struct JointUse {
    JointWay way = JointWay::Both;
    /// No level may hold the piece and leave the joint shut.
    bool required = false;

    bool operator==(const JointUse&) const = default;
};

/// What sets an entity apart from the rest of its type.
struct Variant {
    std::string name;
    Color tint;

    bool operator==(const Variant&) const = default;
};

/// Something that stands on a cell.
struct Entity {
    EntityKind kind = kinds::decor;
    Point at;
    /// Which one of its kind: a name in the content; for a site, its terrain; for a joint, its name.
    std::string type;
    /// Of its kind's own fields.
    TypedValues values;
    /// What references and games know it by; most have none.
    std::string id;
    /// Which way it looks. Hanging decor has one only where a generator has turned it from the wall's front.
    std::optional<Side> facing;
    /// As it lies on its map. It has no bearing on `facing`.
    Size size{1, 1};
    /// It is one cell of a wide door, whose cells all open together.
    bool wide = false;
    /// When it is there. In a finished level it always is.
    Odds odds;
    /// Of the designer's fields.
    FieldValues fields;
    UnknownFields unknown;
    /// How its kind's `solidRows` lie on its map. Other kinds leave it alone.
    Orientation turn;

    bool operator==(const Entity&) const = default;

    template <class Typed>
    auto operator[](const Typed& field) const
    {
        return values[field];
    }

    Rect footprint() const { return Rect::at(at, values[fields::giant] ? Size{2, 2} : size); }
    /// Whether it keeps everyone off that cell of its map.
    bool blocks(Point cell) const;
    bool hangsOnWall() const { return values[fields::mounted] || kind->footing == Footing::Wall; }
};

// Typed views of an entity's values.
Glow glowOf(const Entity& light);
void setGlow(Entity& light, const Glow& glow);
JointUse useOf(const Entity& joint);
std::optional<Variant> variantOf(const Entity& entity);

/// Reading order, then drawing order: the order in which entities are stored.
inline bool storedBefore(const Entity& a, const Entity& b)
{
    return a.at != b.at ? a.at < b.at : a.kind < b.kind;
}

} // namespace mattock
