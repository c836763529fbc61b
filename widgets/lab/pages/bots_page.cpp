#include "widgets/lab/pages/bots_page.h"

#include "generators/lab/playtest.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"
#include "widgets/lab/charts/chart_style.h"
#include "widgets/lab/pages/campaign_curves.h"
#include "widgets/lab/session/number_text.h"
#include "widgets/lab/session/search_text.h"

#include <QPushButton>

namespace mattock {

namespace {

/// `baseline` is null where there is none.
std::vector<Ranking::Entry> deathsOf(const BotTally& bot, const BotTally* baseline,
                                     NameCounts BotTally::* counts, const QString& test)
{
    std::vector<Ranking::Entry> entries;
    for (const auto& [name, count] : ranked(bot.*counts)) {
        Ranking::Entry& entry =
            entries.emplace_back(Ranking::Entry{.title = qt(name),
                                                .value = countText(count),
                                                .tone = Ranking::Tone::Bad,
                                                .share = rateOf(count, bot.deaths).share,
                                                .search = testSearch(test, name),
                                                .piece = counts == &BotTally::places ? name : ""});
        if (baseline != nullptr) {
            entry.baselineShare =
                rateOf((baseline->*counts).contains(name) ? (baseline->*counts).at(name) : 0,
                       baseline->deaths)
                    .share;
        }
    }
    return entries;
}

std::vector<Ranking::Entry> endingsOf(const BotTally& bot)
{
    const auto entry = [&bot](const QString& title, std::uint64_t count, Ranking::Tone tone,
                              const QString& search) {
        return Ranking::Entry{.title = title,
                              .value = countText(count),
                              .tone = tone,
                              .share = bot.perRun(count),
                              .search = search};
    };
    return {entry(BotsPage::tr("Reached the exit"), bot.wins, Ranking::Tone::Good, "won"),
            entry(BotsPage::tr("Died"), bot.deaths, Ranking::Tone::Bad, "died"),
            entry(BotsPage::tr("Gave up"), bot.stopped(), Ranking::Tone::Plain, "not won and not died")};
}

} // namespace

/// One large number on a card.
class BotsPage::Headline : public QWidget {
public:
    Headline(const QString& id, const QString& title)
    {
        named(this, id, title)->setFixedHeight((4 * fontMetrics().height()) + 16);
    }

