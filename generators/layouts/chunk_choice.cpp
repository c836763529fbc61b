#include "generators/layouts/chunk_choice.h"

#include <limits>
#include <tuple>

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
            .message = fmt::format("no chunk opens {}; paint one that does", describe(sides))};
}

Problem noChunkMeets(const ChunkPose& chunk, Side side)
{
    const std::vector<Joint> joints = chunk.pose.joints();
    const Point cell = std::ranges::find(joints, side, &Joint::side)->at;
    return {.rule = "no-meeting",
            .message = "no chunk that suits the next slot has an opening that lines up with this one",
            .piece = chunk.piece().name,
            .cell = chunk.pose.orientation.inverse().apply(cell, chunkSize)};
}

/// Which chunks stay cannot be predicted, so unlike `std::erase_if` this does not branch on it.
template <class Stays>
void keepIf(std::vector<const ChunkPose*>& chunks, Stays stays)
{
    std::size_t kept = 0;
    for (const ChunkPose* chunk : chunks) {
        chunks[kept] = chunk;
        kept += static_cast<std::size_t>(stays(chunk));
    }
    chunks.resize(kept);
}

void keepMeeting(std::vector<const ChunkPose*>& chunks, Side side, EdgeCells facing)
{
    keepIf(chunks, [=](const ChunkPose* chunk) { return (chunk->edge(side) & facing) != 0; });
}

/// Stops lie side by side wherever their slots do, with or without a way between them.
std::vector<Spot> spotsOf(const Route& route)
{
    std::vector<Spot> spots = spotsAlongPath(route.pathLength, countOf(route.stops) - route.pathLength);
    std::map<Point, int> stopAt;
    for (const RouteStop& stop : route.stops) {
        stopAt.emplace(stop.slot, countOf(stopAt));
    }
    for (const auto& [slot, index] : stopAt) {
        spots[index].neighbours.clear();
        for (const Point step : fourSteps) {
            if (const auto beside = stopAt.find(slot + step); beside != stopAt.end()) {
                spots[index].neighbours.push_back(beside->second);
            }
        }
    }
    return spots;
}

} // namespace

ChunkChoice::ChunkChoice(const Draft& draft, const LockedSlots& locks) : m_dice{draft.dice(Stage::Pieces)}
{
    const PieceSettings settings = pieceTable().bind(draft.values);
    m_rules = parsePacing(settings.pacing);
    m_shelf = shelfOf(draft, PieceKind::Chunk, settings);
    const Pacing pacing{m_rules, {}};
    const std::vector<Pose> poses = posesOf(m_shelf);
    m_poses.reserve(poses.size());
    for (const Pose pose : poses) {
        const bool isNewPiece = m_poses.empty() || m_poses.back().pose.stock != pose.stock;
        const bool isPaced = isNewPiece ? pacing.governs(*pose.stock->piece) : m_poses.back().isPaced;
        m_poses.emplace_back(pose).isPaced = isPaced;
    }
    for (Sides sides; sides.bits < m_opening.size(); ++sides.bits) {
        Options& options = m_opening.at(sides.bits);
        options.resize(m_poses.size());
        std::ranges::transform(m_poses, options.begin(), [](const ChunkPose& chunk) { return &chunk; });
        keepIf(options, [sides](const ChunkPose* chunk) { return chunk->sides.hasAll(sides); });
    }
    for (const auto& [slot, lock] : locks) {
        m_locked.emplace(slot, lock.pose);
    }
    const auto featured = std::ranges::find_if(
        m_poses, [&](const ChunkPose& chunk) { return chunk.piece().name == settings.feature; });
    if (featured != m_poses.end() && featured->sides == Sides{}) {
        m_featuredFiller = &*featured;
    } else {
        m_feature = settings.feature;
    }
}

ChunkChoice::Options ChunkChoice::shapedFor(const RouteStop& stop) const
{
    const auto locked = m_locked.find(stop.slot);
    if (locked == m_locked.end()) {
        return m_opening.at(stop.sides.bits);
    }
    return locked->second.sides.hasAll(stop.sides) ? Options{&locked->second} : Options{};
}

Fit ChunkChoice::fitOf(const RouteStop& stop, const StockPiece& stock) const
{
    if (const auto locked = m_locked.find(stop.slot); locked != m_locked.end()) {
        return locked->second.pose.stock == &stock ? Fit::Locked : Fit::None;
    }
    Fit best = Fit::None;
    for (const ChunkPose& chunk : std::ranges::equal_range(
             m_poses, &stock, {}, [](const ChunkPose& each) { return each.pose.stock; })) {
        if (chunk.sides.hasAll(stop.sides)) {
            best = std::max(best, chunk.sides == stop.sides ? Fit::Exact : Fit::Loose);
        }
    }
    return best;
}

/// Works from the ends of the route back to its start, keeping for each stop only the chunks from which
/// everything beyond can be filled. Choosing among those never has to backtrack.
std::variant<std::vector<ChunkChoice::Options>, Problem> ChunkChoice::viable(const Route& route,
                                                                             const Pacing& pacing) const
{
    std::vector<Options> options;
    for (const RouteStop& stop : route.stops) {
        const int index = countOf(options);
        Options& own = options.emplace_back(shapedFor(stop));
        const bool shapeExists = !own.empty();
        if (!m_locked.contains(stop.slot)) {
            // A piece's poses lie side by side, and one answer serves them all.
            const StockPiece* asked = nullptr;
            bool suits = false;
            const bool isSetAside = pacing.isSetAside(index);
            keepIf(own, [&](const ChunkPose* chunk) {
                if (!isSetAside && !chunk->isPaced) {
                    return true;
                }
                if (std::exchange(asked, chunk->pose.stock) != chunk->pose.stock) {
                    suits = pacing.suits(index, chunk->piece());
                }
                return suits;
            });
        }
        if (own.empty()) {
            return noChunkOpens(stop.sides, shapeExists);
        }
    }
    for (int index = countOf(route.stops) - 1; index > 0; --index) {
        const Side back = route.sideToParent(index);
        EdgeCells offered = 0;
        for (const ChunkPose* chunk : options[index]) {
            offered |= chunk->edge(back);
        }
        const int parent = route.stops[index].parent.value_or(0);
        Options& before = options[parent];
        const ChunkPose* sample = before.front();
        keepMeeting(before, opposite(back), offered);
        if (before.empty()) {
            const bool blameChild = pacing.isSetAside(index) && !pacing.isFeatured(parent);
            return blameChild ? noChunkMeets(*options[index].front(), back)
                              : noChunkMeets(*sample, opposite(back));
        }
    }
    return options;
}

