#pragma once

#include "generators/core/pacing.h"

namespace mattock {

/// A chunk, and the ways in which it could be turned to fill a slot.
struct ChunkOption {
    const PreparedPiece* prepared = nullptr;
    Orientations ways;
    /// Whether a pacing rule speaks of one of its tags.
    bool isPaced = false;

    static ChunkOption only(Pose pose) { return {pose.prepared, Orientations{}.set(pose.orientation.code)}; }
    const Piece& piece() const { return *prepared->piece; }
    Pose firstPose() const { return {prepared, {std::countr_zero(ways.to_ulong())}}; }
};

/// Each has at least one way.
using ChunkOptions = std::vector<ChunkOption>;

/// Keeps each chunk's ways that are among `waysOf(chunk)`.
template <class WaysOf>
void narrow(ChunkOptions& options, WaysOf waysOf)
{
    auto kept = options.begin();
    for (const ChunkOption& chunk : options) {
        const Orientations ways = chunk.ways & waysOf(chunk);
        // Which chunks stay cannot be predicted, so unlike `std::erase_if` this does not branch on it.
        *kept = chunk;
        kept->ways = ways;
        kept += static_cast<int>(ways.any());
    }
    options.erase(kept, options.end());
}

/// Keeps the ways with an opening for `crossing` that lines up with some cell of `facing`.
void keepMeeting(ChunkOptions& options, Crossing crossing, const EdgeCells& facing);

/// The winner of the race for a slot that must open on `sides`; nothing if there are no options.
/// An exact fit comes first, and then a chunk that is painted with the start or exit that it will hold.
std::optional<Pose> winnerAmong(const ChunkOptions& options, const Rng& race, Sides sides, const Spot& spot);

} // namespace mattock
