#include "model/art/art_check.h"
#include "model/files/art/art_file_check.h"
#include "model/files/art/sheet_json.h"
#include "model/map/checks/level_check.h"
#include "model/map/yielding_kinds.h"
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
        attempt([this] { yieldTo(m_archive.readContent().customKinds, m_bare.kinds); });
        attempt([this] { m_themes = m_archive.readThemes(); });
        for (const auto& entry : manifest.maps) {
            attempt([&] { checkMap(entry.first, entry.second); });
            if (const std::string& art = entry.second.art; !art.empty()) {
                attempt([&] { checkEntry(art); });
            }
        }
        for (const auto& entry : manifest.checksums) {
            attempt([&] { checkEntry(entry.first); });
        }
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

    void checkMap(Place place, const MapEntries& entries)
    {
        const std::string& path = entries.file;
        if (!m_checked.insert(path).second) {
            m_archive.fail(fmt::format("the manifest lists the level {} twice", path));
        }
        const Level level = m_archive.readMap(place, m_bare);
        Problems problems = checkLevel(level);
        if (!m_themes.empty()) {
            std::ranges::move(checkArt(level.map.art, themesOf(level)), std::back_inserter(problems));
        }
        for (Problem& problem : problems) {
            problem.file = m_archive.shownName(path);
            m_problems.push_back(std::move(problem));
        }
        if (!entries.art.empty()) {
            m_checked.insert(entries.art);
            checkArtFile(m_archive.readJson(entries.art), level.map.size(),
                         std::bind_front(&Verifier::pixelsOfPicture, this));
        }
    }

    const ThemeSet& themesOf(const Level& level)
    {
        const auto theme = std::ranges::find(m_themes, level.theme, &Theme::name);
        return m_sets.try_emplace(level.theme, theme != m_themes.end() ? *theme : m_themes.front(), m_themes)
            .first->second;
    }

    Size pixelsOfPicture(const std::string& path)
    {
        if (!m_pictures.contains(path)) {
            m_checked.insert(path);
            const Size pixels = sheetImageOf(path, m_archive.read(path)).size;
            m_pictures[path] = pixels;
        }
        return m_pictures.at(path);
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
    /// A level must stand without the pack's content, which only says whose the names of kinds are.
    Content m_bare;
    ThemeList m_themes;
    /// By the name of a level's theme.
    std::map<std::string, ThemeSet> m_sets;
    std::map<std::string, Size> m_pictures;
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
