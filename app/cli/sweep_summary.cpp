#include "app/cli/sweep_summary.h"

#include "app/cli/text_table.h"
#include "generators/lab/depth_bands.h"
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

std::string withInterval(const Rate& rate)
{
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

std::string depthsOf(const DepthBand& band)
{
    return band.first == band.last ? std::to_string(band.first) : fmt::format("{}-{}", band.first, band.last);
}

std::string deadliestOf(const BotTally& bot)
{
    return bot.killers.empty() ? std::string{"-"} : ranked(bot.killers).front().first;
}

std::string presetsOf(const DepthBand& band)
{
    constexpr std::size_t mostNamed = 3;
    return band.presets.size() > mostNamed ? counted(countOf(band.presets), "preset")
                                           : fmt::format("{}", fmt::join(band.presets, ", "));
}

std::string curveOf(const Summary& summary)
{
    TextTable table{{"depth", "unbeaten", "runs", "deaths", "stopped", "damage", "lowest", "level", "health",
                     "gold", "turns", "deadliest", "presets"},
                    {11, 12}};
    for (const DepthBand& band : bandsOf(summary)) {
        if (const BotTally& bot = band.bot; bot.runs > 0) {
            const auto mean = [&bot](std::uint64_t sum) { return fmt::format("{:.0f}", bot.perRun(sum)); };
            table.add({depthsOf(band), fmt::format("{:.0f}%", 100 * band.unbeaten.share),
                       std::to_string(bot.runs), std::to_string(bot.deaths), std::to_string(bot.stopped()),
                       fmt::format("{:.0f}%", 100 * bot.damageShare()), mean(bot.lowestHealth) + '%',
                       fmt::format("{:.1f}", bot.perRun(bot.heroLevel)), mean(bot.fullHealth), mean(bot.gold),
                       mean(bot.turns), deadliestOf(bot), presetsOf(band)});
        }
    }
    return table.text();
}

/// With one row for each hero, the runs at a depth are only those that went wrong, so their means would
/// mislead.
std::string survivalOf(const Summary& summary)
{
    TextTable table{{"depth", "unbeaten (95% interval)", "died", "stopped", "deadliest"}, {4}};
    for (const DepthBand& band : bandsOf(summary)) {
        table.add({depthsOf(band), withInterval(band.unbeaten), std::to_string(band.bot.deaths),
                   std::to_string(band.beaten - band.bot.deaths), deadliestOf(band.bot)});
    }
    return table.text();
}

std::string section(std::string_view title, const std::string& body)
{
    return body.empty() ? "" : fmt::format("\n{}\n{}", title, body);
}

std::string playOf(const Summary& summary, const SweepOrder& sweep, bool searched)
{
    const BotTally& bot = summary.bot();
    const std::string name = sweep.bot.value_or(BotOrder{}).name;
    std::string text = "\n";
    if (!sweep.oneRowEach) {
        text += fmt::format(
            "The bot {} won {}, died {} and stopped {} of {} runs. Win rate, with its 95% interval: {}\n",
            name, bot.wins, bot.deaths, bot.stopped(), bot.runs, withInterval(bot.winRate()));
    }
    if (const CareerTally& careers = summary.careers(); careers.heroes > 0) {
        text += fmt::format("On {}, {} of {} heroes{} came through depth {} unbeaten: {}\n",
                            difficultyNames[sweep.difficulty], careers.finished, careers.heroes,
                            searched ? " with a matching row" : "", lastDepthOf(sweep),
                            withInterval(careers.finishRate()));
    }
    text += section("Deaths by cause", rankingOf(bot.killers))
            + section("Deaths by piece", rankingOf(bot.places));
    if (sweep.isCampaign()) {
        text += sweep.oneRowEach ? section("Heroes by depth", survivalOf(summary))
                                 : section("Difficulty by depth", curveOf(summary));
    }
    return text;
}

} // namespace

std::string tablesOf(const Summary& summary, const SweepOrder& sweep, const Project& project, bool searched)
{
    std::string text = fmt::format("{} {}, {} failed\n", summary.levels(),
                                   summary.levels() == 1 ? "level" : "levels", summary.failed());
    if (summary.levels() == 0) {
        return text;
    }
    if (sweep.oneRowEach) {
        text += "These are only the levels on which the heroes' runs ended.\n";
    }
    text += '\n' + figuresOf(summary, project) + section("Failures", failuresOf(summary))
            + section("Pieces, by the share of levels that hold them",
                      piecesOf(summary, sweep, project, searched || sweep.oneRowEach));
    return summary.bot().runs > 0 ? text + playOf(summary, sweep, searched) : text;
}

} // namespace mattock
