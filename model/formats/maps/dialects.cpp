#include "model/formats/maps/dialects.h"

#include <utility>

namespace mattock {

namespace {

void assign(Dialect& dialect, std::string_view glyphs, const Meaning& meaning)
{
    for (const char glyph : glyphs) {
        dialect[QLatin1Char{glyph}] = meaning;
    }
}

} // namespace

Dialect ownDialect(const TileSet& tiles)
{
    Dialect dialect;
    assign(dialect, "<@", Meaning::of(EntityKind::Start));
    assign(dialect, ">", Meaning::of(EntityKind::Exit));
    for (const TileId id : tiles.ids()) {
        dialect[QLatin1Char{tiles[id].glyph}] = {id};
    }
    return dialect;
}

Dialect dashDialect(const TileSet& tiles)
{
    Dialect dialect = ownDialect(tiles);
    assign(dialect, "-", {TileId::Floor});
    assign(dialect, "/\\", {TileId::Door});
    assign(dialect, ".", {TileId::Void});
    return dialect;
}

Dialect crawlDialect(const Content& content)
{
    const TileSet& tiles = content.tiles;
    const auto firstOf = [&](std::string_view best, std::string_view next) {
        return Meaning{tiles.find(best).value_or(tiles.find(next).value_or(TileId::Wall))};
    };
    Dialect dialect;
    assign(dialect, " ", {TileId::Void});
    // Crawl's trees block the way, which our forest does not.
    assign(dialect, "xXcvb", {TileId::Wall});
    assign(dialect, "t", firstOf("tree", "wall"));
    assign(dialect, "mno", firstOf("glass", "bars"));
    assign(dialect, "l", firstOf("lava", "pit"));
    assign(dialect, ".@", {TileId::Floor});
    assign(dialect, "+=", {TileId::Door});
    assign(dialect, "Ww", {TileId::Water});
    assign(dialect, "{([<", Meaning::of(EntityKind::Start));
    assign(dialect, "})]>", Meaning::of(EntityKind::Exit));
    assign(dialect, "^",
           Meaning::of(Entity{.kind = EntityKind::Trap,
                              .type = content.traps.empty() ? "" : content.traps.front().name}));
    assign(dialect, "0123456789", Meaning::of(EntityKind::Monster));
    assign(dialect, "$%*|defghijk", Meaning::of(EntityKind::Item));
    return dialect;
}

std::optional<Meaning> meaningIn(const Dialect& dialect, QChar glyph)
{
    const auto found = dialect.find(glyph);
    return found == dialect.end() ? std::nullopt : std::optional{found->second};
}

void dropSpareMarkers(Map& map)
{
    for (const EntityKind kind : {EntityKind::Start, EntityKind::Exit}) {
        const auto first = map.find(kind);
        std::erase_if(map.entities,
                      [&](const Entity& entity) { return entity.kind == kind && entity.at != first; });
    }
}

} // namespace mattock
