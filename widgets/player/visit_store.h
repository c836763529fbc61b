#pragma once

#include "model/game/journey/report.h"

#include <QDir>

#include <set>

namespace mattock {

/// Every visit that has been played in one pack, kept from one sitting to the next. Each is a report of its
/// own in one folder, so that keeping a visit costs the same however many there are. A copy is cheap, and can
/// be read on another thread.
class VisitStore {
public:
    /// Visits are known by the names of their files, which sort in the order in which they were begun.
    using Key = QString;

    /// `heading` is the report without its visits.
    VisitStore(const QString& folder, Report heading);

    bool empty() const { return m_visits.empty(); }
    Key newKey(Place place) const;
    std::optional<Key> lastAt(Place place) const;
    /// Throws a `Failure` if its file cannot be read.
    ReportedVisit at(const Key& key) const;
    /// Those whose files cannot be read go to `unread` instead.
    Report report(Problems& unread) const;

    /// Adds or replaces a visit, in memory.
    void put(const Key& key, ReportedVisit visit);
    /// Writes those that have been put. Throws a `Failure`, and tries the rest again the next time.
    void write();
    /// Forgets all but one.
    void clearExcept(const Key& kept);

private:
    QDir m_folder;
    /// Without visits.
    Report m_heading;
    /// Null for one that only its file holds.
    std::map<Key, std::shared_ptr<const ReportedVisit>> m_visits;
    std::set<Key> m_unwritten;
};

} // namespace mattock
