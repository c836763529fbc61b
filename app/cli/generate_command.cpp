#include "app/cli/level_output.h"
#include "app/cli/preset_choice.h"
#include "app/cli/printing.h"
#include "generators/catalogue/catalogue.h"

namespace mattock {

namespace {

class Generate : public Command {
    void declare(Options& options) override
    {
        m_preset.declare(options);
        options.add("--seed", "S", m_seed, "Any text; picked and reported if left out");
        options.add("--depth", m_depth, 1, limits::depth, "How deep the level lies; 1 if left out");
        m_output.declare(options);
    }

    Status run() override
    {
        m_preset.check();
        m_output.check();
        const PreparedProject prepared{openProject().project};
        const LevelOrder order{m_preset.chosen(prepared.project()), m_seed ? Seed{*m_seed} : Seed::random(),
                               m_depth.value_or(1)};
        try {
            m_output.write({order.preset.name, generate(prepared, order)}, prepared.project(), inputsWith());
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

    PresetChoice m_preset;
    std::optional<std::string> m_seed;
    std::optional<int> m_depth;
    LevelOutput m_output;
};

} // namespace

NamedCommand generateCommand()
{
    return {"generate", "Makes one level",
            "mattock generate --generator snap --seed 42 --set path_rooms=12 -o level.json",
            std::make_unique<Generate>()};
}

} // namespace mattock
