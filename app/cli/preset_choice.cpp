#include "app/cli/preset_choice.h"

#include "generators/catalogue/catalogue.h"
#include "model/game/content/game_settings.h"

namespace mattock {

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
    Preset preset = m_preset ? project.preset(*m_preset) : Preset{};
    const Generator* generator = m_preset ? &findGenerator(preset, project) : nullptr;
    try {
        if (generator == nullptr) {
            generator = &findGenerator(m_generator.value_or(""));
            preset = defaultPreset(generator->id);
        }
        if (m_terrain) {
            preset.parameters[terrainSetting.name] =
                parseParameter(generator->parameters, terrainSetting.name, *m_terrain);
        }
        for (const std::string& setting : m_settings) {
            const std::size_t equals = setting.find('=');
            if (equals == std::string::npos) {
                throw UsageError{fmt::format("cannot read --set '{}'; write NAME=VALUE", setting)};
            }
            const std::string name = setting.substr(0, equals);
            preset.parameters[name] = parseParameter(generator->parameters, name, setting.substr(equals + 1));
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

} // namespace mattock
