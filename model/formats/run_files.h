#pragma once

#include "model/formats/json/json_writer.h"
#include "model/formats/storage/files.h"
#include "model/play/replay.h"

namespace mattock {

/// `projectFiles` supplies the content, which the replay carries with it.
std::string writeReplay(const Replay& replay, const FileSet& projectFiles);
Replay readReplay(std::string_view bytes, const std::string& file);

/// One action a line. Blank lines and lines that start with `#` are skipped.
std::vector<Action> readActions(std::string_view bytes, const std::string& file);

/// An object that starts with `turn` and `event`.
JsonObject writeEvent(const Event& event, const Run& run);
JsonObject writeRefusal(const Refusal& refusal, std::string_view action, const Run& run);
JsonObject writeEnd(const Run& run);

} // namespace mattock
