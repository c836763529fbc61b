#pragma once

#include "model/files/art/theme_plan.h"
#include "model/files/bytes/file_set.h"
#include "model/files/json/json_reader.h"
#include "model/project/project.h"

namespace mattock {

/// A project together with the files that it stands for.
struct StoredProject {
    Project project;
    FileSet files;
    DocumentPaths paths;
    /// Files that could not be read. They stay in `files` as they are, and the rest of the project opens.
    Problems problems;
    /// What it was read with, for when its files are read again.
    ThemeMaker makeTheme = nullptr;

    /// Empty if it has no file.
    template <class T>
    std::string pathOf(const std::string& name) const
    {
        return pathIn(paths, Project::kindOf<T>.noun, name);
    }
};

/// `folder` goes before the paths in messages. Throws a `Failure` if the project's own file or its content
/// cannot be read, or if it has no theme, since nothing else makes sense without those.
StoredProject readProject(FileSet files, ThemeMaker makeTheme, const std::string& folder = {});

/// Throws a `Failure` for the first of the files that were left `unread`, or the first error in the content.
/// Levels are not handed out from such a project, since a seed would give another one once it is mended.
void requireUndamaged(const Project& project, const Problems& unread);

/// The files for `edited`. Only what differs from `base` is written anew, so every other file keeps its
/// bytes.
StoredProject withEdits(const StoredProject& base, const Project& edited);

/// The same, to be saved. Throws a `Failure` if a file that is written anew could not be read again.
StoredProject withEditsToSave(const StoredProject& base, const Project& edited);

/// The files without pieces, without campaigns, and without the presets' values for `parameters`.
FileSet withoutPieces(const StoredProject& stored, const std::vector<std::string>& parameters);

/// The files of `content/`, in the order in which they are read.
std::vector<JsonNode> contentDocuments(const FileSet& files, const std::string& folder = {});

} // namespace mattock
