#include "model/files/maps/pass_list_json.h"

#include "model/collections.h"
#include "model/files/maps/field_json.h"
#include "model/files/maps/map_json.h"
#include "model/limits.h"

#include <algorithm>

namespace mattock {

namespace {

constexpr std::array<std::string_view, 8> keysOfEveryPass{"pass", "name", "on",   "stream",
                                                          "area", "mask", "part", "rooms"};
constexpr char insideMask = '#';
constexpr char outsideMask = '.';

Rect readPassArea(const JsonNode& node)
{
    const std::vector<JsonNode> numbers = node.isList() ? node.items() : std::vector<JsonNode>{};
    node.expect(numbers.size() == 4, "x, y, width and height, such as [0, 0, 40, 30]");
    return {numbers[0].number(0, limits::mapSide - 1), numbers[1].number(0, limits::mapSide - 1),
            numbers[2].number(1, limits::mapSide), numbers[3].number(1, limits::mapSide)};
}

Mask readPassMask(const JsonNode& node)
{
    const std::vector<JsonNode> rows = node.items(limits::mapSide);
    const int width = rows.empty() ? 0 : countOf(rows.front().text());
    node.expect(width > 0 && width <= limits::mapSide, R"(rows of # and ., such as ["##.", "#.."])");
    Mask mask{{width, countOf(rows)}};
    for (int y = 0; y < mask.height(); ++y) {
        const std::string row = rows[y].text();
        rows[y].expect(row.find_first_not_of({insideMask, outsideMask}) == std::string::npos,
                       "made of # for inside and . for outside");
        rows[y].expect(countOf(row) == width, "as long as the first row");
        std::ranges::transform(row, mask.row(y).begin(),
                               [](char glyph) { return Flag{glyph == insideMask}; });
    }
    return mask;
}

JsonText writePassMask(const Mask& mask)
{
    JsonList rows;
    for (int y = 0; y < mask.height(); ++y) {
        std::string row;
        std::ranges::transform(mask.row(y), std::back_inserter(row),
                               [](Flag cell) { return cell ? insideMask : outsideMask; });
        rows.add(row);
    }
    return rows.block();
}

ListedPass readListedPass(const JsonNode& node)
{
    node.expect(node.isObject(), R"(an object, such as {"pass": "caves"})");
    ListedPass entry{.pass = node["pass"].name()};
    node.read("name", entry.name);
    node.read("on", entry.isOn);
    node.read("stream", entry.stream,
              [](const JsonNode& stream) { return stream.number(0, limits::statistic); });
    node.read("area", entry.scope.area, readPassArea);
    node.read("mask", entry.scope.mask, readPassMask);
    node.read("part", entry.scope.part);
    node.read("rooms", entry.scope.rooms);
    for (const auto& [name, value] : node.members()) {
        if (!contains(keysOfEveryPass, name)) {
            entry.values[name] = value.isList() ? readPlainValue(value) : readParameter(name, value);
        }
    }
    return entry;
}

JsonText writeListedPass(const ListedPass& entry)
{
    const PassScope& scope = entry.scope;
    const Rect area = scope.area.value_or(Rect{});
    JsonObject object;
    object.add("pass", entry.pass)
        .addIf(!entry.name.empty(), "name", entry.name)
        .addIf(!entry.isOn, "on", false)
        .addIf(entry.stream.has_value(), "stream", entry.stream.value_or(0))
        .addIf(scope.area.has_value(), "area",
               JsonList::of(std::array{area.x, area.y, area.width, area.height}).line())
        .addIf(!scope.part.empty(), "part", scope.part)
        .addIf(!scope.rooms.empty(), "rooms", scope.rooms);
    for (const auto& [name, value] : entry.values) {
        object.add(name, jsonOf(value));
    }
    return scope.mask.empty() ? object.line() : object.add("mask", writePassMask(scope.mask)).block();
}

} // namespace

PassList readPasses(const JsonNode& node)
{
    constexpr int mostPasses = 1000;
    return transformed(node.itemsOf("passes", mostPasses), readListedPass);
}

JsonList writePasses(const PassList& passes)
{
    return JsonList::of(passes, writeListedPass);
}

} // namespace mattock
