#include "generators/core/piece_choice.h"
#include "generators/core/room_dice.h"
#include "generators/passes/kind_spots.h"
#include "generators/passes/kind_tally.h"
#include "generators/passes/passes.h"
#include "generators/passes/scatter.h"
#include "model/map/passage_walks.h"

#include <algorithm>

namespace mattock {

namespace {

struct KindSettings {
    std::string table;
    int chance = 15;
};

/// A line of the table that suits the level's depth.
struct ScatterLine {
    const ScatterEntry* entry = nullptr;
    EntityKind kind;
    /// The cells that others of its kind are too near to; empty while there are none.
    Mask crowded;
};

/// A patch whose chance has come up, and the cell that its search starts from.
struct KindDraw {
    std::uint64_t turn = 0;
    Point origin;
    std::optional<RoomIndex> owner;
    Rng rng;
};

/// The steps to the cells that a draw looks at, nearest first.
const std::vector<Point>& stepsWithinReach()
{
    static const std::vector<Point> steps = [] {
        constexpr int reach = 8;
        std::vector<Point> all = transformed(Rect::at({}).grown(reach), std::identity{});
        std::ranges::sort(all, {}, [](Point step) { return std::pair{squaredLength(step), step}; });
        return all;
    }();
    return steps;
}

std::string namesOrNone(const std::vector<std::string>& names)
{
    return names.empty() ? "none" : listed(names);
}

EntityKind kindToScatter(const ScatterEntry& entry, const ScatterTable& table, const Definitions& definitions)
{
    const std::optional<EntityKind> kind = definitions.findKind(entry.kind);
    if (!kind || !(*kind)->isCustom) {
        throw Failure{"missing-content",
                      fmt::format("scatter table '{}': there is no kind '{}' of your own; there are {}",
                                  table.name, entry.kind, namesOrNone(namesOf(definitions.customKinds)))};
    }
    if ((*kind)->isSolid && (*kind)->footing == Footing::Door) {
        throw Failure{
            "solid-on-door",
            fmt::format("scatter table '{}': '{}' is solid and stands on doors, so it would block them; "
                        "paint it instead, or make it not solid",
                        table.name, entry.kind)};
    }
    return *kind;
}

std::vector<ScatterLine> scatterLinesOf(const std::string& name, const Definitions& definitions, int depth)
{
    const std::vector<ScatterTable>& tables = definitions.scatterTables;
    if (name.empty() && tables.empty()) {
        return {};
    }
    const ScatterTable* table = name.empty() ? &tables.front() : findNamed(tables, name);
    if (table == nullptr) {
        throw Failure{"missing-content", fmt::format("there is no scatter table '{}'; there are {}", name,
                                                     namesOrNone(namesOf(tables)))};
    }
    std::vector<ScatterLine> lines;
    for (const ScatterEntry& entry : table->entries) {
        EntityKind kind = kindToScatter(entry, *table, definitions);
        if (entry.weight > 0 && entry.depths.contains(depth)) {
            lines.push_back({&entry, std::move(kind)});
        }
    }
    return lines;
}

/// Each patch draws for itself, as for monsters, and then takes the nearest spots that suit, so that a rare
/// sort of place gathers the draws of the patches round it. The draws take turns in an order that chance
/// gives them, which spreads a limited kind over the whole level.
class KindScatter {
public:
    KindScatter(Draft& draft, std::vector<ScatterLine> lines)
        : m_draft{draft},
          m_lines{std::move(lines)},
          m_spots{draft},
          m_tally{draft.level},
          m_steps{stepsFrom(draft.level.passable(), draft.start, Passages{draft.level.map.entities})}
    {
        for (const Entity& entity : draft.level.map.entities) {
            if (entity.kind->isCustom) {
                keepOthersFrom(entity, 0);
            }
        }
    }

    void scatter(int chance)
    {
        std::vector<KindDraw> draws;
        forEachPatch(m_draft, Stage::Population, "kinds", 4, [&](ScatterPatch& patch) {
            const Point origin = patch.rng.cellIn(patch.area);
            if (patch.rng.percent(chance) && patch.holds(origin) && m_steps[origin] != unreachable) {
                draws.push_back({patch.rng.fork("turn").state(), origin, patch.owner, patch.rng});
            }
        });
        std::ranges::sort(draws, {}, [](const KindDraw& draw) { return std::pair{draw.turn, draw.origin}; });
        for (KindDraw& draw : draws) {
            m_draft.checkCancelled();
            play(draw);
        }
    }

private:
    void play(KindDraw& draw)
    {
        const ScatterLine* line = draw.rng.pickWeighted(m_lines, [&](const ScatterLine& each) {
            return suits(*each.entry, draw.origin) ? each.entry->weight : 0;
        });
        if (line == nullptr) {
            return;
        }
        const ScatterEntry& entry = *line->entry;
        int left = draw.rng.between(entry.minCount, std::max(entry.minCount, entry.maxCount));
        // So that no direction is favoured among cells that are equally near.
        const Orientation bearing = draw.rng.pick(allOrientations);
        for (const Point step : stepsWithinReach()) {
            if (left == 0 || m_tally.isLevelFull(*line->kind)) {
                return;
            }
            const Point cell = draw.origin + bearing.apply(step, {1, 1});
            if (const std::optional<KindSpot> spot = spotAt(cell, *line, draw)) {
                put(*line, *spot);
                --left;
            }
        }
    }

