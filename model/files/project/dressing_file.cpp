#include "model/files/project/dressing_file.h"

#include "model/collections.h"
#include "model/files/maps/map_extras_json.h"
#include "model/files/maps/map_json.h"
#include "model/files/maps/sprite_text.h"
#include "model/project/pattern_words.h"

namespace mattock {

namespace {

constexpr std::string_view dressingFormat = "mattock-dressing";

PatternCell readPatternCell(const JsonNode& node)
{
    const std::optional<PatternCell> cell = patternCellOf(node.name());
    node.expect(cell.has_value(), "*, a tile, @walkable, or ! and one of the last two");
    return cell.value_or(PatternCell{});
}

Grid<PatternCell> readPattern(const JsonNode& node)
{
    const std::vector<JsonNode> rows = node.items(DressingRule::largestPattern);
    Grid<PatternCell> pattern{
        {rows.empty() ? 0 : countOf(rows.front().items(DressingRule::largestPattern)), countOf(rows)}};
    node.expect(!pattern.empty(), R"(a list of rows, such as [["wall"], ["floor"]])");
    for (int y = 0; y < pattern.height(); ++y) {
        const std::vector<JsonNode> cells = rows[y].items();
        rows[y].expect(countOf(cells) == pattern.width(), "as long as the first row");
        std::ranges::transform(cells, pattern.row(y).begin(), readPatternCell);
    }
    return pattern;
}

DressingChoice readDressingChoice(const JsonNode& node, int sheetCount)
{
    DressingChoice choice{.unknown = node.unknownFields({"weight", "sprites", "kind", "type", "facing"})};
    node.read("weight", choice.weight, 0, limits::weight);
    node.read("sprites", choice.sprites,
              [sheetCount](const JsonNode& rows) { return readSpriteRows(rows, sheetCount); });
    node.read("kind", choice.kind);
    node.read("type", choice.type);
    node.read("facing", choice.facing, [](const JsonNode& facing) { return facing.choice(compassNames); });
    if (choice.sprites.empty() == choice.kind.empty()) {
        node.fail("must have either sprites or a kind");
    }
    return choice;
}

JsonText writeDressingChoice(const DressingChoice& choice)
{
    return JsonObject{}
        .addIf(choice.kind.empty(), "sprites", writeSpriteRows(choice.sprites, true).line())
        .addIf(!choice.kind.empty(), "kind", choice.kind)
        .addIf(!choice.type.empty(), "type", choice.type)
        .addIf(choice.facing.has_value(), "facing", compassNames[choice.facing.value_or(Side::Down)])
        .add("weight", choice.weight)
        .addUnknown(choice.unknown)
        .line();
}

DressingRule readDressingRule(const JsonNode& node, int sheetCount)
{
    DressingRule rule{
        .name = node["name"].name(), .pattern = readPattern(node["pattern"]), .depths = readDepths(node)};
    node.read("on", rule.isOn);
    node.read("at", rule.at, [&rule](const JsonNode& cell) { return readCell(cell, rule.pattern.size()); });
    node.read("turns", rule.turns, [](const JsonNode& turns) { return turns.choice(ruleTurnsNames); });
    node.read("chance", rule.chance, 0, 100);
    node.read("spacing", rule.spacing, 0, limits::kindSide);
    node.read("where", rule.area, [](const JsonNode& area) { return area.choice(ruleAreaNames); });
    node.read("tags", rule.tags);
    node.read("layer", rule.layer, &JsonNode::name);
    node.read("place", rule.place, [](const JsonNode& place) { return place.choice(artPlaceNames); });
    rule.choices = transformed(node.itemsOf("put"), [sheetCount](const JsonNode& choice) {
        return readDressingChoice(choice, sheetCount);
    });
    rule.unknown = node.unknownFields({"name", "on", "pattern", "at", "turns", "chance", "spacing", "where",
                                       "tags", "min_depth", "max_depth", "layer", "place", "put"});
    return rule;
}

JsonText writeDressingRule(const DressingRule& rule)
{
    const DressingRule usual;
    JsonList pattern;
    for (int y = 0; y < rule.pattern.height(); ++y) {
        pattern.add(JsonList::of(rule.pattern.row(y), wordOf).line());
    }
    return JsonObject{}
        .add("name", rule.name)
        .addIf(!rule.isOn, "on", false)
        .add("pattern", pattern.block())
        .add("at", rule.at)
        .addIf(rule.turns != usual.turns, "turns", ruleTurnsNames[rule.turns])
        .add("chance", rule.chance)
        .addIf(rule.spacing != usual.spacing, "spacing", rule.spacing)
        .addIf(rule.area != usual.area, "where", ruleAreaNames[rule.area])
        .addIf(!rule.tags.empty(), "tags", rule.tags)
        .addIf(rule.depths.min != usual.depths.min, "min_depth", rule.depths.min)
        .addIf(rule.depths.max.has_value(), "max_depth", JsonText::orNull(rule.depths.max))
        .addIf(rule.layer != usual.layer, "layer", rule.layer)
        .addIf(rule.place != usual.place, "place", artPlaceNames[rule.place])
        .add("put", JsonList::of(rule.choices, writeDressingChoice).block())
        .addUnknown(rule.unknown)
        .block();
}

} // namespace

Dressing readDressing(const JsonNode& file)
{
    Dressing dressing{.name = file.expectFormat(dressingFormat)["name"].name(),
                      .sheets = readSheetNames(file),
                      .unknown = file.unknownFields({"format", "version", "name", "sheets", "rules"})};
    dressing.rules = transformed(file.itemsOf("rules"), [&dressing](const JsonNode& rule) {
        return readDressingRule(rule, countOf(dressing.sheets));
    });
    return dressing;
}

std::string writeDressing(const Dressing& dressing)
{
    return JsonObject::document(dressingFormat)
        .add("name", dressing.name)
        .add("sheets", writeSheetNames(dressing.sheets).block())
        .add("rules", JsonList::of(dressing.rules, writeDressingRule).block())
        .addUnknown(dressing.unknown)
        .file();
}

} // namespace mattock
