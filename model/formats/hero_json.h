#pragma once

#include "model/formats/json/json_reader.h"
#include "model/formats/json/json_writer.h"
#include "model/play/hero.h"

namespace mattock {

Hero readHero(const JsonNode& node);
JsonObject writeHero(const Hero& hero);

} // namespace mattock
