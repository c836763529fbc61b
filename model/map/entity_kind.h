#pragma once

#include "model/fields/field.h"
#include "model/unknown_fields.h"

#include <memory>
#include <optional>

namespace mattock {

struct Entity;

/// Where the entities of a kind belong.
enum class Footing { Floor, Wall, Door, Anywhere };

inline constexpr EnumNames<Footing, 4> footingNames{{"floor", "wall", "door", "anywhere"}};

/// What shows a kind of the designer's own where the theme has no sprite for it.
enum class KindIcon { Diamond, Circle, Square, Triangle, Star, Cross, Heart, Flag, Bolt, Eye, Cog, Person };

inline constexpr EnumNames<KindIcon, 12> kindIconNames{{"diamond", "circle", "square", "triangle", "star",
                                                        "cross", "heart", "flag", "bolt", "eye", "cog",
                                                        "person"}};

/// What ties entities of equal `key` together: one that stands on a door is opened by the others.
enum class Mechanism { None, Key, Switch };

/// One of a kind's own fields.
struct KindField {
    using Condition = bool (*)(const Entity&);
    static bool always(const Entity& /*entity*/) { return true; }
    static bool never(const Entity& /*entity*/) { return false; }

    const Field* field = nullptr;
    /// When files spell it out though it has its default.
    Condition isStated = never;
    /// When it makes a difference.
    Condition applies = always;

    bool operator==(const KindField&) const = default;
};

/// A sort of entity. This is all that maps, layouts, art and files know of it.
struct KindDefinition {
    std::string name;
    /// Entities of a higher layer are drawn over those of a lower one.
    int layer = 0;
    Footing footing = Footing::Floor;
    Mechanism mechanism = Mechanism::None;
    /// It speaks only to Mattock, and no player sees or meets it.
    bool isEditorMark = false;
    /// A file has named it, but nothing defines it.
    bool isUnknown = false;
    /// In the order that files give them.
    std::vector<KindField> fields;
    bool hasFacing = false;

    /// The designer defined it. Only such kinds use the members that follow.
    bool isCustom = false;
    /// In cells, before any turn. Where it is resizable, that of a new one.
    Size size{1, 1};
    bool isResizable = false;
    /// Nobody can walk through it.
    bool isSolid = false;
    /// Where only some cells of a solid kind block: its rows, with `#` for those.
    std::vector<std::string> solidRows;

    /// With a radius of 0 it gives no light.
    Glow glow;
    std::optional<int> mostInPiece;
    std::optional<int> mostInLevel;
    KindIcon icon = KindIcon::Diamond;
    Color color{0x6c, 0xc4, 0xe8};
    std::string help;

    bool operator==(const KindDefinition&) const = default;
};

/// A kind of the designer's own, as the content holds it.
struct CustomKind : KindDefinition {
    /// Over the furniture, and under whatever moves or can be picked up.
    static constexpr int usualLayer = 135;

    UnknownFields unknown;

    explicit CustomKind(std::string called = {})
        : KindDefinition{.name = std::move(called), .layer = usualLayer, .isCustom = true}
    {
    }

    bool operator==(const CustomKind&) const = default;
};

/// Refers to a kind, so that an entity can say what it is without the project that it came from.
class EntityKind {
public:
    /// For a definition that lasts as long as the program.
    constexpr explicit EntityKind(const KindDefinition* definition) noexcept : m_definition{definition} {}
    /// For one that may change or go. Kinds of one name are equal whatever they say, and `bindKinds` brings a
    /// map's up to date.
    static EntityKind copyOf(const KindDefinition& definition);
    /// Stands in for a kind that nothing defines. Its entities are kept as they are, and have no meaning.
    static EntityKind unknown(std::string name);

    const KindDefinition* operator->() const { return m_definition; }
    const KindDefinition& operator*() const { return *m_definition; }

    bool operator==(const EntityKind& other) const
    {
        return m_definition == other.m_definition
               || (m_owned && other.m_owned && m_definition->name == other->name);
    }

    /// In drawing order.
    std::strong_ordering operator<=>(const EntityKind& other) const
    {
        return std::tie(m_definition->layer, m_definition->name) <=> std::tie(other->layer, other->name);
    }

private:
    const KindDefinition* m_definition;
    std::shared_ptr<const KindDefinition> m_owned;
};

/// The kinds that every game has, since Mattock itself places or checks them.
namespace kinds {
extern const EntityKind sealed;
extern const EntityKind joint;
extern const EntityKind decor;
extern const EntityKind plate;
extern const EntityKind start;
extern const EntityKind exit;
extern const EntityKind site;
extern const EntityKind light;
extern const EntityKind lever;
extern const EntityKind secret;
extern const EntityKind gate;
extern const EntityKind lock;
extern const EntityKind key;
/// Stands on a door, which can then be passed only in the way that it faces.
extern const EntityKind oneWay;
/// Leads to the other one with the same `key`, wherever in the level that is.
extern const EntityKind linkedStairs;
} // namespace kinds

/// Whether entities of this kind are tied to others by their `key`: a key opens locks, and a lever or a plate
/// opens gates.
inline bool isLinked(const EntityKind& kind)
{
    return kind->mechanism != Mechanism::None;
}

inline bool isStartOrExit(const EntityKind& kind)
{
    return kind == kinds::start || kind == kinds::exit;
}

/// A lock, a gate, a secret or a one-way passage: it is a part of its door, all across it.
inline bool standsOnDoor(const EntityKind& kind)
{
    return kind->footing == Footing::Door && !kind->isCustom;
}

/// Whether its entities have a size and a facing of their own: it is the designer's, or may be.
inline bool isFreeForm(const EntityKind& kind)
{
    return kind->isCustom || kind->isUnknown;
}

} // namespace mattock
