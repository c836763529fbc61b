#include "model/collections.h"
#include "model/exchange/reading/dialects.h"
#include "model/exchange/reading/glossary.h"
#include "model/exchange/rexpaint/rexpaint_image.h"
#include "model/exchange/writing/writers.h"
#include "model/files/json/limit_checks.h"
#include "model/grid/rng.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace mattock {

namespace {

/// Entities take the pictures of code page 437, which no tile's glyph can be.
constexpr auto entityCodes = std::to_array<std::pair<std::string_view, std::uint32_t>>({{"start", '<'},
                                                                                        {"exit", '>'},
                                                                                        {"companion", 1},
                                                                                        {"monster", 2},
                                                                                        {"item", 4},
                                                                                        {"decor", 5},
                                                                                        {"lock", 8},
                                                                                        {"plate", 9},
                                                                                        {"key", 12},
                                                                                        {"light", 15},
                                                                                        {"secret", 21},
                                                                                        {"chest", 22},
                                                                                        {"lever", 28},
                                                                                        {"trap", 30},
                                                                                        {"site", 127},
                                                                                        {"gate", 240},
                                                                                        {"joint", 29},
                                                                                        {"sealed", 254}});

/// A bright colour for each type and each number of key, by which it is known again.
Color inkOf(const Entity& entity)
{
    const std::uint64_t hash =
        scramble(Seed{fmt::format("{} {}", entity.type, entity[fields::key])}.value()) | 0x808080U;
    return {static_cast<std::uint8_t>(hash >> 16U), static_cast<std::uint8_t>(hash >> 8U),
            static_cast<std::uint8_t>(hash)};
}

Entity entityIn(std::string_view kindName, Color ink, const Content& content)
{
    const EntityKind kind = content.findKind(kindName).value_or(kinds::decor);
    constexpr int mostKeys = 64;
    for (const auto& names :
         {namesOf(content.monsters), namesOf(content.items), namesOf(content.lights), namesOf(content.decor),
          namesOf(content.traps), namesOf(content.companions), terrainNames()}) {
        for (const std::string& type : names) {
            if (inkOf({.type = type}) == ink) {
                return entityOfType(kind, type, content);
            }
        }
    }
    for (int key = 0; key <= mostKeys; ++key) {
        if (inkOf({.values = {fields::key, key}}) == ink && kind != kinds::light) {
            return {.kind = kind, .values = {fields::key, isLinked(kind) ? key : 0}};
        }
    }
    return meaningNamed(std::string{kind->name}, content)
        .value_or(Meaning{})
        .entity.value_or(Entity{.kind = kind});
}

/// Lays layers over each other, bottom first.
class XpPainter {
public:
    explicit XpPainter(const MapSource& source)
        : m_glossary{source, "rexpaint"}, m_dialect{ownDialect(source.content.tiles)}
    {
    }

    void paint(const std::vector<const XpLayer*>& layers, Point cell, Map& map)
    {
        bool hasEntity = false;
        for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
            const XpCell seen = (*layer)->valueOr(cell, {});
            const bool isBottom = *layer == layers.front();
            if (seen.paper == XpCell::transparent && (!isBottom || seen.glyph() == ' ')) {
                continue;
            }
            const Meaning& meaning = meaningOf(seen, cell, isBottom);
            if (hasEntity && meaning.entity) {
                continue;
            }
            meaning.paint(map, cell);
            hasEntity = meaning.entity.has_value();
            if (!hasEntity) {
                return;
            }
        }
    }

private:
    const Meaning& meaningOf(XpCell seen, Point cell, bool isBottom)
    {
        const QChar glyph = seen.glyph();
        const auto* const kind = isBottom ? entityCodes.end()
                                          : std::ranges::find(entityCodes, seen.code,
                                                              [](const auto& entry) { return entry.second; });
        // A blank cell is known by its background, and an entity by its ink.
        const Color color = glyph == ' ' ? seen.paper : seen.ink;
        const bool needsColor = glyph == ' ' || kind != entityCodes.end();
        const auto [known, isNew] =
            m_meanings.try_emplace({seen.code, needsColor ? qRgb(color.red, color.green, color.blue) : 0});
        if (isNew) {
            checkValueCount(m_meanings.size());
            Sighting value = Sighting::ofGlyph(QString{glyph}.toStdString(), 0, 0);
            value.place = fmt::format(" at cell {},{}", cell.x, cell.y);
            if (glyph == ' ' && color != Color{} && m_glossary.rules().find(" ") == nullptr) {
                value = {color.text(), "background " + color.text(), value.place};
                if (m_glossary.rules().find(value.from) == nullptr) {
                    m_glossary.source().warnWithOptionAdvice(
                        fmt::format("the blank {}{} was taken for void", value.label, value.place),
                        "name its tile with " + mapOption(value.from, "floor"));
                }
            }
            const auto usual =
                kind == entityCodes.end()
                    ? meaningIn(m_dialect, glyph)
                    : Meaning::of(entityIn(kind->first, seen.ink, m_glossary.source().content));
            known->second = m_glossary.settle(value, m_glossary.find(value.from, usual));
        }
        return known->second;
    }

    Glossary m_glossary;
    Dialect m_dialect;
    std::map<std::pair<std::uint32_t, QRgb>, Meaning> m_meanings;
};

} // namespace

std::vector<FoundMap> readRexPaintMap(const MapSource& source)
{
    const std::vector<XpLayer> all = readXpLayers(source);
    std::vector<std::string> names;
    while (names.size() < all.size()) {
        names.push_back(std::to_string(names.size() + 1));
    }
    const auto layers =
        transformed(chosenLayers(source, names), [&](std::size_t index) { return &all[index]; });
    Map map{layers.front()->size(), TileId::Void};
    XpPainter painter{source};
    for (const Point cell : map.bounds()) {
        painter.paint(layers, cell, map);
    }
    return {{.level = {.tileSet = source.content.tiles, .map = std::move(map)}}};
}

WrittenMap writeRexPaint(const MapExport& job)
{
    constexpr Color stone{0xa8, 0xa4, 0xb4};
    const Map& map = job.level.map;
    XpLayer tiles{map.size()};
    for (const Point cell : map.bounds()) {
        const Tile& tile = job.level.tileSet[map.tiles[cell]];
        tiles[cell] = {
            static_cast<std::uint32_t>(tile.glyph), tile.color == Color{} ? stone : tile.color, {}};
    }
    XpLayer entities{map.size()};
    for (const Entity& entity : map.entities) {
        const auto* const code =
            std::ranges::find(entityCodes, entity.kind->name, [](const auto& entry) { return entry.first; });
        if (const std::uint32_t below = entities[entity.at].code;
            code != entityCodes.end() && below != '<' && below != '>') {
            entities[entity.at] = {code->second, inkOf(entity), {}};
        }
    }
    return {xpFileOf({std::move(tiles), std::move(entities)})};
}

} // namespace mattock
