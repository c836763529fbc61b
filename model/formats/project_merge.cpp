#include "model/formats/project_merge.h"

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
    std::set<std::string> paths;
    for (const FileSet* files : {&base.files, &std::as_const(m_disk).files}) {
        for (const auto& [path, bytes] : *files) {
            paths.insert(path);
        }
    }
    for (const std::string& path : paths) {
        const auto old = bytesOf(base.files, path);
        const auto theirs = bytesOf(m_disk.files, path);
        if (theirs == old) {
            continue;
        }
        m_changed.push_back(path);
        if (const auto ours = bytesOf(m_edited, path); ours != old && ours != theirs) {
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
    for (const auto part : {&StoredProject::piecePaths, &StoredProject::presetPaths,
                            &StoredProject::themePaths, &StoredProject::campaignPaths}) {
        spareUnreadable(disk.*part, merged.*part, merged.files);
    }
    return {std::move(disk), std::move(merged.project)};
}

} // namespace mattock
