#include "generators/core/room_dice.h"
#include "generators/dressing/dressed_entities.h"
#include "generators/dressing/dressing_choices.h"
#include "generators/dressing/placing_passes.h"
#include "generators/game/population.h"
#include "generators/passes/kind_scatter.h"
#include "model/project/scatter_names.h"

namespace mattock {

namespace {

struct ScatterSettings {
    std::string kind{usualScatteredKind};
    std::string type;
    int count = 0;
    int chance = 10;
    ScatterPlace place = ScatterPlace::Anywhere;
    int spacing = 0;
    int minFromStart = 0;
    std::string encounters;
    std::string loot;
};

/// Empty for a kind that needs no type or takes it from a table, and where there is none to draw.
std::string drawnTypeOf(const EntityKind& kind, const Content& content, Rng& rng)
{
    const auto nameOf = [](const auto* type) { return type != nullptr ? type->name : std::string{}; };
    if (kind == kinds::light) {
        return nameOf(rng.pickWeighted(content.lights, [](const LightType& type) { return type.weight; }));
    }
    if (kind == kinds::decor) {
        return nameOf(rng.pickWeighted(content.decor,
                                       [](const DecorType& type) { return type.mounted ? 0 : type.weight; }));
    }
    return kind == kinds::trap && !content.traps.empty() ? rng.pick(content.traps).name : std::string{};
}

/// What a pass scatters, but for where.
class ScatteredThings {
public:
    /// Throws a `Failure` unless the content has such things, so that no seed finds out before another.
    ScatteredThings(const Draft& draft, const ScatterSettings& settings)
        : m_content{*draft.prepared.project().content},
          m_model{entityOfType(scatterableKind(settings.kind, settings.type, m_content), settings.type,
                               m_content)},
          m_habitat{.depth = draft.level.depth, .encounters = settings.encounters, .loot = settings.loot}
    {
        Rng rng{0};
        const bool drawsType = m_model.kind == kinds::decor || m_model.kind == kinds::trap;
        if (drawsType && settings.type.empty() && drawnTypeOf(m_model.kind, m_content, rng).empty()) {
            throw Failure{
                "missing-content",
                fmt::format("the content has no {} to draw; add some, or give a type", settings.kind)};
        }
        if (drawsFromTable(m_model)) {
            requireTable();
        }
    }

    const EntityKind& kind() const { return m_model.kind; }

    /// That hangs by its type, and shows only on the front of a wall.
    bool isHungDecor() const { return m_model[fields::mounted]; }

    /// A kind that lies as its things do.
    EntityKind shape() const
    {
        return isHungDecor() ? EntityKind::copyOf({.name = kind()->name, .footing = Footing::Wall}) : kind();
    }

    /// Turns an entity of `shape` into the thing itself.
    void finish(Entity& entity, Rng rng) const
    {
        if (kind()->isCustom) {
            return;
        }
        Entity thing = m_model.type.empty()
                           ? entityOfType(kind(), drawnTypeOf(kind(), m_content, rng), m_content)
                           : m_model;
        thing.at = entity.at;
        if (kind() == kinds::light && thing.type.empty()) {
            setGlow(thing, LightType{}.glow);
        } else if (kind() == kinds::chest) {
            thing.values.set(fields::loot, m_habitat.loot);
        }
        finishEntity(thing, m_content, m_habitat, rng);
        entity = std::move(thing);
    }

private:
    void requireTable() const
    {
        const bool isMonster = kind() == kinds::monster;
        const std::string& name = isMonster ? m_habitat.encounters : m_habitat.loot;
        if (!name.empty() && tableFor(m_model, m_content, m_habitat) == nullptr) {
            throw Failure{"missing-content",
                          fmt::format("there is no {} table '{}'", isMonster ? "encounter" : "loot", name)};
        }
        Entity trial = m_model;
        if (Rng rng{0}; !settle(trial, m_content, m_habitat, rng)) {
            throw Failure{"empty-table",
                          fmt::format("the tables have no {} for depth {}; add an entry, or give a type",
                                      kind()->name, m_habitat.depth)};
        }
    }

