#include "model/files/project/flow_file.h"

#include "model/files/maps/entity_json.h"
#include "model/files/maps/map_extras_json.h"

namespace mattock {

namespace {

constexpr std::string_view flowFormat = "mattock-flow";

Point readNumberPair(const JsonNode& node, int least, int most)
{
    const std::vector<JsonNode> numbers = node.items();
    node.expect(numbers.size() == 2, "a list of two numbers");
    return {numbers[0].number(least, most), numbers[1].number(least, most)};
}

void readChain(const JsonNode& given, FlowNode& node)
{
    const Point range = given.isList() ? readNumberPair(given, 1, limits::flowNodes)
                                       : Point{1, 1} * given.number(1, limits::flowNodes);
    given.expect(range.x <= range.y, "the fewest rooms and then the most");
    node.leastRooms = range.x;
    node.mostRooms = range.y;
}

FlowNode readFlowNode(const JsonNode& given, const Definitions& definitions)
{
    FlowNode node{.name = given["name"].name(), .fields = readFieldValues(given, definitions, owners::piece)};
    given.read("start", node.isStart);
    given.read("exit", node.isExit);
    given.read("dig", node.dig, [](const JsonNode& shape) { return shape.choice(dugShapeNames); });
    given.read("piece", node.piece);
    given.read("tags", node.tags);
    given.read("size", node.size, [](const JsonNode& size) {
        const Point sides = readNumberPair(size, FlowNode::leastSide, FlowNode::mostSide);
        return Size{sides.x, sides.y};
    });
    given.read("keys", node.keys);
    given.read("levers", node.levers);
    node.entities = transformed(given.itemsOf("entities"), [&definitions](const JsonNode& entity) {
        return readUnplacedEntity(entity, definitions);
    });
    given.read("chance", node.chance, 0, 100);
    if (const auto rooms = given.find("rooms")) {
        readChain(*rooms, node);
    }
    given.read("flows", node.flows);
    given.read("at", node.at,
               [](const JsonNode& at) { return readNumberPair(at, -limits::statistic, limits::statistic); });
    node.unknown = given.unknownFields({"name", "start", "exit", "dig", "piece", "tags", "size", "keys",
                                        "levers", "entities", "fields", "chance", "rooms", "flows", "at"});
    return node;
}

JsonText writeFlowNode(const FlowNode& node)
{
    const Size size = node.size.value_or(Size{});
    JsonObject object;
    object.add("name", node.name)
        .addIf(node.isStart, "start", true)
        .addIf(node.isExit, "exit", true)
        .addIf(node.dig.has_value(), "dig", dugShapeNames[node.dig.value_or(DugShape::Room)])
        .addIf(!node.piece.empty(), "piece", node.piece)
        .addIf(!node.tags.empty(), "tags", node.tags)
        .addIf(node.size.has_value(), "size", Point{size.width, size.height})
        .addIf(!node.keys.empty(), "keys", JsonList::of(node.keys).line())
        .addIf(!node.levers.empty(), "levers", JsonList::of(node.levers).line())
        .addIf(!node.entities.empty(), "entities", JsonList::of(node.entities, writeUnplacedEntity).line());
    writeFieldValues(object, node.fields);
    return object.addIf(node.chance != 100, "chance", node.chance)
        .addIf(node.mostRooms > 1, "rooms", Point{node.leastRooms, node.mostRooms})
        .addIf(!node.flows.empty(), "flows", JsonList::of(node.flows).line())
        .addIf(node.at.has_value(), "at", JsonText::orNull(node.at))
        .addUnknown(node.unknown)
        .line();
}

FlowLink readFlowLink(const JsonNode& given)
{
    FlowLink link{.from = given["from"].name(), .to = given["to"].name()};
    given.read("lock", link.lock);
    given.read("gate", link.gate);
    given.read("secret", link.isSecret);
    given.read("one_way", link.isOneWay);
    given.read("stairs", link.isStairs);
    given.read("joint", link.joint);
    given.read("direction", link.direction, [](const JsonNode& side) { return side.choice(compassNames); });
    given.read("chance", link.chance, 0, 100);
    link.unknown = given.unknownFields(
        {"from", "to", "lock", "gate", "secret", "one_way", "stairs", "joint", "direction", "chance"});
    return link;
}

JsonText writeFlowLink(const FlowLink& link)
{
    return JsonObject{}
        .add("from", link.from)
        .add("to", link.to)
        .addIf(!link.lock.empty(), "lock", link.lock)
        .addIf(!link.gate.empty(), "gate", link.gate)
        .addIf(link.isOneWay, "one_way", true)
        .addIf(link.isSecret, "secret", true)
        .addIf(link.isStairs, "stairs", true)
        .addIf(!link.joint.empty(), "joint", link.joint)
        .addIf(link.direction.has_value(), "direction", compassNames[link.direction.value_or(Side::Up)])
        .addIf(link.chance != 100, "chance", link.chance)
        .addUnknown(link.unknown)
        .line();
}

} // namespace

Flow readFlow(const JsonNode& file, const Definitions& definitions)
{
    Flow flow{.name = file.expectFormat(flowFormat)["name"].name(),
              .unknown = file.unknownFields({"format", "version", "name", "nodes", "links"})};
    flow.nodes = transformed(file.itemsOf("nodes"), [&definitions](const JsonNode& node) {
        return readFlowNode(node, definitions);
    });
    flow.links = transformed(file.itemsOf("links"), readFlowLink);
    return flow;
}

std::string writeFlow(const Flow& flow)
{
    return JsonObject::document(flowFormat)
        .add("name", flow.name)
        .add("nodes", JsonList::of(flow.nodes, writeFlowNode).block())
        .add("links", JsonList::of(flow.links, writeFlowLink).block())
        .addUnknown(flow.unknown)
        .file();
}

} // namespace mattock
