#pragma once

#include "model/game/records/records.h"
#include "model/project/project.h"

// Passes name tiles in `tile`, `*_tile`, `pattern` and `with`, and `scatter` names a kind and a type.

namespace mattock {

/// The tiles that the values of a pass name.
std::vector<std::string> tilesNamedIn(const FieldValues& values);

/// Makes a preset's passes and overrides follow a record of the content to its new name, and returns how many
/// named it.
///
/// With no new name the record is gone. A pattern that shunned such a tile takes anything there, and any
/// other pass that names it is switched off. Overrides stay, for the checks to report.
int followInPasses(Preset& preset, ContentList list, const std::string& from, const std::string& to);
/// The same for the overrides of a campaign's stages and lands, whose presets are in `project`.
int followInPasses(Campaign& campaign, const Project& project, ContentList list, const std::string& from,
                   const std::string& to);

} // namespace mattock
