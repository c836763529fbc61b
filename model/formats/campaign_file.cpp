#include "model/formats/campaign_file.h"

#include "model/formats/map_json.h"

namespace mattock {

Campaign readCampaign(const JsonNode& file)
{
    file.expectFormat("mattock-campaign");
    Campaign campaign{file["name"].name(), Seed{file["seed"].seedText()},
                      file["length"].number(1, limits::packLevels)};
    for (const JsonNode& node : file["stages"].items()) {
        CampaignStage stage{node["preset"].name(), readDepths(node)};
        node.read("weight", stage.weight, 0, limits::weight);
        campaign.stages.push_back(std::move(stage));
    }
    return campaign;
}

} // namespace mattock
