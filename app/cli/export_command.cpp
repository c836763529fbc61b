#include "app/cli/command.h"
#include "app/cli/preset_choice.h"
#include "app/cli/printing.h"
#include "generators/campaign/campaign_levels.h"
#include "model/packs/kit_writer.h"
#include "model/packs/pack.h"
#include "widgets/render/export/map_writers.h"
#include "widgets/render/worker_pool.h"

namespace mattock {

namespace {

class Export : public Command {
    void declare(Options& options) override
    {
        options.add("PROJECT", "", m_project, "The project's folder");
        options.add("--campaign", "NAME", m_campaign, "The campaign whose levels to pack");
        options.add("--preset", "NAME", m_preset, "Packs one level of this preset for each seed instead");
        options.add("--seeds", "A..B", m_seeds, "The seeds for --preset, A and B included");
        options.add("--difficulty", "D", m_difficulty, "easy, normal or hard: how large the dungeons are");
        options.add("--format", "F", m_formats, "Also writes each map in this format; may be repeated");
        options.flag("--kit", m_kit, "Writes a kit instead, from which a game makes levels as it runs");
        options.required("-o,--output", m_file, "The pack to write, usually *.levelpack");
    }

    Status run() override
    {
        if (m_kit) {
            projectFolder() = m_project ? m_project : projectFolder();
            const StoredProject stored = openProject();
            requireFreeForOutput(QString::fromStdString(m_file), inputsWith());
            writeFile(QString::fromStdString(m_file), kitOf(stored));
            return Status::Done;
        }
        if (m_preset.has_value() != m_seeds.has_value() || (m_preset && m_campaign)) {
            throw UsageError{"give --campaign NAME, or --preset NAME with --seeds A..B"};
        }
        const auto seeds = m_seeds ? std::optional{seedRangeOf(*m_seeds)} : std::nullopt;
        const auto difficulty = difficultyNames.find(lowered(m_difficulty.value_or("normal")));
        if (!difficulty) {
            throw UsageError{fmt::format("there is no difficulty '{}'; give {}", m_difficulty.value_or(""),
                                         listed(difficultyNames.all(), "or"))};
        }
        const PackOptions options{.extraFormats = extraFormats(), .workers = poolWorkers()};
        projectFolder() = m_project ? m_project : projectFolder();
        const StoredProject stored = openProject();
        requireFreeForOutput(QString::fromStdString(m_file), inputsWith());
        const Project& project = stored.project;
        if (!m_preset && project.campaigns.empty()) {
            throw Failure{"no-campaign", "the project has no campaign; give --preset NAME --seeds A..B"};
        }
        const Itinerary itinerary =
            seeds
                ? itineraryOf(ordersFor(project.preset(m_preset.value_or("")), *seeds), project, *difficulty)
                : itineraryOf(project.campaign(m_campaign.value_or("")), project, *difficulty);
        writePack(QString::fromStdString(m_file), itinerary, stored, options);
        tell(fmt::format("wrote {} to {}", counted(countOf(itinerary.dungeons), "level"), m_file));
        return Status::Done;
    }

    /// In a fixed order, so that the order of the options does not change the pack.
    std::vector<MapWriter> extraFormats() const
    {
        std::vector<std::string> wanted;
        for (const std::string& name : m_formats) {
            if (findNamed(mapWriters(), wanted.emplace_back(lowered(name))) == nullptr) {
                throw UsageError{fmt::format("there is no format '{}'; give {}", name,
                                             listed(namesOf(mapWriters()), "or"))};
            }
        }
        std::vector<MapWriter> formats = mapWriters();
        std::erase_if(formats, [&wanted](const MapWriter& format) { return !contains(wanted, format.name); });
        return formats;
    }

    std::optional<std::string> m_project;
    std::optional<std::string> m_campaign;
    std::optional<std::string> m_preset;
    std::optional<std::string> m_seeds;
    std::optional<std::string> m_difficulty;
    std::vector<std::string> m_formats;
    bool m_kit = false;
    std::string m_file;
};

} // namespace

NamedCommand exportCommand()
{
    return {"export", "Writes a level pack; by default of the project's first campaign",
            "mattock export my-dungeon --preset snap --seeds 1..20 -o snap.levelpack",
            std::make_unique<Export>()};
}

} // namespace mattock
