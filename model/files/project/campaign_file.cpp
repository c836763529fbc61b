#include "model/files/project/campaign_file.h"

#include "model/collections.h"
#include "model/files/maps/field_json.h"
#include "model/files/maps/map_json.h"
#include "model/limits.h"

#include <fmt/format.h>

namespace mattock {

namespace {

constexpr std::string_view campaignFormat = "mattock-campaign";

CampaignStage readStage(const JsonNode& node)
{
    CampaignStage stage{.preset = node["preset"].name(),
                        .depths = readDepths(node),
                        .overrides = readParameters(node),
                        .unknown =
                            node.unknownFields({"preset", "min_depth", "max_depth", "weight", "parameters"})};
    node.read("weight", stage.weight, 0, limits::weight);
    return stage;
}

JsonText writeStage(const CampaignStage& stage)
{
    return JsonObject{}
        .add("preset", stage.preset)
        .add("min_depth", stage.depths.min)
        .addIf(stage.depths.max.has_value(), "max_depth", JsonText::orNull(stage.depths.max))
        .addIf(stage.weight != CampaignStage{}.weight, "weight", stage.weight)
        .addIf(!stage.overrides.empty(), "parameters", writeValues(stage.overrides).line())
        .addUnknown(stage.unknown)
        .line();
}

FixedLevel readFixed(const JsonNode& node)
{
    FixedLevel level{.depth = node["depth"].number(1, limits::packLevels),
                     .unknown = node.unknownFields({"depth", "piece", "preset", "seed"})};
    node.read("piece", level.piece);
    node.read("preset", level.preset);
    node.read("seed", level.seed, &JsonNode::seed);
    return level;
}

JsonText writeFixed(const FixedLevel& level)
{
    return JsonObject{}
        .add("depth", level.depth)
        .addIf(!level.piece.empty(), "piece", level.piece)
        .addIf(!level.preset.empty(), "preset", level.preset)
        .addIf(level.seed.has_value(), "seed", level.seed.value_or(Seed{}).text())
        .addUnknown(level.unknown)
        .line();
}

Land readLand(const JsonNode& node)
{
    return {.name = node["name"].name(),
            .preset = node["preset"].name(),
            .sites = node["sites"].number(1, Land::mostSites),
            .overrides = readParameters(node),
            .unknown = node.unknownFields({"name", "preset", "sites", "parameters"})};
}

JsonText writeLand(const Land& land)
{
    return JsonObject{}
        .add("name", land.name)
        .add("preset", land.preset)
        .add("sites", land.sites)
        .addIf(!land.overrides.empty(), "parameters", writeValues(land.overrides).line())
        .addUnknown(land.unknown)
        .line();
}

Village readVillage(const JsonNode& node)
{
    Village village{
        .piece = node["piece"].name(),
        .services = readServices(node),
        .unknown = node.unknownFields({"piece", "theme", "ambient", "wares", "companions", "inn_price"})};
    node.read("theme", village.theme);
    node.read("ambient", village.ambient);
    return village;
}

JsonText writeVillage(const Village& village)
{
    JsonObject object;
    object.add("piece", village.piece)
        .addIf(!village.theme.empty(), "theme", village.theme)
        .add("ambient", village.ambient);
    writeServices(object, village.services);
    return object.addUnknown(village.unknown).block();
}

DungeonSizes readSizes(const JsonNode& node)
{
    DungeonSizes sizes;
    for (const Difficulty difficulty : allDifficulties) {
        node.read(difficultyNames[difficulty], sizes[difficulty], DungeonSizes::least, DungeonSizes::most);
    }
    sizes.unknown = node.unknownFields({"easy", "normal", "hard"});
    return sizes;
}

JsonText writeSizes(const DungeonSizes& sizes)
{
    JsonObject object;
    for (const Difficulty difficulty : allDifficulties) {
        object.add(difficultyNames[difficulty], sizes[difficulty]);
    }
    return object.addUnknown(sizes.unknown).line();
}

} // namespace

Campaign readCampaign(const JsonNode& file)
{
    file.expectFormat(campaignFormat);
    Campaign campaign{.name = file["name"].name(),
                      .seed = file["seed"].seed(),
                      .length = file["length"].number(1, limits::packLevels)};
    file.read("title", campaign.title);
    file.read("description", campaign.description);
    file.read("loadout", campaign.loadout);
    file.read("permadeath", campaign.permadeath);
    file.read("warp_every", campaign.warpEvery, 0, limits::packLevels);
    file.read("sizes", campaign.sizes, readSizes);
    file.read("village", campaign.village, readVillage);
    campaign.stages = transformed(file["stages"].items(), readStage);
    campaign.lands = transformed(file.itemsOf("lands"), readLand);
    for (const JsonNode& node : file.itemsOf("fixed")) {
        FixedLevel level = readFixed(node);
        if (campaign.fixedAt(level.depth) != nullptr) {
            node.fail(fmt::format("fixes depth {} a second time; remove one", level.depth));
        }
        campaign.fixed.push_back(std::move(level));
    }
    std::ranges::sort(campaign.fixed, {}, &FixedLevel::depth);
    campaign.unknown =
        file.unknownFields({"format", "version", "name", "title", "description", "seed", "length", "loadout",
                            "permadeath", "warp_every", "sizes", "village", "stages", "fixed", "lands"});
    return campaign;
}

std::string writeCampaign(const Campaign& campaign)
{
    JsonObject file = JsonObject::document(campaignFormat);
    file.add("name", campaign.name)
        .addIf(!campaign.title.empty(), "title", campaign.title)
        .addIf(!campaign.description.empty(), "description", campaign.description)
        .add("seed", campaign.seed.text())
        .add("length", campaign.length)
        .addIf(!campaign.loadout.empty(), "loadout", campaign.loadout)
        .add("permadeath", campaign.permadeath)
        .addIf(campaign.village || campaign.warpEvery != Campaign::usualWarpInterval, "warp_every",
               campaign.warpEvery)
        .add("sizes", writeSizes(campaign.sizes));
    if (const auto& village = campaign.village) {
        file.add("village", writeVillage(*village));
    }
    return file.add("stages", JsonList::of(campaign.stages, writeStage).block())
        .addIf(!campaign.fixed.empty(), "fixed", JsonList::of(campaign.fixed, writeFixed).block())
        .addIf(!campaign.lands.empty(), "lands", JsonList::of(campaign.lands, writeLand).block())
        .addUnknown(campaign.unknown)
        .file();
}

Services readServices(const JsonNode& village)
{
    Services services;
    village.read("wares", services.wares);
    village.read("companions", services.companions);
    village.read("inn_price", services.innPrice, 0, limits::statistic);
    return services;
}

void writeServices(JsonObject& village, const Services& services)
{
    village.addIf(!services.wares.empty(), "wares", JsonList::of(services.wares).line())
        .addIf(!services.companions.empty(), "companions", JsonList::of(services.companions).line())
        .add("inn_price", services.innPrice);
}

} // namespace mattock
