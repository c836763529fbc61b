#pragma once

#include "model/files/json/json_reader.h"
#include "model/game/journey/itinerary.h"

#include <map>

namespace mattock {

inline constexpr std::string_view manifestPath = "manifest.json";

/// The entries that say what a map means and how it looks.
struct MapEntries {
    std::string file;
    /// A pack that another tool wrote may have none.
    std::string art;
};

struct Manifest {
    /// Without its content, and with no way to load a map.
    Itinerary itinerary;
    /// For every place of the itinerary.
    std::map<Place, MapEntries> maps;
    /// For every other entry, by path.
    std::map<std::string, std::string> checksums;
};

Manifest readManifest(const JsonNode& file);
std::string writeManifest(const Manifest& manifest);

} // namespace mattock
