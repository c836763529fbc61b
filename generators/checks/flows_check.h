#pragma once

#include "generators/core/prepared_project.h"
#include "generators/flow/plan/flow_use.h"

namespace mattock {

/// Checks all of a project's flows, and each again only once something that it depends on has changed.
class FlowsChecker {
public:
    Problems check(const Project& project);

private:
    struct Findings {
        Flow flow;
        FlowUse use;
        Problems problems;
    };

    void followRooms(const Project& project);

    /// The project's rooms, and those studied.
    std::vector<PiecePtr> m_pieces;
    std::shared_ptr<const PreparedProject> m_rooms;
    std::map<std::string, Findings> m_known;
};

/// Throws a `Failure` if a preset of the generator `flow` has no flow of the project, or locks a room that
/// its flow cannot have.
void requireFlowOf(const Preset& preset, const Project& project);

/// Whether a node of some flow asks for a room by its name or its tags.
bool isAskedForByFlow(const Piece& piece, const Project& project);

} // namespace mattock
