#include "generators/passes/kind_scatter.h"

#include "generators/core/piece_choice.h"
#include "generators/core/room_dice.h"
#include "generators/passes/scatter.h"
#include "model/map/passage_walks.h"

#include <algorithm>

namespace mattock {

namespace {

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

} // namespace

KindScatter::KindScatter(Draft& draft, std::vector<ScatterLine> lines)
    : m_draft{draft},
      m_lines{std::move(lines)},
      m_spots{draft},
      m_tally{draft.level},
      m_steps{stepsFrom(draft.level.passable(), draft.start, Passages{draft.level.map.entities})}
{
    for (const Entity& entity : draft.level.map.entities) {
        keepOthersFrom(entity, 0);
    }
}

void KindScatter::byChance(int chance, Stage stage, std::string_view purpose)
{
    std::vector<Draw> draws;
    forEachPatch(m_draft, stage, purpose, 4, [&](ScatterPatch& patch) {
        const Point origin = patch.rng.cellIn(patch.area);
        if (patch.rng.percent(chance) && patch.holds(origin) && m_steps[origin] != unreachable) {
            draws.push_back({patch.rng.fork("turn").state(), origin, patch.owner, patch.rng});
        }
    });
    std::ranges::sort(draws, {}, [](const Draw& draw) { return std::pair{draw.turn, draw.origin}; });
    for (Draw& draw : draws) {
        m_draft.checkCancelled();
        play(draw);
    }
}

int KindScatter::byCount(int count, Rng rng)
{
    const ScatterLine& line = m_lines.front();
    std::vector<Point> cells;
    std::ranges::copy_if(m_draft.bounds(), std::back_inserter(cells), [this](Point cell) {
        return m_steps[cell] != unreachable && m_draft.isInScope(cell);
    });
    const Draw draw{.rng = rng.fork("facing")};
    while (count > 0 && !cells.empty() && !m_tally.isLevelFull(*line.kind)) {
        if (cells.size() % 4096 == 0) {
            m_draft.checkCancelled();
        }
        std::swap(cells[rng.below(countOf(cells))], cells.back());
        if (const std::optional<KindSpot> spot = spotAt(cells.back(), line, draw); spot && put(line, *spot)) {
            --count;
        }
        cells.pop_back();
    }
    return m_tally.isLevelFull(*line.kind) ? 0 : count;
}

void KindScatter::play(Draw& draw)
{
    const ScatterLine* line = draw.rng.pickWeighted(
        m_lines, [&](const ScatterLine& each) { return suits(each, draw.origin) ? each.entry->weight : 0; });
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
bool KindScatter::suits(const ScatterLine& line, Point cell) const
{
    const ScatterEntry& entry = *line.entry;
    static const std::vector<std::string> noTags;
    const Room* room = m_draft.level.roomAt(cell);
    const int steps = m_steps[cell];
    return steps != unreachable && steps >= entry.minFromStart && steps <= entry.maxFromStart.value_or(steps)
           && (line.clearOfStart == 0 || kingLength(cell - m_draft.start) > line.clearOfStart)
           && passesTags(room != nullptr ? room->tags : noTags, entry.tags);
}

std::optional<KindSpot> KindScatter::spotAt(Point cell, const ScatterLine& line, const Draw& draw) const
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
        return owners[part] == room && m_draft.isInScope(part) && suits(line, part);
    };
    const auto isCrowded = [&line](Point part) { return line.crowded.valueOr(part, false); };
    std::array facings = allSides;
    draw.rng.forkAt(cell - diceOriginOf(m_draft, room)).shuffle(facings);
    for (const Side facing : facings) {
        const std::optional<KindSpot> spot = facing == line.facing.value_or(facing)
                                                 ? m_spots.find(*line.kind, line.entry->place, cell, facing)
                                                 : std::nullopt;
        if (spot && std::ranges::all_of(spot->floor, belongs)
            && std::ranges::none_of(spot->cells, isCrowded)) {
            return spot;
        }
    }
    return std::nullopt;
}

/// False if it is kept out.
bool KindScatter::put(const ScatterLine& line, const KindSpot& spot)
{
    Entity entity = entityOn(spot, line.kind);
    entity.type = line.type;
    m_spots.take(*line.kind, spot);
    keepOthersFrom(entity, line.entry->spacing);
    m_tally.addToRoom(*line.kind, m_draft.level.owners[spot.floor.corner()]);
    // One that is kept out still holds its spot, so the rest land as they would have. It leaves its share
    // of the level's limit to them.
    if (m_draft.keptOut.bars(line.sort, spot.cells.united(spot.floor))) {
        return false;
    }
    m_tally.addToLevel(*line.kind);
    m_draft.keptOut.makeWayFor(entity);
    m_draft.level.map.entities.push_back(std::move(entity));
    return true;
}

/// Of two lines for one kind, the wider spacing holds between their entities.
void KindScatter::keepOthersFrom(const Entity& entity, int ownSpacing)
{
    for (ScatterLine& line : m_lines) {
        const int spacing = std::max(ownSpacing, line.entry->spacing);
        if (spacing > 1 && line.kind->name == entity.kind->name
            && (line.type.empty() || line.type == entity.type)) {
            if (line.crowded.empty()) {
                line.crowded = Mask{m_steps.size()};
            }
            line.crowded.fill(entity.footprint().grown(spacing - 1), true);
        }
    }
}

} // namespace mattock