    /// Whether the line is for the cell's room, and for its distance from the start.
    bool suits(const ScatterEntry& entry, Point cell) const
    {
        static const std::vector<std::string> noTags;
        const Room* room = m_draft.level.roomAt(cell);
        const int steps = m_steps[cell];
        return steps != unreachable && steps >= entry.minFromStart
               && steps <= entry.maxFromStart.value_or(steps)
               && passesTags(room != nullptr ? room->tags : noTags, entry.tags);
    }

    std::optional<KindSpot> spotAt(Point cell, const ScatterLine& line, const KindDraw& draw) const
    {
        if (m_steps.valueOr(cell, unreachable) == unreachable) {
            return std::nullopt;
        }
        const Grid<RoomIndex>& owners = m_draft.level.owners;
        const RoomIndex room = owners[cell];
        if (m_tally.isRoomFull(*line.kind, room) || room != draw.owner.value_or(room)) {
            return std::nullopt;
        }
        const auto belongs = [&](Point part) {
            return owners[part] == room && m_draft.isInScope(part) && suits(*line.entry, part);
        };
        const auto isCrowded = [&line](Point part) { return line.crowded.valueOr(part, false); };
        std::array facings = allSides;
        draw.rng.forkAt(cell - diceOriginOf(m_draft, room)).shuffle(facings);
        for (const Side facing : facings) {
            const std::optional<KindSpot> spot = m_spots.find(*line.kind, line.entry->place, cell, facing);
            if (spot && std::ranges::all_of(spot->floor, belongs)
                && std::ranges::none_of(spot->cells, isCrowded)) {
                return spot;
            }
        }
        return std::nullopt;
    }

    void put(const ScatterLine& line, const KindSpot& spot)
    {
        Entity entity = entityOn(spot, line.kind);
        m_spots.take(*line.kind, spot);
        keepOthersFrom(entity, line.entry->spacing);
        m_tally.addToRoom(*line.kind, m_draft.level.owners[spot.floor.corner()]);
        // One that is kept out still holds its spot, so the rest land as they would have. It leaves its share
        // of the level's limit to them.
        if (!m_draft.keptOut.bars(Scattered::Kinds, spot.cells.united(spot.floor))) {
            m_tally.addToLevel(*line.kind);
            m_draft.keptOut.makeWayFor(entity);
            m_draft.level.map.entities.push_back(std::move(entity));
        }
    }

    /// Of two lines for one kind, the wider spacing holds between their entities.
    void keepOthersFrom(const Entity& entity, int ownSpacing)
    {
        for (ScatterLine& line : m_lines) {
            const int spacing = std::max(ownSpacing, line.entry->spacing);
            if (spacing > 1 && line.kind == entity.kind) {
                if (line.crowded.empty()) {
                    line.crowded = Mask{m_steps.size()};
                }
                line.crowded.fill(entity.footprint().grown(spacing - 1), true);
            }
        }
    }

    Draft& m_draft;
    std::vector<ScatterLine> m_lines;
    KindSpots m_spots;
    KindTally m_tally;
    /// From the start, before anything is scattered.
    Grid<int> m_steps;
};

void scatterKinds(Draft& draft, const KindSettings& settings)
{
    std::vector<ScatterLine> lines =
        scatterLinesOf(settings.table, draft.prepared.definitions(), draft.level.depth);
    if (!lines.empty() && settings.chance > 0) {
        KindScatter{draft, std::move(lines)}.scatter(settings.chance);
        draft.step(draft.bounds(), "Draw your own kinds from the scatter table");
    }
}

} // namespace

Pass kindsPass()
{
    return makePass(
        {.id = "kinds", .summary = "Scatters your own kinds from a scatter table", .role = PassRole::Furnish},
        ParameterTable<KindSettings>{ParameterGroup::Population}
            .text("scatter", &KindSettings::table,
                  "The scatter table, for your own kinds; the content's first if empty", "scatter")
            .percent("scatter_chance", &KindSettings::chance,
                     "The chance of a draw from the scatter table in each 4×4 cells of floor"),
        scatterKinds);
}

} // namespace mattock
