#include "widgets/play/drawing/run_sprites.h"

#include "model/art/autotiler.h"
#include "model/art/entity_art.h"
#include "model/map/art_refitting.h"

namespace mattock {

namespace {

std::string_view lookOf(const Run& run, const std::string& item)
{
    return run.hero.knows(run.itemType(item)) ? std::string_view{item} : "unknown-scroll";
}

std::span<const Sprite> framesOf(const Theme& theme, const Run& run, const RunObject& object)
{
    static const std::map<EntityKind, std::string_view> spent{
        {kinds::chest, "open"}, {kinds::lever, "pulled"}, {kinds::plate, "pressed"}};
    if (object.spent()) {
        return framesOf(theme, object.kind->name, spent.at(object.kind));
    }
    return object.kind == kinds::item
               ? framesOf(theme, "item", lookOf(run, object.type))
               : framesInPlace(theme, object, run.level->map.tiles, run.level->tileSet);
}

std::span<const Sprite> framesOf(const Theme& theme, const Run& run, const Creature& creature)
{
    if (creature.isPlayer()) {
        return creature.alive() ? framesOf(theme, "player") : framesOf(theme, "decor", "bones");
    }
    const bool isCompanion =
        creature.team != Team::Foe || findNamed(run.content->companions, creature.type) == creature.nature;
    return framesOf(theme, isCompanion ? "companion" : "monster", creature.type);
}

void addGround(Frame& frame, const Run& run, const ThemeSet& themes,
               const std::vector<const RunObject*>& objects)
{
    for (const auto& [cell, filth] : run.filth) {
        const std::span<const Sprite> variants = frame.cells.contains(cell)
                                                     ? framesOf(themes.main(), "filth", filthNames[filth])
                                                     : std::span<const Sprite>{};
        if (!variants.empty() && run.knowledge[cell] != Knowledge::Unknown) {
            frame.sprites.push_back({Rng{0}.forkAt(cell).pick(variants), cornerOf(cell)});
        }
    }
    for (const RunObject* object : objects) {
        if (run.shows(*object) && !isProp(*object, themes)) {
            const Theme& theme = themeOf(*object, run.level->map.art, themes);
            frame.sprites.push_back(spriteOf(*object, theme, framesOf(theme, run, *object), frame.seconds));
        }
    }
}

void addCreature(Frame& frame, const Run& run, const Theme& theme, const PlayEffects& effects,
                 const Creature& creature)
{
    const bool sleeps = creature.mind.mood == Mood::Sleeping;
    const QPointF corner = effects.positionOf(creature);
    const int size = creature.footprint().width;
    const std::optional<Variant>& variant = creature.variant;
    frame.sprites.push_back({idleSprite(framesOf(theme, run, creature), sleeps ? 0 : frame.seconds,
                                        static_cast<int>(creature.id)),
                             corner, size, effects.facesLeft(creature.id), effects.flashOf(creature.id),
                             variant ? std::optional{variant->tint} : std::nullopt});
    std::string_view badge = sleeps ? "sleep" : "";
    if (!creature.conditions.empty()) {
        badge = effectKindNames
            [creature.conditions[static_cast<std::size_t>(frame.seconds) % creature.conditions.size()]
                 .effect.kind];
    }
    if (!badge.empty() && creature.alive()) {
        constexpr double aside = 6.0 / usualSpriteSize;
        frame.sprites.push_back({idleSprite(framesOf(theme, "effect", badge), frame.seconds, 0),
                                 corner + QPointF{size - 1 + aside, -aside}});
    }
}

Lighting lightingOf(const Run& run, Rect cells, const PlayEffects& effects)
{
    // Only lights that reach something in sight can show.
    const Rect inSight = Rect::spanning(run.seen);
    const Rect lit = run.reveal ? cells : inSight.grown(1).intersected(cells);
    constexpr std::uint8_t dimmest = 0x70;
    const Color own = run.level->ambient;
    const Color revealed{std::max(own.red, dimmest), std::max(own.green, dimmest),
                         std::max(own.blue, dimmest)};
    Lighting lighting{run.reveal ? revealed : own, {}, run.reveal ? nullptr : &run.knowledge};
    for (const Light& light : run.lightsOn(lit)) {
        lighting.lamps.push_back(lampOf(light));
    }
    const QPointF sliding = effects.positionOf(run.player(), false) + QPointF{0.5, 0.5};
    lighting.lamps.push_back({run.opaque.valueOr(cellAt(sliding), true) ? centreOf(run.player().at) : sliding,
                              run.playerLight().glow, true});
    return lighting;
}

/// The level's, but for the walls that have been dug, the secret doors, and the painted doors that stand
/// open.
MapArt artAsPlayed(const Run& run)
{
    const Map& painted = run.level->map;
    MapArt art = painted.art;
    for (const Point cell : art.isPainted() ? painted.bounds() : Rect{}) {
        const bool isAjar =
            run.tiles[cell] == TileId::Door && !run.opaque[cell] && painted.art.hidesDerivedAt(cell);
        refitArt(art, painted.tiles, cell, isAjar ? TileId::Floor : run.tiles[cell], run.tileSet);
        // A lintel stays.
        for (std::size_t layer = 0; isAjar && layer < art.layers.size(); ++layer) {
            if (art.layers[layer].style.place == ArtPlace::Above) {
                art.layers[layer].cells[cell] = painted.art.layers[layer].cells[cell];
            }
        }
    }
    return art;
}

} // namespace

Scene sceneOf(const Run& run, std::shared_ptr<const ThemeArt> art)
{
    Map map;
    map.tiles = run.tiles;
    map.floors = run.level->map.floors;
    map.art = artAsPlayed(run);
    // Props are drawn with the cells, and leave in sight what lies behind them.
    const std::vector<const RunObject*> objects = run.objects.overlapping(map.bounds());
    if (std::ranges::any_of(objects,
                            [&art](const RunObject* object) { return isProp(*object, art->themes()); })) {
        for (const Entity* entity : objects) {
            map.entities.push_back(*entity);
        }
    }
    map.sortEntities();
    return {std::make_shared<const Map>(std::move(map)), run.tileSet, std::move(art), artSeedOf(*run.level),
            run.level->ambient};
}

std::vector<const Creature*> creaturesShown(const Run& run, Rect cells, const PlayEffects& effects)
{
    std::vector<const Creature*> shown;
    std::vector<CreatureId> candidates = effects.flashing();
    // The dead are off the map, but show for as long as the last blow does.
    std::erase_if(candidates, [&run](CreatureId id) { return run[id].alive(); });
    std::ranges::copy(run.creaturesWithin(cells), std::back_inserter(candidates));
    for (const CreatureId id : candidates) {
        if (const Creature& creature = run[id]; !creature.isPlayer() && (run.sees(creature) || run.reveal)) {
            shown.push_back(&creature);
        }
    }
    shown.push_back(&run.player());
    return shown;
}

void composeRun(Frame& frame, const Run& run, const ThemeSet& themes, const PlayEffects& effects)
{
    frame.seconds = effects.now();
    std::vector<const RunObject*> objects = run.objects.overlapping(frame.cells);
    std::ranges::sort(objects, {}, [](const RunObject* object) {
        return std::tuple{object->kind, object->at, std::string_view{object->type}};
    });
    addGround(frame, run, themes, objects);
    for (const Creature* creature : creaturesShown(run, frame.cells, effects)) {
        // Whoever walks from room to room keeps one look.
        addCreature(frame, run, themes.main(), effects, *creature);
    }
    frame.lighting = lightingOf(run, frame.cells, effects);
}

QImage spriteImage(const ThemeArt& art, std::string_view kind, std::string_view type)
{
    return art.imageOf(std::array{idleSprite(framesOf(art.theme(), kind, type), 0, 0)});
}

QImage itemImage(const ThemeArt& art, const Run& run, const std::string& item)
{
    return spriteImage(art, "item", lookOf(run, item));
}

} // namespace mattock
