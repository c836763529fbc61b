#pragma once

#include "model/level/level.h"
#include "model/level/piece.h"

namespace mattock {

/// What a glyph or a colour in someone else's map stands for.
struct Meaning {
    TileId tile = TileId::Void;
    std::optional<Entity> entity;

    void paint(Map& map, Point cell) const;
};

/// The user's own word on what values mean: `--map FROM=TILE`.
class Mapping {
public:
    /// Adds `FROM=TILE`, where TILE names a tile, an entity's type or an entity's kind.
    void add(std::string_view rule, const Content& content);

    const Meaning* find(std::string_view from) const;
    /// What `*` was given, for all the values that nothing else settles.
    const Meaning* rest() const { return find("*"); }
    const std::map<std::string, Meaning, std::less<>>& all() const { return m_meanings; }

private:
    std::map<std::string, Meaning, std::less<>> m_meanings;
};

/// A file to read maps from.
struct MapSource {
    std::string file;
    std::string_view bytes;
    const Content& content;
    const Mapping& mapping;
    /// Cuts a picture whose sides are multiples of 16 into chunks.
    bool cutIntoChunks = false;
};

struct FoundMap {
    /// Empty where the file gives none.
    std::string name;
    Level level;
    /// Where the file was a piece already: its kind, tags, weight and the rest.
    std::optional<Piece> piece;
};

/// Throws a `Failure` before memory is taken for a map that is empty or too large.
void checkMapSize(const MapSource& source, Size size, int line = 0);

// One for each format.
std::vector<FoundMap> readTextMaps(const MapSource& source);
std::vector<FoundMap> readBitmapMaps(const MapSource& source);
std::vector<FoundMap> readMovingAiMap(const MapSource& source);

} // namespace mattock
