#pragma once

#include "model/project/patch.h"

namespace mattock {

// Campaigns refer to presets by name, so whoever renames or removes one looks here first.

/// The names of the campaigns that use it.
std::vector<std::string> campaignsUsingPreset(const Project& project, const std::string& preset);

/// The edits that make every campaign follow a rename; they belong in the same patch as the rename itself.
Patch renamePresetInCampaigns(const Project& project, const std::string& from, const std::string& to);

} // namespace mattock
