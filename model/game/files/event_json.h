#pragma once

#include "model/files/json/json_writer.h"
#include "model/game/run/run.h"

namespace mattock {

/// An object that starts with `turn` and `event`.
JsonObject writeEvent(const Event& event, const Run& run);
JsonObject writeRefusal(const Refusal& refusal, std::string_view action, const Run& run);
JsonObject writeEnd(const Run& run);

} // namespace mattock