    const Content& m_content;
    Entity m_model;
    Habitat m_habitat;
};

void scatterThings(Draft& draft, const ScatterSettings& settings)
{
    const ScatteredThings things{draft, settings};
    const Scattered sort = scatteredSortOf(things.kind());
    const Stage stage =
        sort == Scattered::Decor || sort == Scattered::Lights ? Stage::Decor : Stage::Population;
    const ScatterEntry entry{
        .place = settings.place, .minFromStart = settings.minFromStart, .spacing = settings.spacing};
    std::vector<Entity>& entities = draft.level.map.entities;
    const std::size_t first = entities.size();
    KindScatter scatter{draft,
                        {{.entry = &entry,
                          .kind = things.shape(),
                          .type = settings.type,
                          .sort = sort,
                          .clearOfStart = sort == Scattered::Monsters ? monsterFreeRadius : 0,
                          .facing = things.isHungDecor() ? std::optional{Side::Down} : std::nullopt}}};
    if (settings.count == 0) {
        scatter.byChance(settings.chance, stage, scatterPassId);
    } else if (const int missing = scatter.byCount(settings.count, draft.dice(stage).fork(scatterPassId));
               missing > 0) {
        throw Misplaced{
            "no-space",
            fmt::format("found a place for {} of {} of the kind '{}'; ask for fewer, or loosen its "
                        "place, spacing or min_from_start",
                        settings.count - missing, settings.count, settings.kind)};
    }
    for (Entity& entity : std::span{entities}.subspan(first)) {
        const RoomIndex room = draft.level.owners[entity.at];
        things.finish(
            entity,
            draft.diceIn(stage, room).fork("scattered").forkAt(entity.at - diceOriginOf(draft, room)));
    }
    draft.step(draft.bounds(), "Scatter {}", settings.type.empty() ? settings.kind : settings.type);
}

} // namespace

EntityKind scatterableKind(const std::string& name, const std::string& type, const Content& content)
{
    const std::optional<EntityKind> kind = content.findKind(name);
    if (!kind) {
        throw Failure{"missing-content", fmt::format("there is no kind '{}'", name)};
    }
    if (const std::string reason = whyRulesCannotPut(*kind); !reason.empty()) {
        throw Failure{
            "bad-parameter",
            fmt::format("the kind '{}' {}", name,
                        (*kind)->isCustom
                            ? reason
                            : "needs a partner or a place of its own, so paint it in a piece; decor, "
                              "lights, traps, chests, items, monsters and your own kinds can be "
                              "scattered")};
    }
    if (!type.empty() && !(*kind)->isCustom
        && !contains(typesToDressWith(*kind, content).value_or(std::vector<std::string>{}), type)) {
        throw Failure{"missing-content", fmt::format("there is no {} '{}'", name, type)};
    }
    return *kind;
}

Pass scatterPass()
{
    return makePass(
        {.id = std::string{scatterPassId},
         .summary = "Scatters things of one kind",
         .role = PassRole::Furnish},
        ParameterTable<ScatterSettings>{ParameterGroup::Population}
            .text(std::string{kindParameter}, &ScatterSettings::kind,
                  "One of your own, or decor, light, trap, chest, item or monster", "kinds")
            .text(std::string{typeParameter}, &ScatterSettings::type,
                  "Which one of that kind; drawn by weight or from a table if empty")
            .number("count", &ScatterSettings::count, 0, 10'000, "Exactly so many; by chance if 0")
            .percent("chance", &ScatterSettings::chance,
                     "Without a count, the chance of one in each 4×4 cells of floor")
            .choice("place", &ScatterSettings::place, scatterPlaceNames, "Where in a room each goes")
            .number("spacing", &ScatterSettings::spacing, 0, 200,
                    "The fewest cells to another of its kind and type")
            .number("min_from_start", &ScatterSettings::minFromStart, 0, 10'000,
                    "The fewest steps from the start")
            .text("encounters", &ScatterSettings::encounters,
                  "The table for monsters with no type; the content's first if empty", "encounters")
            .text("loot", &ScatterSettings::loot,
                  "The table for chests, and for items with no type; the content's first if empty", "loot"),
        scatterThings);
}

} // namespace mattock
