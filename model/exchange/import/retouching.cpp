#include "model/exchange/import/retouching.h"

#include "model/art/concealment.h"
#include "model/collections.h"
#include "model/exchange/import/sprite_looks.h"
#include "model/files/art/sheet_json.h"
#include "model/project/numbering.h"

#include <fmt/format.h>

namespace mattock {

namespace {

/// What is to be kept of some of a file's layers.
struct Retouches {
    std::vector<ArtLayer> layers;
    /// Where they take the place of what Mattock drew, and do not only add to it.
    std::vector<Point> replaced;
    /// Those of them that the background shows through.
    std::vector<Point> clear;
    int count = 0;
};

/// The level with the cells that it had when it was written.
Map mapAsWritten(const FoundArt& art, const FoundMap& found)
{
    Map map = found.level.map;
    if (!art.record) {
        return map;
    }
    for (const Point cell : map.bounds().intersected(art.record->tiles.bounds().moved(art.origin * -1))) {
        const auto number = static_cast<std::size_t>(art.record->tiles[cell + art.origin]);
        map.tiles[cell] = number < found.legend.size() ? found.legend[number] : map.tiles[cell];
        map.floors[cell] = art.record->floors[cell + art.origin];
    }
    return map;
}

/// Sprites are compared by their pixels, since a format may have had to redraw them.
class RetouchFinder {
public:
    RetouchFinder(const FoundArt& art, const ThemeSet& themes)
        : m_drawn{themes.sheets(), art.spriteSize}, m_found{sheetsOf(art, themes), art.spriteSize}
    {
    }

    Retouches find(const std::vector<ArtLayer>& found, const std::vector<ShownLayer>& drawn,
                   ShownLayer::Source source, Size size)
    {
        Retouches retouches{found};
        for (const Point cell : Rect::at({}, size)) {
            std::vector<std::size_t> looks;
            for (const ShownLayer& layer : drawn) {
                if (layer.source == source && layer.cells[cell] != noSprite) {
                    looks.push_back(m_drawn.of(layer.cells[cell]));
                }
            }
            compare(retouches, cell, looks, source);
        }
        std::erase_if(retouches.layers, [](const ArtLayer& layer) {
            return std::ranges::all_of(layer.cells.cells(), [](Sprite sprite) { return sprite == noSprite; });
        });
        return retouches;
    }

private:
    /// A map that has been parted from its pictures has those of the project.
    static std::vector<Sheet> sheetsOf(const FoundArt& art, const ThemeSet& themes)
    {
        return transformed(art.sheets, [&themes](const FoundSheet& found) {
            const auto own =
                found.hasStandIn && found.origin ? themes.findSheet(*found.origin) : std::nullopt;
            return own ? themes.sheets()[*own] : found.sheet;
        });
    }

    /// Takes from a cell the sprites that Mattock drew there, unless they are no longer all at the bottom. A
    /// prop cannot be hidden, so its sprites always go.
    void compare(Retouches& retouches, Point cell, const std::vector<std::size_t>& looks,
                 ShownLayer::Source source)
    {
        std::vector<Sprite*> matched;
        bool hasOthers = false;
        bool isCovered = false;
        for (ArtLayer& layer : retouches.layers) {
            Sprite& sprite = layer.cells[cell];
            if (sprite == noSprite) {
                continue;
            }
            isCovered = isCovered || m_found.isOpaque(sprite);
            const bool mayMatch = matched.size() < looks.size()
                                  && (!hasOthers || source == ShownLayer::Source::Props)
                                  && layer.style == LayerStyle{.place = layer.style.place};
            if (mayMatch && m_found.of(sprite) == looks[matched.size()]) {
                matched.push_back(&sprite);
            } else {
                hasOthers = true;
            }
        }
        const bool isReplaced = matched.size() < looks.size();
        if (isReplaced) {
            retouches.replaced.push_back(cell);
        }
        if (isReplaced && !isCovered) {
            retouches.clear.push_back(cell);
        }
        if (!isReplaced || source == ShownLayer::Source::Props) {
            std::ranges::for_each(matched, [](Sprite* sprite) { *sprite = noSprite; });
        }
        retouches.count += isReplaced || hasOthers ? 1 : 0;
    }

    SpriteLooks m_drawn;
    SpriteLooks m_found;
};

struct AllRetouches {
    Retouches derived;
    Retouches props;

