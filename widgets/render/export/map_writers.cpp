#include "widgets/render/export/map_writers.h"

#include "model/collections.h"
#include "model/exchange/import/map_files.h"
#include "model/exchange/writing/writers.h"
#include "model/files/art/art_file.h"
#include "model/files/maps/level_file.h"
#include "model/game/wording/emoji_map.h"
#include "model/godot/godot_writer.h"
#include "model/map/checks/level_check.h"
#include "model/map/field_defaults.h"
#include "model/map/outcome.h"
#include "model/map/wide_doors.h"
#include "model/pixels/level_sheets.h"
#include "model/sheets/picture_images.h"
#include "model/sheets/theme_building.h"
#include "widgets/render/export/picture_writers.h"
#include "widgets/render/worker_pool.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <set>

namespace mattock {

namespace {

WrittenMap writeJson(const MapExport& job)
{
    return {writeLevel(job.level).file()};
}

/// As a pack has it, but for the names of its pictures.
WrittenMap writeArtFile(const MapExport& job)
{
    const ArtFile art = artOf(job.level, job.themes, job.content);
    const Theme& theme = job.themes.main();
    WrittenMap written;
    ArtPaths paths{
        art.sheet.empty()
            ? addPicture(written, theme.name, *flattenedTheme(theme).sheets.front().image.png)
            : addPicture(written, job.name, pngOfPicture(LevelSheets{}.sheetFor(art, job.themes)))};
    if (!job.lightPicture.empty()) {
        paths.light = addPicture(written, job.name + "-light", job.lightPicture);
    }
    written.bytes = writeArt(art, job.level, paths);
    return written;
}

WrittenMap writeAscii(const MapExport& job)
{
    return {writeTextMap(job.level.map, job.level.tileSet)};
}

WrittenMap writeEmoji(const MapExport& job)
{
    return {emojiMap({.tileSet = job.level.tileSet, .map = job.concealment().visible()})};
}

WrittenMap writeWithLight(const MapWriter& writer, MapExport job)
{
    job.lightPicture = lightPictureOf(job);
    WrittenMap written = writeWithinLimits(writer, job);
    std::ranges::copy(checkLights(job.level), std::back_inserter(written.warnings));
    return written;
}

WrittenMap writeTellingOfLosses(const MapWriter& writer, const MapExport& job)
{
    WrittenMap written =
        job.lit && writer.holdsLight ? writeWithLight(writer, job) : writeWithinLimits(writer, job);
    if (writer.keepsOwnKinds || !writer.isRead) {
        return written;
    }
    if (!writer.holdsArt && !job.level.map.art.layers.empty()) {
        addWarning(written,
                   "this format cannot hold painted art, so it has no layer "
                       + listed(transformed(job.level.map.art.layers,
                                            [](const ArtLayer& layer) { return '\'' + layer.name + '\''; }),
                                "or"));
    }
    if (job.level.map.find(kinds::oneWay)) {
        addWarning(written, "this format cannot hold one-way passages, so their doors lead both ways");
    }
    if (job.level.map.find(kinds::linkedStairs)) {
        addWarning(written,
                   "this format cannot hold linked stairs, so nothing joins the places that they join");
    }
    std::set<std::string> names;
    for (const Entity& entity : job.level.map.entities) {
        if (entity.kind->isCustom) {
            names.insert(entity.kind->name);
        }
    }
    if (!names.empty()) {
        addWarning(written, "this format cannot hold the project's own kinds, so it has no "
                                + listed({names.begin(), names.end()}, "or"));
    }
    return written;
}

} // namespace

const std::vector<MapWriter>& mapWriters()
{
    static const std::vector<MapWriter> writers{
        {.name = "json",
         .title = "Mattock level",
         .extensions = {"json"},
         .write = writeJson,
         .keepsOwnKinds = true},
        {.name = "art",
         .title = "Mattock art",
         .extensions = {"json"},
         .write = writeArtFile,
         .holdsArt = true,
         .isRead = false,
         .holdsLight = true},
        {"ascii", "Text", {"txt"}, writeAscii},
        {.name = "emoji",
         .title = "Emoji",
         .extensions = {"txt"},
         .write = writeEmoji,
         .holdsArt = true,
         .isRead = false},
        {.name = "png",
         .title = "Picture",
         .extensions = {"png"},
         .write = writePng,
         .drawsPicture = true,
         .holdsArt = true,
         .isRead = false},
        {.name = "tmx",
         .title = "Tiled TMX",
         .extensions = {"tmx"},
         .write = writeTmx,
         .keepsChance = true,
         .holdsArt = true,
         .keepsOwnKinds = true,
         .holdsLight = true},
        {.name = "tmj",
         .title = "Tiled JSON",
         .extensions = {"tmj"},
         .write = writeTmj,
         .keepsChance = true,
         .holdsArt = true,
         .keepsOwnKinds = true,
         .holdsLight = true},
        {.name = "ldtk",
         .title = "LDtk",
         .extensions = {"ldtk"},
         .write = writeLdtk,
         .keepsChance = true,
         .holdsArt = true,
         .keepsOwnKinds = true},
        {.name = "godot4",
         .title = "Godot 4 scene",
         .extensions = {"tscn"},
         .write = writeGodot4,
         .holdsArt = true,
         .isRead = false,
         .keepsOwnKinds = true,
         .holdsLight = true},
        {.name = "godot3",
         .title = "Godot 3 scene",
         .extensions = {"tscn"},
         .write = writeGodot3,
         .holdsArt = true,
         .isRead = false,
         .keepsOwnKinds = true,
         .holdsLight = true},
        {"xp", "REXPaint", {"xp"}, writeRexPaint},
        {.name = "uvtt",
         .title = "Universal VTT",
         .extensions = {"uvtt", "dd2vtt", "df2vtt"},
         .write = writeUniversalVtt,
         .drawsPicture = true,
         .holdsArt = true},
        {"bitmap", "Bitmap, PNG", {"png"}, writeBitmapAsPng},
        {"bmp", "Bitmap, BMP", {"bmp"}, writeBitmapAsBmp},
    };
    return writers;
}

const MapWriter* writerForFile(const QString& path)
{
    const std::string extension = QFileInfo{path}.suffix().toLower().toStdString();
    const auto found = std::ranges::find_if(
        mapWriters(), [&](const MapWriter& writer) { return contains(writer.extensions, extension); });
    return found == mapWriters().end() ? nullptr : &*found;
}

WrittenMap exportMap(const MapWriter& writer, MapExport job)
{
    job.workers = poolWorkers();
    const bool byChance = hasChance(job.level.map);
    if (writer.keepsChance || (job.level.origin && !byChance)) {
        return writeTellingOfLosses(writer, job);
    }
    Level level = job.level;
    if (job.definitions != nullptr) {
        fillDefaults(level, *job.definitions);
    }
    WrittenMap written = writeTellingOfLosses(
        writer, {asPlayed(std::move(level), Seed{}), job.themes, job.name, job.piece, job.lit, job.cellSize,
                 job.content, job.workers, job.definitions, job.isInTheWay});
    if (byChance) {
        addWarning(
            written,
            "the map leaves things to chance, which this format cannot hold; it has the outcome of seed 0");
    }
    return written;
}

InTheWay filesBeside(const QString& path)
{
    return [folder = QFileInfo{path}.dir()](const std::string& name, std::string_view bytes) {
        const QFileInfo file{folder, QString::fromStdString(name)};
        return file.exists()
               && (!file.isFile() || file.size() != std::ssize(bytes) || readFile(file.filePath()) != bytes);
    };
}

void saveMap(const QString& path, const WrittenMap& map, const Inputs& inputs)
{
    requireFreeForOutput(path, inputs);
    // A device or a pipe has no folder of its own.
    const QFileInfo target{path};
    const bool hasFolder =
        (target.isFile() || !target.exists()) && !target.absoluteFilePath().startsWith("/dev/");
    std::map<QString, std::string_view> companions;
    for (const auto& [name, bytes] : map.companions) {
        const QString beside = target.dir().filePath(QString::fromStdString(name));
        // Tiled keeps the designer's own classes and settings in its project, and Godot in its imports.
        const bool isTheirs = name.ends_with(tiledProjectEnding) || name.ends_with(godotImportEnding);
        const bool isThere = QFileInfo{beside}.isFile() && (isTheirs || readFile(beside) == bytes);
        if (hasFolder && !isThere) {
            requireFreeForOutput(beside, inputs);
            if (QFileInfo{beside}.isFile()) {
                throw Failure::inFile(
                    beside.toStdString(),
                    "the map needs a picture of this name, but this one has been changed; move it away");
            }
            companions[beside] = bytes;
        }
    }
    writeStream(path, [&](const ByteSink& sink) {
        sink(map.bytes);
        // An earlier map is replaced only once the sheets that the new one needs are there.
        for (const auto& [beside, bytes] : companions) {
            writeFile(beside, bytes);
        }
    });
}

} // namespace mattock
