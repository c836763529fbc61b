#pragma once

#include "model/game/content/content.h"
#include "model/map/map.h"

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace mattock {

/// What a glyph, a colour, a number or an object in someone else's map stands for.
struct Meaning {
    TileId tile = TileId::Void;
    std::optional<Entity> entity;

    /// An entity, on the tile that it needs.
    static Meaning of(Entity entity);
    static Meaning of(const EntityKind& kind) { return of(Entity{.kind = kind}); }

    bool operator==(const Meaning&) const = default;
    void paint(Map& map, Point cell) const;
    /// As it is written after the `=` of a rule.
    std::string name(const TileSet& tiles) const;
};

/// For entities that were painted cell by cell, in reading order: of those of a kind that fills several
/// cells, drops each that another covers. A block of glyphs of the kind's size is then one entity.
void joinLargeEntities(std::vector<Entity>& entities);

/// The meaning of a tile's name, an entity's kind, an entity's type, or `kind/type`.
std::optional<Meaning> meaningNamed(const std::string& name, const Content& content);

/// The same for a name from another tool, which may be spelled otherwise: `Walls`, `PlayerStart`, `solid`.
std::optional<Meaning> meaningOfWord(std::string_view word, const Content& content);

/// In lower case with dashes: `PlayerStart` and `player_start` are both `player-start`.
std::string dashed(std::string_view name);

/// The user's own word on what values mean: `--map FROM=TILE`.
class Mapping {
public:
    /// Adds `FROM=TILE`, in place of any earlier rule for FROM.
    void add(std::string_view rule, const Content& content);
    /// Adds the rules of `others`, in place of those here.
    void add(const Mapping& others);

    const Meaning* find(std::string_view from) const;
    /// What `*` was given, for all the values that nothing else settles.
    const Meaning* rest() const { return find("*"); }
    const std::map<std::string, Meaning, std::less<>>& all() const { return m_meanings; }

private:
    std::map<std::string, Meaning, std::less<>> m_meanings;
};

} // namespace mattock
