#pragma once

#include "model/files/project/project_files.h"

#include <QString>

// Projects as the program holds them, with themes that can be drawn. `readProject` says what is thrown.
namespace mattock {

StoredProject loadProject(const QString& folder);
StoredProject loadProjectFiles(FileSet files, const std::string& folder = {});
/// The project that is built into the program.
StoredProject loadStarterProject();
/// Another, with nothing of the built-in game.
StoredProject loadBlankProject();

} // namespace mattock
