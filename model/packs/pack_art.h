#pragma once

#include "model/files/bytes/file_set.h"
#include "model/pixels/level_sheets.h"
#include "model/project/project.h"

#include <mutex>
#include <set>

namespace mattock {

/// The themes of a project as the levels of one pack draw on them. Threads can share one.
class PackArt {
public:
    /// It must outlive this.
    explicit PackArt(const Project& project);

    /// It ends in a slash.
    const std::string& folderOfTheme(const std::string& name) const { return m_folders.at(name); }
    /// A theme's files, flattened, and the originals of those that would not look the same so.
    FileSet filesOfTheme(const std::string& name) const;
    const ThemeSet& themesOf(const Level& level) const;
    /// The names of all that it takes to draw a level.
    std::set<std::string> themesNeededBy(const Level& level) const;

    /// A level's art file at `path`. Beside it go the level's own sheet if it needs one, and `lightPicture`
    /// unless that is empty.
    FileSet filesOfLevel(const Level& level, const std::string& path, const std::string& lightPicture) const;
    /// Whether some theme has another picture of that name. It does not depend on the order of the levels.
    bool hasOtherPicture(const std::string& name, std::string_view bytes) const;

private:
    const Project& m_project;
    /// By the name of the theme. Each ends in a slash.
    std::map<std::string, std::string> m_folders;
    mutable std::mutex m_mutex;
    mutable std::map<std::string, ThemeSet> m_sets;
    LevelSheets m_sheets;
};

} // namespace mattock
