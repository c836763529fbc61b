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
    Land land{.name = node["name"].name(),
              .preset = node["preset"].name(),
              .sites = node["sites"].number(1, Land::mostSites),
              .overrides = readParameters(node),
              .unknown = node.unknownFields({"name", "preset", "sites", "open_sites", "parameters"})};
    node.read("open_sites", land.openSites, 1, Land::mostSites);
    return land;
}

JsonText writeLand(const Land& land)
{
    return JsonObject{}
        .add("name", land.name)
        .add("preset", land.preset)
        .add("sites", land.sites)
        .addIf(land.openSites != 1, "open_sites", land.openSites)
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

ThreatPoint readThreatPoint(const JsonNode& node)
{
    return {node["depth"].number(1, limits::packLevels),
            node["percent"].number(limits::leastThreat, limits::mostThreat),
            node.unknownFields({"depth", "percent"})};
}

JsonText writeThreatPoint(const ThreatPoint& point)
{
    return JsonObject{}
        .add("depth", point.depth)
        .add("percent", point.percent)
        .addUnknown(point.unknown)
        .line();
}

void readPercents(const JsonNode& file, std::string_view key, DifficultyPercents& percents, int least,
                  int most)
{
    if (const auto node = file.find(key)) {
        for (const Difficulty difficulty : allDifficulties) {
            node->read(difficultyNames[difficulty], percents[difficulty], least, most);
        }
        percents.unknown = node->unknownFields({"easy", "normal", "hard"});
    }
}

JsonText writePercents(const DifficultyPercents& percents)
{
    JsonObject object;
    for (const Difficulty difficulty : allDifficulties) {
        object.add(difficultyNames[difficulty], percents[difficulty]);
    }
    return object.addUnknown(percents.unknown).line();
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
    readPercents(file, "sizes", campaign.sizes, Campaign::leastSize, Campaign::mostSize);
    campaign.threats = readThreats(file);
    for (const JsonNode& node : file.itemsOf("threat_curve")) {
        ThreatPoint point = readThreatPoint(node);
        const auto place =
            std::ranges::lower_bound(campaign.threatCurve, point.depth, {}, &ThreatPoint::depth);
        if (place != campaign.threatCurve.end() && place->depth == point.depth) {
            node.fail(fmt::format("gives depth {} a second time; remove one", point.depth));
        }
        campaign.threatCurve.insert(place, std::move(point));
    }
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
    campaign.unknown = file.unknownFields({"format", "version", "name", "title", "description", "seed",
                                           "length", "loadout", "permadeath", "warp_every", "sizes",
                                           "threats", "threat_curve", "village", "stages", "fixed", "lands"});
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
        .add("sizes", writePercents(campaign.sizes));
    writeThreats(file, campaign.threats);
    file.addIf(!campaign.threatCurve.empty(), "threat_curve",
               JsonList::of(campaign.threatCurve, writeThreatPoint).block());
    if (const auto& village = campaign.village) {
        file.add("village", writeVillage(*village));
    }
    return file.add("stages", JsonList::of(campaign.stages, writeStage).block())
        .addIf(!campaign.fixed.empty(), "fixed", JsonList::of(campaign.fixed, writeFixed).block())
        .addIf(!campaign.lands.empty(), "lands", JsonList::of(campaign.lands, writeLand).block())
        .addUnknown(campaign.unknown)
        .file();
}

DifficultyPercents readThreats(const JsonNode& file)
{
    DifficultyPercents threats;
    readPercents(file, "threats", threats, limits::leastThreat, limits::mostThreat);
    return threats;
}

void writeThreats(JsonObject& file, const DifficultyPercents& threats)
{
    file.addIf(threats != DifficultyPercents{}, "threats", writePercents(threats));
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
