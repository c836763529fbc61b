#include "model/level/autotiler.h"

#include "model/grid/rng.h"

namespace mattock {

namespace {

/// A corner shows only where both edges beside it are joined.
constexpr unsigned withoutLoneCorners(unsigned mask)
{
    for (unsigned corner = 1; corner < 8; corner += 2) {
        const unsigned edges = (1U << (corner - 1)) | (1U << ((corner + 1) % 8));
        if ((mask & edges) != edges) {
            mask &= ~(1U << corner);
        }
    }
    return mask;
}

constexpr auto blobCases = [] {
    std::array<std::uint8_t, 256> cases{};
    std::uint8_t next = 0;
    for (unsigned mask = 0; mask < cases.size(); ++mask) {
        const unsigned shown = withoutLoneCorners(mask);
        cases.at(mask) = shown == mask ? next++ : cases.at(shown);
    }
    return cases;
}();

/// A tile that the theme does not know borrows the look of one that behaves like it.
std::string_view artNameOf(const Tile& tile, const Theme& theme)
{
    if (theme.tiles.contains(tile.name) || tile.name == "void") {
        return tile.name;
    }
    if (tile.walkable) {
        return tile.opaque ? "door" : "floor";
    }
    return tile.opaque || !theme.tiles.contains("pit") ? "wall" : "pit";
}

} // namespace

int blobCase(unsigned joinedNeighbours)
{
    return blobCases.at(joinedNeighbours);
}

Autotiler::Autotiler(const Theme& theme, const TileSet& tiles, std::uint64_t seed) : m_seed{seed}
{
    for (const Tile& tile : tiles.all()) {
        m_walkable[m_layersByTile.size()] = tile.walkable;
        std::vector<Layer>& layers = m_layersByTile.emplace_back();
        const auto found = theme.tiles.find(artNameOf(tile, theme));
        if (found == theme.tiles.end()) {
            continue;
        }
        for (const ArtLayer& art : found->second) {
            Layer& layer = layers.emplace_back(Layer{&art, {}});
            for (std::size_t other = 0; other < tiles.all().size(); ++other) {
                layer.joins[other] =
                    contains(art.neighbours, artNameOf(tiles.all()[other], theme)) != art.joinsOthers;
            }
        }
    }
}

CellArt Autotiler::artAt(const Map& map, Point cell, bool doorOpen) const
{
    CellArt art;
    art.fill(Sprite::None);
    Rng rng = Rng{m_seed}.forkAt(cell);
    std::size_t used = 0;
    for (const Layer& layer : m_layersByTile[static_cast<std::size_t>(map.tiles[cell])]) {
        const std::vector<Sprite>& variants = layer.art->cases[caseAt(layer, map, cell, doorOpen)];
        if (!variants.empty()) {
            art.at(used++) = rng.pick(variants);
        }
    }
    return art;
}

int Autotiler::caseAt(const Layer& layer, const Map& map, Point cell, bool doorOpen) const
{
    const auto tileAt = [&](Point step) {
        return static_cast<std::size_t>(map.tiles.valueOr(cell + step, TileId::Void));
    };
    switch (layer.art->rule) {
    case ArtRule::Plain: return 0;
    case ArtRule::Floor: return static_cast<int>(map.floors[cell]);
    case ArtRule::Door: {
        const auto ways = [&](Point step) {
            return (m_walkable[tileAt(step)] ? 1 : 0) + (m_walkable[tileAt(step * -1)] ? 1 : 0);
        };
        return (ways({1, 0}) > ways({0, 1}) ? 1 : 0) + (doorOpen ? 2 : 0);
    }
    case ArtRule::Blob: break;
    }
    unsigned joined = 0;
    for (std::size_t way = 0; way < eightSteps.size(); ++way) {
        const Point step = eightSteps[way];
        if (!map.tiles.contains(cell + step) || layer.joins[tileAt(step)]) {
            joined |= 1U << way;
        }
    }
    return blobCase(joined);
}

std::span<const Sprite> framesOf(const Theme& theme, std::string_view kind, std::string_view type)
{
    auto found = theme.entities.find(std::string{kind}.append("/").append(type));
    if (found == theme.entities.end()) {
        found = theme.entities.find(kind);
    }
    return found == theme.entities.end() ? std::span<const Sprite>{} : found->second;
}

} // namespace mattock
