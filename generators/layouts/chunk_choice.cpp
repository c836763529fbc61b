#include "generators/layouts/chunk_choice.h"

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
            .piece = chunk.stock->piece->name,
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

/// That of the featured and locked chunks, which must agree; without those, the commonest on offer.
Size slotSizeFor(const Shelf& shelf, const std::string& feature, const LockedSlots& locks)
{
    Shelf bound;
    std::ranges::copy_if(shelf, std::back_inserter(bound),
                         [&feature](const StockPiece* stock) { return stock->piece->name == feature; });
    for (const auto& [slot, lock] : locks) {
        bound.push_back(lock.pose.stock);
        if (lock.pose.size() != bound.front()->size()
            || std::ranges::count(shelf, lock.pose.size(), &StockPiece::size) == 0) {
            throw Failure{
                Problem{.rule = "locks-unmet",
                        .message = "it is locked, but the level's other chunks have another size; unlock it",
                        .piece = lock.pose.stock->piece->name}};
        }
    }
    SizeTally tally;
    for (const StockPiece* stock : bound.empty() ? shelf : bound) {
        tally.add(stock->size());
    }
    return tally.commonest();
}

} // namespace

ChunkChoice::ChunkChoice(const Draft& draft, const LockedSlots& locks)
    : m_dice{draft.dice(Stage::Pieces)},
      m_rules{draft.brief.pacing},
      m_shelf{shelfOf(draft, PieceKind::Chunk, draft.brief.pieces)},
      m_size{slotSizeFor(m_shelf, draft.brief.pieces.feature, locks)}
{
    const std::string& feature = draft.brief.pieces.feature;
    std::erase_if(m_shelf, [this](const StockPiece* stock) { return stock->size() != m_size; });
    const Pacing pacing{m_rules, {}};
    ChunkOptions chunks;
    chunks.reserve(m_shelf.size());
    for (const StockPiece* stock : m_shelf) {
        chunks.push_back({stock, stock->piece->allowedOrientations(), pacing.governs(*stock->piece)});
    }
    for (Sides sides; sides.bits < m_opening.size(); ++sides.bits) {
        narrow(m_opening.at(sides.bits) = chunks,
               [sides](const ChunkOption& chunk) { return chunk.stock->openings.opening(sides); });
    }
    for (const auto& [slot, lock] : locks) {
        m_locked.emplace(slot, lock.pose);
    }
    const ChunkOptions& all = m_opening.front();
    const auto featured =
        std::ranges::find_if(all, [&](const ChunkOption& chunk) { return chunk.piece().name == feature; });
    if (featured != all.end() && featured->stock->joints.usable.empty()) {
        m_featuredFiller = featured->firstPose();
    } else {
        m_feature = feature;
    }
}

ChunkOptions ChunkChoice::shapedFor(const RouteStop& stop) const
{
    const auto locked = m_locked.find(stop.slot);
    if (locked == m_locked.end()) {
        return m_opening.at(stop.sides.bits);
    }
    return locked->second.sides().hasAll(stop.sides) ? ChunkOptions{ChunkOption::only(locked->second)}
                                                     : ChunkOptions{};
}

Fit ChunkChoice::fitOf(const RouteStop& stop, const StockPiece& stock) const
{
    if (const auto locked = m_locked.find(stop.slot); locked != m_locked.end()) {
        return locked->second.stock == &stock ? Fit::Locked : Fit::None;
    }
    const Orientations allowed = stock.piece->allowedOrientations();
    if ((allowed & stock.openings.openingOnly(stop.sides)).any()) {
        return Fit::Exact;
    }
    return (allowed & stock.openings.opening(stop.sides)).any() ? Fit::Loose : Fit::None;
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
        if (!m_locked.contains(stop.slot)) {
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
            chunk.stock->openings.addOpenings(offered, {back, true}, chunk.ways);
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
    Pacing pacing{m_rules, spotsOf(route)};
    const auto fit = [&](int index, const StockPiece& stock) { return fitOf(route.stops[index], stock); };
    if (auto problem = pacing.plan(m_shelf, m_feature, fit, m_dice.fork("pacing").fork(attempt))) {
        return *std::move(problem);
    }
    auto found = viable(route, pacing);
    if (auto* problem = std::get_if<Problem>(&found)) {
        return std::move(*problem);
    }

    std::vector<Pose> chunks;
    Pacing::Chosen chosen(route.stops.size());
    for (int index = 0; index < countOf(chosen); ++index) {
        const auto locked = m_locked.find(route.stops[index].slot);
        chosen[index] = locked == m_locked.end() ? nullptr : locked->second.stock->piece.get();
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
                        before.stock->openings.edge(before.orientation, {opposite(back), false}));
        }
        // Asking the pacing is slow on a long route, so only winners are put to it.
        const Rng race = m_dice.forkAt(stop.slot);
        auto best = winnerAmong(options, race, stop.sides, pacing.spot(index));
        while (best && !pacing.admits(index, *best->stock->piece, chosen)) {
            options.erase(std::ranges::find(options, best->stock, &ChunkOption::stock));
            best = winnerAmong(options, race, stop.sides, pacing.spot(index));
        }
        if (!best) {
            return noChunkOpens(stop.sides, true);
        }
        chunks.push_back(*best);
        chosen[index] = best->stock->piece.get();
    }
    return chunks;
}

std::vector<Pose> ChunkChoice::fillers(const std::vector<Point>& slots) const
{
    // Pacing counts what the player meets, so a tag that it speaks of is kept out of the fillers.
    ChunkOptions options = m_opening.front();
    std::erase_if(options, std::mem_fn(&ChunkOption::isPaced));
    const auto opens = [](const ChunkOption& chunk) { return !chunk.stock->joints.usable.empty(); };
    if (!std::ranges::all_of(options, opens)) {
        std::erase_if(options, opens);
    }
    std::vector<Point> unlocked = slots;
    std::erase_if(unlocked, [this](Point slot) { return m_locked.contains(slot); });
    const bool featureWaits =
        m_featuredFiller.stock != nullptr && std::ranges::none_of(m_locked, [this](const auto& lock) {
            return lock.second.stock == m_featuredFiller.stock;
        });
    if (unlocked.empty() ? featureWaits : options.empty()) {
        throw Failure{"no-fit", unlocked.empty()
                                    ? "the featured chunk has no openings, and there is no filler slot for it"
                                    : "no chunk is free of the pacing rules and of openings that must be "
                                      "used, to be a filler; paint one"};
    }
    const Rng featureRace = m_dice.fork("feature");
    const auto featured =
        std::ranges::min_element(unlocked, {}, [&](Point slot) { return featureRace.forkAt(slot).state(); });
    std::vector<Pose> chunks;
    for (const Point slot : slots) {
        if (const auto locked = m_locked.find(slot); locked != m_locked.end()) {
            chunks.push_back(locked->second);
        } else if (featureWaits && slot == *featured) {
            chunks.push_back(m_featuredFiller);
        } else {
            chunks.push_back(winnerAmong(options, m_dice.forkAt(slot), {}, {}).value_or(Pose{}));
        }
    }
    return chunks;
}

} // namespace mattock
