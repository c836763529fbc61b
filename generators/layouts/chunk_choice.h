#pragma once

#include "generators/core/locked_rooms.h"
#include "generators/core/pacing.h"
#include "generators/layouts/chunk_pose.h"
#include "generators/layouts/chunk_route.h"

namespace mattock {

/// Chooses which chunk fills each slot.
class ChunkChoice {
public:
    ChunkChoice(const Draft& draft, const LockedSlots& locks);

    /// A chunk for each stop, whose openings meet those of the stops beside it; or why there is none.
    /// Other values of `attempt` set other stops aside for the pacing rules.
    std::variant<std::vector<ChunkPose>, Problem> forRoute(const Route& route, int attempt) const;
    /// A chunk for each of the `slots` off the route.
    std::vector<ChunkPose> fillers(const std::vector<Point>& slots) const;

private:
    using Options = std::vector<const ChunkPose*>;

    Options shapedFor(const RouteStop& stop) const;
    Fit fitOf(const RouteStop& stop, const StockPiece& stock) const;
    std::variant<std::vector<Options>, Problem> viable(const Route& route, const Pacing& pacing) const;
    const ChunkPose* winner(const Options& options, Point slot, Sides sides, const Spot& spot) const;

    Rng m_dice;
    std::string m_feature;
    std::vector<PacingRule> m_rules;
    Shelf m_shelf;
    std::vector<ChunkPose> m_poses;
    /// For each set of sides, the poses that open at least those.
    std::array<Options, 1U << allSides.size()> m_opening;
    std::map<Point, ChunkPose> m_locked;
    /// A featured chunk with no openings can only be a filler.
    const ChunkPose* m_featuredFiller = nullptr;
};

} // namespace mattock
