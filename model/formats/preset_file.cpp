#include "model/formats/preset_file.h"

#include "model/formats/map_json.h"

namespace mattock {

Preset readPreset(const JsonNode& file)
{
    file.expectFormat("mattock-preset");
    Preset preset{.name = file["name"].name(),
                  .generator = file["generator"].name(),
                  .parameters = readParameters(file)};
    file.read("generator_version", preset.generatorVersion, 1, limits::statistic);
    file.read("theme", preset.theme);
    file.read("ambient", preset.ambient);
    preset.unknown = file.unknownFields(
        {"format", "version", "name", "generator", "generator_version", "theme", "ambient", "parameters"});
    return preset;
}

std::string writePreset(const Preset& preset)
{
    return JsonObject::document("mattock-preset")
        .add("name", preset.name)
        .add("generator", preset.generator)
        .add("generator_version", preset.generatorVersion)
        .addIf(!preset.theme.empty(), "theme", preset.theme)
        .add("ambient", preset.ambient)
        .add("parameters", writeParameters(preset.parameters).block())
        .addUnknown(preset.unknown)
        .file();
}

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
