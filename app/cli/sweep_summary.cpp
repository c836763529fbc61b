#include "app/cli/sweep_summary.h"

#include "generators/lab/piece_usage.h"

#include <fmt/format.h>

#include <algorithm>

namespace mattock {

namespace {

std::string figuresOf(const Summary& summary, const Project& project)
{
    std::vector<Column> columns{allColumns().begin(), allColumns().end()};
    std::ranges::move(kindColumnsOf(project), std::back_inserter(columns));
    const std::size_t width =
        1 + std::ranges::max(transformed(columns, [](const Column& column) { return column.name.size(); }));
    constexpr std::string_view layout = "{:<{}}{:>10}{:>8}{:>8}{:>8}{:>8}{:>8}  {}\n";
    std::string text = fmt::format(layout, "figure", width, "mean", "min", "5%", "median", "95%", "max",
                                   "seeds of min, max");
    for (const Column& column : columns) {
        if (const Distribution& values = summary[column]; values.count() > 0) {
            text += fmt::format(layout, column.name, width, fmt::format("{:.1f}", values.mean()),
                                values.lowest().value, values.percentile(5), values.percentile(50),
                                values.percentile(95), values.highest().value,
                                fmt::format("{}, {}", values.lowest().seed, values.highest().seed));
        }
    }
    return text;
}

std::string failuresOf(const Summary& summary)
{
    std::string text;
    for (const FailureGroup& group : summary.failures()) {
        text += fmt::format("{:>8}  {}: {} ({})\n", group.sightings.count, group.cause.rule,
                            describe(group.cause), group.sightings.describeSeeds());
    }
    return text;
}

std::string piecesOf(const Summary& summary, const SweepOrder& sweep, const Project& project, bool searched)
{
    std::string text;
    for (const PieceUsage& usage : pieceUsageOf(summary, sweep, project)) {
        const std::uint64_t levels = usage.tally.levels;
        if (levels == 0 && searched) {
            break;
        }
        text += levels == 0 ? fmt::format("{:>8}  {}: {}\n", "never", usage.piece->name, usage.absence)
                            : fmt::format("{:>7.2f}%  {}, placed {} times\n",
                                          100 * rateOf(levels, summary.levels()).share, usage.piece->name,
                                          usage.tally.placements);
    }
    return text;
}

std::string winsOf(const BotTally& bot)
{
    const Rate rate = bot.winRate();
    return fmt::format("{:.1f}% ({:.1f}-{:.1f})", 100 * rate.share, 100 * rate.low, 100 * rate.high);
}

std::string rankingOf(const NameCounts& counts)
{
    std::string text;
    for (const auto& [name, count] : ranked(counts)) {
        text += fmt::format("{:>8}  {}\n", count, name);
    }
    return text;
}

std::string curveOf(const Summary& summary)
{
    constexpr std::string_view layout = "{:>5}{:>22}{:>9}{:>10}{:>8}{:>8}  {:<18} {}\n";
    std::string text = fmt::format(layout, "depth", "wins (95% interval)", "stopped", "unbeaten", "turns",
                                   "damage", "deadliest", "presets");
    for (const auto& [depth, tally] : summary.depths()) {
        const BotTally& bot = tally.bot;
        text += fmt::format(
            layout, depth, winsOf(bot), bot.stopped(), fmt::format("{:.0f}%", 100 * bot.perRun(bot.unbeaten)),
            fmt::format("{:.0f}", bot.perRun(bot.turns)), fmt::format("{:.1f}", bot.perRun(bot.damage)),
            bot.killers.empty() ? "-" : ranked(bot.killers).front().first,
            fmt::format("{}", fmt::join(tally.presets, ", ")));
    }
    return text;
}

std::string section(std::string_view title, const std::string& body)
{
    return body.empty() ? "" : fmt::format("\n{}\n{}", title, body);
}

} // namespace

std::string tablesOf(const Summary& summary, const SweepOrder& sweep, const Project& project, bool searched)
{
    std::string text = fmt::format("{} {}, {} failed\n", summary.levels(),
                                   summary.levels() == 1 ? "level" : "levels", summary.failed());
    if (summary.levels() == 0) {
        return text;
    }
    text += '\n' + figuresOf(summary, project) + section("Failures", failuresOf(summary))
            + section("Pieces, by the share of levels that hold them",
                      piecesOf(summary, sweep, project, searched));
    if (const BotTally& bot = summary.bot(); sweep.bot && bot.runs > 0) {
        text += fmt::format(
            "\nThe bot {} won {}, died {} and stopped {} of {} runs. Win rate, with its 95% interval: {}\n",
            sweep.bot->name, bot.wins, bot.deaths, bot.stopped(), bot.runs, winsOf(bot));
        text += section("Deaths by cause", rankingOf(bot.killers))
                + section("Deaths by piece", rankingOf(bot.places))
                + section("Difficulty by depth", sweep.isCampaign() ? curveOf(summary) : "");
    }
    return text;
}

} // namespace mattock
