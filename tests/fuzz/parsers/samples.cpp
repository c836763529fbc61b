#include "tests/fuzz/parsers/samples.h"

#include "model/disk/project_loading.h"
#include "model/files/maps/piece_file.h"
#include "model/files/project/content_files.h"
#include "model/game/records/records.h"
#include "model/map/outcome.h"
#include "tests/support/sheets.h"

#include <fmt/format.h>

namespace mattock::fuzz {

const StoredProject& storedStarter()
{
    static const StoredProject stored = loadStarterProject();
    return stored;
}

const std::shared_ptr<const Content>& sampleContent()
{
    static const std::shared_ptr<const Content> content = [] {
        auto few = std::make_shared<Content>(*storedStarter().project.content);
        for (const ContentList list : allContentLists) {
            const Records records = recordsOf(*few, list);
            const int kept = list == ContentList::Items || list == ContentList::Effects ? 6 : 2;
            while (list != ContentList::Tiles && records.count() > kept) {
                // Thinned evenly, so that records of different sorts are left.
                records.erase(1 + (records.count() * 7 % (records.count() - 1)));
            }
        }
        return few;
    }();
    return content;
}

std::string sampleSheet()
{
    static const std::string sheet = test::quartersSheet();
    return sheet;
}

std::string sampleThemeFile()
{
    const std::vector<std::string> blobCases(caseCount(ArtRule::Blob), "[1]");
    return fmt::format(R"({{
  "format": "mattock-theme",
  "version": 1,
  "name": "small",
  "sheet": "sheet.png",
  "background": "#000000",
  "tiles": {{
    "floor": [{{"rule": "plain", "cases": [[6, 7]]}}],
    "door": [{{"rule": "plain", "cases": [[6]]}}, {{"rule": "door", "cases": [[2], [3], [4], [5]]}}],
    "wall": [{{"rule": "blob", "joins": ["wall"], "lift": 3, "face": [0], "cases": [{}]}}]
  }},
  "animations": [[6, 7]],
  "entities": {{"monster": [7], "light": [6, 7]}}
}}
)",
                       fmt::join(blobCases, ","));
}

const StoredProject& sampleProject()
{
    static const StoredProject stored =
        loadProjectFiles({{"mattock.json", R"({
  "format": "mattock-project",
  "version": 1,
  "name": "Sample",
  "theme": "small",
  "campaigns": [],
  "import_rules": {"text": ["%=rubble"]}
}
)"},
                          {"content/all.json", writeContent(*sampleContent()).file()},
                          {"themes/small/theme.json", sampleThemeFile()},
                          {"themes/small/sheet.png", sampleSheet()}});
    return stored;
}

const Piece& samplePiece()
{
    const Content& content = *sampleContent();
    static const Piece piece =
        readPiece(JsonNode::parse(fmt::format(R"({{
  "format": "mattock-piece", "version": 1, "name": "Höhle", "kind": "room", "tags": ["wet"],
  "max_depth": 9, "orientations": [0, 5], "fields": {{"mood": "grim", "worth": 1.5, "lit": true}},
  "rows": ["#########", "#....#..#", "#....+..#", "#..~.#..#", "#....#..#", "#########"],
  "floors": ["000000000", "011110220", "011116220", "011110220", "011110220", "000000000"],
  "chances": [{{"outcomes": [{{"tile": "water", "chance": 30}}], "else": "floor", "group": 1, "cells": [[1, 4]]}}],
  "art": {{"sheets": [{{"theme": "small", "sheet": "main"}}], "seed": "7", "layers": [
    {{"name": "rug", "place": "under", "locked": true, "rows": ["", ". 0,3 1,3h 0,0dv"]}},
    {{"name": "beam", "place": "above", "opacity": 0.5, "tint": "#ffc080", "offset": [2, -4], "rows": ["0,1"]}}],
    "hide_derived": [".........", ".###.....", ".........", ".........", ".........", "........."]}},
  "regions": [{{"name": "pool", "x": 3, "y": 3, "width": 2, "height": 1}}],
  "entities": [
    {{"kind": "start", "x": 1, "y": 1}},
    {{"kind": "item", "type": "{}", "count": 2, "x": 2, "y": 1, "chance": 50, "chance_group": 1}},
    {{"kind": "key", "key": 1, "x": 4, "y": 1}},
    {{"kind": "lock", "key": 1, "x": 5, "y": 2}},
    {{"kind": "light", "radius": 4, "color": "#ffb060", "x": 2, "y": 2}},
    {{"kind": "trap", "type": "{}", "level": 2, "x": 2, "y": 3}},
    {{"kind": "monster", "type": "{}", "health": 3, "strength": 1, "points": 5, "x": 4, "y": 4}},
    {{"kind": "exit", "x": 7, "y": 4}}
  ]
}})",
                                              content.items.front().name, content.traps.front().name,
                                              content.monsters.front().name),
                                  "sample"),
                  content);
    return piece;
}

Level sampleLevel(int depth)
{
    Level level = resolved(levelOf(samplePiece(), sampleProject().project), Seed{});
    level.depth = depth;
    level.origin = Origin{"snap", 1, Seed{}, {{"locks", 1}, {"tags", std::string{"wet"}}}};
    level.rooms.push_back(
        {.bounds = {0, 0, 6, 6}, .role = RoomRole::Path, .piece = "Höhle", .tags = {"wet"}});
    return level;
}

} // namespace mattock::fuzz
