#include "model/map/checks/level_check.h"
#include "model/packs/pack.h"
#include "model/packs/pack_archive.h"

#include <fmt/format.h>

#include <set>

namespace mattock {

namespace {

bool staysInside(const std::string& path)
{
    return path.find_first_of("\\:") == std::string::npos
           && std::ranges::none_of(split(path, '/'),
                                   [](std::string_view part) { return part.empty() || part == ".."; });
}

class Verifier {
public:
    explicit Verifier(const QString& file) : m_archive{file} {}

    PackVerdict run() &&
    {
        const Manifest& manifest = m_archive.manifest();
        for (const auto& entry : manifest.maps) {
            attempt([&] { checkMap(entry.first, entry.second.file); });
            if (const std::string& art = entry.second.art; !art.empty()) {
                attempt([&] { checkEntry(art); });
            }
        }
        for (const auto& entry : manifest.checksums) {
            attempt([&] { checkEntry(entry.first); });
        }
        attempt([this] { m_archive.readContent(); });
        attempt([this] { m_archive.readThemes(); });
        for (const std::string& path : m_archive.zip().paths()) {
            attempt([&] { checkName(path); });
        }
        return {countOf(manifest.itinerary.dungeons), countOf(manifest.checksums), std::move(m_problems)};
    }

private:
    void attempt(const std::function<void()>& check)
    {
        try {
            check();
        } catch (const Failure& failure) {
            if (m_said.insert(failure.what()).second) {
                m_problems.push_back(failure.problem());
            }
        }
    }

    void checkEntry(const std::string& path)
    {
        if (m_checked.insert(path).second) {
            m_archive.read(path);
        }
    }

    void checkMap(Place place, const std::string& path)
    {
        if (!m_checked.insert(path).second) {
            m_archive.fail(fmt::format("the manifest lists the level {} twice", path));
        }
        for (Problem& problem : checkLevel(m_archive.readMap(place, Content{}))) {
            problem.file = m_archive.shownName(path);
            m_problems.push_back(std::move(problem));
        }
    }

    void checkName(const std::string& path)
    {
        if (!staysInside(path)) {
            m_archive.fail(fmt::format("the entry {} would unpack outside the pack", path));
        }
        if (!m_names.insert(path).second) {
            m_archive.fail(fmt::format("the entry {} is in the pack twice", path));
        }
        if (path != manifestPath && !m_archive.manifest().checksums.contains(path)) {
            m_archive.fail(fmt::format("the entry {} is not listed in the manifest", path));
        }
    }

    PackArchive m_archive;
    std::set<std::string> m_checked;
    std::set<std::string> m_names;
    /// A damaged entry can come up in several checks, and is named once.
    std::set<std::string> m_said;
    Problems m_problems;
};

} // namespace

PackVerdict verifyPack(const QString& file)
{
    return Verifier{file}.run();
}

} // namespace mattock
