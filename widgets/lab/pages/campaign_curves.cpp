#include "widgets/lab/pages/campaign_curves.h"

#include "widgets/common/controls/difficulty_box.h"
#include "widgets/common/controls/strings.h"
#include "widgets/lab/session/number_text.h"

namespace mattock {

namespace {

DepthCharts::Band captionOfBand(const DepthBand& band)
{
    QString detail = DepthCharts::tr("%1 in %2")
                         .arg(qt(counted(static_cast<int>(band.bot.deaths), "death")),
                              qt(counted(static_cast<int>(band.bot.runs), "run")));
    if (!band.bot.killers.empty()) {
        detail += DepthCharts::tr(", most by %1").arg(qt(ranked(band.bot.killers).front().first));
    }
    if (!band.bot.places.empty()) {
        detail += DepthCharts::tr(" and in “%1”").arg(qt(ranked(band.bot.places).front().first));
    }
    return {band.first, band.last, detail + " · " + qt(listed({band.presets.begin(), band.presets.end()}))};
}

DepthCharts::Values unbeatenIn(const std::vector<DepthBand>& bands)
{
    return transformed(bands, [](const DepthBand& band) {
        return band.bot.runs > 0 ? std::optional{band.unbeaten.share} : std::nullopt;
    });
}

} // namespace

DepthCharts::Contents campaignCurvesOf(const LabSession& session)
{
    using Unit = DepthCharts::Unit;
    const Summary& summary = session.summary();
    const LiveSweep* baseline = session.baseline();
    const std::vector<DepthBand> bands = bandsOf(summary);
    const std::vector<DepthBand> others =
        baseline != nullptr ? bandsOf(baseline->summary(), summary.deepest()) : std::vector<DepthBand>{};
    DepthCharts::Contents contents{.bands = transformed(bands, captionOfBand)};
    const auto add = [&](const QString& title, Unit unit,
                         const std::function<double(const BotTally&)>& read) {
        contents.charts.push_back({title, unit, DepthCharts::Shape::Line, DepthCharts::ofRuns(bands, read),
                                   DepthCharts::ofRuns(others, read)});
    };
    const auto meanOfSum = [](std::uint64_t BotTally::* sum) {
        return [sum](const BotTally& bot) { return bot.perRun(bot.*sum); };
    };
    contents.charts.push_back({DepthCharts::tr("Still unbeaten"), Unit::Share, DepthCharts::Shape::Line,
                               unbeatenIn(bands), unbeatenIn(others),
                               transformed(bands, [](const DepthBand& band) { return band.unbeaten; })});
    add(DepthCharts::tr("Deaths per run"), Unit::Share, meanOfSum(&BotTally::deaths));
    contents.charts.back().shape = DepthCharts::Shape::Bars;
    add(DepthCharts::tr("Lowest health"), Unit::Share,
        [](const BotTally& bot) { return bot.perRun(bot.lowestHealth) / 100; });
    add(DepthCharts::tr("Damage, of full health"), Unit::Share,
        [](const BotTally& bot) { return bot.damageShare(); });
    add(DepthCharts::tr("Experience level"), Unit::Number, meanOfSum(&BotTally::heroLevel));
    add(DepthCharts::tr("Full health"), Unit::Number, meanOfSum(&BotTally::fullHealth));
    add(DepthCharts::tr("Gold"), Unit::Number, meanOfSum(&BotTally::gold));
    add(DepthCharts::tr("Turns"), Unit::Number, meanOfSum(&BotTally::turns));

    const LabSettings& settings = session.settings();
    if (baseline != nullptr) {
        const bool byDifficulty = settings.baseline == Baseline::OtherDifficulty;
        contents.name =
            byDifficulty ? DifficultyBox::titleOf(settings.difficulty) : DepthCharts::tr("This sweep");
        contents.otherName =
            byDifficulty ? DifficultyBox::titleOf(settings.otherDifficulty) : DepthCharts::tr("Baseline");
    }
    contents.remark = bands.empty()
                          ? DepthCharts::tr("The curves appear when the first hero has come to the end.")
                          : DepthCharts::tr("Beaten heroes play on, so every depth has all the runs");
    return contents;
}

} // namespace mattock
