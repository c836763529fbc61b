#include "model/exchange/reading/mapping.h"

#include "model/collections.h"
#include "model/files/json/limit_checks.h"
#include "model/problems/problem.h"
#include "model/text.h"

#include <QRegularExpression>

#include <fmt/format.h>

#include <array>
#include <set>

namespace mattock {

namespace {

/// The first type of a kind that cannot go without one.
std::string usualTypeOf(const EntityKind& kind, const Content& content)
{
    const auto firstOf = [](const auto& types) { return types.empty() ? std::string{} : types.front().name; };
    if (kind == kinds::light) {
        return firstOf(content.lights);
    }
    if (kind == kinds::trap) {
        return firstOf(content.traps);
    }
    return kind == kinds::companion ? firstOf(content.companions) : "";
}

std::optional<Entity> entityNamed(const std::string& name, const Content& content)
{
    const std::size_t slash = name.find('/');
    if (const auto kind = content.findKind(name.substr(0, slash))) {
        Entity entity = entityOfType(
            *kind, slash == std::string::npos ? usualTypeOf(*kind, content) : name.substr(slash + 1),
            content);
        entity.values.set(fields::key, isLinked(*kind) || *kind == kinds::linkedStairs ? 1 : 0);
        return content.missingFor(entity).empty() ? std::optional{entity} : std::nullopt;
    }
    for (const EntityKind& kind :
         {kinds::monster, kinds::light, kinds::item, kinds::decor, kinds::trap, kinds::companion}) {
        if (Entity entity = entityOfType(kind, name, content);
            !name.empty() && content.missingFor(entity).empty()) {
            return entity;
        }
    }
    return name == "enemy" ? std::optional{Entity{.kind = kinds::monster}} : std::nullopt;
}

std::string_view ourWordFor(std::string_view word)
{
    using Synonyms = std::pair<std::string_view, std::string_view>;
    constexpr std::array table{
        Synonyms{"wall", "solid collision collider obstacle blocked blocking blocker"},
        Synonyms{"floor", "ground walkable"},
        Synonyms{"void", "outside"},
        Synonyms{"start", "player hero player-start player-spawn start-point entrance stairs-up"},
        Synonyms{"exit", "goal finish stairs-down"},
        Synonyms{"monster", "mob enemies"}};
    for (const auto& [ours, theirs] : table) {
        if (contains(words(theirs), word)) {
            return ours;
        }
    }
    return word;
}

} // namespace

Meaning Meaning::of(Entity entity)
{
    const TileId ground = entity.hangsOnWall() || entity.kind == kinds::joint ? TileId::Wall : TileId::Floor;
    const TileId tile = entity.kind->footing == Footing::Door ? TileId::Door : ground;
    return {tile, std::move(entity)};
}

void Meaning::paint(Map& map, Point cell) const
{
    map.tiles[cell] = tile;
    if (entity) {
        checkEntityCount(map.entities.size() + 1);
        map.entities.push_back(*entity);
        map.entities.back().at = cell;
    }
}

std::string Meaning::name(const TileSet& tiles) const
{
    if (!entity) {
        return tiles[tile].name;
    }
    const std::string kind{entity->kind->name};
    return entity->type.empty() ? kind : kind + '/' + entity->type;
}

void joinLargeEntities(std::vector<Entity>& entities)
{
    std::set<std::pair<EntityKind, Point>> covered;
    std::erase_if(entities, [&covered](const Entity& entity) {
        if (entity.size.area() == 1) {
            return false;
        }
        if (covered.contains({entity.kind, entity.at})) {
            return true;
        }
        for (const Point cell : entity.footprint()) {
            covered.emplace(entity.kind, cell);
        }
        return false;
    });
}

std::optional<Meaning> meaningNamed(const std::string& name, const Content& content)
{
    if (const auto tile = content.tiles.find(name)) {
        return Meaning{*tile};
    }
    const auto entity = entityNamed(name, content);
    return entity ? std::optional{Meaning::of(*entity)} : std::nullopt;
}

std::optional<Meaning> meaningOfWord(std::string_view word, const Content& content)
{
    const std::string plain = dashed(word);
    const std::string_view singular =
        std::string_view{plain}.substr(0, plain.ends_with('s') ? plain.size() - 1 : plain.size());
    for (const std::string_view name :
         {word, std::string_view{plain}, singular, ourWordFor(plain), ourWordFor(singular)}) {
        if (auto meaning = meaningNamed(std::string{name}, content)) {
            return meaning;
        }
    }
    return std::nullopt;
}

std::string dashed(std::string_view name)
{
    static const QRegularExpression gap{R"([\s_-]+|(?<=\p{Ll})(?=\p{Lu}))"};
    return QString::fromUtf8(QByteArrayView{name})
        .split(gap, Qt::SkipEmptyParts)
        .join('-')
        .toLower()
        .toStdString();
}

void Mapping::add(std::string_view rule, const Content& content)
{
    const std::size_t equals = rule.rfind('=');
    if (equals == std::string_view::npos || equals == 0) {
        throw Failure{"bad-mapping",
                      fmt::format("cannot read --map '{}'; write FROM=TILE, such as '%=rubble'", rule)};
    }
    const std::string_view from = rule.substr(0, equals);
    const auto meaning = meaningNamed(std::string{trimmed(rule.substr(equals + 1))}, content);
    if (!meaning) {
        throw Failure{"bad-mapping", fmt::format("--map '{}' names no tile or entity; the tiles are {}", rule,
                                                 listed(namesOf(content.tiles.all())))};
    }
    m_meanings[Color::parse(from) ? lowered(from) : std::string{from}] = *meaning;
}

void Mapping::add(const Mapping& others)
{
    for (const auto& [from, meaning] : others.m_meanings) {
        m_meanings[from] = meaning;
    }
}

const Meaning* Mapping::find(std::string_view from) const
{
    const auto found = m_meanings.find(from);
    return found == m_meanings.end() ? nullptr : &found->second;
}

} // namespace mattock
