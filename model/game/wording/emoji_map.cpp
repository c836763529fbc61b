#include "model/game/wording/emoji_map.h"

#include "model/game/run/run.h"
#include "model/map/tile_effects.h"

namespace mattock {

namespace {

// None of these needs a variation selector, so each is one code point and two columns wide everywhere.
using Emoji = std::string_view;

constexpr Emoji unknown = "⬛";

Emoji emojiOf(TileId id, const TileSet& tiles)
{
    constexpr std::array<Emoji, 10> builtIn{unknown, "🧱", "⬜", "🚪", "🟫", "🟦", "🟩", "🟨", "🗻", "🌲"};
    if (hurts(tiles[id])) {
        return "🟥";
    }
    if (const auto index = static_cast<std::size_t>(id); index < builtIn.size()) {
        return builtIn.at(index);
    }
    if (tiles[id].walkable) {
        return tiles[id].opaque ? "🚪" : "⬜";
    }
    return tiles[id].opaque ? "🧱" : "⚫";
}

/// Empty for the kinds that would only clutter it.
Emoji emojiOf(const EntityKind& kind)
{
    static const std::map<EntityKind, Emoji> shown{
        {kinds::trap, "💥"},        {kinds::start, "🏁"}, {kinds::exit, "🔽"},      {kinds::site, "🏰"},
        {kinds::lever, "🔧"},       {kinds::gate, "🚧"},  {kinds::lock, "🔒"},      {kinds::chest, "📦"},
        {kinds::key, "🔑"},         {kinds::item, "💎"},  {kinds::companion, "💂"}, {kinds::monster, "👹"},
        {kinds::linkedStairs, "🌀"}};
    if (kind->isCustom) {
        return kind->isSolid ? "🔷" : "🔹";
    }
    const auto found = shown.find(kind);
    return found != shown.end() ? found->second : Emoji{};
}

void mark(Grid<Emoji>& picture, Rect cells, const EntityKind& kind)
{
    if (const Emoji emoji = emojiOf(kind); !emoji.empty()) {
        picture.fill(cells, emoji);
    }
}

void mark(Grid<Emoji>& picture, const Entity& entity, Point shift)
{
    constexpr std::array<Emoji, 4> hands{"👆", "👉", "👇", "👈"};
    if (entity.kind != kinds::oneWay) {
        mark(picture, entity.footprint().moved(shift), entity.kind);
    } else if (Emoji& cell = picture[entity.at + shift];
               cell != emojiOf(kinds::lock) && cell != emojiOf(kinds::gate)) {
        cell = hands.at(indexOf(entity.facing.value_or(Side::Down)));
    }
}

std::string textOf(const Grid<Emoji>& picture)
{
    std::string text;
    for (const Point cell : picture.bounds()) {
        text.append(picture[cell]).append(cell.x == picture.width() - 1 ? "\n" : "");
    }
    return text;
}

} // namespace

std::string emojiMap(const Level& level)
{
    Grid<Emoji> picture{level.map.size()};
    for (const Point cell : picture.bounds()) {
        picture[cell] = emojiOf(level.map.tiles[cell], level.tileSet);
    }
    for (const Entity& entity : level.map.entities) {
        mark(picture, entity, {});
    }
    return textOf(picture);
}

std::string emojiMap(const Run& run)
{
    Rect area = Rect::at(run.player().at);
    for (const Point cell : run.knowledge.bounds()) {
        area = run.knowledge[cell] == Knowledge::Unknown ? area : area.united(Rect::at(cell));
    }
    const Point shift = Point{} - area.corner();
    Grid<Emoji> picture{area.size(), unknown};
    for (const Point cell : area) {
        picture[cell + shift] =
            run.knowledge[cell] == Knowledge::Unknown ? unknown : emojiOf(run.tiles[cell], run.tileSet);
    }
    for (const RunObject* object : run.objects.overlapping(area)) {
        if (run.shows(*object)) {
            mark(picture, *object, shift);
        }
    }
    for (const CreatureId id : run.creaturesWithin(area)) {
        if (const Creature& creature = run[id]; run.sees(creature)) {
            mark(picture, creature.footprint().moved(shift),
                 creature.team == Team::Foe ? kinds::monster : kinds::companion);
        }
    }
    picture[run.player().at + shift] = "🧙";
    return textOf(picture);
}

} // namespace mattock
