#include "model/game/records/record_builder.h"
#include "model/game/records/records.h"
#include "model/map/tile_effects.h"

// The records with which designers define a game of their own.

namespace mattock {
namespace {

Record describeScatterEntry(ScatterEntry& entry)
{
    return RecordBuilder{entry.unknown}
        .reference("kind", entry.kind, ContentList::Kinds, "What is scattered")
        .required()
        .number("weight", entry.weight, 0, limits::weight, "Against the other lines that suit")
        .number("min_depth", entry.depths.min, 1, limits::depth, "The first depth for it")
        .limit("max_depth", entry.depths.max, limits::depth, "The last depth for it")
        .number("min_count", entry.minCount, 1, limits::statistic, "The fewest at a time")
        .number("max_count", entry.maxCount, 1, limits::statistic, "The most at a time")
        .choice("place", entry.place, scatterPlaceNames, "Where in a room it goes")
        .text("tags", entry.tags, "The tags that its room must have or lack, such as crypt, -water")
        .amount("min_from_start", entry.minFromStart, "The fewest steps from the start")
        .limit("max_from_start", entry.maxFromStart, limits::statistic, "The most steps from the start")
        .number("spacing", entry.spacing, 0, limits::mapSide, "The fewest cells to another of its kind")
        .done();
}

} // namespace

Record describeTile(Tile& tile)
{
    Record record =
        RecordBuilder{tile.unknown}
            .name(tile.name)
            .glyph("glyph", tile.glyph, "Stands for it in files and text maps")
            .required()
            .flag("walkable", tile.walkable, "Can be walked on")
            .required()
            .flag("opaque", tile.opaque, "Blocks sight and light; walkable as well, it is a door")
            .required()
            .color("color", tile.color, "Stands for it in bitmaps")
            .required()
            .group("Underfoot")
            .amount("step_damage", tile.stepDamage, "The health that each turn on it costs")
            .number("step_turns", tile.stepTurns, 1, mostStepTurns, "How many turns it takes to step onto it")
            .group("Light")
            .glow("light_", tile.glow, 0)
            .done();
    record.fields = &tile.fields;
    return record;
}

Record describeKind(CustomKind& kind)
{
    return RecordBuilder{kind.unknown}
        .name(kind.name)
        .choice("icon", kind.icon, kindIconNames, "Shows it where the theme has no sprite for it")
        .color("color", kind.color, "Of its icon, its routes and its arrows")
        .text("help", kind.help, "What the palette says of it")
        .group("On the map")
        .number("width", kind.size.width, 1, limits::kindSide, "In cells")
        .number("height", kind.size.height, 1, limits::kindSide, "In cells")
        .flag("resizable", kind.isResizable, "Each one can be given a size of its own")
        .flag("solid", kind.isSolid, "Nobody can walk through it")
        .texts("solid_cells", kind.solidRows, "Where only a part of it is solid: its rows, such as #.#")
        .choice("stands_on", kind.footing, footingNames, "Where it may stand")
        .flag("facing", kind.hasFacing, "Each one looks north, east, south or west")
        .limit("max_per_piece", kind.mostInPiece, limits::entities, "The most that a piece may hold")
        .limit("max_per_level", kind.mostInLevel, limits::entities, "The most that a level may hold")
        .group("Light")
        .glow("light_", kind.glow, 0)
        .done();
}

Record describeField(CustomField& field)
{
    const CustomField unbounded;
    return RecordBuilder{field.unknown}
        .name(field.name)
        .choice("type", field.type, fieldTypeNames, "What it holds")
        .among(
            transformed(customFieldTypes, [](FieldType type) { return std::string{fieldTypeNames[type]}; }))
        .required()
        .flag("list", field.isList, "It holds any number of those")
        .texts("choices", field.choices, "For a choice")
        .bound("min", field.min, unbounded.min, "For a number")
        .bound("max", field.max, unbounded.max, "For a number")
        .defaultOf("default", field, "Its value where none is given")
        .texts("owners", field.owners, "What can have it")
        .text("help", field.help, "What its tooltip says")
        .done();
}

Record describeScatterTable(ScatterTable& table)
{
    return RecordBuilder{table.unknown}
        .name(table.name)
        .rows("entries", recordsOver(table.entries, describeScatterEntry), "One is drawn, by weight")
        .done();
}

} // namespace mattock