    void display(const QString& value, const QString& detail, const QString& baseline)
    {
        m_value = value;
        m_baseline = baseline;
        setAccessibleDescription(detail);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter{this};
        const ChartInk ink;
        drawCard(painter, *this);
        const double line = fontMetrics().height();
        const QRectF top{cardPadding, 8, width() - (2. * cardPadding), line};
        drawLine(painter, top, accessibleName(), ink.muted);
        QFont large = strongFont(font());
        large.setPixelSize(qRound(line * 1.6));
        painter.setFont(large);
        const QRectF middle = top.adjusted(0, line, 0, 2 * line);
        drawLine(painter, middle, m_value, ink.text);
        painter.setFont(font());
        drawLine(painter, middle, m_baseline, ink.baseline, Qt::AlignRight);
        painter.setFont(smallFont(font()));
        drawLine(painter, top.translated(0, 3 * line), accessibleDescription(), ink.muted);
    }

private:
    QString m_value;
    QString m_baseline;
};

BotsPage::BotsPage(LabSession& lab)
    : LabPage{lab},
      m_views{new QStackedLayout{this}},
      m_finishers{new Headline{"finish_rate", tr("Heroes that finish")}},
      m_wins{new Headline{"win_rate", tr("Win rate")}},
      m_turns{new Headline{"bot_turns", tr("Mean turns")}},
      m_damage{new Headline{"bot_damage", tr("Mean damage taken")}},
      m_curve{new DepthCharts{"difficulty_curve", tr("Difficulty by depth"), 2}},
      m_endings{new Ranking{lab, "endings", tr("How runs end")}},
      m_killers{new Ranking{lab, "killers", tr("Deaths by cause")}},
      m_places{new Ranking{lab, "death_places", tr("Deaths by piece")}}
{
    m_views->addWidget(makeInvitation());
    QLayout* headlines = makeRow({{m_finishers, 1}, {m_wins, 1}, {m_turns, 1}, {m_damage, 1}});
    QLayout* rankings = makeRow({{m_endings, 1}, {m_killers, 1}, {m_places, 1}});
    m_views->addWidget(
        layOut(new QWidget, pageMargins, makeColumn({headlines, {m_curve, 2}, {rankings, 1}}, gap)));
    connect(m_curve, &DepthCharts::depthsChosen, this, [this](int first, int last) {
        session().setSearch(first == last
                                ? QStringLiteral("depth == %1").arg(first)
                                : QStringLiteral("depth >= %1 and depth <= %2").arg(first).arg(last));
    });
}

QWidget* BotsPage::makeInvitation()
{
    QLabel* hint =
        makeHint(tr("A bot plays every seed by the real rules.\n"
                    "The explorer knows the map and clears it, and the rusher makes straight for the exit.\n"
                    "The careful bot plays as a careful person does: it explores, rests, shoots, reads, "
                    "crafts and shops.\n"
                    "Sweep a campaign to see its difficulty by depth."));
    hint->setAlignment(Qt::AlignCenter);
    QBoxLayout* buttons = makeRow({emptySpace});
    for (const std::string& name : sweepBots()) {
        const QString text =
            name == "careful" ? tr("Send in the careful bot") : tr("Send in the %1").arg(qt(name));
        auto* button = named(new QPushButton{icon("bot"), text}, "send_" + qt(name), text);
        connect(button, &QPushButton::clicked, this, [this, name] {
            session().change([&name](LabSettings& settings) { settings.bot.name = name; });
        });
        buttons->addWidget(button);
    }
    buttons->addStretch();
    auto* invitation = new QWidget;
    invitation->setLayout(makeColumn({emptySpace, hint, buttons, emptySpace}, 14));
    return invitation;
}

void BotsPage::refresh()
{
    m_views->setCurrentIndex(session().settings().hasBot() ? 1 : 0);
    const bool isCampaign = session().settings().isCampaign;
    m_finishers->setVisible(isCampaign);
    m_curve->setVisible(isCampaign);
    m_curve->display(isCampaign ? campaignCurvesOf(session()) : DepthCharts::Contents{});
    showHeadlines();
    const BotTally& bot = session().summary().bot();
    const BotTally* baseline =
        session().baseline() != nullptr ? &session().baseline()->summary().bot() : nullptr;
    m_endings->display(endingsOf(bot), {});
    m_killers->display(deathsOf(bot, baseline, &BotTally::killers, "killed_by"),
                       tr("Whatever kills the bot will be listed here."));
    m_places->display(deathsOf(bot, baseline, &BotTally::places, "died_in"),
                      tr("The pieces that the bot dies in will be listed here."));
}

void BotsPage::showHeadlines()
{
    const Summary& summary = session().summary();
    const Summary* baseline = session().baseline() != nullptr ? &session().baseline()->summary() : nullptr;
    const auto showRate = [&](Headline& headline, const QString& detail, std::uint64_t tries,
                              const std::function<Rate(const Summary&)>& read) {
        const Rate rate = read(summary);
        headline.display(tries == 0 ? "–" : percentText(rate.share),
                         detail.arg(percentText(rate.low), percentText(rate.high), countText(tries)),
                         baseline != nullptr && tries > 0
                             ? tr("against %1").arg(percentText(read(*baseline).share))
                             : QString{});
    };
    showRate(*m_finishers, tr("95% sure: %1–%2, of %3"), summary.careers().heroes,
             [](const Summary& each) { return each.careers().finishRate(); });
    showRate(*m_wins,
             session().settings().isCampaign ? tr("95% sure: %1–%2, of %3 levels")
                                             : tr("%1 to %2 with 95% confidence, from %3 runs"),
             summary.bot().runs, [](const Summary& each) { return each.bot().winRate(); });
    for (const auto& [headline, name] : {std::pair{m_turns, "turns"}, {m_damage, "damage"}}) {
        const Column& column = *findColumn(name);
        const Distribution& values = summary[column];
        headline->display(values.count() == 0 ? "–" : numberText(values.mean()),
                          tr("%1 to %2 in nine runs of ten")
                              .arg(numberText(values.percentile(5)), numberText(values.percentile(95))),
                          baseline != nullptr ? tr("against %1").arg(numberText((*baseline)[column].mean()))
                                              : QString{});
    }
}

} // namespace mattock
