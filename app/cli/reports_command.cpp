#include "app/cli/preset_choice.h"
#include "app/cli/printing.h"
#include "app/cli/report_output.h"
#include "app/cli/text_table.h"
#include "generators/lab/playtest.h"
#include "generators/lab/report_bots.h"
#include "model/disk/files.h"
#include "model/game/files/journey_files.h"
#include "widgets/render/worker_pool.h"

#include <fmt/core.h>

namespace mattock {

namespace {

class Reports : public Command {
    void declare(Options& options) override
    {
        options.required("FILE", m_files, "The reports that playtesters sent back");
        options.flag("--json", m_json, "One JSON object instead of tables");
        options.add("--bot", "NAME", m_bot,
                    "Who plays the campaign for comparison: careful, explorer, rusher or none; careful if "
                    "left out");
        options.add("--seeds", "A..B", m_seeds,
                    "The bot's seeds; as many as make about 160 levels if left out");
    }

    Status run() override
    {
        checkUsage();
        const std::vector<ReportFile> files = readFiles();
        if (files.empty()) {
            return Status::Failed;
        }
        auto findings = transformed(summariesOf(testersOf(files)),
                                    [](const ReportSummary& people) { return ReportFindings{people}; });
        if (bot() != noBot) {
            const Project project = openProject().project;
            const PreparedProject prepared{project};
            for (ReportFindings& each : findings) {
                each.bots = botsBeside(each.people, prepared);
            }
        }
        print(m_json ? reportJsonOf(files, findings) : reportTablesOf(findings));
        return files.size() == m_files.size() ? Status::Done : Status::Failed;
    }

    std::string bot() const { return lowered(m_bot.value_or("careful")); }

    void checkUsage() const
    {
        std::vector<std::string> bots = sweepBots();
        bots.emplace_back(noBot);
        if (!contains(bots, bot())) {
            throw UsageError{fmt::format("--bot must be {}, not '{}'", listed(bots, "or"), bot())};
        }
        if (m_seeds && bot() == noBot) {
            throw UsageError{"--seeds needs a bot"};
        }
        seedRangeOf(m_seeds.value_or("1..1"));
    }

    /// One that cannot be read is named, and does not keep the rest from being summed up.
    std::vector<ReportFile> readFiles() const
    {
        std::vector<ReportFile> files;
        for (const std::string& path : m_files) {
            try {
                files.push_back({path, std::make_shared<const Report>(
                                           readReport(readJsonFile(QString::fromStdString(path))))});
            } catch (const Failure& failure) {
                tell(inertText(failure.what()));
            }
        }
        return files;
    }

    std::optional<BotsBeside> botsBeside(const ReportSummary& people, const PreparedProject& prepared)
    {
        const std::string campaign = inertText(people.pack.campaign);
        std::optional<SweepOrder> order = sweepBeside(people, prepared.project());
        if (!order) {
            if (people.deepest() > 0 && (projectFolder() || m_bot || m_seeds)) {
                tell(fmt::format("warning: no bot plays '{}': give the --project that has this campaign",
                                 campaign));
            }
            return std::nullopt;
        }
        order->bot = BotOrder{bot()};
        order->seeds = m_seeds ? seedRangeOf(*m_seeds) : order->seeds;
        tell(fmt::format("the bot is playing '{}' down to depth {}; --bot none leaves that out", campaign,
                         order->depth));
        try {
            return BotsBeside{*order, summaryOfSweep(prepared, *order, poolWorkers()), !projectFolder()};
        } catch (const Failure& failure) {
            tell(fmt::format("warning: no bot plays '{}': {}", campaign, failure.what()));
            return std::nullopt;
        }
    }

    static constexpr std::string_view noBot = "none";

    std::vector<std::string> m_files;
    std::optional<std::string> m_bot;
    std::optional<std::string> m_seeds;
    bool m_json = false;
};

} // namespace

NamedCommand reportsCommand()
{
    return {"reports", "Sums up playtesters' reports, level by level",
            "mattock reports ann.json bo.json --project my-dungeon", std::make_unique<Reports>()};
}

} // namespace mattock
