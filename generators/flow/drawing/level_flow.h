#pragma once

#include "generators/core/prepared_project.h"

namespace mattock {

struct TakenFlow {
    /// It has no name yet.
    Flow flow;
    /// What could not be taken as it was, each as a phrase: "2 links made stairs, so that none cross".
    std::vector<std::string> changes;
};

/// A level's room graph as a flow that can be laid out with the project's rooms. Throws a `Failure` if the
/// level has no such graph, or too large a one.
TakenFlow flowOf(const Level& level, const PreparedProject& prepared);

} // namespace mattock
