#include "model/exchange/objects/definitions_text.h"

#include "model/files/project/record_json.h"
#include "model/game/records/records.h"

namespace mattock {

namespace {

template <class T>
JsonText recordsText(std::vector<T> items, Record (*describe)(T&))
{
    T plain;
    const Record blank = describe(plain);
    JsonList list;
    for (T& item : items) {
        item.unknown.clear();
        list.add(writeRecord(describe(item), &blank).line());
    }
    return list.line();
}

template <class T>
T recordIn(const JsonNode& node, Record (*describe)(T&))
{
    T item;
    std::vector<std::string> complaints;
    readRecord(node, describe(item), complaints);
    return item;
}

} // namespace

JsonText writeDefinitions(const Definitions& definitions)
{
    return JsonObject{}
        .add("kinds", recordsText(definitions.customKinds, describeKind))
        .add("fields", recordsText(definitions.fields, describeField))
        .line();
}

void readDefinitions(const JsonNode& node, Declarations& declared)
{
    for (const JsonNode& kind : node.itemsOf("kinds")) {
        declared.kinds.push_back(recordIn(kind, describeKind));
    }
    for (const JsonNode& field : node.itemsOf("fields")) {
        declared.fields.push_back(recordIn(field, describeField));
    }
}

JsonText writeMapTiles(const TileSet& tiles)
{
    return recordsText(tiles.all(), describeTile);
}

Tile readMapTile(const JsonNode& node)
{
    return recordIn(node, describeTile);
}

} // namespace mattock
