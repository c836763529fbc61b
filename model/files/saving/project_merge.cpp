#include "model/files/saving/project_merge.h"

#include <set>

namespace mattock {

namespace {

std::optional<std::string_view> bytesOf(const FileSet& files, const std::string& path)
{
    const auto found = files.find(path);
    return found == files.end() ? std::nullopt : std::optional<std::string_view>{found->second};
}

/// A file that both sides kept, but that cannot be read beside the edits, becomes a damaged file. Otherwise
/// the next save would take its piece for deleted.
void spareUnreadable(PathsByName& onDisk, const PathsByName& merged, const FileSet& mergedFiles)
{
    std::set<std::string> read;
    for (const auto& [name, path] : merged) {
        read.insert(path);
    }
    std::erase_if(onDisk, [&](const auto& entry) {
        return mergedFiles.contains(entry.second) && !read.contains(entry.second);
    });
}

} // namespace

ProjectMerge::ProjectMerge(const StoredProject& base, const Project& edited, FileSet disk,
                           const std::string& folder)
    : m_folder{folder},
      m_disk{readProject(std::move(disk), base.makeTheme, folder)},
      m_edited{withEdits(base, edited).files}
{
    FileSet different;
    std::ranges::set_symmetric_difference(base.files, m_disk.files,
                                          std::inserter(different, different.end()));
    for (const auto& [path, bytes] : different) {
        m_changed.push_back(path);
        const auto ours = bytesOf(m_edited, path);
        if (ours != bytesOf(base.files, path) && ours != bytesOf(m_disk.files, path)) {
            m_clashes.push_back(path);
        }
    }
}

ProjectMerge::Result ProjectMerge::result(Winner winner) const
{
    FileSet files = m_edited;
    for (const std::string& path : m_changed) {
        if (winner == Winner::Edits && contains(m_clashes, path)) {
            continue;
        }
        if (const auto theirs = bytesOf(m_disk.files, path)) {
            files[path] = *theirs;
        } else {
            files.erase(path);
        }
    }
    if (files == m_disk.files) {
        return {m_disk, m_disk.project};
    }
    StoredProject merged = readProject(std::move(files), m_disk.makeTheme, m_folder);
    StoredProject disk = m_disk;
    disk.problems = std::move(merged.problems);
    for (auto& [noun, paths] : disk.paths) {
        spareUnreadable(paths, merged.paths[noun], merged.files);
    }
    return {std::move(disk), std::move(merged.project)};
}

} // namespace mattock
