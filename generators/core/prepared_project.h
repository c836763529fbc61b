#pragma once

#include "generators/core/chunk_openings.h"
#include "model/grid/rng.h"
#include "model/map/joints/joints.h"
#include "model/problems/problem.h"
#include "model/project/project.h"

namespace mattock {

/// What gets placed of a piece.
struct PieceBody {
    /// The painted tiles with every joint shut, empty floor that is cut off filled in, and floor that lies
    /// open to the void walled round.
    Grid<TileId> tiles;
    /// The painted entities that have a cell of this piece to stand or hang on, but for the joint markers.
    std::vector<Entity> entities;
    /// The cell nearest the middle that its joints lead to.
    std::optional<Point> inside;
};

/// How many doors a room can have in use.
struct DoorCounts {
    int all = 0;
    int in = 0;
    int out = 0;
    int required = 0;
    /// Of the required ones, those that only lead in.
    int requiredIn = 0;
};

/// A piece, studied once so that placing it is quick and always sound.
struct PreparedPiece {
    PiecePtr piece;
    /// Stands for the piece in every draw. It comes from the name, so painting does not change the draws.
    std::uint64_t key = 0;
    Joints joints;
    /// The usable joints in each orientation, always in the same order.
    std::array<std::vector<Joint>, Orientation::count> turnedJoints;
    DoorCounts doors;
    /// Chunks only.
    ChunkOpenings openings;
    /// With every chance at its most open. All outcomes have its outline, and its usable joints.
    PieceBody body;
    /// Whether any floor is painted in a style.
    bool hasFloorStyles = false;
    /// What outcomes are drawn from; nothing where the piece has no chances.
    std::optional<Map> unsettled;
    /// As painted.
    std::vector<Entity> jointMarkers;
    /// How many it has of each kind that a level may hold only so many of, those left to chance included.
    std::map<EntityKind, int> cappedKinds;
    /// Why no level can be made with it.
    std::optional<Problem> fault;

    Size size() const { return body.tiles.size(); }
    /// The body as `dice` make it come out; nothing where that is always `body`.
    std::optional<PieceBody> outcome(const TileSet& tiles, const Rng& dice) const;
};

/// A piece turned one way.
struct Pose {
    const PreparedPiece* prepared = nullptr;
    Orientation orientation;

    Size size() const { return orientation.apply(prepared->size()); }
    Sides sides() const { return sidesOf(joints()); }
    const std::vector<Joint>& joints() const { return prepared->turnedJoints[orientation.code]; }
};

/// A snapshot of a project, ready to make levels from. Any number of threads can share one.
class PreparedProject {
public:
    explicit PreparedProject(Project project);

    const Project& project() const { return m_project; }
    const Definitions& definitions() const { return *m_project.content; }
    /// Chunks, caverns and rooms, by name.
    const std::vector<PreparedPiece>& pieces() const { return m_pieces; }

private:
    Project m_project;
    std::vector<PreparedPiece> m_pieces;
};

} // namespace mattock
