#include "model/formats/theme_file.h"

#include "model/collections.h"

#include <QBuffer>
#include <QImageReader>

#include <fmt/core.h>

namespace mattock {

namespace {

std::vector<Sprite> readSprites(const JsonNode& list, int spriteCount)
{
    std::vector<Sprite> sprites;
    for (const JsonNode& number : list.items()) {
        sprites.push_back(static_cast<Sprite>(number.number(0, spriteCount - 1)));
    }
    return sprites;
}

ArtLayer readLayer(const JsonNode& node, int spriteCount)
{
    ArtLayer layer{.rule = node["rule"].choice(artRuleNames),
                   .joinsOthers = node.find("borders").has_value()};
    node.read(layer.joinsOthers ? "borders" : "joins", layer.neighbours);
    for (const JsonNode& variants : node["cases"].items()) {
        layer.cases.push_back(readSprites(variants, spriteCount));
    }
    if (countOf(layer.cases) != caseCount(layer.rule)) {
        node.fail(fmt::format("has {}, but the rule '{}' takes {}", counted(countOf(layer.cases), "case"),
                              artRuleNames[layer.rule], caseCount(layer.rule)));
    }
    return layer;
}

} // namespace

Theme readTheme(const JsonNode& file, std::string sheet)
{
    constexpr int mostSpritesAcross = 128;
    file.expectFormat("mattock-theme");
    const Size grid = spriteGridOf(sheet);
    if (std::min(grid.width, grid.height) < 1 || std::max(grid.width, grid.height) > mostSpritesAcross) {
        file["sheet"].reject(fmt::format("a PNG beside this file, from 16 to {} pixels a side",
                                         mostSpritesAcross * spritePixels));
    }
    Theme theme{.name = file["name"].name(), .sheet = std::move(sheet)};
    file.read("background", theme.background);
    for (const auto& [tile, layers] : file["tiles"].members()) {
        std::vector<ArtLayer>& art = theme.tiles[tile];
        for (const JsonNode& layer : layers.items()) {
            art.push_back(readLayer(layer, grid.area()));
        }
        if (art.size() > Theme::mostLayers) {
            layers.fail(fmt::format("has more than {} layers", Theme::mostLayers));
        }
    }
    for (const auto& [entity, frames] : file["entities"].members()) {
        theme.entities[entity] = readSprites(frames, grid.area());
    }
    return theme;
}

Size spriteGridOf(const std::string& sheet)
{
    QByteArray bytes = QByteArray::fromRawData(sheet.data(), std::ssize(sheet));
    QBuffer buffer{&bytes};
    const QSize pixels = QImageReader{&buffer, "png"}.size();
    return {pixels.width() / spritePixels, pixels.height() / spritePixels};
}

} // namespace mattock
