#include "model/files/maps/field_json.h"
#include "runtime/api/handles.h"

#include <nlohmann/json.hpp>

using namespace mattock;

namespace {

// A `mattock_value` is never defined: a pointer to one is a pointer to JSON.
const mattock_value* valueOfJson(const nlohmann::json& json)
{
    return json.is_null() ? nullptr : reinterpret_cast<const mattock_value*>(&json);
}

const nlohmann::json& jsonOfValue(const mattock_value* value)
{
    static const nlohmann::json none;
    return value != nullptr ? *reinterpret_cast<const nlohmann::json*>(value) : none;
}

/// The values of `owner`, parsed from what `write` gives when they are first asked for.
template <class Write>
const mattock_value* keptValuesOf(const void* owner, mattock_level& level, Write write)
{
    std::shared_ptr<const nlohmann::json>& kept = level.values[owner];
    if (!kept) {
        kept = std::make_shared<const nlohmann::json>(nlohmann::json::parse(write()));
    }
    return valueOfJson(*kept);
}

/// Unlike a file, it spells out the fields of its kind that have their defaults.
FieldValues allValuesOf(const Entity& entity)
{
    FieldValues values = entity.fields;
    for (const KindField& own : entity.kind->fields) {
        if (const FieldValue& value = entity.values.of(*own.field); value != noValue()) {
            values.try_emplace(own.field->name, value);
        }
    }
    for (const TypedValues::Entry& entry : entity.values.entries()) {
        values.try_emplace(entry.field->name, entry.value);
    }
    return values;
}

bool hasItem(const mattock_value* value, int index)
{
    return index >= 0 && index < mattock_count(value);
}

} // namespace

const mattock_value* mattock_entity_fields(mattock_level* level, int index)
{
    return guarded(level, [&] {
        const Entity* entity = level->entity(index);
        const auto write = [entity] { return writeValues(allValuesOf(*entity)).line().text(); };
        return entity != nullptr ? keptValuesOf(entity, *level, write) : nullptr;
    });
}

const mattock_value* mattock_entity_field(mattock_level* level, int index, const char* name)
{
    return mattock_member(mattock_entity_fields(level, index), name);
}

const mattock_value* mattock_tile_field(mattock_level* level, int x, int y, const char* name)
{
    return guarded(level, [&] {
        const Tile& tile = level->level().tileSet[level->level().map.tiles.valueOr({x, y}, TileId::Void)];
        return mattock_member(
            keptValuesOf(&tile, *level, [&tile] { return writeValues(tile.fields).line().text(); }), name);
    });
}

const mattock_value* mattock_level_member(mattock_level* level, const char* name)
{
    return guarded(level, [&] {
        return mattock_member(keptValuesOf(level, *level, [level] { return level->made.levelFile(); }), name);
    });
}

int mattock_type(const mattock_value* value)
{
    const nlohmann::json& json = jsonOfValue(value);
    if (json.is_structured()) {
        return json.is_array() ? MATTOCK_LIST : MATTOCK_OBJECT;
    }
    if (json.is_number() || json.is_boolean()) {
        return json.is_number() ? MATTOCK_NUMBER : MATTOCK_FLAG;
    }
    return json.is_string() ? MATTOCK_TEXT : MATTOCK_NONE;
}

double mattock_number(const mattock_value* value)
{
    const nlohmann::json& json = jsonOfValue(value);
    if (json.is_boolean()) {
        return json.get<bool>() ? 1 : 0;
    }
    return json.is_number() ? json.get<double>() : 0;
}

const char* mattock_text(const mattock_value* value)
{
    const auto* text = jsonOfValue(value).get_ptr<const std::string*>();
    return text != nullptr ? text->c_str() : nullptr;
}

int mattock_count(const mattock_value* value)
{
    return jsonOfValue(value).is_structured() ? countOf(jsonOfValue(value)) : 0;
}

const mattock_value* mattock_item(const mattock_value* value, int index)
{
    if (!hasItem(value, index)) {
        return nullptr;
    }
    const nlohmann::json& json = jsonOfValue(value);
    return valueOfJson(json.is_array() ? json[index] : *std::next(json.begin(), index));
}

const char* mattock_member_name(const mattock_value* value, int index)
{
    const auto* members = jsonOfValue(value).get_ptr<const nlohmann::json::object_t*>();
    return members != nullptr && hasItem(value, index) ? std::next(members->begin(), index)->first.c_str()
                                                       : nullptr;
}

const mattock_value* mattock_member(const mattock_value* value, const char* name)
{
    const nlohmann::json& json = jsonOfValue(value);
    const auto found = name != nullptr ? json.find(std::string_view{name}) : json.end();
    return found != json.end() ? valueOfJson(*found) : nullptr;
}
