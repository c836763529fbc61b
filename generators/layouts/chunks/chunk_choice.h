#pragma once

#include "generators/core/brief.h"
#include "generators/core/frozen_rooms.h"
#include "generators/layouts/chunks/chunk_options.h"
#include "generators/layouts/chunks/chunk_route.h"

namespace mattock {

/// Chooses which chunk fills each slot.
class ChunkChoice {
public:
    ChunkChoice(const Draft& draft, const FrozenSlots& frozenSlots);

    /// The size of every chunk that it chooses.
    Size size() const { return m_size; }

    /// A chunk for each stop, whose openings meet those of the stops beside it; or why there is none.
    /// Other values of `attempt` set other stops aside for the pacing rules.
    std::variant<std::vector<Pose>, Problem> forRoute(const Route& route, int attempt) const;
    /// A chunk for each of the `slots` off the route, which holds the chunks of `onRoute`.
    std::vector<Pose> fillers(const std::vector<Point>& slots, const std::vector<Pose>& onRoute) const;

private:
    ChunkOptions shapedFor(const RouteStop& stop) const;
    Fit fitOf(const RouteStop& stop, const PreparedPiece& prepared) const;
    std::variant<std::vector<ChunkOptions>, Problem> viable(const Route& route, const Pacing& pacing) const;

    Rng m_dice;
    std::string m_feature;
    const Brief& m_brief;
    Shelf m_shelf;
    Size m_size;
    /// For each set of sides, the chunks that open at least those.
    std::array<ChunkOptions, 1U << allSides.size()> m_opening;
    std::map<Point, Pose> m_frozen;
    /// A featured chunk with no openings can only be a filler. Without one, this has no piece.
    Pose m_featuredFiller;
};

} // namespace mattock
