#include "generators/lab/testers.h"

#include <algorithm>
#include <numeric>

// Nothing in a report says who wrote it unless they gave a name, and a pack rolls the same dice for everyone,
// so two people can well share a short visit, step for step. Files are therefore joined only on stronger
// evidence: the names that the player gives to the parts of a report, a tester's name, or one file going on
// from every visit of another.
namespace mattock {

namespace {

Tester testerOfFile(const ReportFile& file)
{
    const Report& report = *file.report;
    return {report.tester,
            {report.campaign, report.difficulty, report.pack, report.packId, report.length},
            {file.path},
            transformed(report.visits, [&file](const ReportedVisit& reported) {
                return TesterVisit{{file.report, &reported}, file.path};
            })};
}

/// The player calls the parts `NAME.json`, `NAME-2.json` and so on. A designer may number the reports of
/// several people alike, but those begin at the same place with the same dice.
bool isLaterPartOf(const Tester& part, const Tester& whole)
{
    const auto stemOf = [](const std::string& path) { return path.substr(0, path.rfind('.')); };
    const std::string prefix = stemOf(whole.files.front()) + '-';
    const std::string stem = stemOf(part.files.front());
    if (!stem.starts_with(prefix) || !parseInt(stem.substr(prefix.size())) || part.name != whole.name) {
        return false;
    }
    const Visit& opening = whole.visits.front().reported->visit;
    const Visit& first = part.visits.front().reported->visit;
    return first.place != opening.place || first.replay.setup.seed != opening.replay.setup.seed;
}

bool isEarlierCopyOf(const Tester& earlier, const Tester& later)
{
    auto next = later.visits.begin();
    for (const TesterVisit& visit : earlier.visits) {
        const ReportedVisit& before = *visit.reported;
        next = std::find_if(next, later.visits.end(), [&before](const TesterVisit& candidate) {
            const ReportedVisit& after = *candidate.reported;
            return goesOnFrom(after.visit, before.visit) && after.seconds >= before.seconds
                   && std::ranges::all_of(before.notes,
                                          [&after](const Note& note) { return contains(after.notes, note); });
        });
        if (next == later.visits.end()) {
            return false;
        }
        ++next;
    }
    return true;
}

bool isSamePerson(const Tester& one, const Tester& other)
{
    if (!one.name.empty() && !other.name.empty()) {
        return one.name == other.name;
    }
    // Whoever gives a name gives it to all their later copies.
    return (one.name.empty() && isEarlierCopyOf(one, other))
           || (other.name.empty() && isEarlierCopyOf(other, one));
}

/// Of two copies of a visit, with the notes of both.
TesterVisit fullerCopyOf(const TesterVisit& one, const TesterVisit& other)
{
    const auto extentOf = [](const TesterVisit& copy) {
        return std::pair{copy.reported->visit.replay.steps.size(), copy.reported->seconds};
    };
    const bool isOther = extentOf(other) > extentOf(one);
    TesterVisit fuller = isOther ? other : one;
    for (const Note& note : (isOther ? one : other).reported->notes) {
        if (!contains(fuller.reported->notes, note)) {
            auto noted = std::make_shared<ReportedVisit>(*fuller.reported);
            noted->notes.push_back(note);
            fuller.reported = std::move(noted);
        }
    }
    return fuller;
}

void takeIn(Tester& tester, const Tester& more)
{
    tester.name = tester.name.empty() ? more.name : tester.name;
    std::ranges::copy_if(more.files, std::back_inserter(tester.files),
                         [&tester](const std::string& file) { return !contains(tester.files, file); });
    // Each known visit stands for at most one of the others, since a map may be tried twice in the same way.
    std::vector<std::size_t> unmatched(tester.visits.size());
    std::iota(unmatched.begin(), unmatched.end(), 0);
    for (const TesterVisit& added : more.visits) {
        const auto same = std::ranges::find_if(unmatched, [&](std::size_t index) {
            const Visit& known = tester.visits[index].reported->visit;
            return goesOnFrom(known, added.reported->visit) || goesOnFrom(added.reported->visit, known);
        });
        if (same == unmatched.end()) {
            tester.visits.push_back(added);
        } else {
            tester.visits[*same] = fullerCopyOf(tester.visits[*same], added);
            unmatched.erase(same);
        }
    }
}

/// By the place of each one's first part among the files.
std::map<std::size_t, Tester> wholeReportsOf(const std::vector<ReportFile>& files)
{
    std::vector<std::size_t> order(files.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&files](std::size_t index) {
        return std::tuple{files[index].path.size(), std::string_view{files[index].path}, index};
    });
    std::map<std::size_t, Tester> wholes;
    for (const std::size_t index : order) {
        Tester part = testerOfFile(files[index]);
        if (part.visits.empty()) {
            continue;
        }
        const auto whole = std::ranges::find_if(wholes, [&part](const auto& known) {
            return part.pack.isSameAs(known.second.pack) && isLaterPartOf(part, known.second);
        });
        if (whole != wholes.end()) {
            takeIn(whole->second, part);
        } else {
            wholes.emplace(index, std::move(part));
        }
    }
    return wholes;
}

} // namespace

bool PlayedPack::isSameAs(const PlayedPack& other) const
{
    return campaign == other.campaign && size == other.size && id == other.id
           && (!id.empty() || name == other.name);
}

std::string Tester::label() const
{
    const std::string& path = files.front();
    return name.empty() ? path.substr(path.find_last_of("/\\") + 1) : name;
}

std::vector<Tester> testersOf(const std::vector<ReportFile>& files)
{
    std::vector<Tester> testers;
    for (auto& entry : wholeReportsOf(files)) {
        Tester& copy = entry.second;
        const auto known = std::ranges::find_if(testers, [&copy](const Tester& tester) {
            return copy.pack.isSameAs(tester.pack) && isSamePerson(tester, copy);
        });
        if (known != testers.end()) {
            takeIn(*known, copy);
        } else {
            testers.push_back(std::move(copy));
        }
    }
    return testers;
}

} // namespace mattock
