#include "generators/campaign/campaign_levels.h"
#include "generators/checks/project_check.h"
#include "generators/lab/pin_check.h"
#include "generators/passes/passes.h"
#include "generators/passes/room_art.h"
#include "model/disk/project_loading.h"
#include "model/files/maps/level_file.h"
#include "model/files/saving/project_merge.h"
#include "model/map/level_difference.h"
#include "model/project/edits/document_edits.h"
#include "tests/support/dressed_project.h"
#include "tests/support/generator_orders.h"
#include "tests/support/noise_sheet.h"
#include "tests/support/wording.h"

using namespace mattock;
using namespace mattock::test;

namespace {

/// A layer in which each letter is a sprite, and a space none.
ArtLayer layerOf(std::string name, const Picture& rows)
{
    ArtLayer layer{.name = std::move(name), .cells = Grid<Sprite>{{countOf(rows.front()), countOf(rows)}}};
    for (const Point cell : layer.cells.bounds()) {
        const char letter = rows[cell.y][cell.x];
        layer.cells[cell] = letter == ' ' ? noSprite : Sprite{0, {letter, 0}};
    }
    return layer;
}

Piece paintedRoom(std::string name, const Picture& tiles, const Picture& art, bool hidesDerived = true)
{
    Piece piece = sketchOf(std::move(name), PieceKind::Room, tiles);
    piece.map.art = {.sheets = {{"plain", "letters"}},
                     .layers = {layerOf("ground", art)},
                     .hidesDerived = hidesDerived ? Mask{piece.map.size(), true} : Mask{}};
    return piece;
}

/// The top sprite that shows in each cell; else `?` for the derived art, and a space for nothing.
QString shown(const MapArt& art, Size size)
{
    Picture rows(size.height);
    for (const Point cell : Rect::at({}, size)) {
        char letter = art.hidesDerivedAt(cell) ? ' ' : '?';
        for (const ArtLayer& layer : art.layers) {
            const bool shows = layer.cells[cell] != noSprite && !layer.style.isHidden;
            letter = shows ? static_cast<char>(layer.cells[cell].cell().x) : letter;
        }
        rows[cell.y] += letter;
    }
    return drawn(rows);
}

QString shown(const Level& level)
{
    return shown(level.map.art, level.map.size());
}

/// The piece's art once its tiles have become `now`, provided that this is the same in every orientation.
QString refitted(const Piece& piece, const Picture& now)
{
    const Map map = sketchOf("now", PieceKind::Level, now).map;
    QStringList results;
    for (const Orientation orientation : allOrientations) {
        const Level level{.map = map.oriented(orientation)};
        const MapArt art =
            fittedArt(level, {.bounds = level.map.bounds(), .orientation = orientation}, piece.map);
        results += shown(art.oriented(orientation.inverse()), map.size());
    }
    results.removeDuplicates();
    return results.join("\nor\n");
}

/// The pieces laid upright at these corners, every joint shut but for the cells that are `opened`.
Level laid(Size size, const std::vector<std::pair<Piece, Point>>& rooms,
           const std::map<Point, TileId>& opened = {})
{
    Project project = projectOf(transformed(rooms, [](const auto& room) { return room.first; }));
    project.put(std::make_shared<const Theme>(Theme{.name = "garden", .tiles = {{"wall", {{.lift = 2}}}}}));
    const PreparedProject prepared{project};
    const auto lay = [&](Draft& draft) {
        draft.begin(size, TileId::Void);
        for (const auto& [piece, corner] : rooms) {
            const auto own = std::ranges::find(prepared.pieces(), hashText(piece.name), &PreparedPiece::key);
            draft.place({&*own, {}}, corner, RoomRole::Room);
        }
        for (const auto& [cell, tile] : opened) {
            draft.tile(cell) = tile;
        }
    };
    return levelByWorks({lay, layPaintedArt}, prepared, orderOf("snap"));
}

QString themesOf(const Level& level)
{
    Picture rows(level.map.size().height);
    for (const Point cell : level.map.bounds()) {
        const int theme = level.map.art.themeCells.valueOr(cell, 0);
        rows[cell.y] += theme == 0 ? '.' : level.map.art.themes.at(theme - 1).front();
    }
    return drawn(rows);
}

Piece hall()
{
    return paintedRoom("hall", {"#+###..##", "#.......#", "#########"},
                       {"1D^^^gg^2", "[abcdefh]", "3_______4"});
}

/// What is wrong with a cell of a level whose pieces all have cell art; empty if nothing.
std::string faultAt(const Level& level, const Project& project, Point cell)
{
    const MapArt& art = level.map.art;
    const TileId tile = level.map.tiles[cell];
    const Sprite sprite = art.layers.at(0).cells[cell];
    if (const Room* owner = level.roomAt(cell); owner == nullptr || owner->piece.empty()) {
        return std::string{sprite != noSprite || (art.hidesDerivedAt(cell) && tile != TileId::Void)
                               ? "art off every piece"
                               : ""};
    }
    if (sprite == noSprite) {
        return std::string{tile == TileId::Door && !art.hidesDerivedAt(cell) ? "" : "a hole"};
    }
    const Map& painted = project.findPiece(art.sheets.at(sprite.sheet()).sheet)->map;
    const bool isInPlace = std::ranges::any_of(level.rooms, [&](const Room& room) {
        if (room.piece != art.sheets.at(sprite.sheet()).sheet || !room.bounds.contains(cell)
            || sprite.turn() != room.orientation) {
            return false;
        }
        return sprite.cell() == cellInPiece(room, cell) || painted.tiles[cellInPiece(room, cell)] != tile;
    });
    if (!isInPlace || !art.hidesDerivedAt(cell)) {
        return "art out of place";
    }
    return std::string{painted.tiles[sprite.cell()] == tile ? "" : "the art of another tile"};
}

Project paintedProject()
{
    return projectOf(transformed(fixedPieces(), withCellArt));
}

QString problemsOf(const Project& project, ProjectChecker& checker)
{
    QStringList lines;
    for (const Problem& problem : checker.check(project)) {
        lines.append(QString::fromStdString(problem.rule + ": " + describe(problem)));
    }
    return lines.join('\n');
}

/// Only the starter's smallest theme and `snap`, with a sheet `noise` of that size, and a room painted from
/// it.
Project projectWithSheet(int side)
{
    Project project{.content = starter().content,
                    .presets = {defaultPreset("snap")},
                    .themes = {starter().theme("glyphs")}};
    Theme own = withNoiseSheet(*project.themes.front(), side);
    own.name = "own";
    project.put(std::make_shared<const Theme>(std::move(own)));
    Piece room = sketchOf("den", PieceKind::Room, {"#+#", "#.#", "#+#"});
    room.map.art = {.sheets = {{"own", "noise"}}, .layers = {{"rug", {}, Grid<Sprite>{room.map.size()}}}};
    room.map.art.layers[0].cells[{1, 1}] = Sprite{0, {3, 3}};
    project.put(std::make_shared<const Piece>(room));
    return project;
}

} // namespace

class RoomArtTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTorchOnAPaintedWallIsNotRepeatedOverAShutJoint()
    {
        Piece piece =
            paintedRoom("hall", {"###+###", "#.....#", "#######"}, {"^^^D^^^", "[.....]", "_______"});
        piece.map.art.layers.push_back(layerOf("decor", {"  T T  ", "       ", "       "}));
        QCOMPARE(refitted(piece, {"#######", "#.....#", "#######"}),
                 drawn({"^^T^T^^", "[.....]", "_______"}));
    }

    void aLampOnADerivedWallIsNotRepeatedOverAShutJoint()
    {
        const Piece piece = paintedRoom("hall", {"###++###", "#......#", "########"},
                                        {"  L  L  ", "        ", "        "}, false);
        QCOMPARE(refitted(piece, {"########", "#......#", "########"}),
                 drawn({"??L??L??", "????????", "????????"}));
    }

    void aShutJointShowsTheWallBesideItAndNotACorner()
    {
        QCOMPARE(refitted(hall(), {"#########", "#.......#", "#########"}),
                 drawn({"1^^^^^^^2", "[abcdefh]", "3_______4"}));
        QCOMPARE(refitted(hall(), {"#+###.###", "#.......#", "#########"}),
                 drawn({"1D^^^g^^2", "[abcdefh]", "3_______4"}));
    }

    void aDoorThatIsSetBackIsShutWithItsPassage()
    {
        const Piece porch =
            paintedRoom("porch", {"##.##", "##+##", "#...#", "#####"}, {"^^p^^", "==D==", "[abc]", "_____"});
        QCOMPARE(refitted(porch, {"#####", "#####", "#...#", "#####"}),
                 drawn({"^^^^^", "=====", "[abc]", "_____"}));
    }

    void aTunnelShowsGroundAndANewDoorItsDerivedArt()
    {
        Piece piece = hall();
        piece.map.art.layers.push_back(layerOf("things", {"         ", "  x      ", "  y      "}));
        QCOMPARE(refitted(piece, {"#+###..##", "#.......#", "##.##+###"}),
                 drawn({"1D^^^gg^2", "[axcdefh]", "3_b__?__4"}));
    }

    void aCellBorrowsWhatWasPaintedThoughItsNeighbourHasChangedToo()
    {
        QCOMPARE(refitted(hall(), {"#+##.####", "#.......#", "#########"}),
                 drawn({"1D^^g^^^2", "[abcdefh]", "3_______4"}));
    }

    void aPillarOfChanceShowsItsDerivedArt()
    {
        Piece piece = paintedRoom("yard", {"#####", "#...#", "#...#", "#...#", "#####"},
                                  {"^^^^^", "[...]", "[...]", "[...]", "_____"});
        piece.map.setChance({2, 2}, {{{TileId::Wall, 40}}, TileId::Floor});
        QCOMPARE(refitted(piece, {"#####", "#...#", "#.#.#", "#...#", "#####"}),
                 drawn({"^^^^^", "[...]", "[.?.]", "[...]", "_____"}));
    }

    void theLayerForShutJointsShowsOnlyWhereOneIsShut()
    {
        Piece piece = hall();
        ArtLayer& shut =
            piece.map.art.layers.emplace_back(layerOf("shut", {" SSSSSS  ", " s       ", "    z    "}));
        shut.isForShutJoints = shut.style.isHidden = true;
        QCOMPARE(refitted(piece, {"#+###..##", "#.......#", "#########"}),
                 drawn({"1D^^^gg^2", "[abcdefh]", "3_______4"}));
        const Picture doorShut{"#####..##", "#.......#", "#########"};
        QCOMPARE(refitted(piece, doorShut), drawn({"1SSSSgg^2", "[sbcdefh]", "3_______4"}));
        const Level level{.map = sketchOf("now", PieceKind::Level, doorShut).map};
        const Grid<Sprite> ground = fittedArt(level, {level.map.bounds()}, piece.map).layers.at(0).cells;
        QVERIFY((ground[{1, 0}] == noSprite && ground[{1, 1}] != noSprite));
    }

    void theFirstRoomWithArtForASharedWallDrawsIt()
    {
        const Piece plain = paintedRoom("plain", {"###", "#.#", "###"}, {"aaa", "aaa", "aaa"});
        const Piece door = paintedRoom("door", {"###", "+.#", "###"}, {"bbb", "Dbb", "bbb"});
        const Piece rug = paintedRoom("rug", {"###", "#.#", "###"}, {"   ", " r ", "   "}, false);
        QCOMPARE(shown(laid({5, 3}, {{plain, {0, 0}}, {door, {2, 0}}})), drawn({"aaabb", "aaabb", "aaabb"}));
        QCOMPARE(shown(laid({5, 3}, {{plain, {0, 0}}, {door, {2, 0}}}, {{{2, 1}, TileId::Door}})),
                 drawn({"aaabb", "aaDbb", "aaabb"}));
        QCOMPARE(shown(laid({5, 3}, {{rug, {0, 0}}, {door, {2, 0}}})), drawn({"??bbb", "?rbbb", "??bbb"}));
    }

    void artHangsOverTheVoidButOverNoOtherRoom()
    {
        const Piece tree = paintedRoom("tree", {"###  ", "#.#  ", "###  "}, {"aaatt", "aaatt", "aaatt"});
        const Piece other = paintedRoom("other", {"###", "#.#", "###"}, {"bbb", "bbb", "bbb"});
        const QString expected = drawn({"aaatt  ", "aaatbbb", "aaatbbb", "????bbb"});
        QCOMPARE(shown(laid({7, 4}, {{tree, {0, 0}}, {other, {4, 1}}})), expected);
        QCOMPARE(shown(laid({7, 4}, {{other, {4, 1}}, {tree, {0, 0}}})), expected);
    }

    void roomsKeepTheOrderOfTheirLayersAndWhatIsHidden()
    {
        Piece one = paintedRoom("one", {"###", "#.#", "###"}, {"aaa", "aaa", "aaa"});
        one.map.art.layers.push_back(layerOf("things", {"x  ", "   ", "   "}));
        Piece other = one;
        other.name = "other";
        std::ranges::reverse(other.map.art.layers);
        other.map.art.layers.push_back(layerOf("notes", {"nnn", "nnn", "nnn"}));
        other.map.art.layers.back().style.isHidden = true;
        const Level level = laid({6, 3}, {{one, {0, 0}}, {other, {3, 0}}});
        QCOMPARE(shown(level), drawn({"xaaaaa", "aaaaaa", "aaaaaa"}));
        QVERIFY(level.map.art.layers.back().style.isHidden);
    }

    void artLiesOnItsPiecesCellsAndSuitsEveryTile()
    {
        const PreparedProject prepared{paintedProject()};
        Orientations seen;
        for (const char* generator : {"snap", "chunks", "caverns", "bsp", "caves"}) {
            FieldValues values{{"columns", 3}, {"rows", 3},           {"width", 48},
                               {"height", 40}, {"vaults", 2},         {"extra_loops", 3},
                               {"locks", 1},   {"crack_chance", 100}, {"cover_chance", 100}};
            std::erase_if(values,
                          [&](const auto& value) { return !findGenerator(generator).has(value.first); });
            for (const Level& level : levelsOf(prepared, orderOf(generator, values), 5)) {
                for (const Point cell : level.map.bounds()) {
                    const std::string fault = faultAt(level, prepared.project(), cell);
                    QVERIFY2(fault.empty(), fmt::format("{} at {},{} of {} {}", fault, cell.x, cell.y,
                                                        generator, artSeedOf(level))
                                                .c_str());
                }
                for (const Room& room : level.rooms) {
                    seen.set(room.orientation.code);
                }
            }
        }
        QVERIFY(seen.all());
    }

    void aThemeCoversItsRoomItsWallsTopsAndTheFacesThatItSees()
    {
        const Piece north = sketchOf("north", PieceKind::Room, {"###", "#.#", "###"});
        Piece south = sketchOf("south", PieceKind::Room, {"#####", "#...#", "#####"});
        south.theme = "garden";
        QCOMPARE(themesOf(laid({5, 5}, {{north, {0, 0}}, {south, {0, 2}}})),
                 drawn({"...gg", "...gg", ".gggg", "ggggg", "ggggg"}));
        const Level inRock = laid({5, 6}, {{south, {0, 3}}},
                                  {{{1, 1}, TileId::Wall}, {{1, 2}, TileId::Wall}, {{3, 2}, TileId::Floor}});
        QCOMPARE(themesOf(inRock), drawn({".....", "ggg.g", "ggg.g", "ggggg", "ggggg", "ggggg"}));
        south.theme = "swamp";
        QCOMPARE(sentenceOf([&] { laid({5, 3}, {{south, {}}}); }),
                 "piece 'south': its theme 'swamp' is not in the project");
    }

    void tagsChooseThemesForVaultsAndDugRooms()
    {
        const PreparedProject prepared{dressedProject()};
        for (const std::string tag : {"vault", "start"}) {
            LevelOrder order = orderOf("bsp", {{"vaults", 1}});
            order.preset.tagThemes = {{tag, "garden"}};
            const Level level = generate(prepared, order);
            const RoomIndex themed = tag == "vault" ? 0 : level.owners[placeOf(level, kinds::start)];
            for (const Point cell : level.map.bounds()) {
                QCOMPARE(level.map.art.themeCells[cell] == 1, level.owners[cell] == themed);
            }
            order.preset.tagThemes[tag] = "swamp";
            VERIFY_CONTAINS(failureOf(prepared, order), "the theme 'swamp' is not in the project");
        }
    }

    void aHandMadeLevelKeepsItsArtAndItsTheme()
    {
        Project project = dressedProject();
        Piece piece = withCellArt(sketchOf("home", PieceKind::Level, {"####", "#<>#", "####"}));
        piece.theme = "garden";
        project.put(std::make_shared<const Piece>(piece));
        const Level village = makeVillage({.piece = "home", .theme = "plain"}, project);
        QCOMPARE(village.theme, "garden");
        QCOMPARE(village.map.art, piece.map.art);
    }

    void aPinNoticesArtButNotItsNames()
    {
        Project project = paintedProject();
        Preset preset = defaultPreset("snap");
        const Level level = generate(PreparedProject{project}, {preset, Seed{1}});
        const Level stored = readLevel(JsonNode::parse(writeLevel(level).file(), {}), *project.content);
        preset.pins = {{.seed = Seed{1}, .accepted = std::make_shared<const Level>(stored)}};
        project.put(preset);
        applyPatch(project, renamingDocument<Theme>(project, "plain", "bare"));
        QCOMPARE(rulesAndCells(findChangedPins(project)), "");

        const Point cell = placeOf(level, kinds::start);
        Level changed = level;
        changed.map.art.layers.at(0).name = "soil";
        QVERIFY(changedCells(level, changed).empty());
        changed.map.art.layers.at(0).cells[cell] = changed.map.art.layers.at(0).cells[cell].turned({1});
        QCOMPARE(changedCells(level, changed), std::vector{cell});
        changed = level;
        changed.map.art.themes = {"garden"};
        changed.map.art.themeCells = Grid<std::uint8_t>{level.map.size()};
        changed.map.art.themeCells[cell] = 1;
        QCOMPARE(changedCells(level, changed), std::vector{cell});
    }

    void checksFollowASheetThatShrinksOrGoes()
    {
        Project project = projectWithSheet(32);
        ProjectChecker checker;
        QCOMPARE(problemsOf(project, checker), "");
        Theme theme = *project.theme("own");
        SheetImage& image = theme.sheets.at(theme.findSheet("noise").value_or(0)).image;
        image.size = {64, 64};
        project.put(std::make_shared<const Theme>(theme));
        VERIFY_CONTAINS(problemsOf(project, checker), "was 128×128 pixels and is now 64×64");
        QCOMPARE(rulesAndCells(checker.check(project)), "resized-sheet; resized-sheet 1,1");
        image = {image.file};
        project.put(std::make_shared<const Theme>(theme));
        QCOMPARE(rulesAndCells(checker.check(project)), "missing-sheet; missing-sheet 1,1");
        QCOMPARE(checker.check(project).back().piece, "den");
    }

    void checksNameUnknownThemesAndUnevenSizes()
    {
        Project project = projectWithSheet(24);
        ProjectChecker checker;
        VERIFY_CONTAINS(problemsOf(project, checker), "uneven-size: piece 'den': in the preset 'snap', the "
                                                      "sheet 'noise' of the theme 'own' has 24 pixels");
        Piece piece = *project.findPiece("den");
        piece.map.art = {};
        piece.theme = "swamp";
        project.put(std::make_shared<const Piece>(piece));
        project.presets.front().tagThemes = {{"exit", "own"}, {"wet", "bog"}};
        QCOMPARE(rulesAndCells(checker.check(project)),
                 "missing-theme; uneven-size; missing-theme; unknown-tag");
        project.presets.front().parameters["dressing"] = std::string{"lush"};
        VERIFY_CONTAINS(problemsOf(project, checker), "preset 'snap': the project has no dressing");
    }

    void roomsThatDifferOnlyInTheirArtAreNoDuplicates()
    {
        Project project = projectWithSheet(16);
        Piece copy = *project.findPiece("den");
        copy.name = "den-2";
        copy.map = copy.map.oriented({5});
        project.put(std::make_shared<const Piece>(copy));
        QCOMPARE(rulesAndCells(ProjectChecker{}.check(project)), "duplicate");
        copy.map.art.layers[0].cells[{1, 1}] = Sprite{0, {0, 0}};
        project.put(std::make_shared<const Piece>(copy));
        QCOMPARE(rulesAndCells(ProjectChecker{}.check(project)), "");
    }

    void aSheetRedrawnOnDiskMergesWithEditsOfRulesAndArt()
    {
        const StoredProject blank = loadBlankProject();
        Project project = blank.project;
        project.put(std::make_shared<const Theme>(withNoiseSheet(*project.theme("plain"), 16)));
        project.put(dressingOf(""));
        const StoredProject base = loadProjectFiles(withEdits(blank, project).files);
        Project edited = base.project;
        edited.dressings.at(0).sheets = {{"plain", "noise"}};
        edited.put(std::make_shared<const Piece>(hall()));
        FileSet disk = base.files;
        const std::string redrawn = pngOfSprites({noiseSprite(64, 7)}, 1);
        disk.at("themes/plain/noise.png") = redrawn;

        const ProjectMerge merge{base, edited, disk, {}};
        QVERIFY(merge.clashes().empty());
        const Project merged = merge.result(ProjectMerge::Winner::Disk).project;
        QCOMPARE(merged.dressings, edited.dressings);
        QCOMPARE(merged.findPiece("hall")->map.art, hall().map.art);
        QVERIFY(*findNamed(merged.theme("plain")->sheets, "noise")->image.png == redrawn);
    }
};

QTEST_GUILESS_MAIN(RoomArtTest)
#include "room_art_test.moc"
