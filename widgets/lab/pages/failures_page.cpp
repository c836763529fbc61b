#include "widgets/lab/pages/failures_page.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/strings.h"
#include "widgets/lab/session/number_text.h"
#include "widgets/lab/session/search_text.h"

#include <QMenu>

#include <algorithm>

namespace mattock {

namespace {

/// As short as it can be while it still tells this cause from the others.
QString searchFor(const Problem& cause, const std::vector<FailureGroup>& groups)
{
    const auto alike = std::ranges::count_if(groups, [&cause](const FailureGroup& other) {
        return other.cause.rule == cause.rule && (cause.piece.empty() || other.cause.piece == cause.piece);
    });
    const QString search = testSearch("fails", alike == 1 ? cause.rule : cause.message);
    return cause.piece.empty() ? search : search + " and " + testSearch("blames", cause.piece);
}

QString howOften(const Sightings& sightings, std::uint64_t levels)
{
    return FailuresPage::tr("%1 of the levels: %2.")
        .arg(percentText(rateOf(sightings.count, levels).share), qt(sightings.describeSeeds()));
}

} // namespace

FailuresPage::FailuresPage(LabSession& lab, QMenu& menu)
    : LabPage{lab},
      m_causes{new Ranking{lab, "failure_causes", tr("Failures by cause")}},
      m_expectations{new Ranking{lab, "expectations", tr("Expectations")}},
      m_drop{makeAction(this, {"drop_expectation", tr("Drop the expectation"), "delete"},
                        [this] { dropExpectation(); })}
{
    m_drop->setEnabled(false);
    menu.addAction(m_drop);
    m_expectations->addCommand(m_drop);
    layOut(this, pageMargins, makeRow({{m_causes, 3}, {m_expectations, 2}}, gap));
    connect(m_expectations, &Ranking::currentChanged, this,
            [this] { m_drop->setEnabled(m_expectations->current() >= 0); });
}

void FailuresPage::refresh()
{
    showCauses();
    showExpectations();
}

void FailuresPage::showCauses()
{
    const Summary& summary = session().summary();
    const std::vector<FailureGroup> groups = summary.failures();
    std::vector<Ranking::Entry> entries;
    entries.reserve(groups.size());
    for (const auto& [cause, sightings] : groups) {
        entries.push_back(
            {.title = cause.piece.empty() ? labelFor(cause.rule)
                                          : tr("%1 in %2").arg(labelFor(cause.rule), qt(cause.piece)),
             .detail = capitalised(qt(cause.message)) + ".\n" + howOften(sightings, summary.levels()),
             .value = countText(sightings.count),
             .tone = Ranking::Tone::Bad,
             .share = rateOf(sightings.count, summary.failed()).share,
             .search = searchFor(cause, groups),
             .piece = cause.piece,
             .cell = cause.cell,
             .iconName = "error",
             .inFlow = cause.inFlow});
    }
    m_causes->display(std::move(entries), tr("No failures in %1 levels.\n\nA level that cannot be made, or "
                                             "whose exit, floor or keys cannot be reached, "
                                             "would be listed here with the piece to blame.")
                                              .arg(countText(summary.levels())));
}

void FailuresPage::showExpectations()
{
    std::vector<Ranking::Entry> entries;
    for (const Expectation& expectation : session().expectations()) {
        Ranking::Entry& entry =
            entries.emplace_back(Ranking::Entry{.title = qt(expectation.text),
                                                .tone = Ranking::Tone::Bad,
                                                .search = "not (" + qt(expectation.text) + ')',
                                                .iconName = "error"});
        if (!expectation.search) {
            entry.detail = capitalised(qt(expectation.mistake));
            entry.search = entry.title;
        } else if (expectation.needsBot() && !session().settings().hasBot()) {
            entry.detail = tr("Choose a bot to test it.");
            entry.tone = Ranking::Tone::Plain;
            entry.iconName = "bot";
        } else if (expectation.broken.count > 0) {
            entry.detail = tr("Broken by %1").arg(howOften(expectation.broken, session().summary().levels()));
            entry.value = countText(expectation.broken.count);
            if (const PiecePtr suspect =
                    session().summary().suspectOf(expectation.broken, session().sweep()->project())) {
                entry.detail += '\n' + tr("They all hold %1.").arg(qt(suspect->name));
                entry.piece = suspect->name;
            }
        } else {
            entry.detail = tr("No sound level breaks it.");
            entry.tone = Ranking::Tone::Good;
            entry.iconName = "check";
        }
    }
    m_expectations->display(std::move(entries),
                            session().preset() == nullptr
                                ? tr("Expectations belong to presets. Choose one to see its own.")
                                : tr("Search for what every level should be like, such as path_length >= 60, "
                                     "and press Expect.\n\n"
                                     "'mattock check --seeds' then enforces it too."));
    m_drop->setEnabled(m_expectations->current() >= 0);
}

void FailuresPage::dropExpectation()
{
    const Preset* preset = session().preset();
    if (const int row = m_expectations->current();
        preset != nullptr && row >= 0 && row < countOf(preset->expectations)) {
        Preset changed = *preset;
        changed.expectations.erase(changed.expectations.begin() + row);
        session().document().apply(m_drop->text(), {EditOf<Preset>{*preset, std::move(changed)}});
    }
}

} // namespace mattock
