#include "app/cli/interruption.h"
#include "app/cli/preset_choice.h"
#include "app/cli/printing.h"
#include "app/cli/sweep_rows.h"
#include "app/cli/sweep_summary.h"
#include "generators/lab/playtest.h"
#include "generators/lab/search/search.h"
#include "generators/lab/sweep_runner.h"
#include "model/project/edits/pins.h"
#include "widgets/render/worker_pool.h"

namespace mattock {

namespace {

enum class RowFormat { JsonLines, Csv, Summary };
constexpr EnumNames<RowFormat, 3> rowFormatNames{{"jsonl", "csv", "summary"}};

/// Says now and then how far a long sweep has come.
class Progress {
public:
    explicit Progress(SeedRange seeds) : m_total{static_cast<double>(seeds.last - seeds.first) + 1} {}

    /// `levels` shows that a campaign is moving, though each of its seeds may take long.
    void update(std::uint64_t done, std::uint64_t levels)
    {
        if (const auto now = Clock::now(); now - m_told >= std::chrono::seconds{5}) {
            m_told = now;
            tell(fmt::format("{} seeds done, {:.0f}%; {} levels made", done,
                             100 * static_cast<double>(done) / m_total, levels));
        }
    }

private:
    using Clock = std::chrono::steady_clock;

    double m_total;
    Clock::time_point m_told = Clock::now();
};

class Sweep : public Command {
    void declare(Options& options) override
    {
        constexpr int mostJobs = 256;
        m_preset.declare(options);
        options.add("--campaign", "NAME", m_campaign,
                    "Sweeps a whole campaign for each seed instead, with a row for each depth");
        options.add("--difficulty", "D", m_difficulty,
                    "The campaign's: easy, normal or hard; normal if left out");
        options.flag("--heroes", m_heroes,
                     "One row for each hero of a campaign: that of the level where its run ended");
        options.add("--seeds", "A..B", m_seeds, "The seeds, A and B included");
        options.add("--depth", m_depth, 1, limits::depth,
                    "How deep the levels lie; 1 if left out. In a campaign, the last depth");
        options.add("--where", "EXPR", m_where,
                    "Only the rows that match, such as: path_length > 120 and uses(\"gatehouse\")");
        options.add("--bot", "NAME", m_bot, "Plays each level: careful, explorer or rusher");
        options.add("--loadout", "NAME", m_loadout, "What the bot starts with");
        options.add("--jobs", m_jobs, 1, mostJobs, "How many threads; one for each core if left out");
        options.add("--format", "F", m_format, "jsonl, csv or summary; jsonl if left out");
        options.flag("--no-header", m_noHeader,
                     "Leaves out the first line of CSV, for joining the parts of a sweep");
    }

    Status run() override
    {
        checkUsage();
        const Project project = openProject().project;
        const SweepOrder order = sweepOrder(project);
        const std::optional<Search> search = where(project);
        requireSweepable(order, project);

        const Interruption interruption;
        std::atomic<std::uint64_t> levelsMade = 0;
        SweepRunner runner{project, order, m_jobs ? poolWorkers(*m_jobs) : poolWorkers(),
                           [&levelsMade](const Level& /*level*/) { ++levelsMade; }};
        Progress progress{order.seeds};
        Summary summary;
        const RowFormat wanted = format();
        const std::vector<Column> kinds = kindColumnsOf(project);
        print(wanted == RowFormat::Csv && !m_noHeader ? csvHeaderOf(order, kinds) : "");
        while (!runner.finished() && !interruption.happened()) {
            std::vector<SweepRow> rows = runner.take(std::chrono::milliseconds{100});
            std::erase_if(rows, [&](const SweepRow& row) { return search && !search->matches(row); });
            std::string lines;
            for (const SweepRow& row : rows) {
                if (wanted == RowFormat::Summary) {
                    summary.add(row);
                } else {
                    lines += wanted == RowFormat::Csv ? csvLineOf(row, order, kinds)
                                                      : jsonLineOf(row, order, kinds);
                }
            }
            print(lines);
            progress.update(runner.seedsTaken(), levelsMade);
        }
        print(wanted == RowFormat::Summary ? tablesOf(summary, order, project, search.has_value()) : "");
        if (!runner.finished()) {
            tell(fmt::format("interrupted; go on with --seeds {}..{}",
                             order.seeds.first + runner.seedsTaken(), order.seeds.last));
        }
        return Status::Done;
    }

    void checkUsage() const
    {
        if (!m_campaign) {
            m_preset.check();
        } else if (m_preset.given()) {
            throw UsageError{
                "a campaign chooses its own presets; leave out --generator, --preset, --terrain and --set"};
        }
        if (!m_seeds) {
            throw UsageError{"give the seeds, such as --seeds 1..1000"};
        }
        if (m_difficulty && !m_campaign) {
            throw UsageError{"--difficulty needs --campaign NAME"};
        }
        if (m_heroes && !(m_campaign && m_bot)) {
            throw UsageError{"--heroes needs --campaign NAME and --bot NAME"};
        }
        difficultyGiven(m_difficulty);
        if (m_loadout && !m_bot) {
            throw UsageError{"--loadout needs --bot NAME"};
        }
        if (m_bot && !contains(sweepBots(), lowered(*m_bot))) {
            throw UsageError{fmt::format("--bot must be {}, not '{}'", listed(sweepBots(), "or"), *m_bot)};
        }
        format();
    }

    RowFormat format() const
    {
        const auto found = rowFormatNames.find(lowered(m_format.value_or("jsonl")));
        if (!found) {
            throw UsageError{fmt::format("--format must be {}, not '{}'", listed(rowFormatNames.all(), "or"),
                                         m_format.value_or(""))};
        }
        return *found;
    }

    SweepOrder sweepOrder(const Project& project) const
    {
        SweepOrder order{.seeds = seedRangeOf(m_seeds.value_or("")),
                         .depth = m_depth.value_or(m_campaign ? limits::depth : 1),
                         .difficulty = difficultyGiven(m_difficulty),
                         .oneRowEach = m_heroes};
        if (m_campaign) {
            order.subject = project.campaign(*m_campaign);
        } else {
            order.subject = shapeOf(m_preset.chosen(project));
        }
        if (m_bot) {
            order.bot = BotOrder{lowered(*m_bot), m_loadout.value_or("")};
        }
        return order;
    }

    std::optional<Search> where(const Project& project) const
    {
        if (!m_where) {
            return std::nullopt;
        }
        try {
            Search search{*m_where, project};
            if (!m_bot && !search.botWord().empty()) {
                throw UsageError{fmt::format("'{}' in --where needs --bot NAME", search.botWord())};
            }
            return search;
        } catch (const Failure& failure) {
            throw UsageError{
                fmt::format("--where, column {}: {}", failure.problem().column, failure.problem().message)};
        }
    }

    PresetChoice m_preset;
    std::optional<std::string> m_campaign;
    std::optional<std::string> m_seeds;
    std::optional<int> m_depth;
    std::optional<std::string> m_where;
    std::optional<std::string> m_bot;
    std::optional<std::string> m_loadout;
    std::optional<int> m_jobs;
    std::optional<std::string> m_format;
    std::optional<std::string> m_difficulty;
    bool m_heroes = false;
    bool m_noHeader = false;
};

} // namespace

NamedCommand sweepCommand()
{
    return {"sweep", "Gives one row of figures for each seed",
            "mattock sweep --preset snap --seeds 1..1000 --where 'path_length > 120' --format csv",
            std::make_unique<Sweep>()};
}

} // namespace mattock
