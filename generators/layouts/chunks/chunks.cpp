#include "generators/layouts/chunks/chunk_choice.h"
#include "generators/layouts/layouts.h"

#include <set>

namespace mattock {

namespace {

struct Plan {
    Route route;
    std::vector<Pose> chunks;
};

bool keepsFrozen(const Route& route, const FrozenSlots& frozenSlots)
{
    return std::ranges::all_of(frozenSlots, [&route](const auto& entry) {
        const auto stop = std::ranges::find(route.stops, entry.first, &RouteStop::slot);
        const bool isFiller = entry.second.room.role == RoomRole::Filler;
        return stop == route.stops.end() ? isFiller
                                         : !isFiller && entry.second.pose.sides().hasAll(stop->sides);
    });
}

/// Takes the first route that the frozen rooms and the pacing can be kept on. A library that lacks a shape
/// is reported at once: hiding that behind other routes would only make the failure rare.
std::variant<Plan, Problem> tryRoutes(const Draft& draft, const ChunkSettings& settings,
                                      const ChunkChoice& choice, const FrozenSlots& frozenSlots,
                                      const Rng& dice)
{
    const int slots = settings.columns * settings.rows;
    int choicesLeft = std::clamp(4000 / slots, 2, 60);
    Problem problem{.rule = "locks-unmet",
                    .message = "no route of this seed fits the locked rooms; unlock some"};
    for (int attempt = 0; attempt < 400'000 / (slots + 16) && choicesLeft > 0; ++attempt) {
        draft.checkCancelled();
        Route route = planRoute(settings, dice.fork(attempt));
        if (!keepsFrozen(route, frozenSlots)) {
            continue;
        }
        auto chunks = choice.forRoute(route, attempt);
        if (auto* found = std::get_if<std::vector<Pose>>(&chunks)) {
            return Plan{std::move(route), std::move(*found)};
        }
        problem = std::get<Problem>(std::move(chunks));
        choicesLeft = problem.rule == "no-fit" ? 0 : choicesLeft - 1;
    }
    return problem;
}

/// A few frozen rooms can rule out nearly every route, but never the one that they were frozen on.
Plan findPlan(const Draft& draft, const ChunkSettings& settings, const ChunkChoice& choice,
              const FrozenSlots& frozenSlots)
{
    constexpr std::size_t mostLayouts = 8;
    auto found = tryRoutes(draft, settings, choice, frozenSlots, draft.dice(Stage::Layout));
    std::set<std::uint64_t> tried{draft.seeds[Stage::Layout]};
    for (const auto& [slot, frozen] : frozenSlots) {
        if (std::holds_alternative<Problem>(found) && tried.size() < mostLayouts
            && tried.insert(frozen.room.seeds[Stage::Layout]).second) {
            found = tryRoutes(draft, settings, choice, frozenSlots, frozen.room.seeds.dice(Stage::Layout));
        }
    }
    if (const auto* problem = std::get_if<Problem>(&found)) {
        throw Failure{*problem};
    }
    return std::get<Plan>(std::move(found));
}

/// Opens, each to its full width, the openings of two neighbours that line up.
void linkChunks(Draft& draft, const Plan& plan, RoomIndex from, RoomIndex to)
{
    const Side back = plan.route.sideToParent(to);
    Link link{from, to};
    for (const Joint& in : plan.chunks[to].joints()) {
        if (in.side != back || !in.leadsIn()) {
            continue;
        }
        for (const Joint& out : plan.chunks[from].joints()) {
            if (out.leadsOut() && lineUp(in, out)) {
                link.cells.reserve(static_cast<std::size_t>(in.width()) + out.width());
                std::ranges::copy(draft.openJoint(from, plan.chunks[from], out),
                                  std::back_inserter(link.cells));
                std::ranges::copy(draft.openJoint(to, plan.chunks[to], in), std::back_inserter(link.cells));
            }
        }
    }
    std::ranges::sort(link.cells);
    link.cells.erase(std::ranges::unique(link.cells).begin(), link.cells.end());
    draft.level.links.push_back(std::move(link));
}

Rect areaOf(Point slot, Size size)
{
    return Rect::at({slot.x * size.width, slot.y * size.height}, size);
}

/// Only for someone watching: the route as a thin line, which the chunks then cover.
void sketch(Draft& draft, const Route& route, Size size)
{
    if (!draft.isRecorded()) {
        return;
    }
    for (const RouteStop& stop : route.stops) {
        const Point from = route.stops[stop.parent.value_or(0)].slot;
        const Rect line =
            Rect::spanning(areaOf(from, size).centre(), areaOf(stop.slot, size).centre()).grown(1);
        draft.level.map.tiles.fill(line, TileId::Floor);
        draft.step(line, "Plan the route through slot {},{}", stop.slot.x, stop.slot.y);
    }
}

void placeChunk(Draft& draft, Pose chunk, Point slot, RoomRole role, const FrozenSlots& frozenSlots)
{
    if (const auto frozen = frozenSlots.find(slot); frozen != frozenSlots.end()) {
        draft.frozenSeeds[countOf(draft.level.rooms)] = frozen->second.room.seeds;
    }
    draft.place(chunk, areaOf(slot, chunk.size()).corner(), role);
}

void placeRoute(Draft& draft, const Plan& plan, const FrozenSlots& frozenSlots)
{
    for (int index = 0; index < countOf(plan.chunks); ++index) {
        const RouteStop& stop = plan.route.stops[index];
        const Pose chunk = plan.chunks[index];
        placeChunk(draft, chunk, stop.slot, index < plan.route.pathLength ? RoomRole::Path : RoomRole::Side,
                   frozenSlots);
        if (stop.parent) {
            linkChunks(draft, plan, *stop.parent, index);
        }
        draft.step(areaOf(stop.slot, chunk.size()).grown(2), "Place {}, which opens {}",
                   chunk.prepared->piece->name, draft.isRecorded() ? describe(stop.sides) : "");
    }
    draft.ends = {0, plan.route.pathLength - 1};
}

void placeFillers(Draft& draft, Size grid, const Plan& plan, const ChunkChoice& choice,
                  const FrozenSlots& frozenSlots)
{
    std::vector<Point> slots;
    for (const Point slot : Rect::at({}, grid)) {
        if (draft.level.owners[areaOf(slot, choice.size()).corner()] == noRoom) {
            slots.push_back(slot);
        }
    }
    const std::vector<Pose> fillers = choice.fillers(slots, plan.chunks);
    for (std::size_t i = 0; i < slots.size(); ++i) {
        placeChunk(draft, fillers[i], slots[i], RoomRole::Filler, frozenSlots);
        draft.step(areaOf(slots[i], choice.size()), "Fill a slot with {}", fillers[i].prepared->piece->name);
    }
}

void layChunks(Draft& draft, const ChunkSettings& settings)
{
    const Size grid{settings.columns, settings.rows};
    if (grid.area() < 2) {
        throw Failure{"no-space", "one slot cannot hold both the start and the exit; raise columns or rows"};
    }
    const FrozenSlots frozenSlots = frozenSlotsOf(draft, PieceKind::Chunk, grid);
    const ChunkChoice choice{draft, frozenSlots};
    const Plan plan = findPlan(draft, settings, choice, frozenSlots);

    draft.begin({grid.width * choice.size().width, grid.height * choice.size().height}, TileId::Wall);
    draft.level.rooms.reserve(grid.area());
    draft.level.links.reserve(plan.chunks.size());
    sketch(draft, plan.route, choice.size());
    placeRoute(draft, plan, frozenSlots);
    placeFillers(draft, grid, plan, choice, frozenSlots);
}

} // namespace

Pass chunksPass()
{
    constexpr int mostSlots = 80;
    return makePass({.id = "chunks",
                     .summary = "A winding path of chunks whose openings meet, with fillers round it",
                     .builtFrom = PieceKind::Chunk},
                    slotTable<ChunkSettings>("Slots", mostSlots)
                        .percent("path_share", &ChunkSettings::pathShare,
                                 "The share of the slots that the main path aims to cross")
                        .percent("winding", &ChunkSettings::winding,
                                 "How often the path turns where it could go straight on")
                        .number("side_branches", &ChunkSettings::sideBranches, 0, 200,
                                "Dead ends of up to three chunks off the path, as far as there is space")
                        .scaledAs(Scaling::Area),
                    layChunks);
}

} // namespace mattock
