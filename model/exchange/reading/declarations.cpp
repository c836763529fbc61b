#include "model/exchange/reading/declarations.h"

#include "model/text.h"

namespace mattock {

namespace {

constexpr auto ownKindPrefix = "own-";

} // namespace

CustomKind foreignKind(std::string name)
{
    CustomKind kind{std::move(name)};
    kind.size = {};
    kind.footing = Footing::Anywhere;
    return kind;
}

std::string ownerForClass(const std::string& name)
{
    return contains(owners::all, name) && name != owners::region ? ownKindPrefix + name : name;
}

std::string allowedKindName(const std::string& name, const Definitions& definitions)
{
    return definitions.whyNotAKind(name).empty() ? name : ownKindPrefix + name;
}

std::optional<TileId> addWithFreeGlyph(TileSet& tiles, Tile tile)
{
    // Its own, then the letters of its name, then any that text maps do not use for the start or the exit.
    const std::string glyphs =
        tile.glyph + lowered(tile.name)
        + "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ%=;:?!$*(){}[]/|-0123456789";
    for (std::size_t index = 0; index < glyphs.size(); ++index) {
        const char glyph = glyphs[index];
        const bool isOfName = index > 0 && index <= tile.name.size();
        if ((!isOfName || (glyph >= 'a' && glyph <= 'z')) && !tiles.findGlyph(glyph)) {
            tile.glyph = glyph;
            return tiles.define(std::move(tile));
        }
    }
    return std::nullopt;
}

} // namespace mattock
