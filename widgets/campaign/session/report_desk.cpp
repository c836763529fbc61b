#include "widgets/campaign/session/report_desk.h"

#include "model/disk/files.h"
#include "model/game/files/journey_files.h"
#include "widgets/common/controls/strings.h"

#include <QFile>
#include <QFileInfo>

namespace mattock {

namespace {

std::vector<ReportDesk::Entry> readEntries(const QStringList& paths, const std::vector<std::string>& themes)
{
    std::vector<ReportDesk::Entry> entries;
    for (const QString& path : paths) {
        Report report = readReport(readJsonFile(path));
        for (ReportedVisit& reported : report.visits) {
            // The theme may have been renamed or removed since the pack was made.
            if (auto& level = reported.visit.replay.setup.level; !contains(themes, level->theme)) {
                Level plain = *level;
                plain.theme.clear();
                level = std::make_shared<const Level>(std::move(plain));
            }
            entries.push_back(
                {std::make_shared<const ReportedVisit>(std::move(reported)), path, report.campaign});
        }
    }
    return entries;
}

} // namespace

ReportDesk::ReportDesk(Document& document)
    : m_document{document},
      m_reading{
          [this](LatestJob<std::vector<Entry>>::ResultOrProblem result) { receive(std::move(result)); }},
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
        return readEntries(paths, themes);
    });
}

void ReportDesk::receive(LatestJob<std::vector<Entry>>::ResultOrProblem result)
{
    auto* read = std::get_if<std::vector<Entry>>(&result);
    if (read == nullptr || read->empty()) {
        Q_EMIT failed(read != nullptr
                          ? tr("Nothing was played in this report.")
                          : tr("Nothing was opened: %1.").arg(qt(describe(std::get<Problem>(result)))));
        return;
    }
    m_tracing.cancel();
    std::erase_if(m_entries,
                  [read](const Entry& old) { return std::ranges::count(*read, old.file, &Entry::file) > 0; });
    const auto noted =
        std::ranges::find_if(*read, [](const Entry& entry) { return !entry.reported->notes.empty(); });
    const Choice first = noted == read->end()
                             ? Choice{countOf(m_entries)}
                             : Choice{countOf(m_entries) + static_cast<int>(noted - read->begin()), 0};
    std::ranges::move(*read, std::back_inserter(m_entries));
    Q_EMIT listChanged();
    choose(first);
}

void ReportDesk::closeAll()
{
    m_reading.cancel();
    m_tracing.cancel();
    m_entries.clear();
    Q_EMIT listChanged();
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
