#pragma once

#include "model/formats/json/json_reader.h"
#include "model/project/campaign.h"

namespace mattock {

Campaign readCampaign(const JsonNode& file);

} // namespace mattock
