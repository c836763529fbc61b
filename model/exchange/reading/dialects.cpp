#include "model/exchange/reading/dialects.h"

namespace mattock {

namespace {

void assign(Dialect& dialect, std::string_view glyphs, const Meaning& meaning)
{
    for (const char glyph : glyphs) {
        dialect[QLatin1Char{glyph}] = meaning;
    }
}

/// The project's own tile for something, or else the nearest of the starter's.
Meaning tileNamed(const TileSet& tiles, std::string_view best, std::string_view next)
{
    return {tiles.find(best).value_or(tiles.find(next).value_or(TileId::Wall))};
}

} // namespace

Dialect ownDialect(const TileSet& tiles)
{
    Dialect dialect;
    assign(dialect, "<@", Meaning::of(kinds::start));
    assign(dialect, ">", Meaning::of(kinds::exit));
    for (char16_t line = u'─'; line <= u'╿'; ++line) {
        dialect[line] = {TileId::Wall};
    }
    dialect[u'█'] = {TileId::Wall};
    dialect[u'·'] = {TileId::Floor};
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

Dialect typedBoxDialect(const TileSet& tiles)
{
    Dialect dialect = ownDialect(tiles);
    assign(dialect, "-|", {TileId::Wall});
    return dialect;
}

Dialect movingAiDialect(const TileSet& tiles)
{
    Dialect dialect;
    assign(dialect, "@OT", {TileId::Wall});
    assign(dialect, ".GS", {TileId::Floor});
    // It cannot be entered from land.
    assign(dialect, "W", tileNamed(tiles, "deep-water", "pit"));
    return dialect;
}

Dialect crawlDialect(const Content& content)
{
    const TileSet& tiles = content.tiles;
    Dialect dialect;
    assign(dialect, " ", {TileId::Void});
    // Crawl's trees block the way, which our forest does not.
    assign(dialect, "xXcvba", {TileId::Wall});
    assign(dialect, "t", tileNamed(tiles, "tree", "wall"));
    assign(dialect, "mno", tileNamed(tiles, "glass", "bars"));
    assign(dialect, "l", tileNamed(tiles, "lava", "pit"));
    assign(dialect, ".@", {TileId::Floor});
    assign(dialect, "+=", {TileId::Door});
    assign(dialect, "GI", tileNamed(tiles, "statue", "bars"));
    assign(dialect, "W", {TileId::Water});
    assign(dialect, "w", tileNamed(tiles, "deep-water", "pit"));
    assign(dialect, "{([<", Meaning::of(kinds::start));
    assign(dialect, "})]>", Meaning::of(kinds::exit));
    assign(dialect, "^~",
           Meaning::of(
               Entity{.kind = kinds::trap, .type = content.traps.empty() ? "" : content.traps.front().name}));
    assign(dialect, "0123456789", Meaning::of(kinds::monster));
    assign(dialect, "$%*|defghijk", Meaning::of(kinds::item));
    return dialect;
}

std::optional<Meaning> meaningIn(const Dialect& dialect, QChar glyph)
{
    const auto found = dialect.find(glyph);
    return found == dialect.end() ? std::nullopt : std::optional{found->second};
}

void dropSpareMarkers(Map& map)
{
    for (const EntityKind& kind : {kinds::start, kinds::exit}) {
        const auto first = map.find(kind);
        std::erase_if(map.entities,
                      [&](const Entity& entity) { return entity.kind == kind && entity.at != first; });
    }
}

} // namespace mattock
