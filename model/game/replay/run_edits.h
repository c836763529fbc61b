#pragma once

#include "model/game/replay/replay.h"
#include "model/project/project.h"

namespace mattock {

/// Keeps a run in step with the project that a designer is editing, wherever it has been wound to.
struct RunEdits {
    Project startedWith;
    /// The piece that is itself the level, if one is.
    std::string lonePiece;

    /// What the run at the timeline's position lacks of `project`: the new content, and each change to a
    /// piece wherever the level has that piece. Creatures that are added during a planned fight stay
    /// outstanding until it is over.
    Amendment outstanding(const Timeline& timeline, const Project& project) const;
    /// The level's pieces whose edits cannot reach the run, since they have another size or name now.
    std::vector<std::string> misfits(const Run& run, const Project& project) const;
    /// A new run from `setup`, with the edits that have been made since `played` began.
    Timeline restarted(const Replay& played, RunSetup setup, const Project& project) const;
};

/// Whether the run has been wound back past an edit, which acting from here would forget.
bool hasEditsAhead(const Timeline& timeline);

} // namespace mattock
