#include "tests/support/dressed_project.h"

#include "model/files/project/dressing_file.h"
#include "tests/support/fixed_flows.h"
#include "tests/support/generator_library.h"
#include "tests/support/scattered_kinds.h"

namespace mattock::test {

namespace {

constexpr const char* sampleRules = R"(
    {"name": "turrets", "pattern": [["wall", "wall"], ["floor", "floor"]], "at": [0, 1], "turns": "all",
     "chance": 20, "spacing": 4, "where": "rooms", "put": [{"kind": "turret"}]},
    {"name": "arches", "pattern": [["@walkable"]], "turns": "all", "chance": 10, "put": [{"kind": "arch"}]},
    {"name": "clutter", "pattern": [["@walkable"]], "turns": "all", "chance": 40, "tags": "-start",
     "put": [{"kind": "crate", "weight": 40}, {"kind": "bench"}, {"kind": "coin"}, {"kind": "decor", "type": "bones"},
             {"kind": "light", "type": "ember"}, {"kind": "monster", "type": "ant"}, {"kind": "item", "type": "salve"},
             {"kind": "chest"}]},
    {"name": "hangings", "pattern": [["wall"], ["@walkable"]], "turns": "all", "chance": 30,
     "put": [{"kind": "banner"}, {"kind": "decor", "type": "sign"}]},
    {"name": "wires", "pattern": [["door"]], "chance": 50, "min_depth": 2, "put": [{"kind": "tripwire"}]},
    {"name": "shadows", "pattern": [["!@walkable"], ["@walkable"]], "at": [0, 1], "put": [{"sprites": ["0,0"]}]},
    {"name": "vines", "pattern": [["@walkable"]], "turns": "mirror", "chance": 5, "layer": "vines", "place": "above",
     "put": [{"sprites": ["1,0 2,0", "1,1 ."]}, {"sprites": ["3,0"]}]})";

} // namespace

Dressing dressingOf(const std::string& rules)
{
    const std::string file = R"({"format": "mattock-dressing", "version": 1, "name": "sample",
        "sheets": [{"theme": "plain", "sheet": "trim"}], "rules": [)"
                             + rules + "]}";
    return readDressing(JsonNode::parse(file, {}));
}

Piece withCellArt(Piece piece)
{
    Map& map = piece.map;
    Grid<Sprite> cells{map.size()};
    for (const Point cell : map.bounds()) {
        cells[cell] = map.tiles[cell] == TileId::Void ? noSprite : Sprite{0, cell};
    }
    map.art = {.sheets = {{"plain", piece.name}},
               .layers = {{.name = "ground", .cells = cells}},
               .hidesDerived = Mask{map.size(), true}};
    return piece;
}

Project dressedProject()
{
    std::vector<Piece> pieces = fixedPieces();
    for (Piece& piece : pieces) {
        if (piece.hasTag("vault") || piece.hasTag("shop") || piece.hasTag("wet")) {
            piece = withCellArt(piece);
        }
    }
    std::vector<CustomKind> own = sampleKinds();
    CustomKind& arch = own.emplace_back("arch");
    arch.size = {3, 2};
    arch.isSolid = true;
    arch.solidRows = {"###", "#.#"};
    Project project =
        withScatter(withFixedFlows(projectOf(pieces)), std::move(own), {{.kind = "crate"}, {.kind = "arch"}});
    project.put(std::make_shared<const Theme>(Theme{.name = "garden"}));
    project.put(dressingOf(sampleRules));
    return project;
}

} // namespace mattock::test
