#include "generators/lists/list_runner.h"

#include "generators/lists/inlay.h"
#include "generators/lists/list_order.h"
#include "generators/lists/paced_vaults.h"
#include "generators/lists/promises.h"
#include "generators/lists/scopes.h"
#include "generators/lists/upkeep.h"
#include "generators/passes/passes.h"

#include <set>

namespace mattock {

namespace {

/// Steps, with all that is the same on each attempt.
struct BoundList {
    Steps steps;
    /// One for each step, but empty for a layout that is inlaid.
    std::vector<Pass::Work> works;
    Size size;
    /// The labels whose parts some pass asks for.
    std::set<std::string, std::less<>> wantedParts;
};

Problem blamedOn(const Step& step, const Problem& problem)
{
    return step.place ? inPass(problem, *step.entry, *step.place) : problem;
}

void blaming(const Step& step, const std::function<void()>& work)
{
    try {
        work();
    } catch (const Misplaced& misplaced) {
        throw Misplaced{blamedOn(step, misplaced.problem())};
    } catch (const Failure& failure) {
        throw Failure{blamedOn(step, failure.problem())};
    }
}

/// One attempt at a level.
class ListRun {
public:
    ListRun(Draft& draft, const BoundList& list) : m_draft{draft}, m_list{list}, m_promises{draft} {}

    void run()
    {
        const Step& first = m_list.steps.front();
        if (!beginsMap(*first.pass, *first.entry)) {
            m_draft.begin(m_list.size, TileId::Wall);
            m_draft.step(m_draft.bounds(), "Start with solid rock");
        }
        for (std::size_t index = 0; index < m_list.steps.size(); ++index) {
            const Step& step = m_list.steps[index];
            prepareFor(step);
            take(step, m_list.works[index], index == 0 && beginsMap(*step.pass, *step.entry));
            m_lastOfRoute = step.pass->role <= PassRole::Route ? &step : m_lastOfRoute;
            if (step.place && m_draft.watcher.afterPass) {
                m_draft.watcher.afterPass(*step.place, m_draft.level);
            }
        }
        advanceTo(PassRole::Dress);
        settleRooms(m_draft);
        m_promises.requireAllKept();
    }

private:
    /// Does the upkeep that passes of that role need, unless it has been done.
    void advanceTo(PassRole role)
    {
        if (role >= PassRole::Route && m_reached <= PassRole::Route) {
            m_promises.requireOneFloor();
        }
        const auto isNew = [&](PassRole stage) { return role >= stage && m_reached < stage; };
        if (isNew(PassRole::Route)) {
            blaming(*m_lastOfRoute, [this] { beginRoute(m_draft); });
        }
        if (isNew(PassRole::Furnish)) {
            blaming(*m_lastOfRoute, [this] { settleWalls(m_draft); });
            m_vaults.requireInPlace(m_draft);
        }
        if (isNew(PassRole::Dress)) {
            layPaintedArt(m_draft);
        }
        m_reached = std::max(m_reached, role);
    }

    void prepareFor(const Step& step)
    {
        const bool isFirstOfRole = m_reached < step.pass->role;
        advanceTo(step.pass->role);
        if (step.pass->role != PassRole::Furnish) {
            return;
        }
        if (isFirstOfRole) {
            findFreeFloor(m_draft);
        }
        // Different passes keep out of each other's way by themselves, but two of a kind want the same cells.
        if (std::any_of(m_list.steps.data(), &step,
                        [&step](const Step& other) { return other.pass == step.pass; })) {
            for (const Entity& entity : m_draft.level.map.entities) {
                m_draft.freeFloor.fill(entity.footprint(), false);
            }
        }
    }

    void take(const Step& step, const Pass::Work& work, bool makesMap)
    {
        const bool reshapes = step.movesWalls() && !makesMap;
        if (reshapes) {
            m_promises.beforeReshaping();
        }
        const RoomIndex firstRoom = countOf(m_draft.level.rooms);
        blaming(step, [&] { perform(step, work); });
        m_vaults.note(step, firstRoom, m_draft);
        if (reshapes) {
            m_draft.isReshaped = true;
            m_draft.stepsFromStart = {};
            m_promises.afterReshaping(step);
        }
    }

