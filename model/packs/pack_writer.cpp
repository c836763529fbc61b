#include "model/disk/text_decoding.h"
#include "model/disk/zip.h"
#include "model/exchange/writing/writers.h"
#include "model/files/json/limit_checks.h"
#include "model/files/maps/level_file.h"
#include "model/files/maps/level_schema.h"
#include "model/in_order.h"
#include "model/map/checks/generated_check.h"
#include "model/packs/pack.h"
#include "model/packs/pack_archive.h"
#include "model/packs/pack_art.h"

#include <QDir>

#include <fmt/format.h>

#include <set>

namespace mattock {

namespace {

struct PackFile {
    ZipEntry entry;
    std::string checksum;

    PackFile(std::string path, std::string_view bytes)
        : entry{std::move(path), bytes}, checksum{checksumOf(bytes)}
    {
    }
};

struct PackedMap {
    Place place;
    std::vector<PackFile> files;
    std::set<std::string> themes;
};

std::string stemOf(Place place)
{
    if (place.kind == PlaceKind::Dungeon) {
        return fmt::format("{:04}", place.number);
    }
    return place.kind == PlaceKind::Land ? fmt::format("land-{:02}", place.number) : "village";
}

MapEntries entriesOf(Place place)
{
    const std::string stem = stemOf(place);
    return {fmt::format("{}/{}.json", place.kind == PlaceKind::Dungeon ? "levels" : "places", stem),
            fmt::format("art/{}.json", stem)};
}

/// A place, with all that it takes to make it again.
std::string describeOrigin(Place place, const Itinerary& itinerary)
{
    if (place.kind != PlaceKind::Dungeon) {
        return itinerary.nameOf(place);
    }
    const DungeonListing& dungeon = itinerary.dungeon(place.number);
    const bool isHandMade = !dungeon.piece.empty();
    return fmt::format("{} ({} '{}', seed {})", itinerary.nameOf(place), isHandMade ? "piece" : "preset",
                       isHandMade ? dungeon.piece : dungeon.preset, dungeon.seed.text());
}

class PackWriter {
public:
    PackWriter(const ByteSink& sink, const Itinerary& itinerary, const StoredProject& stored,
               const PackOptions& options)
        : m_itinerary{itinerary},
          m_stored{stored},
          m_options{options},
          m_zip{sink},
          m_manifest{itinerary},
          m_art{stored.project}
    {
    }

    void run()
    {
        const std::vector<Place> places = m_itinerary.places();
        makeInOrder(
            m_options.workers, countOf(places), [&](int index) { return pack(places[index]); },
            [this](const PackedMap& map) { store(map); });
        for (const auto& [path, bytes] : m_stored.files) {
            if (path.starts_with("content/")) {
                copy(path, bytes);
            }
        }
        for (const std::string& theme : m_themesUsed) {
            for (const auto& [path, bytes] : m_art.filesOfTheme(theme)) {
                add({path, bytes});
            }
        }
        for (const QFileInfo& schema : QDir{":/schemas"}.entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
            const std::string text = readFile(schema.filePath());
            copy("schemas/" + schema.fileName().toStdString(),
                 schema.fileName() == "level.schema.json"
                     ? withOwnDefinitions(text, *m_stored.project.content)
                     : text);
        }
        m_zip.add({std::string{manifestPath}, writeManifest(m_manifest)});
        m_zip.finish();
    }

private:
    /// Runs on many threads at once.
    PackedMap pack(Place place) const
    {
        try {
            const Level level = m_itinerary.load(place, m_options.cancelled);
            if (const Problems problems = checkMadeLevel(level); !problems.empty()) {
                throw Failure{problems.front()};
            }
            const MapEntries entries = entriesOf(place);
            const Content& content = *m_stored.project.content;
            PackedMap map{.place = place, .themes = m_art.themesNeededBy(level)};
            const std::string levelFile = writeLevel(level).file();
            requireWithinLimits(levelFile, entries.file);
            map.files.emplace_back(entries.file, levelFile);
            MapExport job{.level = level,
                          .themes = m_art.themesOf(level),
                          .name = stemOf(place),
                          .lit = m_options.drawLight != nullptr,
                          .content = &content,
                          .workers = m_options.workers,
                          .definitions = hasOwnGame(content) ? &content : nullptr,
                          .isInTheWay = std::bind_front(&PackArt::hasOtherPicture, &m_art)};
            if (job.lit) {
                job.lightPicture = m_options.drawLight(job);
            }
            for (const auto& [path, bytes] : m_art.filesOfLevel(level, entries.art, job.lightPicture)) {
                map.files.emplace_back(path, bytes);
            }
            for (const MapWriter& format : m_options.extraFormats) {
                WrittenMap written = writeWithinLimits(format, job);
                written.companions[stemOf(place) + '.' + format.extensions.front()] =
                    std::move(written.bytes);
                for (const auto& [name, bytes] : written.companions) {
                    map.files.emplace_back(fmt::format("formats/{}/{}", format.name, name), bytes);
                }
            }
            return map;
        } catch (const Failure& failure) {
            Problem problem = failure.problem();
            const std::string origin = describeOrigin(place, m_itinerary);
            problem.file = problem.file.empty() ? origin : origin + ": " + problem.file;
            throw Failure{problem};
        }
    }

    void store(const PackedMap& map)
    {
        m_manifest.maps[map.place] = entriesOf(map.place);
        m_themesUsed.insert(map.themes.begin(), map.themes.end());
        for (const PackFile& file : map.files) {
            add(file);
        }
        if (m_options.progress) {
            m_options.progress(countOf(m_manifest.maps));
        }
        if (m_options.cancelled && m_options.cancelled()) {
            throw Cancelled{};
        }
    }

    void copy(const std::string& path, const std::string& bytes)
    {
        // A checkout with other line ends must still give the same pack.
        add({path, lowered(path).ends_with(".json") ? decodeText(bytes) : bytes});
    }

    void add(const PackFile& file)
    {
        if (m_manifest.checksums.emplace(file.entry.path, file.checksum).second) {
            weigh(file.entry);
            m_zip.add(file.entry);
        }
    }

    /// Whoever opens the pack holds its content and its themes in memory, and so limits them.
    void weigh(const ZipEntry& entry)
    {
        const std::string folder = entry.path.starts_with("originals/")
                                       ? std::string{"themes"}
                                       : entry.path.substr(0, entry.path.find('/'));
        const bool isHeld = folder == "themes" || isJsonIn("content", entry.path);
        m_heldBytes[folder] += isHeld ? entry.size : 0;
        if (m_heldBytes[folder] > limits::packFolderBytes) {
            throw Failure::inFile(entry.path,
                                  fmt::format("with this file, {}/ is larger than a pack's limit of {} MiB",
                                              folder, limits::packFolderBytes >> 20U));
        }
    }

    const Itinerary& m_itinerary;
    const StoredProject& m_stored;
    const PackOptions& m_options;
    std::set<std::string> m_themesUsed;
    std::map<std::string, std::uint64_t> m_heldBytes;
    ZipWriter m_zip;
    Manifest m_manifest;
    PackArt m_art;
};

} // namespace

void writePack(const QString& file, const Itinerary& itinerary, const StoredProject& stored,
               const PackOptions& options)
{
    writeStream(file, [&](const ByteSink& sink) { PackWriter{sink, itinerary, stored, options}.run(); });
}

} // namespace mattock
