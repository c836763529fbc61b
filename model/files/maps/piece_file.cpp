#include "model/files/maps/piece_file.h"

#include "model/files/maps/entity_json.h"
#include "model/files/maps/field_json.h"
#include "model/files/maps/map_art_json.h"
#include "model/files/maps/map_extras_json.h"
#include "model/files/maps/map_json.h"

namespace mattock {

namespace {

/// A piece spells out its glyphs so that it outlives a change to the project's; any others keep their usual
/// meaning.
Legend readPieceLegend(const JsonNode& file, const TileSet& tiles)
{
    Legend legend;
    for (const TileId id : tiles.ids()) {
        legend[tiles[id].glyph] = id;
    }
    if (const auto own = file.find("legend")) {
        for (const auto& [glyph, name] : own->members()) {
            legend[glyphFrom(glyph, *own)] = readTileName(name, tiles);
        }
    }
    return legend;
}

Orientations readOrientations(const JsonNode& list)
{
    Orientations allowed;
    for (const JsonNode& code : list.items()) {
        allowed.set(code.number(0, Orientation::count - 1));
    }
    if (allowed.none()) {
        list.fail("must allow at least one orientation");
    }
    return allowed;
}

} // namespace

Piece readPieceSettings(const JsonNode& node)
{
    Piece piece{.kind = node["kind"].choice(pieceKindNames), .depths = readDepths(node)};
    piece.noScatter = readNoScatter(node);
    node.read("tags", piece.tags);
    node.read("art_theme", piece.theme);
    node.read("weight", piece.weight, 0, limits::weight);
    return piece;
}

Piece readPiece(const JsonNode& file, const Definitions& definitions)
{
    std::string name = file.expectFormat(pieceFormat)["name"].name();
    Piece piece = readPieceSettings(file);
    piece.name = std::move(name);
    file.read("orientations", piece.orientations, readOrientations);
    piece.map = readCells(file, readPieceLegend(file, definitions.tiles));
    piece.map.entities = readEntities(file.itemsOf("entities"), piece.map.bounds(), definitions);
    piece.map.sortEntities();
    readChances(file, definitions.tiles, piece.map);
    piece.map.regions = readRegions(file, piece.map.size(), definitions);
    piece.map.fields = readFieldValues(file, definitions, owners::piece);
    std::vector<std::string_view> known{"format", "version",   "name",      "kind",         "tags",
                                        "weight", "min_depth", "max_depth", "orientations", "legend",
                                        "rows",   "floors",    "entities",  "chances",      "regions",
                                        "fields", "no_scatter"};
    if (hasMapArt(file)) {
        known.emplace_back("art");
    }
    if (!piece.theme.empty()) {
        known.emplace_back("art_theme");
    }
    piece.unknown = file.unknownFields(known);
    return piece;
}

JsonText writeOrientations(const Piece& piece)
{
    JsonList orientations;
    for (const Orientation orientation : allOrientations) {
        if (piece.orientations.test(orientation.code)) {
            orientations.add(orientation.code);
        }
    }
    return orientations.line();
}

void writePieceSettings(JsonObject& object, const Piece& piece)
{
    object.add("name", piece.name)
        .add("kind", pieceKindNames[piece.kind])
        .add("tags", JsonList::of(piece.tags).line())
        .add("weight", piece.weight)
        .add("min_depth", piece.depths.min)
        .addIf(piece.depths.max.has_value(), "max_depth", JsonText::orNull(piece.depths.max))
        .addIf(!piece.theme.empty(), "art_theme", piece.theme)
        .addIf(!piece.orientations.all(), "orientations", writeOrientations(piece));
    writeNoScatter(object, piece.noScatter);
}

std::string writePiece(const Piece& piece, const TileSet& tiles)
{
    JsonObject legend;
    for (const TileId id : tilesUsedIn(piece.map)) {
        legend.add(std::string{tiles[id].glyph}, tiles[id].name);
    }
    JsonObject file = JsonObject::document(pieceFormat);
    writePieceSettings(file, piece);
    writeFieldValues(file, piece.map.fields);
    writeCells(file.add("legend", legend.line()), piece.map, tiles);
    writeChances(file, piece.map, tiles);
    writeRegions(file, piece.map.regions);
    file.add("entities", writeEntities(piece.map.entities, StatedSizes::Unusual)).addUnknown(piece.unknown);
    writeMapArt(file, piece.map.art);
    return file.file();
}

} // namespace mattock