    int count() const { return derived.count + props.count; }
};

/// The file does not say whether it shows the secrets, so the view that fits it better is taken.
AllRetouches findRetouches(const FoundArt& art, const FoundMap& found, const ThemeSet& themes,
                           const Content& content)
{
    const Level& level = found.level;
    const Map written = mapAsWritten(art, found);
    RetouchFinder finder{art, themes};
    const auto findIn = [&](const Map& seen) {
        const std::vector<ShownLayer> drawn =
            LevelArt{themes, seen, level.tileSet, artSeedOf(level)}.layersIn(seen, seen.bounds());
        const auto findFor = [&](const std::optional<std::vector<ArtLayer>>& layers,
                                 ShownLayer::Source source) {
            return layers ? finder.find(*layers, drawn, source, seen.size()) : Retouches{};
        };
        return AllRetouches{findFor(art.derived, ShownLayer::Source::Derived),
                            findFor(art.props, ShownLayer::Source::Props)};
    };
    const Concealment concealment{written, level.tileSet, &content};
    AllRetouches concealed = findIn(concealment.cells());
    if (concealed.count() == 0 || &concealment.cells() == &written) {
        return concealed;
    }
    AllRetouches revealed = findIn(written);
    return revealed.count() < concealed.count() ? std::move(revealed) : std::move(concealed);
}

/// They go under all of `layers` that are at `place` or higher.
void insertRetouches(std::vector<ArtLayer>& layers, std::vector<ArtLayer> added, ArtPlace place)
{
    auto next =
        std::ranges::lower_bound(layers, place, {}, [](const ArtLayer& layer) { return layer.style.place; });
    for (ArtLayer& layer : added) {
        layer.name = Numbering{}.freeName("retouched " + layer.name, [&layers](const std::string& name) {
            return findNamed(layers, name) != nullptr;
        });
        next = std::next(layers.insert(next, std::move(layer)));
    }
}

/// The background goes with the derived art, so cells that hide that need it painted.
void paintBackground(FoundArt& art, const std::vector<Point>& cells, Size size, Color color)
{
    if (cells.empty() || countOf(art.sheets) >= limits::sheets) {
        return;
    }
    QImage plain = blankSprite(art.spriteSize);
    plain.fill(qRgb(color.red, color.green, color.blue));
    ArtLayer layer{.name = "background", .style = {.place = ArtPlace::Under}, .cells = Grid<Sprite>{size}};
    for (const Point cell : cells) {
        layer.cells[cell] = {countOf(art.sheets), {}};
    }
    art.sheets.push_back(
        {sheetOf("background", sheetImageOf("background.png", pngOfSprites({plain}, 1)), {art.spriteSize})});
    insertRetouches(art.layers, {std::move(layer)}, ArtPlace::Under);
}

} // namespace

void keepRetouching(FoundArt& art, FoundMap& found, const ThemeSet& themes, const MapSource& source)
{
    if (art.spriteSize < SheetGrid::smallest || art.spriteSize > SheetGrid::largest) {
        return;
    }
    AllRetouches retouches =
        art.derived || art.props ? findRetouches(art, found, themes, source.content) : AllRetouches{};
    if (!art.record && retouches.count() > 0) {
        source.warn(
            fmt::format("the art differs from the theme's in {}, and was not read back, since Mattock cannot "
                        "tell what was retouched; paint it in Mattock, or retouch a fresh export",
                        counted(retouches.count(), "cell")),
            0, found.name);
        retouches = {};
    }
    if (!retouches.props.replaced.empty()) {
        const Point cell = retouches.props.replaced.front();
        source.warn(
            fmt::format("the prop at cell {},{} keeps the picture that was taken from it; move or delete "
                        "its object",
                        cell.x, cell.y),
            0, found.name);
    }
    Map& map = found.level.map;
    if (!retouches.derived.replaced.empty() && map.art.hidesDerived.empty()) {
        map.art.hidesDerived = Mask{map.size()};
    }
    for (const Point cell : retouches.derived.replaced) {
        map.art.hidesDerived[cell] = true;
    }
    paintBackground(art, retouches.derived.clear, map.size(),
                    art.background.value_or(themes.main().background));
    insertRetouches(art.layers, std::move(retouches.derived.layers), ArtPlace::Over);
    insertRetouches(art.layers, std::move(retouches.props.layers), ArtPlace::Above);
    art.isRetouched = art.isRetouched || retouches.count() > 0;
    if (art.isRetouched && found.level.origin) {
        map.art.seed = artSeedOf(found.level);
    }
}

} // namespace mattock
