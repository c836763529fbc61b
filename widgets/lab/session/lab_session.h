#pragma once

#include "generators/lab/expectations.h"
#include "widgets/common/document/document.h"
#include "widgets/lab/session/lab_settings.h"
#include "widgets/lab/session/live_sweep.h"

#include <QElapsedTimer>
#include <QTimer>

namespace mattock {

/// Keeps a sweep, its baseline and the search up to date with the project and the settings.
class LabSession : public QObject {
    Q_OBJECT

public:
    explicit LabSession(Document& document);

    Document& document() const { return m_document; }
    const LabSettings& settings() const { return m_settings; }
    void change(const std::function<void(LabSettings&)>& edit);
    /// Null for a campaign.
    const Preset* preset() const;

    /// Seeds are swept only while someone is looking.
    void setActive(bool active);
    void setPaused(bool paused);
    bool paused() const { return m_paused; }
    bool finished() const;

    /// Either can be null; `trouble` then says why, unless none is wanted.
    const LiveSweep* sweep() const { return m_sweep.get(); }
    const LiveSweep* baseline() const { return m_baseline.get(); }
    /// The sweep's, or an empty one.
    const Summary& summary() const { return m_sweep ? m_sweep->summary() : m_matchSummary; }
    /// The figures that are on offer.
    const std::vector<Column>& columns() const { return m_columns; }
    /// The path length if none of them has that name.
    const Column& column(std::string_view name) const;
    const QString& trouble() const { return m_trouble; }
    const std::vector<Expectation>& expectations() const { return m_expectations; }

    /// Every way of selecting levels writes a search. While one cannot be read, the one before stays in
    /// force.
    void setSearch(const QString& text);
    const QString& searchText() const { return m_searchText; }
    /// The search as the start of a narrower one: empty, or ending in "and".
    QString searchToNarrow() const;
    const std::optional<Problem>& searchMistake() const { return m_searchMistake; }
    bool searching() const { return m_search.has_value(); }
    /// All rows while there is no search.
    const std::vector<const SweepRow*>& matches() const { return m_matches; }
    /// Empty while there is no search.
    const Summary& matchSummary() const { return m_matchSummary; }

Q_SIGNALS:
    /// The settings, or what they can choose from, are others.
    void settingsChanged();
    void searchChanged();
    /// Rows have come or gone, or other rows match.
    void updated();
    /// More levels have been made, though their rows may be long in coming.
    void progressed();
    void pieceChosen(const std::string& piece, std::optional<mattock::Point> cell);
    void flowChosen(const mattock::FlowPlace& place);

private:
    void startOver();
    void follow(const Patch& patch);
    void restart();
    std::unique_ptr<LiveSweep> start(const std::shared_ptr<const Snapshot>& snapshot,
                                     const std::string& subject, Difficulty difficulty) const;
    std::unique_ptr<LiveSweep> startBaseline() const;
    void keepPace();
    void collect();
    void readSearch();
    void readExpectations();
    void match(const SweepRow& row);

    Document& m_document;
    LabSettings m_settings;
    bool m_active = false;
    bool m_paused = false;
    bool m_stale = true;
    /// The project as the Lab last saw it, and as it saw it before the edits that led there.
    std::shared_ptr<const Snapshot> m_seen;
    std::shared_ptr<const Snapshot> m_seenBefore;
    bool m_edited = false;
    std::unique_ptr<LiveSweep> m_sweep;
    std::unique_ptr<LiveSweep> m_baseline;
    std::vector<Column> m_columns;
    QString m_trouble;
    QTimer m_collector;
    /// How many rows the pages were last told of, and how long ago.
    std::size_t m_rowsShown = 0;
    QElapsedTimer m_sinceShown;

    std::vector<Expectation> m_expectations;
    QString m_searchText;
    std::optional<Problem> m_searchMistake;
    std::optional<Search> m_search;
    std::vector<const SweepRow*> m_matches;
    Summary m_matchSummary;
};

} // namespace mattock
