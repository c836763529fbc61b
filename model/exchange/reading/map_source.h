#pragma once

#include "model/art/theme.h"
#include "model/exchange/reading/declarations.h"
#include "model/exchange/reading/found_art.h"
#include "model/exchange/reading/mapping.h"
#include "model/files/json/json_reader.h"
#include "model/map/level.h"
#include "model/map/piece.h"
#include "model/problems/problem.h"

#include <QImage>
#include <QStringList>

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mattock {

class TilesetSheets;
class UnknownValues;

/// `FROM=TILE` rules, by the vocabulary that they belong to: `text`, `bitmap`, `tiled/TILESET` and so on.
using RememberedRules = std::map<std::string, std::vector<std::string>, std::less<>>;

/// A value that was met in a file, and what was made of it.
struct Term {
    std::string vocabulary;
    /// As it is written before the `=` of a rule.
    std::string from;
    /// "glyph '%'", "tile number 7".
    std::string label;
    std::optional<Meaning> meaning;
    /// Without a meaning it is left out, and does not stop the import.
    bool isDispensable = false;
    /// How it looks in its own file, where that is known.
    QImage picture;
    /// If it needs a meaning: what that may be, judging by where it stands.
    std::string likely;
    /// Without a meaning it becomes a new "tile" or "kind" of the project; empty if it does not.
    std::string becomes;
};

inline constexpr std::string_view missingFileRule = "missing-file";
/// Of the failure for a file that is sound, but holds something else.
inline constexpr std::string_view noMapRule = "no-map";

/// What reading found besides maps.
struct ReadingNotes {
    Problems warnings;
    /// In the order met, each once.
    std::vector<Term> terms;
    /// What `--layer` could have named.
    std::vector<std::string> layers;
    /// Whether a theme could be made of a Tiled map's tileset.
    bool hasWangSet = false;
    bool hasReducedPicture = false;
    /// The tilesets, pictures, templates and levels that the file refers to.
    std::vector<std::string> referredFiles;
};

/// A file to read maps from.
struct MapSource {
    std::string file;
    std::string_view bytes;
    const Content& content;
    const Mapping& mapping;
    /// A picture whose sides are multiples of one of these is cut into chunks of the first such size.
    std::vector<Size> chunkSizes;
    /// The one layer to take cells from; all of them if empty.
    std::string layer;
    /// These give way to `mapping`.
    RememberedRules remembered;
    /// Values without a meaning do not stop the reading; their cells are listed as unclear.
    bool previewing = false;
    ReadingNotes* notes = nullptr;
    /// `bytes` again, if nothing needs them afterwards. A reader may then overwrite them, and save a copy.
    std::span<char> spent;
    /// Takes a picture that is drawn in even blocks for an enlarged one.
    bool reducesPictures = true;
    /// Gathers the values without a meaning. Whoever gives one asks for its `Failure` when all is read.
    UnknownValues* unknown = nullptr;
    /// The Tiled project that the file belongs to. If empty, one is looked for beside and above it.
    QString tiledProject;
    /// The Tiled projects in each folder that has been searched, so that many maps need one search.
    std::map<QString, QStringList>* projectsByFolder = nullptr;
    /// Without it, no art is read.
    TilesetSheets* sheets = nullptr;

    /// `map` names the one that it concerns, where the file holds several.
    void warn(std::string message, int line = 0, std::string map = {}) const;
    void warnWithOptionAdvice(std::string message, std::string advice, int line = 0,
                              std::string map = {}) const;
    /// Throws a `Failure` that names the file.
    [[noreturn]] void fail(std::string message, int line = 0) const;
    /// Whether a file that this one refers to is there. If not, a warning says that `what` is missing.
    bool has(const std::string& path, std::string_view what) const;
    /// Where a file that this one refers to lies.
    std::string pathOf(const std::string& relative) const;
};

struct FoundMap {
    /// Empty where the file gives none.
    std::string name;
    /// It may have cells and entities that are left to chance.
    Level level;
    /// Where the file gives a piece's kind, tags, weight and the rest. The map is the level's.
    std::optional<Piece> piece;
    /// In a preview: the cells whose meaning has yet to be given.
    std::vector<Point> unclear;
    /// Where a map's properties have `links`, which must wait for its rooms.
    std::optional<JsonNode> links;
    /// The map's own properties, whose references must wait for its objects.
    FieldValues properties;
    /// In a map that Mattock wrote: what each of its tiles, in the file's order, is in the level.
    std::vector<TileId> legend;
    /// For the formats that can bring kinds, fields and tiles of their own.
    std::optional<Declarations> declared;
    /// From `readMapFile`: the project's content with those added. Null if there are none.
    std::shared_ptr<const Content> content;
    /// An editor's art, until its sheets have a place in a project and it becomes the map's.
    std::optional<FoundArt> art;
    /// From `readMapFile`: the themes that the art needs, new or in the place of the project's.
    std::vector<std::shared_ptr<const Theme>> themes;
};

/// The places in `names` of the layers that `source.layer` picks: one by its name, or a group's by theirs.
/// A layer in a group is named `group/layer`. Throws a `Failure` that lists them if it picks none.
std::vector<std::size_t> chosenLayers(const MapSource& source, const std::vector<std::string>& names);

/// The kind of piece that a map's size and edges suggest.
PieceKind likelyKind(const Map& map, const TileSet& tiles, Size chunkSize = defaultChunkSize);

// One for each format.
std::vector<FoundMap> readBitmapMaps(const MapSource& source);
std::vector<FoundMap> readCrawlVaults(const MapSource& source);
/// Nothing if the text is not made of numbers.
std::vector<FoundMap> readDigitMaps(const MapSource& source);
std::vector<FoundMap> readLdtkLevels(const MapSource& source, const JsonNode& file);
std::vector<FoundMap> readMovingAiMap(const MapSource& source);
std::vector<FoundMap> readOgmoLevel(const MapSource& source, const JsonNode& file);
std::vector<FoundMap> readRexPaintMap(const MapSource& source);
std::vector<FoundMap> readTextMaps(const MapSource& source);
std::vector<FoundMap> readUniversalVtt(const MapSource& source, const JsonNode& file);
std::vector<FoundMap> readWatabouDungeon(const MapSource& source, const JsonNode& file);

} // namespace mattock
