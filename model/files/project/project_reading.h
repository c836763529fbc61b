#pragma once

#include "model/files/project/project_files.h"

namespace mattock {

/// `readProject`, less the second reading of the content that finds each record's file. Only checks and saves
/// need that.
StoredProject readProjectToGenerate(FileSet files, ThemeMaker makeTheme, const std::string& folder = {});

} // namespace mattock
