#include "generators/layouts/chunks/chunk_options.h"

#include <limits>
#include <tuple>

namespace mattock {

void keepMeeting(ChunkOptions& options, Crossing crossing, const EdgeCells& facing)
{
    narrow(options,
           [&](const ChunkOption& chunk) { return chunk.prepared->openings.meeting(crossing, facing); });
}

std::optional<Pose> winnerAmong(const ChunkOptions& options, const Rng& race, Sides sides, const Spot& spot)
{
    const auto exactWays = [sides](const ChunkOption& chunk) {
        return chunk.ways & chunk.prepared->openings.openingOnly(sides);
    };
    const bool anyExact = std::ranges::any_of(options, &Orientations::any, exactWays);
    const bool isEnd = spot.first || spot.last;
    std::optional<Pose> best;
    std::tuple<int, std::uint64_t, std::uint64_t> bestRank{std::numeric_limits<int>::max(), 0, 0};
    for (const ChunkOption& chunk : options) {
        const Orientations ways = anyExact ? exactWays(chunk) : chunk.ways;
        if (ways.none()) {
            continue;
        }
        const int tier = isEnd && marksEnd(chunk.piece(), spot.first, spot.last) ? 0 : 1;
        if (std::tuple{tier, leastRaceTime(race, *chunk.prepared), std::uint64_t{0}} > bestRank) {
            continue;
        }
        const std::uint64_t time = raceTime(race, *chunk.prepared);
        for (unsigned long left = ways.to_ulong(); left != 0; left &= left - 1) {
            const Pose pose{chunk.prepared, {std::countr_zero(left)}};
            if (const std::tuple rank{tier, time, tieBreak(race, pose)}; rank < bestRank) {
                best = pose;
                bestRank = rank;
            }
        }
    }
    return best;
}

} // namespace mattock
