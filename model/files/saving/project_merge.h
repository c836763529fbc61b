#pragma once

#include "model/files/project/project_files.h"

namespace mattock {

/// What someone else changed in a project's folder, set against the edits that have not been saved there.
class ProjectMerge {
public:
    enum class Winner { Disk, Edits };

    struct Result {
        /// What later saves start from.
        StoredProject disk;
        Project project;
    };

    /// `disk` holds the files as they are now, and `base` as they were read. Throws a `Failure` if they no
    /// longer make a project. `folder` goes before the paths in messages.
    ProjectMerge(const StoredProject& base, const Project& edited, FileSet disk, const std::string& folder);

    /// The paths that were written or removed on disk.
    const std::vector<std::string>& changed() const { return m_changed; }
    /// Those of them that the edits would write too, with other bytes.
    const std::vector<std::string>& clashes() const { return m_clashes; }

    /// Keeps both sides' changes, and lets `winner` have the files that clash. Throws a `Failure`.
    Result result(Winner winner) const;

private:
    std::string m_folder;
    StoredProject m_disk;
    FileSet m_edited;
    std::vector<std::string> m_changed;
    std::vector<std::string> m_clashes;
};

} // namespace mattock
