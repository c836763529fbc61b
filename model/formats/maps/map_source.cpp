#include "model/formats/maps/map_source.h"

#include "model/level/spawning.h"
#include "model/problem.h"

#include <fmt/core.h>

namespace mattock {

namespace {

std::optional<Entity> entityNamed(const std::string& name, const Content& content)
{
    if (name == "enemy") {
        return Entity{.kind = EntityKind::Monster};
    }
    if (const auto kind = entityKindNames.find(name)) {
        const bool needsType = kind == EntityKind::Light && !content.lights.empty();
        return entityOfType(*kind, needsType ? content.lights.front().name : "", content);
    }
    for (const EntityKind kind :
         {EntityKind::Monster, EntityKind::Light, EntityKind::Item, EntityKind::Decor}) {
        if (Entity entity = entityOfType(kind, name, content);
            !name.empty() && missingContent(entity, content).empty()) {
            return entity;
        }
    }
    return std::nullopt;
}

} // namespace

void Meaning::paint(Map& map, Point cell) const
{
    map.tiles[cell] = tile;
    if (entity) {
        map.entities.push_back(*entity);
        map.entities.back().at = cell;
    }
}

void Mapping::add(std::string_view rule, const Content& content)
{
    const std::size_t equals = rule.rfind('=');
    if (equals == std::string_view::npos || equals == 0) {
        throw Failure{"bad-mapping",
                      fmt::format("cannot read --map '{}'; write FROM=TILE, such as '%=rubble'", rule)};
    }
    const std::string_view from = rule.substr(0, equals);
    const std::string name{trimmed(rule.substr(equals + 1))};
    Meaning& meaning = m_meanings[Color::parse(from) ? lowered(from) : std::string{from}];
    if (const auto tile = content.tiles.find(name)) {
        meaning = {*tile};
    } else if (const auto entity = entityNamed(name, content)) {
        meaning = {entity->mounted ? TileId::Wall : TileId::Floor, entity};
    } else {
        throw Failure{"bad-mapping", fmt::format("--map '{}' names no tile or entity; the tiles are {}", rule,
                                                 listed(namesOf(content.tiles.all())))};
    }
}

const Meaning* Mapping::find(std::string_view from) const
{
    const auto found = m_meanings.find(from);
    return found == m_meanings.end() ? nullptr : &found->second;
}

void checkMapSize(const MapSource& source, Size size, int line)
{
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > limits::mapSide) {
        throw Failure::inFile(source.file,
                              fmt::format("the map is {}×{} cells; each side must be from 1 to {}",
                                          size.width, size.height, limits::mapSide),
                              line);
    }
}

} // namespace mattock
