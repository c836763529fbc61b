#include "generators/layouts/chunks/chunk_choice.h"

#include "generators/core/kind_caps.h"
#include "model/project/chunk_sizes.h"

namespace mattock {

namespace {

Problem noChunkOpens(Sides sides, bool shapeExists)
{
    if (shapeExists) {
        return {.rule = "pacing-unmet",
                .message =
                    fmt::format("the pacing rules allow none of the chunks that open {}", describe(sides))};
    }
    return {.rule = "no-fit",
            .message = fmt::format("no chunk opens {}; paint one that does", describe(sides)),
            .missingOpenings = sides};
}

Problem noChunkMeets(Pose chunk, Side side)
{
    const Point cell = std::ranges::find(chunk.joints(), side, &Joint::side)->mouth().corner();
    return {.rule = "no-meeting",
            .message = "no chunk that suits the next slot has an opening that lines up with this one",
            .piece = chunk.prepared->piece->name,
            .cell = chunk.orientation.inverse().apply(cell, chunk.size())};
}

/// Stops lie side by side wherever their slots do, with or without a way between them.
std::vector<Spot> spotsOf(const Route& route)
{
    std::vector<Spot> spots = spotsAlongPath(route.pathLength, countOf(route.stops) - route.pathLength);
    Rect slots;
    for (const RouteStop& stop : route.stops) {
        slots = slots.united(Rect::spanning({}, stop.slot));
    }
    constexpr int none = -1;
    Grid<int> stopAt{slots.size(), none};
    for (int index = 0; const RouteStop& stop : route.stops) {
        stopAt[stop.slot] = index++;
    }
    for (int index = 0; const RouteStop& stop : route.stops) {
        std::vector<int>& neighbours = spots[index++].neighbours;
        neighbours.clear();
        for (const Point step : fourSteps) {
            if (const int beside = stopAt.valueOr(stop.slot + step, none); beside != none) {
                neighbours.push_back(beside);
            }
        }
    }
    return spots;
}

/// That of the featured and frozen chunks, which must agree; without those, the commonest on offer.
Size slotSizeFor(const Shelf& shelf, const std::string& feature, const FrozenSlots& frozenSlots)
{
    Shelf bound;
    std::ranges::copy_if(shelf, std::back_inserter(bound), [&feature](const PreparedPiece* prepared) {
        return prepared->piece->name == feature;
    });
    for (const auto& [slot, frozen] : frozenSlots) {
        bound.push_back(frozen.pose.prepared);
        if (frozen.pose.size() != bound.front()->size()
            || std::ranges::count(shelf, frozen.pose.size(), &PreparedPiece::size) == 0) {
            throw Failure{
                Problem{.rule = "locks-unmet",
                        .message = "it is locked, but the level's other chunks have another size; unlock it",
                        .piece = frozen.pose.prepared->piece->name}};
        }
    }
    SizeTally tally;
    for (const PreparedPiece* prepared : bound.empty() ? shelf : bound) {
        tally.add(prepared->size());
    }
    return tally.commonest();
}

/// As `winnerAmong`, but a chunk that would go over a kind's cap wins only where no other can.
std::optional<Pose> winnerWithinCaps(const ChunkOptions& options, const Rng& race, Sides sides,
                                     const Spot& spot, const CapTally& caps)
{
    const std::optional<Pose> best = winnerAmong(options, race, sides, spot);
    if (!best || !caps.isAgainst(*best->prepared)) {
        return best;
    }
    ChunkOptions others = options;
    std::erase_if(others, [&caps](const ChunkOption& chunk) { return caps.isAgainst(*chunk.prepared); });
    return others.empty() ? best : winnerAmong(others, race, sides, spot);
}

} // namespace

ChunkChoice::ChunkChoice(const Draft& draft, const FrozenSlots& frozenSlots)
    : m_dice{draft.dice(Stage::Pieces)},
      m_brief{draft.brief},
      m_shelf{shelfOf(draft, PieceKind::Chunk, draft.brief.pieces)},
      m_size{slotSizeFor(m_shelf, draft.brief.pieces.feature, frozenSlots)}
{
    const std::string& feature = draft.brief.pieces.feature;
    std::erase_if(m_shelf, [this](const PreparedPiece* prepared) { return prepared->size() != m_size; });
    const Pacing pacing{m_brief.pacing, {}};
    ChunkOptions chunks;
    chunks.reserve(m_shelf.size());
    for (const PreparedPiece* prepared : m_shelf) {
        chunks.push_back(
            {prepared, prepared->piece->allowedOrientations(), pacing.governs(*prepared->piece)});
    }
    for (Sides sides; sides.bits < m_opening.size(); ++sides.bits) {
        narrow(m_opening.at(sides.bits) = chunks,
               [sides](const ChunkOption& chunk) { return chunk.prepared->openings.opening(sides); });
    }
    for (const auto& [slot, frozen] : frozenSlots) {
        m_frozen.emplace(slot, frozen.pose);
    }
    const ChunkOptions& all = m_opening.front();
    const auto featured =
        std::ranges::find_if(all, [&](const ChunkOption& chunk) { return chunk.piece().name == feature; });
    if (featured != all.end() && featured->prepared->joints.usable.empty()) {
        m_featuredFiller = featured->firstPose();
    } else {
        m_feature = feature;
    }
}

ChunkOptions ChunkChoice::shapedFor(const RouteStop& stop) const
{
    const auto frozen = m_frozen.find(stop.slot);
    if (frozen == m_frozen.end()) {
        return m_opening.at(stop.sides.bits);
    }
    return frozen->second.sides().hasAll(stop.sides) ? ChunkOptions{ChunkOption::only(frozen->second)}
                                                     : ChunkOptions{};
}

Fit ChunkChoice::fitOf(const RouteStop& stop, const PreparedPiece& prepared) const
{
    if (const auto frozen = m_frozen.find(stop.slot); frozen != m_frozen.end()) {
        return frozen->second.prepared == &prepared ? Fit::Frozen : Fit::None;
    }
    const Orientations allowed = prepared.piece->allowedOrientations();
    if ((allowed & prepared.openings.openingOnly(stop.sides)).any()) {
        return Fit::Exact;
    }
    return (allowed & prepared.openings.opening(stop.sides)).any() ? Fit::Loose : Fit::None;
}

/// Works from the ends of the route back to its start, keeping for each stop only the chunks from which
/// everything beyond can be filled. Choosing among those never has to backtrack.
std::variant<std::vector<ChunkOptions>, Problem> ChunkChoice::viable(const Route& route,
                                                                     const Pacing& pacing) const
{
    std::vector<ChunkOptions> options;
    options.reserve(route.stops.size());
    for (const RouteStop& stop : route.stops) {
        const int index = countOf(options);
        ChunkOptions& own = options.emplace_back(shapedFor(stop));
        const bool shapeExists = !own.empty();
        if (!m_frozen.contains(stop.slot)) {
            std::erase_if(own, [&, isSetAside = pacing.isSetAside(index)](const ChunkOption& chunk) {
                return (isSetAside || chunk.isPaced) && !pacing.suits(index, chunk.piece());
            });
        }
        if (own.empty()) {
            return noChunkOpens(stop.sides, shapeExists);
        }
    }
    for (int index = countOf(route.stops) - 1; index > 0; --index) {
        const Side back = route.sideToParent(index);
        EdgeCells offered;
        for (const ChunkOption& chunk : options[index]) {
            chunk.prepared->openings.addOpenings(offered, {back, true}, chunk.ways);
        }
        const int parent = route.stops[index].parent.value_or(0);
        ChunkOptions& before = options[parent];
        const Pose sample = before.front().firstPose();
        keepMeeting(before, {opposite(back), false}, offered);
        if (before.empty()) {
            const bool blameChild = pacing.isSetAside(index) && !pacing.isFeatured(parent);
            return blameChild ? noChunkMeets(options[index].front().firstPose(), back)
                              : noChunkMeets(sample, opposite(back));
        }
    }
    return options;
}

std::variant<std::vector<Pose>, Problem> ChunkChoice::forRoute(const Route& route, int attempt) const
{
    Pacing pacing{m_brief.pacing, spotsOf(route)};
    const auto fit = [&](int index, const PreparedPiece& prepared) {
        return fitOf(route.stops[index], prepared);
    };
    if (auto problem = pacing.plan(m_shelf, m_feature, fit, m_dice.fork("pacing").fork(attempt))) {
        return *std::move(problem);
    }
    auto found = viable(route, pacing);
    if (auto* problem = std::get_if<Problem>(&found)) {
        return std::move(*problem);
    }

    std::vector<Pose> chunks;
    CapTally caps{m_brief};
    Pacing::Chosen chosen(route.stops.size());
    for (int index = 0; index < countOf(chosen); ++index) {
        const auto frozen = m_frozen.find(route.stops[index].slot);
        chosen[index] = frozen == m_frozen.end() ? nullptr : frozen->second.prepared->piece.get();
    }
    for (const RouteStop& stop : route.stops) {
        const int index = countOf(chunks);
        ChunkOptions& options = std::get<std::vector<ChunkOptions>>(found)[index];
        if (chosen[index] != nullptr && !pacing.admits(index, *chosen[index], chosen)) {
            return Problem{.rule = "locks-unmet",
                           .message = "the pacing rules do not allow it where it is locked; unlock it",
                           .piece = chosen[index]->name};
        }
        if (const auto parent = stop.parent) {
            const Side back = route.sideToParent(index);
            const Pose before = chunks[*parent];
            keepMeeting(options, {back, true},
                        before.prepared->openings.edge(before.orientation, {opposite(back), false}));
        }
        // Asking the pacing is slow on a long route, so only winners are put to it.
        const Rng race = m_dice.forkAt(stop.slot);
        auto best = winnerWithinCaps(options, race, stop.sides, pacing.spot(index), caps);
        while (best && !pacing.admits(index, *best->prepared->piece, chosen)) {
            options.erase(std::ranges::find(options, best->prepared, &ChunkOption::prepared));
            best = winnerWithinCaps(options, race, stop.sides, pacing.spot(index), caps);
        }
        if (!best) {
            return noChunkOpens(stop.sides, true);
        }
        chunks.push_back(*best);
        caps.add(*best->prepared);
        chosen[index] = best->prepared->piece.get();
    }
    return chunks;
}

std::vector<Pose> ChunkChoice::fillers(const std::vector<Point>& slots,
                                       const std::vector<Pose>& onRoute) const
{
    // Pacing counts what the player meets, so a tag that it speaks of is kept out of the fillers.
    ChunkOptions options = m_opening.front();
    std::erase_if(options, std::mem_fn(&ChunkOption::isPaced));
    const auto opens = [](const ChunkOption& chunk) { return !chunk.prepared->joints.usable.empty(); };
    if (!std::ranges::all_of(options, opens)) {
        std::erase_if(options, opens);
    }
    std::vector<Point> unfrozen = slots;
    std::erase_if(unfrozen, [this](Point slot) { return m_frozen.contains(slot); });
    const bool featureWaits =
        m_featuredFiller.prepared != nullptr && std::ranges::none_of(m_frozen, [this](const auto& frozen) {
            return frozen.second.prepared == m_featuredFiller.prepared;
        });
    if (unfrozen.empty() ? featureWaits : options.empty()) {
        throw Failure{"no-fit", unfrozen.empty()
                                    ? "the featured chunk has no openings, and there is no filler slot for it"
                                    : "no chunk is free of the pacing rules and of openings that must be "
                                      "used, to be a filler; paint one"};
    }
    const Rng featureRace = m_dice.fork("feature");
    const auto featured =
        std::ranges::min_element(unfrozen, {}, [&](Point slot) { return featureRace.forkAt(slot).state(); });
    CapTally caps{m_brief};
    for (const Pose chunk : onRoute) {
        caps.add(*chunk.prepared);
    }
    std::vector<Pose> chunks;
    for (const Point slot : slots) {
        if (const auto frozen = m_frozen.find(slot); frozen != m_frozen.end()) {
            chunks.push_back(frozen->second);
        } else if (featureWaits && slot == *featured) {
            chunks.push_back(m_featuredFiller);
        } else {
            chunks.push_back(winnerWithinCaps(options, m_dice.forkAt(slot), {}, {}, caps).value_or(Pose{}));
        }
        caps.add(*chunks.back().prepared);
    }
    return chunks;
}

} // namespace mattock
