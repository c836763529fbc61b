#pragma once

#include "model/files/json/json_reader.h"
#include "model/files/json/json_writer.h"
#include "model/project/campaign.h"

namespace mattock {

Campaign readCampaign(const JsonNode& file);
std::string writeCampaign(const Campaign& campaign);

// A village's services, which packs list in the same words.

Services readServices(const JsonNode& village);
void writeServices(JsonObject& village, const Services& services);

/// A pack holds these too.
DifficultyPercents readThreats(const JsonNode& file);
void writeThreats(JsonObject& file, const DifficultyPercents& threats);

} // namespace mattock
