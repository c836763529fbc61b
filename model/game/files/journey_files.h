#pragma once

#include "model/files/json/json_reader.h"
#include "model/game/journey/report.h"

namespace mattock {

inline constexpr std::string_view reportFormat = "mattock-report";

std::string writeJourney(const Journey& journey, const Itinerary& itinerary);
/// Throws a `Failure` unless it is a saved run that fits the itinerary.
Journey readJourney(const JsonNode& file, const Itinerary& itinerary);

std::string writeReport(const Report& report);
/// As one file or, where that would be too large to be read, as several. Throws a `Failure` if a single visit
/// is.
std::vector<std::string> writeReportInParts(Report report);
Report readReport(const JsonNode& file);

} // namespace mattock
