#pragma once

#include "generators/lab/report_summary.h"
#include "model/game/journey/heat.h"
#include "widgets/common/document/document.h"
#include "widgets/common/document/latest_job.h"

namespace mattock {

/// The playtesters' reports that are open, and the visit or note that is being looked at.
class ReportDesk : public QObject {
    Q_OBJECT

public:
    struct Entry {
        std::shared_ptr<const ReportedVisit> reported;
        /// The report's path.
        QString file;
        std::string campaign;
        /// The tester's label, and the name of their pack's file if that is known.
        std::string tester;
        std::string pack;
        /// Null until the visit has been replayed.
        std::shared_ptr<const RunTrace> trace;

        const std::shared_ptr<const Level>& level() const { return reported->visit.replay.setup.level; }
    };

    struct Choice {
        int entry = 0;
        std::optional<int> note;

        bool operator==(const Choice&) const = default;
    };

    explicit ReportDesk(Document& document);

    /// By its first lines alone.
    static bool looksLikeReport(const QString& path);
    /// Adds them once they are read. One that is open already is read afresh, and one that cannot be read is
    /// told of.
    void open(const QStringList& paths);
    void closeAll();
    bool busy() const { return m_reading.busy() || m_tracing.busy(); }
    /// Whether every visit is replayed, or only those to the chosen map.
    void setTracingAll(bool all);

    /// A visit that several files hold is here once.
    const std::vector<Entry>& entries() const { return m_entries; }
    const std::vector<ReportSummary>& summaries() const { return m_summaries; }
    int testerCount() const { return m_testerCount; }
    Choice choice() const { return m_choice; }
    void choose(Choice wanted);
    /// Both are null if there is none.
    const Entry* chosen() const;
    const Note* chosenNote() const;
    /// The chosen note's cell, or else where the chosen visit ended.
    Point chosenCell() const;
    /// The entries that were played on the same map as the chosen one, which is among them.
    const std::vector<int>& onSameMap() const { return m_onSameMap; }
    /// Where a cell of the chosen map came from in the project.
    std::optional<PieceCell> pieceAt(Point cell) const;
    /// Asks for that piece to be opened. False if there is none.
    bool openPieceAt(Point cell);

Q_SIGNALS:
    void listChanged();
    void choiceChanged();
    /// After both of those.
    void opened();
    void routesTraced();
    void pieceChosen(const std::string& piece, std::optional<mattock::Point> cell);
    void failed(const QString& sentence);

private:
    using Traces = std::map<int, std::shared_ptr<const RunTrace>>;

    struct Reading {
        std::vector<ReportFile> files;
        Problems problems;
    };

    void receive(LatestJob<Reading>::ResultOrProblem result);
    void add(const std::vector<ReportFile>& files);
    void listVisits();
    void traceMore();

    Document& m_document;
    std::vector<ReportFile> m_files;
    std::vector<Entry> m_entries;
    std::vector<ReportSummary> m_summaries;
    int m_testerCount = 0;
    Choice m_choice;
    std::vector<int> m_onSameMap;
    bool m_tracesAll = false;
    LatestJob<Reading> m_reading;
    LatestJob<Traces> m_tracing;
};

} // namespace mattock