    void perform(const Step& step, const Pass::Work& work)
    {
        const ListedPass& entry = *step.entry;
        m_draft.stream = entry.stream.value_or(0);
        if (!entry.scope.isWholeMap()) {
            m_draft.scope = cellsOfScope(entry.scope, m_draft);
        }
        const int roomsBefore = countOf(m_draft.level.rooms);
        if (!work) {
            const Mask laid = inlayLayout(m_draft, step);
            for (auto& [label, part] : m_draft.parts) {
                subtract(part, laid);
            }
            notePart(entry, laid);
        } else if (m_list.wantedParts.contains(entry.label())) {
            notePart(entry, cellsChangedBy(work));
        } else {
            work(m_draft);
        }
        // So that themes, dressings and scatter tables can tell its rooms from the rest.
        for (Room& room : std::span{m_draft.level.rooms}.subspan(roomsBefore)) {
            if (!entry.name.empty() && !contains(room.tags, entry.name)) {
                room.tags.push_back(entry.name);
            }
        }
        m_draft.stream = 0;
        m_draft.scope = {};
    }

    Mask cellsChangedBy(const Pass::Work& work)
    {
        const Level& level = m_draft.level;
        const Grid<TileId> tiles = level.map.tiles;
        const Grid<RoomIndex> owners = level.owners;
        work(m_draft);
        Mask changed{level.map.size()};
        for (const Point cell : changed.bounds()) {
            changed[cell] =
                level.map.tiles[cell] != tiles.valueOr(cell, TileId::Void)
                || (m_draft.isPainted(cell) && level.owners[cell] != owners.valueOr(cell, noRoom));
        }
        return changed;
    }

    void notePart(const ListedPass& entry, const Mask& cells)
    {
        if (m_list.wantedParts.contains(entry.label())) {
            const std::span part =
                m_draft.parts.try_emplace(entry.label(), cells.size()).first->second.cells();
            std::ranges::transform(part, cells.cells(), part.begin(), std::logical_or{});
        }
    }

    Draft& m_draft;
    const BoundList& m_list;
    Promises m_promises;
    PacedVaults m_vaults;
    PassRole m_reached = PassRole::Layout;
    /// The last pass to have moved walls or made a part of the route, which answers for the upkeep after it.
    const Step* m_lastOfRoute = m_list.steps.data();
};

int sideIn(const FieldValues& values, std::string_view name)
{
    const auto side = values.find(name);
    return side != values.end() ? std::get<int>(side->second) : 0;
}

/// Empty for a layout that is inlaid, whose size is not known yet.
Pass::Work workOf(const Step& step, bool isFirst, Size size)
{
    if (step.pass->role != PassRole::Layout) {
        return step.pass->bind(*step.values);
    }
    if (!isFirst || !beginsMap(*step.pass, *step.entry)) {
        return {};
    }
    return step.place ? step.pass->bind(withSize(*step.values, size)) : step.pass->bind(*step.values);
}

} // namespace

LevelRecipe recipeOf(Steps steps, const FieldValues& values, const Seed& seed)
{
    LevelRecipe recipe{.seeds = stageSeedsOf(seed, values),
                       .isBuiltFromPieces = steps.front().pass->builtFrom.has_value()};
    BoundList list{.steps = std::move(steps), .size = {sideIn(values, "width"), sideIn(values, "height")}};
    const auto want = [&list](std::string_view parts) {
        for (const std::string_view label :
             parts.empty() ? std::vector<std::string_view>{} : labelsIn(parts)) {
            list.wantedParts.emplace(label);
        }
    };
    list.works.reserve(list.steps.size());
    for (const Step& step : list.steps) {
        const bool isFirst = list.works.empty();
        try {
            // Any other layout has a brief of its own.
            if (step.pass->addToBrief && (isFirst || step.pass->role != PassRole::Layout)) {
                step.pass->addToBrief(recipe.brief, *step.values);
            }
            list.works.push_back(workOf(step, isFirst, list.size));
        } catch (const Failure& failure) {
            throw Failure{blamedOn(step, failure.problem())};
        }
        want(step.entry->scope.part);
    }
    want(recipe.brief.startPart);
    want(recipe.brief.exitPart);
    recipe.work = [bound = std::move(list)](Draft& draft) { ListRun{draft, bound}.run(); };
    return recipe;
}

} // namespace mattock
