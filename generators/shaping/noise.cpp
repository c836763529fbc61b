#include "generators/shaping/masonry.h"
#include "generators/shaping/shaping.h"
#include "model/grid/value_noise.h"

namespace mattock {

namespace {

enum class NoiseBed { Floor, Rock, Anything };
constexpr EnumNames<NoiseBed, 3> noiseBedNames{{"floor", "rock", "anything"}};

struct NoiseSettings {
    std::string tile = "grass";
    NoiseBed over = NoiseBed::Floor;
    int share = 35;
    int scale = 8;
    int roughness = 45;
    bool hasVeins = false;
};

bool liesOnBed(const Draft& draft, Point cell, NoiseBed bed)
{
    if (bed == NoiseBed::Floor) {
        return draft.isOpen(cell) && draft.tile(cell) != TileId::Door;
    }
    return bed == NoiseBed::Anything || isRockAt(draft, cell);
}

/// What is added to the height near the edge of `bounds`, so that caverns round off before they reach it.
int rimHeight(Rect bounds, Point cell, int scale)
{
    const int rim = 3 + (scale / 2);
    const int depth = std::min({rim, cell.x - bounds.x, cell.y - bounds.y, bounds.right() - 1 - cell.x,
                                bounds.bottom() - 1 - cell.y});
    return ValueNoise::top / 2 * (rim - depth) * (rim - depth) / (rim * rim);
}

/// The lowest cells take the tile, and as many of them as make up the share.
void layNoise(Draft& draft, const NoiseSettings& settings)
{
    const TileId tile = tileNamed(draft, "tile", settings.tile);
    const ValueNoise noise{draft.dice(Stage::Layout).fork("noise"), settings.scale, settings.roughness};
    Ground ground{draft};
    const Rect bounds = ground.bounds();
    const bool hasRim = settings.over != NoiseBed::Floor && !draft.isLand
                        && (draft.level.tileSet[tile].walkable || settings.over == NoiseBed::Rock);
    Mask bed{draft.bounds().size()};
    std::vector<int> heights;
    for (const Point cell : bounds) {
        if (cell.x == bounds.x) {
            draft.checkCancelled();
        }
        if (ground.canChange(cell) && liesOnBed(draft, cell, settings.over)) {
            const int height = noise.at(cell);
            bed[cell] = true;
            heights.push_back((settings.hasVeins ? 2 * std::abs(height - (ValueNoise::top / 2)) : height)
                              + (hasRim ? rimHeight(bounds, cell, settings.scale) : 0));
        }
    }
    const int wanted = countOf(heights) * settings.share / 100;
    if (wanted == 0) {
        return;
    }
    std::vector<int> ranked = heights;
    std::nth_element(ranked.begin(), ranked.begin() + wanted - 1, ranked.end());
    const int limit = ranked[wanted - 1];
    auto ties = wanted - std::ranges::count_if(heights, [limit](int height) { return height < limit; });
    for (auto next = heights.begin(); const Point cell : bounds) {
        if (!bed[cell]) {
            continue;
        }
        if (const int height = *next++; height < limit || (height == limit && ties-- > 0)) {
            reshapeCell(draft, ground, cell, tile);
        }
    }
    draft.step(bounds.grown(1), "Lay {} by noise", settings.tile);
}

} // namespace

Pass noisePass()
{
    return makePass(
        {.id = "noise", .summary = "Lays a tile in natural patches or veins", .role = PassRole::Shape},
        ParameterTable<NoiseSettings>{}
            .text("tile", &NoiseSettings::tile, "The tile to lay", "tiles")
            .choice("over", &NoiseSettings::over, noiseBedNames, "What it may replace")
            .percent("share", &NoiseSettings::share, "How many of those cells it takes")
            .number("scale", &NoiseSettings::scale, 2, 200, "About how many cells a patch is across")
            .percent("roughness", &NoiseSettings::roughness, "How ragged the edges are")
            .flag("veins", &NoiseSettings::hasVeins, "Makes winding bands instead of patches"),
        layNoise);
}

} // namespace mattock
