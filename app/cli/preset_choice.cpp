#include "app/cli/preset_choice.h"

#include "generators/catalogue/catalogue.h"
#include "model/game/content/game_settings.h"

namespace mattock {

namespace {

Preset presetOfGenerator(const std::string& id)
{
    try {
        return defaultPreset(id);
    } catch (const Failure& failure) {
        throw UsageError{failure.what()};
    }
}

} // namespace

void PresetChoice::declare(Options& options)
{
    options.add("--generator", "ID", m_generator,
                "A generator with its defaults; 'mattock generators' lists them");
    options.add("--preset", "NAME", m_preset, "A preset of the project");
    options.add("--terrain", "T", m_terrain, "Only monsters and loot at home on this terrain");
    options.add("--set", "NAME=VALUE", m_settings, "Changes a parameter");
}

void PresetChoice::check() const
{
    if (m_generator.has_value() == m_preset.has_value()) {
        throw UsageError{"give either --generator ID or --preset NAME"};
    }
}

Preset PresetChoice::chosen(const Project& project) const
{
    std::vector<std::string> settings = m_settings;
    if (m_terrain) {
        settings.insert(settings.begin(), fmt::format("{}={}", terrainSetting.name, *m_terrain));
    }
    return withSettings(m_preset ? project.preset(*m_preset) : presetOfGenerator(m_generator.value_or("")),
                        settings, project);
}

Preset withSettings(Preset preset, const std::vector<std::string>& settings, const Project& project)
{
    const Generator generator = findGenerator(preset, project);
    try {
        for (const std::string& setting : settings) {
            const std::size_t equals = setting.find('=');
            if (equals == std::string::npos) {
                throw UsageError{fmt::format("cannot read --set '{}'; write NAME=VALUE", setting)};
            }
            const std::string name = setting.substr(0, equals);
            preset.parameters[name] = parseParameter(generator.parameters, name, setting.substr(equals + 1));
        }
    } catch (const Failure& failure) {
        throw UsageError{failure.what()};
    }
    return preset;
}

SeedRange seedRangeOf(const std::string& text)
{
    const auto seeds = SeedRange::parse(text);
    if (!seeds) {
        throw UsageError{
            fmt::format("cannot read --seeds '{}'; write two numbers, the lower first, such as 1..20", text)};
    }
    return *seeds;
}

Difficulty difficultyGiven(const std::optional<std::string>& name)
{
    const auto difficulty = difficultyNames.find(lowered(name.value_or("normal")));
    if (!difficulty) {
        throw UsageError{fmt::format("there is no difficulty '{}'; give {}", name.value_or(""),
                                     listed(difficultyNames.all(), "or"))};
    }
    return *difficulty;
}

} // namespace mattock
