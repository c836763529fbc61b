#pragma once

#include "model/files/json/json_reader.h"
#include "model/files/json/json_writer.h"
#include "model/game/replay/replay.h"

namespace mattock {

inline constexpr std::string_view replayFormat = "mattock-replay";

/// Throws a `Failure` if the `rules_version` of a replay, a saved run or a report is newer than these rules.
void checkRulesVersion(const JsonNode& root);

/// A whole document, which carries its level and content with it.
JsonObject writeReplay(const Replay& replay);
Replay readReplay(const JsonNode& root);

/// One action a line. Blank lines and lines that start with `#` are skipped.
std::vector<Action> readActions(std::string_view text, const std::string& file);

} // namespace mattock
