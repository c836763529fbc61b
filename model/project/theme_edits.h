#pragma once

#include "model/project/patch.h"

namespace mattock {

// Each takes a theme that the project has.

/// If the name changes, the presets and villages that use the theme follow it.
Patch replacingTheme(const Project& project, const std::string& name,
                     std::shared_ptr<const Theme> replacement);
/// Its users take the default theme. It must not be the only one.
Patch removingTheme(const Project& project, const std::string& name);
Patch makingThemeDefault(const Project& project, const std::string& name);

/// The presets and campaigns that name it.
std::vector<std::string> usersOfTheme(const Project& project, const std::string& name);

} // namespace mattock