const ChunkPose* ChunkChoice::winner(const Options& options, Point slot, Sides sides, const Spot& spot) const
{
    const Rng race = m_dice.forkAt(slot);
    const ChunkPose* best = nullptr;
    std::tuple<int, std::uint64_t, std::uint64_t> bestRank{std::numeric_limits<int>::max(), 0, 0};
    const bool isEnd = spot.first || spot.last;
    const StockPiece* timed = nullptr;
    std::uint64_t time = 0;
    bool isExactTime = false;
    for (const ChunkPose* chunk : options) {
        // An exact fit comes first, and then a chunk that is painted with the start or exit it will hold.
        const int tier = (chunk->sides == sides ? 0 : 2)
                         + (isEnd && marksEnd(chunk->piece(), spot.first, spot.last) ? 0 : 1);
        if (tier > std::get<0>(bestRank)) {
            continue;
        }
        if (std::exchange(timed, chunk->pose.stock) != chunk->pose.stock) {
            time = leastRaceTime(race, *timed);
            isExactTime = false;
        }
        if (tier == std::get<0>(bestRank) && time > std::get<1>(bestRank)) {
            continue;
        }
        if (!std::exchange(isExactTime, true)) {
            time = raceTime(race, *timed);
        }
        if (const std::tuple rank{tier, time, tieBreak(race, chunk->pose)}; rank < bestRank) {
            best = chunk;
            bestRank = rank;
        }
    }
    return best;
}

std::variant<std::vector<ChunkPose>, Problem> ChunkChoice::forRoute(const Route& route, int attempt) const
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

    std::vector<ChunkPose> chunks;
    Pacing::Chosen chosen(route.stops.size());
    for (int index = 0; index < countOf(chosen); ++index) {
        const auto locked = m_locked.find(route.stops[index].slot);
        chosen[index] = locked == m_locked.end() ? nullptr : &locked->second.piece();
    }
    for (const RouteStop& stop : route.stops) {
        const int index = countOf(chunks);
        Options& options = std::get<std::vector<Options>>(found)[index];
        if (chosen[index] != nullptr && !pacing.admits(index, *chosen[index], chosen)) {
            return Problem{.rule = "locks-unmet",
                           .message = "the pacing rules do not allow it where it is locked; unlock it",
                           .piece = chosen[index]->name};
        }
        if (const auto parent = stop.parent) {
            const Side back = route.sideToParent(index);
            keepMeeting(options, back, chunks[*parent].edge(opposite(back)));
        }
        // Asking the pacing is slow on a long route, so only winners are put to it.
        const ChunkPose* best = winner(options, stop.slot, stop.sides, pacing.spot(index));
        while (best != nullptr && !pacing.admits(index, best->piece(), chosen)) {
            std::erase_if(options,
                          [best](const ChunkPose* chunk) { return chunk->pose.stock == best->pose.stock; });
            best = winner(options, stop.slot, stop.sides, pacing.spot(index));
        }
        if (best == nullptr) {
            return noChunkOpens(stop.sides, true);
        }
        chunks.push_back(*best);
        chosen[index] = &best->piece();
    }
    return chunks;
}

std::vector<ChunkPose> ChunkChoice::fillers(const std::vector<Point>& slots) const
{
    // Pacing counts what the player meets, so a tag that it speaks of is kept out of the fillers.
    Options options = m_opening.front();
    keepIf(options, [](const ChunkPose* chunk) { return !chunk->isPaced; });
    const auto opens = [](const ChunkPose* chunk) { return chunk->sides != Sides{}; };
    if (!std::ranges::all_of(options, opens)) {
        std::erase_if(options, opens);
    }
    std::vector<Point> unlocked = slots;
    std::erase_if(unlocked, [this](Point slot) { return m_locked.contains(slot); });
    const bool featureWaits =
        m_featuredFiller != nullptr && std::ranges::none_of(m_locked, [this](const auto& lock) {
            return lock.second.pose.stock == m_featuredFiller->pose.stock;
        });
    if (unlocked.empty() ? featureWaits : options.empty()) {
        throw Failure{"no-fit", unlocked.empty()
                                    ? "the featured chunk has no openings, and there is no filler slot for it"
                                    : "no chunk is free of the pacing rules to be a filler; paint one"};
    }
    const Rng featureRace = m_dice.fork("feature");
    const auto featured =
        std::ranges::min_element(unlocked, {}, [&](Point slot) { return featureRace.forkAt(slot).state(); });
    std::vector<ChunkPose> chunks;
    for (const Point slot : slots) {
        if (const auto locked = m_locked.find(slot); locked != m_locked.end()) {
            chunks.push_back(locked->second);
        } else if (featureWaits && slot == *featured) {
            chunks.push_back(*m_featuredFiller);
        } else {
            chunks.push_back(*winner(options, slot, {}, {}));
        }
    }
    return chunks;
}

} // namespace mattock
