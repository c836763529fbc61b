#pragma once

#include "model/exchange/import/map_files.h"
#include "model/map/wide_doors.h"

namespace mattock::test {

/// What came of reading a file with the starter's content.
struct Reading {
    std::vector<FoundMap> maps;
    /// The first map's tiles, or else the failure's sentence.
    QString cells;
    QString warnings;

    const Map& map() const { return maps.at(0).level.map; }
    /// "monster/goblin 1,0; exit 2,0".
    QString entities() const;
    /// The first map's entities as a piece's file has them, one to a line and without quotes.
    QString entityLines() const;
};

Reading read(const std::string& bytes, const std::vector<std::string>& rules = {},
             const std::string& layer = {});

/// A file's one map, with nothing left to chance.
inline Level readLevelFile(const QString& path, const Project& project)
{
    return asPlayed(readMapFile(path, project).level, Seed{});
}

} // namespace mattock::test
