#include "runtime/core/request.h"

#include "generators/campaign/campaign_levels.h"
#include "generators/campaign/lands.h"

#include <fmt/format.h>

namespace mattock {

Request::Request(std::string_view json)
    : m_json{JsonNode::parse(trimmed(json).empty() ? "null" : json, "request")}
{
    if (!m_json.isObject()) {
        throw Failure::inFile("request", R"(it must be an object, such as {"preset": "snap", "seed": "7"})");
    }
}

bool Request::wantsLight() const
{
    bool wanted = false;
    m_json.read("light", wanted);
    return wanted;
}

void Request::allowOnly(std::vector<std::string> keys) const
{
    keys.emplace_back("light");
    for (const auto& [key, value] : m_json.members()) {
        if (!contains(keys, key) && m_json.find(key)) {
            value.fail(fmt::format("does not belong in this request, which takes {}", listed(keys)));
        }
    }
}

Level Request::makeLevel(const PreparedProject& prepared) const
{
    const Project& project = prepared.project();
    if (const auto name = m_json.find("campaign")) {
        return levelOfCampaign(project.campaign(name->name()), prepared);
    }
    if (const auto name = m_json.find("preset")) {
        allowOnly({"preset", "seed", "depth", "set"});
        return levelOfPreset(project.preset(name->name()), prepared);
    }
    if (const auto id = m_json.find("generator")) {
        allowOnly({"generator", "seed", "depth", "set"});
        return levelOfPreset(defaultPreset(id->name()), prepared);
    }
    throw Failure::inFile("request", "it must name a preset, a generator or a campaign");
}

Level Request::levelOfPreset(Preset preset, const PreparedProject& prepared) const
{
    if (!m_json.find("seed")) {
        throw Failure::inFile("request", R"(it has no "seed"; any text will do)");
    }
    const Generator generator = m_json.find("set") ? findGenerator(preset, prepared.project()) : Generator{};
    for (const auto& [name, value] : m_json.membersOf("set")) {
        value.expect(value.isText() || value.isNumber() || value.isFlag(), "a number, text, true or false");
        preset.parameters[name] =
            parseParameter(generator.parameters, name, value.isText() ? value.text() : value.dump());
    }
    LevelOrder order{std::move(preset), m_json["seed"].seed()};
    m_json.read("depth", order.depth, 1, limits::depth);
    return generate(prepared, order);
}

Level Request::levelOfCampaign(Campaign campaign, const PreparedProject& prepared) const
{
    const Project& project = prepared.project();
    m_json.read("seed", campaign.seed, &JsonNode::seed);
    Difficulty difficulty = Difficulty::Normal;
    m_json.read("difficulty", difficulty, [](const JsonNode& name) { return name.choice(difficultyNames); });
    if (const auto village = m_json.find("village"); village && village->flag()) {
        allowOnly({"campaign", "village", "seed", "difficulty"});
        if (!campaign.village) {
            throw Failure{"unknown-name", fmt::format("the campaign '{}' has no village", campaign.name)};
        }
        return makeVillage(*campaign.village, project);
    }
    if (const auto land = m_json.find("land")) {
        allowOnly({"campaign", "land", "village", "seed", "difficulty"});
        std::vector<MadeLand> lands = makeLands(campaign, project);
        if (lands.empty()) {
            throw Failure{"unknown-name", fmt::format("the campaign '{}' has no lands", campaign.name)};
        }
        return std::move(lands[land->number(1, countOf(lands)) - 1].level);
    }
    allowOnly({"campaign", "depth", "land", "village", "seed", "difficulty"});
    if (!m_json.find("depth")) {
        throw Failure::inFile("request", R"(a campaign needs a "depth", a "land" or "village": true)");
    }
    const int depth = m_json["depth"].number(1, campaign.length);
    return mattock::makeLevel(
        planLevel(campaign, project, depth, terrainAt(makeLands(campaign, project), depth), difficulty),
        prepared);
}

} // namespace mattock
