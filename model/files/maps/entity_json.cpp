#include "model/files/maps/entity_json.h"

#include "model/collections.h"
#include "model/files/maps/field_json.h"
#include "model/files/maps/map_extras_json.h"
#include "model/map/solids.h"

namespace mattock {

namespace {

using Keys = std::vector<std::string_view>;

/// A field named `variant.tint` is the member `tint` of the object `variant`, which must have all its
/// members.
std::pair<std::string_view, std::string_view> keyAndMemberOf(const Field& field)
{
    const std::string_view name = field.name;
    const std::size_t dot = name.find('.');
    return {name.substr(0, dot), dot == std::string_view::npos ? "" : name.substr(dot + 1)};
}

void readKindFields(const JsonNode& node, const Definitions& definitions, Entity& entity, Keys& known)
{
    const auto read = [&](const Field& field) {
        const auto [key, member] = keyAndMemberOf(field);
        if (const auto given = node.find(key)) {
            entity.values.set(field, readValue(member.empty() ? *given : (*given)[member], field));
        }
        known.push_back(key);
    };
    for (const KindField& own : entity.kind->fields) {
        read(*own.field);
    }
    for (const Field* common : definitions.commonFields) {
        if (std::ranges::none_of(entity.kind->fields, [common](const KindField& own) {
                return own.field->name == common->name;
            })) {
            read(*common);
        }
    }
}

/// Where one of these keys holds something that makes no sense here, it is a user's own.
void readOptionalKeys(const JsonNode& node, Entity& entity, Keys& known)
{
    if (const auto id = node.find("id"); id && id->isText() && !id->text().empty()) {
        entity.id = id->text();
        known.emplace_back("id");
    }
    if (const auto wide = node.find("wide"); wide && wide->isFlag() && standsOnDoor(entity.kind)) {
        entity.wide = wide->flag();
        known.emplace_back("wide");
    }
    if (const auto facing = node.find("facing");
        facing && (entity.kind->isCustom || entity.kind->hasFacing)) {
        entity.facing = facing->choice(compassNames);
    } else if (facing && facing->isText() && (entity[fields::mounted] || entity.kind->isUnknown)) {
        entity.facing = compassNames.find(facing->text());
    }
    if (entity.facing) {
        known.emplace_back("facing");
    }
}

Entity readAs(const EntityKind& kind, const JsonNode& node, const Definitions& definitions)
{
    std::string type;
    node.read("type", type);
    Entity entity = entityOfType(kind, std::move(type), definitions);
    Keys known{"kind", "type", "x", "y", "chance", "chance_from", "chance_group", "fields"};
    if (!kind->isUnknown) {
        readKindFields(node, definitions, entity, known);
    }
    if (isFreeForm(kind)) {
        node.read("width", entity.size.width, 1, limits::mapSide);
        node.read("height", entity.size.height, 1, limits::mapSide);
        known.insert(known.end(), {"width", "height"});
    }
    readOptionalKeys(node, entity, known);
    if (!kind->solidRows.empty()) {
        entity.turn = usualTurnOf(entity, kind->size);
        node.read("orientation", entity.turn.code, 0, Orientation::count - 1);
        known.emplace_back("orientation");
    }
    entity.odds = readOdds(node);
    entity.fields = readFieldValues(node, definitions, kind->name);
    entity.unknown = node.unknownFields(known);
    return entity;
}

/// Its kind's own in their order, and then any others that it has.
std::vector<const Field*> fieldsToWrite(const Entity& entity)
{
    std::vector<const Field*> written;
    for (const KindField& own : entity.kind->fields) {
        if (entity.values.of(*own.field) != own.field->defaultValue || own.isStated(entity)) {
            written.push_back(own.field);
        }
    }
    for (const TypedValues::Entry& entry : entity.values.entries()) {
        if (!contains(written, entry.field)) {
            written.push_back(entry.field);
        }
    }
    return written;
}

void addValues(JsonObject& object, const Entity& entity, std::span<const Field* const> written)
{
    JsonObject members;
    for (std::size_t next = 1; const Field* field : written) {
        const auto [key, member] = keyAndMemberOf(*field);
        const bool endsKey = next == written.size() || keyAndMemberOf(*written[next]).first != key;
        const JsonText value = jsonOf(entity.values.of(*field));
        if (member.empty()) {
            object.add(key, value);
        } else if (members.add(member, value); endsKey) {
            object.add(key, std::exchange(members, {}).line());
        }
        ++next;
    }
}

JsonText entityLine(const Entity& entity, StatedSizes sizes, bool isPlaced)
{
    const std::vector<const Field*> written = fieldsToWrite(entity);
    // What names a record of the content says what the entity is, and so stands beside its type.
    const auto rest = std::ranges::find_if(written, [](const Field* field) { return field->source.empty(); });
    JsonObject object;
    object.add("kind", entity.kind->name).addIf(!entity.type.empty(), "type", entity.type);
    addValues(object, entity, {written.begin(), rest});
    addValues(object.addIf(isPlaced, "x", entity.at.x).addIf(isPlaced, "y", entity.at.y), entity,
              {rest, written.end()});
    const bool statesSize =
        entity.size != entity.kind->size || (sizes == StatedSizes::All && entity.size.area() > 1);
    object.addIf(statesSize, "width", entity.size.width)
        .addIf(statesSize, "height", entity.size.height)
        .addIf(!entity.kind->solidRows.empty(), "orientation", entity.turn.code)
        .addIf(entity.wide, "wide", true)
        .addIf(entity.facing.has_value(), "facing", compassNames[entity.facing.value_or(Side::Down)]);
    writeOdds(object, entity.odds);
    writeFieldValues(object, entity.fields);
    return object.addIf(!entity.id.empty(), "id", entity.id).addUnknown(entity.unknown).line();
}

} // namespace

Entity readEntity(const JsonNode& node, Rect bounds, const Definitions& definitions)
{
    Entity entity = readUnplacedEntity(node, definitions);
    entity.at = readPosition(node, bounds.size());
    return entity;
}

Entity readUnplacedEntity(const JsonNode& node, const Definitions& definitions)
{
    const std::string name = node["kind"].name();
    if (const std::optional<EntityKind> kind = definitions.findKind(name)) {
        return readAs(*kind, node, definitions);
    }
    const EntityKind unknown = EntityKind::unknown(name);
    try {
        return readAs(unknown, node, definitions);
    } catch (const Failure&) {
        // Its keys need not mean what ours do.
        return {.kind = unknown, .unknown = node.unknownFields({"kind", "x", "y"})};
    }
}

std::vector<Entity> readEntities(const std::vector<JsonNode>& nodes, Rect bounds,
                                 const Definitions& definitions)
{
    return transformed(nodes, [&](const JsonNode& node) { return readEntity(node, bounds, definitions); });
}

JsonText writeEntity(const Entity& entity, StatedSizes sizes)
{
    return entityLine(entity, sizes, true);
}

JsonText writeUnplacedEntity(const Entity& entity)
{
    return entityLine(entity, StatedSizes::Unusual, false);
}

JsonText writeEntities(const std::vector<Entity>& entities, StatedSizes sizes)
{
    return JsonList::of(entities, [sizes](const Entity& entity) { return writeEntity(entity, sizes); })
        .block();
}

} // namespace mattock
