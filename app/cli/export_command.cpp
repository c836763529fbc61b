#include "app/cli/command.h"
#include "app/cli/preset_choice.h"
#include "app/cli/printing.h"
#include "generators/campaign/campaign_levels.h"
#include "generators/checks/trial_levels.h"
#include "model/packs/kit_writer.h"
#include "model/packs/pack.h"
#include "widgets/render/export/map_writers.h"
#include "widgets/render/export/picture_writers.h"
#include "widgets/render/worker_pool.h"

namespace mattock {

namespace {

class Export : public Command {
    void declare(Options& options) override
    {
        options.add("PROJECT", "", m_project, "The project's folder");
        options.flag("--kit", m_kit, "Writes a kit instead, from which a game makes levels as it runs");
        options.add("--campaign", "NAME", m_campaign, "The campaign whose levels to pack");
        options.add("--preset", "NAME", m_preset, "Packs one level of this preset for each seed instead");
        options.add("--seeds", "A..B", m_seeds, "The seeds for --preset, A and B included");
        options.add("--depth", m_depth, 1, limits::depth,
                    "How deep the levels of --preset lie; 1 if left out");
        options.add("--set", "NAME=VALUE", m_settings, "Changes a parameter of --preset");
        options.add("--difficulty", "D", m_difficulty, "easy, normal or hard: how large the dungeons are");
        options.add("--format", "F", m_formats, "Also writes each map in this format; may be repeated");
        options.flag("--lit", m_lit, "Also writes a picture of each map's light");
        options.required("-o,--output", m_file, "The file to write, usually *.levelpack or *.kit");
    }

    Status run() override
    {
        projectFolder() = m_project ? m_project : projectFolder();
        if (m_kit) {
            exportKit();
        } else {
            exportPack();
        }
        return Status::Done;
    }

    void exportKit() const
    {
        for (const auto& [isGiven, option] : {std::pair{m_campaign.has_value(), "--campaign"},
                                              {m_preset.has_value(), "--preset"},
                                              {m_seeds.has_value(), "--seeds"},
                                              {m_depth.has_value(), "--depth"},
                                              {!m_settings.empty(), "--set"},
                                              {m_difficulty.has_value(), "--difficulty"},
                                              {!m_formats.empty(), "--format"},
                                              {m_lit, "--lit"}}) {
            if (isGiven) {
                throw UsageError{fmt::format(
                    "{} is for packs; a kit holds the whole project, and the game chooses its levels",
                    option)};
            }
        }
        const StoredProject stored = openProject();
        requireFreeForOutput(QString::fromStdString(m_file), inputsWith());
        const std::string kit = kitOf(stored);
        tellAll(tryMakingLevels(stored.project, poolWorkers()));
        writeFile(QString::fromStdString(m_file), kit);
        tell(fmt::format("wrote a kit of {} to {}", describeKit(stored.project), m_file));
    }

    void exportPack() const
    {
        if (m_preset.has_value() != m_seeds.has_value() || (m_preset && m_campaign)) {
            throw UsageError{"give --campaign NAME, or --preset NAME with --seeds A..B"};
        }
        if (!m_preset && (m_depth || !m_settings.empty())) {
            throw UsageError{"--depth and --set need --preset NAME; a campaign has its own"};
        }
        const auto seeds = m_seeds ? std::optional{seedRangeOf(*m_seeds)} : std::nullopt;
        const Difficulty difficulty = difficultyGiven(m_difficulty);
        const PackOptions options{.extraFormats = extraFormats(),
                                  .workers = poolWorkers(),
                                  .drawLight = m_lit ? lightPictureOf : nullptr};
        const StoredProject stored = openProject();
        requireFreeForOutput(QString::fromStdString(m_file), inputsWith());
        const Project& project = stored.project;
        if (!m_preset && project.campaigns.empty()) {
            throw Failure{"no-campaign", "the project has no campaign; give --preset NAME --seeds A..B"};
        }
        const Itinerary itinerary =
            seeds ? itineraryOf(ordersOfPreset(project, *seeds), project, difficulty)
                  : itineraryOf(project.campaign(m_campaign.value_or("")), project, difficulty);
        writePack(QString::fromStdString(m_file), itinerary, stored, options);
        tell(fmt::format("wrote {} to {}", counted(countOf(itinerary.dungeons), "level"), m_file));
    }

    std::vector<LevelOrder> ordersOfPreset(const Project& project, SeedRange seeds) const
    {
        const Preset& preset = project.preset(m_preset.value_or(""));
        return ordersFor(withSettings(preset, m_settings, project), seeds, m_depth.value_or(1));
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
        if (std::erase(wanted, "art") > 0) {
            tell("warning: --format art adds nothing, since every pack has those files in art/");
        }
        std::vector<MapWriter> formats = mapWriters();
        std::erase_if(formats, [&wanted](const MapWriter& format) { return !contains(wanted, format.name); });
        return formats;
    }

    std::optional<std::string> m_project;
    std::optional<std::string> m_campaign;
    std::optional<std::string> m_preset;
    std::optional<std::string> m_seeds;
    std::optional<int> m_depth;
    std::vector<std::string> m_settings;
    std::optional<std::string> m_difficulty;
    std::vector<std::string> m_formats;
    bool m_lit = false;
    bool m_kit = false;
    std::string m_file;
};

} // namespace

NamedCommand exportCommand()
{
    return {"export", "Writes a level pack, by default of the first campaign, or a kit",
            "mattock export my-dungeon --preset snap --seeds 1..20 -o snap.levelpack",
            std::make_unique<Export>()};
}

} // namespace mattock
