#include "model/exchange/import/recognition.h"

#include "model/collections.h"
#include "model/disk/kit_recognition.h"
#include "model/disk/text_decoding.h"
#include "model/exchange/text/split_maps.h"
#include "model/exchange/tiled/tiled_reader.h"
#include "model/files/bytes/text_faults.h"
#include "model/files/maps/level_file.h"
#include "model/files/maps/piece_file.h"
#include "model/map/tile_effects.h"
#include "model/text.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <fmt/format.h>

namespace mattock {

namespace {

enum class Syntax { Picture, Gzip, Json, Xml, MovingAi, Crawl, Text };

Syntax syntaxOf(const MapSource& source)
{
    static const QRegularExpression xml{R"(^(?:<\?xml|<!--|<!doctype|<map[\s>]|<tileset[\s>]))"};
    static const QRegularExpression crawl{R"((?m)^(?:ENDMAP\s*$|NAME:.*\n(?:.*\n){0,99}?MAP\s*$))"};
    constexpr std::size_t enoughToTell = 1U << 16U;
    const std::string_view bytes = source.bytes;
    if (bytes.starts_with("\x89PNG") || (bytes.starts_with("BM") && contains(bytes.substr(0, 32), '\0'))) {
        return Syntax::Picture;
    }
    if (looksLikeKit(bytes)) {
        source.fail(std::string{kitIsForGames});
    }
    if (bytes.starts_with("\x1f\x8b")) {
        return Syntax::Gzip;
    }
    const QString text = QString::fromStdString(decodeText(bytes.substr(0, enoughToTell))).trimmed();
    const QString start = text.left(256).toLower();
    if (start.contains(xml)) {
        return Syntax::Xml;
    }
    if ((start.startsWith('{') && start.contains("\":"))
        || (isNamed(source, "json tmj tsj ldtk ldtkl uvtt dd2vtt df2vtt ogmo") && !start.startsWith('['))) {
        return Syntax::Json;
    }
    // In a map of glyphs, the markers would pass for cells and titles.
    rejectMergeConflict(source.file, bytes);
    if (isNamed(source, "png bmp xp tmx tsx")) {
        const std::string kind =
            isNamed(source, "png bmp")
                ? QFileInfo{QString::fromStdString(source.file)}.suffix().toUpper().toStdString() + " picture"
                : "Tiled file";
        source.fail(fmt::format("this is not a {}, though it is named as one",
                                isNamed(source, "xp") ? "REXPaint image" : kind));
    }
    if (start.startsWith("type octile")) {
        return Syntax::MovingAi;
    }
    return text.contains(crawl) || (isNamed(source, "des") && text.contains("NAME:")) ? Syntax::Crawl
                                                                                      : Syntax::Text;
}

std::vector<FoundMap> readJsonMaps(const MapSource& source)
{
    const JsonNode file = JsonNode::parse(decodeText(source.bytes), source.file);
    switch (jsonKindOf(file)) {
    case JsonKind::Ldtk: return readLdtkLevels(source, file);
    case JsonKind::TiledMap:
    case JsonKind::TiledTileset: return {readTiledMap(source, parseTiledJson(file))};
    case JsonKind::UniversalVtt: return readUniversalVtt(source, file);
    case JsonKind::Ogmo: return readOgmoLevel(source, file);
    case JsonKind::Watabou: return readWatabouDungeon(source, file);
    case JsonKind::Piece: break;
    case JsonKind::Level: return {{.level = readLevel(file, source.content)}};
    case JsonKind::Other:
        if (isNamed(source, "tiled-project")) {
            source.fail(
                "this is a Tiled project and not a map; 'mattock import' adds all its maps to a project");
        }
        if (file.find("format")) {
            file.expectFormat(levelFormat);
        }
        source.fail(
            file.find("ogmoVersion")
                ? "this is an Ogmo project; import its levels"
                : "this JSON is no map from Mattock, Tiled, LDtk, Ogmo or Watabou, nor Universal VTT");
    }
    const Piece piece = readPiece(file, source.content);
    return {{piece.name,
             {.depth = piece.depths.min,
              .theme = piece.theme,
              .tileSet = tilesForLevel(source.content),
              .map = piece.map},
             piece}};
}

} // namespace

bool isNamed(const MapSource& source, std::string_view extensions)
{
    return contains(words(extensions),
                    QFileInfo{QString::fromStdString(source.file)}.suffix().toLower().toStdString());
}

JsonKind jsonKindOf(const JsonNode& file)
{
    const auto has = [&file](std::string_view key) { return file.find(key).has_value(); };
    if (has("jsonVersion") || has("layerInstances")) {
        return JsonKind::Ldtk;
    }
    if (has("tilewidth")) {
        return has("layers") || has("orientation") ? JsonKind::TiledMap : JsonKind::TiledTileset;
    }
    if (has("resolution")) {
        return JsonKind::UniversalVtt;
    }
    if (has("layers") && has("width") && (has("ogmoVersion") || has("offsetX"))) {
        return JsonKind::Ogmo;
    }
    if (has("rects") && has("doors")) {
        return JsonKind::Watabou;
    }
    const std::string format = has("format") && file["format"].isText() ? file["format"].text() : "";
    if (format == pieceFormat) {
        return JsonKind::Piece;
    }
    return format == levelFormat ? JsonKind::Level : JsonKind::Other;
}

bool isTileset(const MapSource& source)
{
    // The key spares other JSON from being parsed twice.
    return isNamed(source, "tsx tsj")
           || (isNamed(source, "json") && source.bytes.find("\"tilewidth\"") != std::string_view::npos
               && jsonKindOf(JsonNode::parse(decodeText(source.bytes), source.file))
                      == JsonKind::TiledTileset);
}

std::vector<FoundMap> readAnyFormat(const MapSource& source)
{
    std::vector<FoundMap> maps;
    switch (syntaxOf(source)) {
    case Syntax::Picture: maps = readBitmapMaps(source); break;
    case Syntax::Gzip: maps = readRexPaintMap(source); break;
    case Syntax::Json: return readJsonMaps(source);
    case Syntax::Xml:
        maps.push_back(readTiledMap(source, parseTiledXml(source.bytes, source.file, source.spent)));
        return maps;
    case Syntax::MovingAi: maps = readMovingAiMap(source); break;
    case Syntax::Crawl: maps = readCrawlVaults(source); break;
    case Syntax::Text:
        maps = readDigitMaps(source);
        maps = withSplitMapsJoined(maps.empty() ? readTextMaps(source) : std::move(maps), source);
        break;
    }
    for (FoundMap& found : maps) {
        joinLargeEntities(found.level.map.entities);
    }
    return maps;
}

} // namespace mattock
