#pragma once

#include "model/game/journey/report.h"

namespace mattock {

struct ReportFile {
    std::string path;
    std::shared_ptr<const Report> report;
};

/// What a report tells of the pack that was played.
struct PlayedPack {
    std::string campaign;
    /// The one that its dungeons have their size for.
    Difficulty size = Difficulty::Normal;
    /// Either may be empty.
    std::string name;
    std::string id;
    /// 0 if that is not known.
    int length = 0;

    /// A pack that has an id is known by it, whatever its file was called.
    bool isSameAs(const PlayedPack& other) const;
};

struct TesterVisit {
    std::shared_ptr<const ReportedVisit> reported;
    /// The path of the report that it is taken from.
    std::string file;
};

/// All that one person sent back from one pack.
struct Tester {
    /// Empty unless they gave one.
    std::string name;
    PlayedPack pack;
    std::vector<std::string> files;
    /// Each once, as far as any of the files follows it, in the order in which they were begun.
    std::vector<TesterVisit> visits;

    /// Their name, or else that of their first file.
    std::string label() const;
};

/// Joins the parts of a report, its earlier and later copies, and the reports that bear one name.
std::vector<Tester> testersOf(const std::vector<ReportFile>& files);

} // namespace mattock
