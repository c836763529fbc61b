#include "widgets/player/visit_store.h"

#include "model/disk/files.h"
#include "model/files/json/limit_checks.h"
#include "model/game/files/journey_files.h"
#include "widgets/common/controls/strings.h"

#include <QUuid>

namespace mattock {

namespace {

QString keyEndingFor(Place place)
{
    return qt(fmt::format("-{}-{}.json", placeKindNames[place.kind], place.number));
}

} // namespace

VisitStore::VisitStore(const QString& folder, Report heading)
    : m_folder{folder}, m_heading{std::move(heading)}
{
    for (const Key& key : m_folder.entryList({"*.json"}, QDir::Files)) {
        m_visits[key] = nullptr;
    }
}

VisitStore::Key VisitStore::newKey(Place place) const
{
    const int last = empty() ? 0 : m_visits.rbegin()->first.section('-', 0, 0).toInt();
    // Another window may be playing the same pack, and counting alike.
    return qt(fmt::format("{:07}-", last + 1)) + QUuid::createUuid().toString(QUuid::Id128)
           + keyEndingFor(place);
}

std::optional<VisitStore::Key> VisitStore::lastAt(Place place) const
{
    const QString ending = keyEndingFor(place);
    std::optional<Key> last;
    for (const auto& [key, visit] : m_visits) {
        if (key.endsWith(ending)) {
            last = key;
        }
    }
    return last;
}

ReportedVisit VisitStore::at(const Key& key) const
{
    if (const auto& visit = m_visits.at(key)) {
        return *visit;
    }
    const QString path = m_folder.filePath(key);
    const JsonNode file = readJsonFile(path);
    Report stored = readReport(file);
    if (stored.visits.empty()) {
        file.fail("holds no visit");
    }
    return std::move(stored.visits.front());
}

Report VisitStore::report(Problems& unread) const
{
    Report all = m_heading;
    for (const auto& [key, visit] : m_visits) {
        try {
            all.visits.push_back(at(key));
        } catch (const Failure& failure) {
            unread.push_back(failure.problem());
        }
    }
    return all;
}

void VisitStore::put(const Key& key, ReportedVisit visit)
{
    m_visits[key] = std::make_shared<const ReportedVisit>(std::move(visit));
    m_unwritten.insert(key);
}

void VisitStore::write()
{
    while (!m_unwritten.empty()) {
        const Key key = *m_unwritten.begin();
        Report single = m_heading;
        single.visits.push_back(at(key));
        const std::string bytes = writeReport(single);
        requireWithinLimits(bytes, m_folder.filePath(key).toStdString());
        makeFolder(m_folder.path());
        writeFile(m_folder.filePath(key), bytes);
        m_unwritten.erase(key);
    }
}

void VisitStore::clearExcept(const Key& kept)
{
    std::erase_if(m_visits, [&](const auto& visit) {
        const Key& key = visit.first;
        return key != kept && (m_folder.remove(key) || !m_folder.exists(key));
    });
    std::erase_if(m_unwritten, [this](const Key& key) { return !m_visits.contains(key); });
}

} // namespace mattock
