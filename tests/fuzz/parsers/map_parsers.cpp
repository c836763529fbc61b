#include "model/exchange/import/map_files.h"
#include "model/exchange/reading/compression.h"
#include "model/exchange/tiled/tiled_reader.h"
#include "model/exchange/writing/writers.h"
#include "model/files/maps/level_file.h"
#include "model/files/saving/deflate.h"
#include "model/map/checks/level_check.h"
#include "model/map/checks/piece_check.h"
#include "model/map/outcome.h"
#include "tests/fuzz/parsers/foreign_samples.h"
#include "tests/fuzz/parsers/parsers.h"
#include "tests/fuzz/parsers/samples.h"

#include <algorithm>

namespace mattock::fuzz {

namespace {

/// What `check` and `convert` do with a map.
void useMap(FoundMap found)
{
    const Content& content = *sampleContent();
    const Level level = resolved(found.level, Seed{});
    checkLevel(level);
    withoutFailure([&] {
        const Level again = readLevel(JsonNode::parse(writeLevel(level).file(), "converted"), content);
        require(again.walkable() == level.walkable(), "a converted level keeps its ways");
    });
    if (level.tileSet.all().size() == content.tiles.all().size()) {
        checkPiece(pieceOf(std::move(found), content.tiles), content);
    }
}

void tryMaps(const std::string& bytes, const std::string& file)
{
    constexpr int largestUsed = 64 * 64;
    ReadingNotes notes;
    const ReadOptions options{.notes = &notes};
    MapSource source = sourceOf(QString::fromStdString(file), bytes, sampleProject().project, options);
    try {
        for (FoundMap& found : readMaps(source)) {
            if (found.level.map.size().area() <= largestUsed) {
                useMap(std::move(found));
            }
        }
    } catch (const Failure&) {
        // The import dialog reads on past values that have no meaning yet.
        if (std::ranges::any_of(notes.terms, [](const Term& term) { return !term.meaning; })) {
            source.previewing = true;
            source.chunkSizes = {defaultChunkSize};
            allowingFailure([&] { readMaps(source); });
        }
        throw;
    }
}

/// A change to packed bytes only breaks their checksum, so loose ones are packed first.
void tryRexPaint(const std::string& bytes, const std::string& file)
{
    tryMaps(bytes.starts_with("\xff") ? gzipped(bytes) : bytes, file);
}

void tryTileset(const std::string& bytes, const std::string& file)
{
    const Project& project = sampleProject().project;
    const ReadOptions options;
    readWangTheme(sourceOf(QString::fromStdString(file), bytes, project, options), parseTiled(bytes, file),
                  *project.theme({}));
}

/// The sample level and the sample piece, as Mattock writes them.
std::vector<std::string> written(WrittenMap (*write)(const MapExport&), std::vector<std::string> others = {})
{
    const Project& project = sampleProject().project;
    others.insert(
        others.begin(),
        {write({levelOf(samplePiece(), project), project.themeSet({}), "piece", &samplePiece()}).bytes,
         write({sampleLevel(), project.themeSet({}), "level"}).bytes});
    return others;
}

std::vector<std::string> rexPaintSamples()
{
    const std::string packed = written(writeRexPaint).back();
    return {packed, inflated(packed, limits::fileBytes).value_or("")};
}

} // namespace

std::vector<Parser> mapParsers()
{
    return {
        {"level", Syntax::OwnJson, [] { return std::vector{writeLevel(sampleLevel()).file()}; }, tryMaps},
        {"tmx", Syntax::Xml, [] { return written(writeTmx, tmxSamples()); }, tryMaps, "tmx"},
        {"tmj", Syntax::OtherJson, [] { return written(writeTmj, tmjSamples()); }, tryMaps, "tmj"},
        {"tsx", Syntax::Xml, tilesetSamples, tryTileset, "tsx"},
        {"ldtk", Syntax::OtherJson, [] { return written(writeLdtk, ldtkSamples()); }, tryMaps, "ldtk"},
        {"uvtt", Syntax::OtherJson, universalVttSamples, tryMaps, "uvtt"},
        {"ogmo", Syntax::OtherJson, ogmoSamples, tryMaps},
        {"watabou", Syntax::OtherJson, watabouSamples, tryMaps},
        {"rexpaint", Syntax::Binary, rexPaintSamples, tryRexPaint, "xp"},
        {"bitmap", Syntax::Binary, [] { return written(writeBitmapAsPng, written(writeBitmapAsBmp)); },
         tryMaps, "png"},
        {"crawl", Syntax::Text, crawlSamples, tryMaps, "des"},
        {"movingai", Syntax::Text, movingAiSamples, tryMaps, "map"},
        {"text", Syntax::Text, textSamples, tryMaps, "txt"},
        {"digits", Syntax::Text, digitSamples, tryMaps, "csv"},
    };
}

} // namespace mattock::fuzz
