#pragma once

#include "model/files/project/project_files.h"

#include <array>

namespace mattock {

/// The projects that are built into the program to show other games than the starter's. Each is a folder of
/// `resources`.
inline constexpr std::array<std::string_view, 1> exampleNames{"station"};

/// `name` is one of `exampleNames`.
StoredProject loadExampleProject(std::string_view name);

} // namespace mattock
