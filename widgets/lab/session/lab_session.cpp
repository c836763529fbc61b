#include "widgets/lab/session/lab_session.h"

#include "generators/lab/search/search_tokens.h"
#include "model/project/edits/pins.h"
#include "widgets/common/controls/strings.h"
#include "widgets/common/document/preset_lookup.h"

#include <algorithm>

namespace mattock {

LabSession::LabSession(Document& document)
    : m_document{document}, m_columns{columnsToShow(document.project(), false)}
{
    constexpr int collectMilliseconds = 120;
    m_collector.setInterval(collectMilliseconds);
    connect(&m_collector, &QTimer::timeout, this, &LabSession::collect);
    connect(&document, &Document::changed, this, &LabSession::follow);
    connect(&document, &Document::replaced, this, &LabSession::startOver);
    connect(&document, &Document::saved, this, [this] {
        if (m_settings.baseline == Baseline::LastSave) {
            restart();
        }
    });
    startOver();
}

void LabSession::startOver()
{
    m_settings = {.subject = richestPreset(m_document.project())};
    m_seen = m_seenBefore = m_document.snapshot();
    m_edited = false;
    m_searchText.clear();
    restart();
}

void LabSession::change(const std::function<void(LabSettings&)>& edit)
{
    edit(m_settings);
    restart();
}

const Preset* LabSession::preset() const
{
    return m_settings.isCampaign ? nullptr : findNamed(m_document.project().presets, m_settings.subject);
}

const Column& LabSession::column(std::string_view name) const
{
    const Column* found = findNamed(m_columns, name);
    return found != nullptr ? *found : *findColumn("path_length");
}

void LabSession::follow(const Patch& patch)
{
    if (!changesLevels(patch)) {
        readExpectations();
        Q_EMIT updated();
        return;
    }
    m_settings.followRenames(patch);
    m_edited = true;
    restart();
}

void LabSession::setActive(bool active)
{
    m_active = active;
    if (active && m_stale) {
        restart();
    }
    keepPace();
}

void LabSession::setPaused(bool paused)
{
    m_paused = paused;
    keepPace();
    Q_EMIT updated();
}

bool LabSession::finished() const
{
    return !m_sweep || m_sweep->finished();
}

void LabSession::restart()
{
    m_matches.clear();
    m_matchSummary = {};
    m_expectations.clear();
    m_rowsShown = 0;
    m_sweep.reset();
    m_baseline.reset();
    m_stale = !m_active;
    if (m_stale) {
        return;
    }
    const Project& project = m_document.project();
    const bool exists = m_settings.isCampaign ? findNamed(project.campaigns, m_settings.subject) != nullptr
                                              : preset() != nullptr;
    if (!exists) {
        m_settings.isCampaign = false;
        m_settings.subject = project.presets.empty() ? "" : project.presets.front().name;
    }
    if (m_settings.baseline == Baseline::OtherPreset
        && (m_settings.isCampaign || findNamed(project.presets, m_settings.otherPreset) == nullptr)) {
        m_settings.baseline = Baseline::None;
    }
    if (m_settings.baseline == Baseline::OtherDifficulty
        && (!m_settings.isCampaign || m_settings.otherDifficulty == m_settings.difficulty)) {
        m_settings.baseline = Baseline::None;
    }
    if (std::exchange(m_edited, false)) {
        m_seenBefore = std::exchange(m_seen, m_document.snapshot());
    }
    m_columns = columnsToShow(project, m_settings.hasBot());
    m_trouble.clear();
    try {
        m_sweep = start(m_document.snapshot(), m_settings.subject, m_settings.difficulty);
        m_baseline = startBaseline();
    } catch (const Failure& failure) {
        m_trouble = (m_sweep ? tr("Nothing to compare with: %1.") : tr("Nothing can be swept: %1."))
                        .arg(qt(failure.what()));
    }
    m_paused = false;
    m_search.reset();
    readExpectations();
    keepPace();
    Q_EMIT settingsChanged();
    readSearch();
}

std::unique_ptr<LiveSweep> LabSession::start(const std::shared_ptr<const Snapshot>& snapshot,
                                             const std::string& subject, Difficulty difficulty) const
{
    SweepOrder order{.seeds = m_settings.seeds(),
                     .depth = m_settings.isCampaign ? limits::depth : m_settings.depth,
                     .difficulty = difficulty};
    if (m_settings.isCampaign) {
        order.subject = snapshot->project().campaign(subject);
    } else {
        order.subject = shapeOf(snapshot->project().preset(subject));
    }
    if (m_settings.hasBot()) {
        order.bot = m_settings.bot;
    }
    return std::make_unique<LiveSweep>(snapshot, std::move(order));
}

std::unique_ptr<LiveSweep> LabSession::startBaseline() const
{
    switch (m_settings.baseline) {
    case Baseline::BeforeEdits: return start(m_seenBefore, m_settings.subject, m_settings.difficulty);
    case Baseline::LastSave:
        return start(
            std::make_shared<const Snapshot>(m_document.stored().project, std::make_shared<ArtStore>()),
            m_settings.subject, m_settings.difficulty);
    case Baseline::OtherPreset:
        return start(m_document.snapshot(), m_settings.otherPreset, m_settings.difficulty);
    case Baseline::OtherDifficulty:
        return start(m_document.snapshot(), m_settings.subject, m_settings.otherDifficulty);
    case Baseline::None: break;
    }
    return nullptr;
}

void LabSession::keepPace()
{
    const bool running = m_active && !m_paused && !finished();
    for (LiveSweep* each : {m_sweep.get(), m_baseline.get()}) {
        if (each != nullptr) {
            each->setPaused(!running);
        }
    }
    if (running) {
        m_collector.start();
    } else {
        m_collector.stop();
    }
}

void LabSession::collect()
{
    if (!m_sweep) {
        return;
    }
    const std::size_t known = m_sweep->rows().size();
    // The two keep in step, so that even an unfinished comparison is of the same seeds.
    const std::size_t seeds =
        std::min(m_sweep->seedsReady(), (m_baseline ? m_baseline : m_sweep)->seedsReady());
    try {
        m_sweep->collect(seeds);
        if (m_baseline) {
            m_baseline->collect(seeds);
        }
    } catch (const std::exception& error) {
        m_trouble = tr("The sweep stopped: %1.").arg(qt(error.what()));
        m_paused = true;
    }
    for (std::size_t index = known; index < m_sweep->rows().size(); ++index) {
        const SweepRow& row = m_sweep->rows()[index];
        match(row);
        for (Expectation& expectation : m_expectations) {
            expectation.test(row);
        }
    }
    // Drawing the charts takes time from the workers, so it waits until there is something to see.
    constexpr int longestMilliseconds = 1000;
    const std::size_t rows = m_sweep->rows().size();
    const bool isNews =
        rows > m_rowsShown
        && (rows > m_rowsShown + (m_rowsShown / 8) || m_sinceShown.hasExpired(longestMilliseconds));
    if (isNews || m_paused || finished()) {
        m_rowsShown = rows;
        m_sinceShown.start();
        keepPace();
        Q_EMIT updated();
    } else if (m_settings.isCampaign) {
        Q_EMIT progressed();
    }
}

void LabSession::setSearch(const QString& text)
{
    if (std::exchange(m_searchText, text) != text) {
        readSearch();
    }
}

QString LabSession::searchToNarrow() const
{
    if (!m_search || m_searchMistake) {
        return {};
    }
    const bool hasOr = std::ranges::any_of(tokensOf(m_searchText.toStdString()),
                                           [](const SearchToken& token) { return token.is("or"); });
    return (hasOr ? QStringLiteral("(%1) and ") : QStringLiteral("%1 and ")).arg(m_searchText.trimmed());
}

void LabSession::readSearch()
{
    m_searchMistake.reset();
    try {
        const Project& project = m_sweep ? m_sweep->project() : m_document.project();
        m_search = m_searchText.trimmed().isEmpty()
                       ? std::nullopt
                       : std::optional{Search{m_searchText.toStdString(), project}};
    } catch (const Failure& failure) {
        m_searchMistake = failure.problem();
    }
    if (m_search && !m_search->botWord().empty() && !m_settings.hasBot()) {
        m_searchMistake = Problem{
            .message = tr("'%1' needs a bot; choose one above").arg(qt(m_search->botWord())).toStdString()};
    }
    m_matches.clear();
    m_matchSummary = {};
    if (m_sweep) {
        for (const SweepRow& row : m_sweep->rows()) {
            match(row);
        }
    }
    Q_EMIT searchChanged();
    Q_EMIT updated();
}

void LabSession::readExpectations()
{
    m_expectations.clear();
    if (!m_sweep || preset() == nullptr) {
        return;
    }
    m_expectations = expectationsOf(*preset(), m_sweep->project());
    for (Expectation& expectation : m_expectations) {
        for (const SweepRow& row : m_sweep->rows()) {
            expectation.test(row);
        }
    }
}

void LabSession::match(const SweepRow& row)
{
    if (!m_search) {
        m_matches.push_back(&row);
    } else if (m_search->matches(row)) {
        m_matches.push_back(&row);
        m_matchSummary.add(row);
    }
}

} // namespace mattock
