#pragma once

#include "generators/lab/search/search_words.h"
#include "model/project/edits/content_edits.h"

namespace mattock {

/// Renames the arguments of one kind in a preset's expectations, which need not be sound.
void renameInExpectations(Preset& preset, Argument kind, const std::string& from, const std::string& to);

/// `renameRecord`, with the expectations that name the monster, effect or kind following it.
Patch renameRecordAndSearches(const Project& project, RecordPlace place, const std::string& name);

} // namespace mattock
