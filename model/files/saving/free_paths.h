#pragma once

#include "model/files/bytes/file_set.h"

#include <set>

namespace mattock {

/// A file name for something that a user named: safe on every system, and never empty.
std::string fileStemFor(std::string_view name);

/// Finds names for a project's new files and folders that clash with none of the others on any system.
class FreePaths {
public:
    explicit FreePaths(const FileSet& files);

    /// For a file that is about to go. Another spelling of its path would still clash with it.
    void release(const std::string& path) { m_released.insert(path); }
    /// `ending` is an extension, or a slash for a folder.
    std::string claim(std::string_view part, const std::string& name, std::string_view ending);

private:
    std::set<std::string> m_taken;
    std::set<std::string> m_released;
};

} // namespace mattock
