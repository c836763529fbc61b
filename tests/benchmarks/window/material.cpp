#include "tests/benchmarks/window/material.h"

#include "generators/catalogue/catalogue.h"
#include "model/disk/project_loading.h"
#include "tests/benchmarks/support/measures.h"
#include "tests/support/ascii.h"
#include "tests/support/generator_orders.h"
#include "tests/support/noise_sheet.h"

namespace mattock::test {

Map caveMap(Size size)
{
    Preset preset = defaultPreset("caves");
    preset.parameters = {{"width", size.width}, {"height", size.height}};
    return generate(preparedStarter(), {preset, Seed{1}}).map;
}

const Map& hugeCave()
{
    static const Map map = caveMap(hugeSize);
    return map;
}

void scatterLights(Map& map, int count, Rect area)
{
    std::erase_if(map.entities, [](const Entity& entity) { return entity.kind == kinds::light; });
    Mask taken{map.size()};
    for (Rng rng{1}; count > 0;) {
        if (const Point cell = rng.cellIn(area);
            map.tiles[cell] == TileId::Floor && !std::exchange(taken[cell], true)) {
            map.entities.push_back({.kind = kinds::light,
                                    .at = cell,
                                    .type = "torch",
                                    .values = lightValues({8, {255, 180, 110}, 100, 10})});
            --count;
        }
    }
    map.sortEntities();
}

void addOwnKinds(Content& content, int count)
{
    for (int number = 0; number < count; ++number) {
        const std::string name = "kind-" + std::to_string(number);
        content.customKinds.emplace_back(name).size = {1 + (number % 2), 1};
        content.fields.push_back(CustomField{"patrol", FieldType::Points, {name}});
        content.fields.push_back(CustomField{"wakes", FieldType::Entity, {name}});
    }
    content.refreshKinds();
}

Map floorWithOwnKinds(const Content& content, int count)
{
    constexpr int inARow = 100;
    constexpr int apart = 4;
    Map map{{inARow * apart, ((count / inARow) + 1) * apart}, TileId::Floor};
    for (int number = 0; number < count; ++number) {
        const CustomKind& kind = content.customKinds[number % content.customKinds.size()];
        Entity entity = entityOfType(content.findKind(kind.name).value_or(kinds::decor), "", content);
        entity.at = Point{number % inARow, number / inARow} * apart;
        entity.id = "thing-" + std::to_string(number);
        if (number % 2 == 0) {
            entity.fields["patrol"] = listOf(
                std::vector{entity.at + Point{0, 1}, entity.at + Point{3, 1}, entity.at + Point{3, 3}});
        } else {
            entity.fields["wakes"] = EntityRef{map.entities.back().id};
        }
        map.entities.push_back(std::move(entity));
    }
    return map;
}

Theme ownArtTheme(const Theme& lender)
{
    std::vector<QImage> sprites;
    for (int number = 0; number < 64; ++number) {
        const int shift = number < 16 ? 0 : ownArtSize / 3;
        sprites.push_back(noiseSprite(ownArtSize, number).copy(shift, shift, ownArtSize, ownArtSize));
    }
    Theme theme = withSheet(lender, newSheet(lender, "own.png", pngOfSprites(sprites, 8), {ownArtSize}));
    theme.spriteSize = ownArtSize;
    return theme;
}

void addArtLayers(Map& map, const std::string& theme)
{
    map.art.sheets = {{theme, "own"}};
    Rng rng{1};
    for (int index = 0; const int percent : {100, 25, 25, 10}) {
        ArtLayer layer{"layer " + std::to_string(index),
                       {.place = index < 3 ? ArtPlace::Over : ArtPlace::Above},
                       Grid<Sprite>{map.size()}};
        for (Sprite& sprite : layer.cells.cells()) {
            sprite = rng.percent(percent) ? Sprite{0, rng.cellIn({0, 2 * index, 8, 2})} : noSprite;
        }
        map.art.layers.push_back(std::move(layer));
        ++index;
    }
}

StoredProject libraryOf(int count)
{
    const StoredProject base = loadStarterProject();
    const std::vector<PiecePtr>& originals = base.project.pieces;
    Project project = base.project;
    for (int number = countOf(originals); number < count; ++number) {
        Piece copy = *originals[number % originals.size()];
        copy.name += '-' + std::to_string(number);
        project.put(std::make_shared<const Piece>(std::move(copy)));
    }
    return withEdits(base, project);
}

} // namespace mattock::test
