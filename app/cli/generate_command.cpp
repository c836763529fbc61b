#include "app/cli/level_io.h"
#include "generators/core/catalogue.h"

namespace mattock {

namespace {

class Generate : public Command {
    CommandHelp help() const override
    {
        return {"generate", "Makes one level",
                "mattock generate --generator snap --seed 42 --set path_rooms=12 -o level.json"};
    }

    void declare(Options& options) override
    {
        options.add("--generator", "ID", m_generator,
                    "A generator with its defaults; 'mattock generators' lists them");
        options.add("--preset", "NAME", m_preset, "A preset of the project");
        options.add("--seed", "S", m_seed, "Any text; picked and reported if left out");
        options.add("--depth", m_depth, 1, limits::depth, "How deep the level lies; 1 if left out");
        options.add("--terrain", "T", m_terrain, "Only monsters and loot at home on this terrain");
        options.add("--set", "NAME=VALUE", m_settings, "Changes a parameter");
        m_output.declare(options);
    }

    Status run() override
    {
        if (m_generator.has_value() == m_preset.has_value()) {
            throw UsageError{"give either --generator ID or --preset NAME"};
        }
        m_output.check();
        const Stock stock{openProject().project};
        const LevelOrder order{chosenPreset(stock.project()), m_seed ? Seed{*m_seed} : Seed::random(),
                               m_depth.value_or(1)};
        try {
            m_output.write({order.preset.name, generate(stock, order)}, stock.project());
        } catch (const Failure& failure) {
            throw m_seed ? failure
                         : Failure{failure.problem().rule,
                                   fmt::format("{} (seed {})", failure.what(), order.seed.text())};
        }
        if (!m_seed) {
            tell("seed " + order.seed.text());
        }
        return Status::Done;
    }

    Preset chosenPreset(const Project& project) const
    {
        Preset preset = m_preset ? project.preset(*m_preset) : Preset{};
        const Generator* generator =
            m_preset ? &findGenerator(preset.generator, preset.generatorVersion) : nullptr;
        try {
            if (generator == nullptr) {
                generator = &findGenerator(m_generator.value_or(""));
                preset = defaultPreset(generator->id);
            }
            if (m_terrain) {
                preset.parameters["terrain"] = parseParameter(generator->parameters, "terrain", *m_terrain);
            }
            for (const std::string& setting : m_settings) {
                const std::size_t equals = setting.find('=');
                if (equals == std::string::npos) {
                    throw UsageError{fmt::format("cannot read --set '{}'; write NAME=VALUE", setting)};
                }
                const std::string name = setting.substr(0, equals);
                preset.parameters[name] =
                    parseParameter(generator->parameters, name, setting.substr(equals + 1));
            }
        } catch (const Failure& failure) {
            throw UsageError{failure.what()};
        }
        return preset;
    }

    std::optional<std::string> m_generator;
    std::optional<std::string> m_preset;
    std::optional<std::string> m_seed;
    std::optional<std::string> m_terrain;
    std::optional<int> m_depth;
    std::vector<std::string> m_settings;
    LevelOutput m_output;
};

} // namespace

std::unique_ptr<Command> generateCommand()
{
    return std::make_unique<Generate>();
}

} // namespace mattock
