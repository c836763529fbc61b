#include "model/art/autotiler.h"

#include "model/grid/rng.h"
#include "model/map/wide_doors.h"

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

/// Gathers one layer's bit from each byte of `joinsRound`.
constexpr unsigned joinedNeighboursOf(std::uint64_t joinsRound, unsigned layer)
{
    return (((joinsRound >> layer) & 0x0101010101010101U) * 0x0102040810204080U) >> 56U;
}

} // namespace

int blobCase(unsigned joinedNeighbours)
{
    return blobCases.at(joinedNeighbours);
}

const std::array<std::uint8_t, caseCount(ArtRule::Blob)>& blobMasks()
{
    static constexpr auto masks = [] {
        std::array<std::uint8_t, caseCount(ArtRule::Blob)> all{};
        for (unsigned mask = 0; mask < blobCases.size(); ++mask) {
            all.at(blobCases.at(mask)) = withoutLoneCorners(mask);
        }
        return all;
    }();
    return masks;
}

Autotiler::Autotiler(const Theme& theme, const TileSet& tiles, std::uint64_t seed) : m_seed{seed}
{
    for (const Tile& tile : tiles.all()) {
        m_walkable[m_layersByTile.size()] = tile.walkable;
        auto& [layers, joiningLayers] = m_layersByTile.emplace_back();
        const auto found = theme.tiles.find(artNameOf(tile, theme));
        if (found == theme.tiles.end()) {
            continue;
        }
        for (const DerivedLayer& art : found->second) {
            m_reach = std::max(m_reach, art.lift + 1);
            Layer& layer = layers.emplace_back(Layer{&art, {}});
            for (std::size_t other = 0; other < tiles.all().size(); ++other) {
                layer.joins[other] =
                    contains(art.neighbours, artNameOf(tiles.all()[other], theme)) != art.joinsOthers;
                joiningLayers[other] |= static_cast<unsigned>(layer.joins[other]) << (layers.size() - 1);
            }
        }
    }
}

std::uint64_t Autotiler::TileLayers::joinsRound(const Grid<TileId>& tiles, Point cell) const
{
    constexpr std::uint64_t everyLayer = 0xff;
    const bool isInside = tiles.bounds().grown(-1).contains(cell);
    const auto joins = [&](unsigned way) {
        const Point other = cell + eightSteps[way];
        const bool isOnMap = isInside || tiles.contains(other);
        return (isOnMap ? joiningLayers[static_cast<std::size_t>(tiles[other])] : everyLayer) << (8 * way);
    };
    return joins(0) | joins(1) | joins(2) | joins(3) | joins(4) | joins(5) | joins(6) | joins(7);
}

const Autotiler::Layer* Autotiler::topOf(TileId tile) const
{
    const auto index = static_cast<std::size_t>(tile);
    const bool borrows = m_layersByTile[index].layers.empty();
    for (const Layer& layer :
         m_layersByTile[borrows ? static_cast<std::size_t>(TileId::Wall) : index].layers) {
        if (layer.art->lift > 0 && layer.joins[index]) {
            return &layer;
        }
    }
    return nullptr;
}

CellArt Autotiler::artAt(const Map& map, Point cell, bool doorOpen) const
{
    const TileId tile = map.tiles[cell];
    const Layer* top = topOf(tile);
    const WallRelief relief =
        top != nullptr ? reliefAt(map.tiles, cell, top->joins, top->art->lift) : WallRelief{};
    const bool borrows = relief.raised && m_layersByTile[static_cast<std::size_t>(tile)].layers.empty();
    const TileLayers& own = m_layersByTile[static_cast<std::size_t>(borrows ? TileId::Wall : tile)];
    const std::uint64_t joinsRound = own.joinsRound(map.tiles, cell);
    const auto caseOf = [&](const Layer& layer) {
        switch (layer.art->rule) {
        case ArtRule::Plain: return 0;
        case ArtRule::Floor: return static_cast<int>(map.floors[cell]);
        case ArtRule::Door: return doorCaseAt(map, cell, doorOpen);
        case ArtRule::Blob: break;
        }
        return blobCase(joinedNeighboursOf(joinsRound, &layer - own.layers.data()));
    };

    CellArt art;
    Rng rng = Rng{m_seed}.forkAt(cell);
    std::size_t used = 0;
    for (const Layer& layer : own.layers) {
        if (&layer == top && relief.isFace) {
            if (const std::vector<Sprite>& face = layer.art->face; !face.empty()) {
                art.at(used++) = face[std::min(relief.height, countOf(face) - 1)];
            }
            continue;
        }
        const int shown = &layer == top && relief.raised ? blobCase(relief.topNeighbours) : caseOf(layer);
        if (const std::vector<Sprite>& variants = layer.art->cases[shown]; !variants.empty()) {
            art.at(used++) = rng.pick(variants);
        }
    }
    return art;
}

int Autotiler::heightAt(const Map& map, Point cell) const
{
    const Layer* top = topOf(map.tiles[cell]);
    return top != nullptr ? reliefAt(map.tiles, cell, top->joins, top->art->lift).height : 0;
}

int Autotiler::doorCaseAt(const Map& map, Point cell, bool doorOpen) const
{
    const Point way = wayThrough(map.tiles, cell,
                                 [this](TileId tile) { return m_walkable[static_cast<std::size_t>(tile)]; });
    return way.x + (doorOpen ? 2 : 0);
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
