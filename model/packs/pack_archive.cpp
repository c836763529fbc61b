#include "model/packs/pack_archive.h"

#include "model/collections.h"
#include "model/files/art/theme_file.h"
#include "model/files/maps/level_file.h"
#include "model/files/project/content_files.h"
#include "model/limits.h"
#include "model/packs/pack.h"
#include "model/sheets/theme_building.h"

#include <QCryptographicHash>

#include <fmt/format.h>

namespace mattock {

namespace {

/// Counts the bytes of entries that are held at once, so that many small ones cannot fill the memory either.
class Allowance {
public:
    explicit Allowance(const PackArchive& archive) : m_archive{archive} {}

    std::string read(const std::string& path)
    {
        std::string bytes = m_archive.read(path);
        m_spent += bytes.size();
        if (m_spent > limits::packFolderBytes) {
            m_archive.fail(fmt::format("with {}, its folder unpacks to more than the limit of {} MiB", path,
                                       limits::packFolderBytes >> 20U));
        }
        return bytes;
    }
    JsonNode readJson(const std::string& path)
    {
        return JsonNode::parse(decodeText(read(path)), m_archive.shownName(path));
    }

private:
    const PackArchive& m_archive;
    std::size_t m_spent = 0;
};

} // namespace

std::string originalOf(const std::string& path)
{
    return "originals" + path.substr(path.find('/'));
}

std::string checksumOf(std::string_view bytes)
{
    return QCryptographicHash::hash(QByteArrayView{bytes}, QCryptographicHash::Sha256).toHex().toStdString();
}

PackArchive::PackArchive(const QString& file) : m_zip{file}
{
    const std::string path{manifestPath};
    const std::string bytes = m_zip.read(path);
    m_manifest = readManifest(JsonNode::parse(decodeText(bytes), shownName(path)));
    m_identity = checksumOf(bytes);
}

void PackArchive::fail(std::string message) const
{
    throw Failure::inFile(m_zip.file(), std::move(message));
}

std::string PackArchive::read(const std::string& path) const
{
    const auto checksum = m_manifest.checksums.find(path);
    if (checksum == m_manifest.checksums.end()) {
        fail(fmt::format("the entry {} has no checksum in the manifest", path));
    }
    std::string bytes = m_zip.read(path);
    if (checksumOf(bytes) != checksum->second) {
        fail(fmt::format("the entry {} has changed since it was exported", path));
    }
    return bytes;
}

Level PackArchive::readMap(Place place, const Content& content) const
{
    const std::string& path = m_manifest.maps.at(place).file;
    Level level = readLevel(readJson(path), content);
    if (place.kind == PlaceKind::Dungeon) {
        const DungeonListing& listing = m_manifest.itinerary.dungeon(place.number);
        if (listing.depth != level.depth || (level.origin && listing.seed != level.origin->seed)) {
            fail(fmt::format("the manifest gives {} another depth or seed than it has", path));
        }
        if (listing.hasWarp && !findSite(level.map, sites::warp)) {
            fail(fmt::format("the manifest gives {} a warp point that it lacks", path));
        }
    } else if (place.kind == PlaceKind::Land) {
        for (const Point cell : m_manifest.itinerary.land(place.number).sites) {
            const auto there = std::ranges::equal_range(level.map.entities, cell, {}, &Entity::at);
            if (std::ranges::count(there, kinds::site, &Entity::kind) == 0) {
                fail(
                    fmt::format("the manifest gives {} a site at {},{} that it lacks", path, cell.x, cell.y));
            }
        }
    }
    return level;
}

std::vector<std::string> PackArchive::documentsIn(std::string_view folder) const
{
    std::vector<std::string> paths;
    for (const auto& [path, checksum] : m_manifest.checksums) {
        if (isJsonIn(folder, path)) {
            paths.push_back(path);
        }
    }
    return paths;
}

Content PackArchive::readContent() const
{
    Allowance allowance{*this};
    return mattock::readContent(transformed(
        documentsIn("content"), [&](const std::string& path) { return allowance.readJson(path); }));
}

std::vector<std::shared_ptr<const Theme>> PackArchive::readThemes() const
{
    Allowance allowance{*this};
    std::vector<std::shared_ptr<const Theme>> themes;
    for (const std::string& path : documentsIn("themes")) {
        const auto source = [this](const std::string& entry) {
            return manifest().checksums.contains(originalOf(entry)) ? originalOf(entry) : entry;
        };
        const JsonNode file = allowance.readJson(source(path));
        const std::string folder = folderOf(path);
        FileSet pictures;
        for (const auto& [entry, checksum] : manifest().checksums) {
            if (entry.starts_with(folder) && entry != path) {
                pictures[entry] = allowance.read(source(entry));
            }
        }
        themes.push_back(std::make_shared<const Theme>(readTheme(file, pictures, folder, buildTheme)));
    }
    if (themes.empty()) {
        fail("the pack holds no theme to draw its levels with");
    }
    return themes;
}

bool looksLikePack(const QString& file)
{
    return looksLikeZip(file) || file.endsWith(".levelpack", Qt::CaseInsensitive);
}

Pack openPack(const QString& file)
{
    const auto archive = std::make_shared<const PackArchive>(file);
    Pack pack{archive->manifest().itinerary, archive->readThemes(), archive->identity(), {.files = {file}}};
    pack.itinerary.content = std::make_shared<const Content>(archive->readContent());
    pack.itinerary.load =
        [archive, content = pack.itinerary.content](Place place, const std::function<bool()>& /*cancelled*/) {
            return archive->readMap(place, *content);
        };
    return pack;
}

} // namespace mattock
