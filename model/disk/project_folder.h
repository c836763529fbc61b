#pragma once

#include "model/disk/files.h"

#include <QFileInfo>

namespace mattock {

/// Those of `projectParts` that are there, and all that lies in them and is not hidden. Linked folders are
/// entered, each once. A link that leads nowhere is listed too.
QFileInfoList entriesOfParts(const QString& folder);
/// Whether it is of the kinds that are read from those folders: a JSON or a PNG file.
bool isReadWithProject(const QFileInfo& entry);

/// The JSON files, as UTF-8, and the PNG files of the project in `folder`. If a save was cut off, it is first
/// completed or dropped.
FileSet readProjectFolder(const QString& folder);

/// Writes and removes only what differs between `before` and `after`, all or nothing even if the process is
/// killed. Refuses to touch a file that someone else has changed since `before` was read.
void saveProjectFolder(const QString& folder, const FileSet& before, const FileSet& after);

/// Writes a project into a folder that is new or empty.
void createProjectFolder(const QString& folder, const FileSet& files);

} // namespace mattock
