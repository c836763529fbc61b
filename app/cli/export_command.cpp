#include "app/cli/command.h"
#include "generators/batch/level_orders.h"
#include "model/formats/pack.h"

namespace mattock {

namespace {

class Export : public Command {
    CommandHelp help() const override
    {
        return {"export", "Writes a level pack; by default of the project's first campaign",
                "mattock export my-dungeon --preset snap --seeds 1..20 -o snap.levelpack"};
    }

    void declare(Options& options) override
    {
        options.add("PROJECT", "", m_project, "The project's folder");
        options.add("--campaign", "NAME", m_campaign, "The campaign whose levels to pack");
        options.add("--preset", "NAME", m_preset, "Packs one level of this preset for each seed instead");
        options.add("--seeds", "A..B", m_seeds, "The seeds for --preset, A and B included");
        options.required("-o,--output", m_file, "The pack to write, usually *.levelpack");
    }

    Status run() override
    {
        const auto seeds = SeedRange::parse(m_seeds.value_or(""));
        if (m_preset.has_value() != m_seeds.has_value() || (m_preset && m_campaign)) {
            throw UsageError{"give --campaign NAME, or --preset NAME with --seeds A..B"};
        }
        if (m_seeds && !seeds) {
            throw UsageError{fmt::format(
                "cannot read --seeds '{}'; write two numbers, the lower first, such as 1..20", *m_seeds)};
        }
        projectFolder() = m_project ? m_project : projectFolder();
        const StoredProject stored = openProject();
        const Project& project = stored.project;
        if (!m_preset && project.campaigns.empty()) {
            throw Failure{"no-campaign", "the project has no campaign; give --preset NAME --seeds A..B"};
        }
        const Campaign* campaign = seeds ? nullptr : &project.campaign(m_campaign.value_or(""));
        const std::vector<LevelOrder> orders =
            seeds ? ordersFor(project.preset(m_preset.value_or("")), *seeds) : ordersFor(*campaign, project);
        const Stock stock{project};
        const PackPlan plan{campaign != nullptr ? campaign->name : orders.front().preset.name, orders,
                            [&stock](const LevelOrder& order) { return generate(stock, order); }};
        writeFile(QString::fromStdString(m_file), writePack(plan, stored));
        tell(fmt::format("wrote {} to {}", counted(countOf(orders), "level"), m_file));
        return Status::Done;
    }

    std::optional<std::string> m_project;
    std::optional<std::string> m_campaign;
    std::optional<std::string> m_preset;
    std::optional<std::string> m_seeds;
    std::string m_file;
};

} // namespace

std::unique_ptr<Command> exportCommand()
{
    return std::make_unique<Export>();
}

} // namespace mattock
