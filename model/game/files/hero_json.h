#pragma once

#include "model/files/json/json_reader.h"
#include "model/files/json/json_writer.h"
#include "model/game/run/hero.h"

namespace mattock {

Hero readHero(const JsonNode& node);
JsonObject writeHero(const Hero& hero);

} // namespace mattock
