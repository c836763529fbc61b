#include "widgets/campaign/session/report_desk.h"

#include "model/disk/files.h"
#include "model/game/files/journey_files.h"
#include "widgets/common/controls/strings.h"

#include <QFile>
#include <QFileInfo>

namespace mattock {

namespace {

ReportFile readReportFile(const QString& path, const std::vector<std::string>& themes)
{
    Report report = readReport(readJsonFile(path));
    for (ReportedVisit& reported : report.visits) {
        // The theme may have been renamed or removed since the pack was made.
        if (auto& level = reported.visit.replay.setup.level; !contains(themes, level->theme)) {
            Level plain = *level;
            plain.theme.clear();
            level = std::make_shared<const Level>(std::move(plain));
        }
    }
    if (report.visits.empty()) {
        throw Failure::inFile(path.toStdString(),
                              ReportDesk::tr("nothing was played in this report").toStdString());
    }
    return {path.toStdString(), std::make_shared<const Report>(std::move(report))};
}

} // namespace

ReportDesk::ReportDesk(Document& document)
    : m_document{document},
      m_reading{[this](LatestJob<Reading>::ResultOrProblem result) { receive(std::move(result)); }},
      m_tracing{[this](LatestJob<Traces>::ResultOrProblem result) {
          if (auto* traces = std::get_if<Traces>(&result)) {
              for (auto& [entry, trace] : *traces) {
                  m_entries.at(entry).trace = std::move(trace);
              }
              traceMore();
              Q_EMIT routesTraced();
          }
      }}
{
    connect(&document, &Document::replaced, this, &ReportDesk::closeAll);
}

bool ReportDesk::looksLikeReport(const QString& path)
{
    constexpr qint64 headBytes = 200;
    QFile file{path};
    return QFileInfo{path}.isFile() && file.open(QIODevice::ReadOnly)
           && file.read(headBytes).contains(QByteArrayView{reportFormat});
}

void ReportDesk::open(const QStringList& paths)
{
    m_reading.start([paths, themes = namesOf(m_document.project().themes)](const IsCancelled& /*cancelled*/) {
        Reading reading;
        for (const QString& path : paths) {
            try {
                reading.files.push_back(readReportFile(path, themes));
            } catch (const Failure& failure) {
                reading.problems.push_back(failure.problem());
            }
        }
        return reading;
    });
}

void ReportDesk::receive(LatestJob<Reading>::ResultOrProblem result)
{
    const auto* problem = std::get_if<Problem>(&result);
    const Reading reading =
        problem != nullptr ? Reading{{}, {*problem}} : std::get<Reading>(std::move(result));
    if (!reading.files.empty()) {
        add(reading.files);
    }
    QStringList sentences;
    for (const Problem& each : reading.problems) {
        sentences << (reading.files.empty() ? tr("Nothing was opened: %1.") : tr("Left out: %1."))
                         .arg(qt(describe(each)));
    }
    if (!sentences.isEmpty()) {
        Q_EMIT failed(sentences.join('\n'));
    }
}

void ReportDesk::add(const std::vector<ReportFile>& files)
{
    const auto isNew = [&files](const std::string& path) {
        return std::ranges::count(files, path, &ReportFile::path) > 0;
    };
    std::erase_if(m_files, [&isNew](const ReportFile& old) { return isNew(old.path); });
    m_files.insert(m_files.end(), files.begin(), files.end());
    listVisits();
    std::optional<Choice> first;
    for (int index = 0; index < countOf(m_entries) && !(first && first->note); ++index) {
        const bool hasNote = !m_entries[index].reported->notes.empty();
        if (isNew(m_entries[index].file.toStdString()) && (hasNote || !first)) {
            first = hasNote ? Choice{index, 0} : Choice{index};
        }
    }
    choose(first.value_or(Choice{}));
    Q_EMIT opened();
}

void ReportDesk::listVisits()
{
    m_tracing.cancel();
    const std::vector<Tester> testers = testersOf(m_files);
    m_summaries = summariesOf(testers);
    m_testerCount = countOf(testers);
    m_entries.clear();
    m_choice = {};
    m_onSameMap.clear();
    for (const Tester& tester : testers) {
        for (const auto& [reported, file] : tester.visits) {
            m_entries.push_back({reported, qt(file), tester.pack.campaign, tester.label(), tester.pack.name});
        }
    }
    Q_EMIT listChanged();
}

void ReportDesk::closeAll()
{
    m_reading.cancel();
    m_files.clear();
    listVisits();
    choose({});
}

void ReportDesk::choose(Choice wanted)
{
    m_choice = wanted;
    m_onSameMap.clear();
    for (int index = 0; index < countOf(m_entries); ++index) {
        if (const Entry& entry = m_entries[index]; entry.level()->map.tiles == chosen()->level()->map.tiles) {
            m_onSameMap.push_back(index);
        }
    }
    traceMore();
    Q_EMIT choiceChanged();
}

void ReportDesk::setTracingAll(bool all)
{
    if (std::exchange(m_tracesAll, all) != all) {
        traceMore();
    }
}

void ReportDesk::traceMore()
{
    // A few at a time, so that progress shows, and little is lost when another map is chosen.
    constexpr std::size_t visitsInBatch = 8;
    std::map<int, std::shared_ptr<const ReportedVisit>> untraced;
    for (int index = 0; index < countOf(m_entries) && untraced.size() < visitsInBatch; ++index) {
        if (!m_entries[index].trace && (m_tracesAll || std::ranges::binary_search(m_onSameMap, index))) {
            untraced[index] = m_entries[index].reported;
        }
    }
    if (untraced.empty()) {
        m_tracing.cancel();
        return;
    }
    m_tracing.start([untraced](const IsCancelled& cancelled) {
        Traces traces;
        for (const auto& [index, reported] : untraced) {
            traces[index] = std::make_shared<const RunTrace>(traceOf(reported->visit.replay, cancelled));
        }
        return traces;
    });
}

const ReportDesk::Entry* ReportDesk::chosen() const
{
    return m_choice.entry < countOf(m_entries) ? &m_entries[m_choice.entry] : nullptr;
}

const Note* ReportDesk::chosenNote() const
{
    return chosen() != nullptr && m_choice.note ? &chosen()->reported->notes.at(*m_choice.note) : nullptr;
}

Point ReportDesk::chosenCell() const
{
    if (const Note* note = chosenNote()) {
        return note->cell;
    }
    return chosen() != nullptr ? chosen()->reported->figures.lastCell : Point{};
}

std::optional<PieceCell> ReportDesk::pieceAt(Point cell) const
{
    return chosen() != nullptr ? originOf(cell, *chosen()->level(), m_document.project()) : std::nullopt;
}

bool ReportDesk::openPieceAt(Point cell)
{
    const auto origin = pieceAt(cell);
    if (origin) {
        Q_EMIT pieceChosen(origin->piece, origin->cell);
    }
    return origin.has_value();
}

} // namespace mattock
