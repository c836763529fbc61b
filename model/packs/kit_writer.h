#pragma once

#include "model/files/project/project_files.h"

namespace mattock {

/// The bytes of a project's kit, which depend on nothing else. It leaves out what only the editor uses:
/// pinned seeds with their notes, expectations, import rules and pictures that no theme names. Throws a
/// `Failure` if a file of the project is damaged, or if a theme lacks a sheet.
std::string kitOf(const StoredProject& stored);

/// "17 presets, 3 campaigns and 5 themes".
std::string describeKit(const Project& project);

} // namespace mattock
