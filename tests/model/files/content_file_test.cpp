#include "model/art/autotiler.h"
#include "model/disk/project_loading.h"
#include "model/files/project/content_files.h"
#include "model/game/records/content_check.h"
#include "model/game/records/records.h"
#include "model/project/edits/content_edits.h"
#include "tests/support/ascii.h"
#include "tests/support/wording.h"

using namespace mattock;
using namespace mattock::test;

namespace {

std::string document(const std::string& lists)
{
    return R"({"format": "mattock-content", "version": 1, )" + lists + "}";
}

Content contentOf(const FileSet& files)
{
    return readContent(contentDocuments(files));
}

QString problemsOf(const std::string& lists)
{
    QStringList lines;
    for (const Problem& problem : checkContent(contentOf({{"content/a.json", document(lists)}}))) {
        lines += QString::fromStdString(problem.rule + ": " + problem.message);
    }
    return lines.join('\n');
}

} // namespace

class ContentFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void allOfTheStarterContentComesBackFromOneDocument()
    {
        QVERIFY(readContent({JsonNode::parse(writeContent(*starter().content).file(), "all.json")})
                == *starter().content);
        QVERIFY(checkContent(*starter().content).empty());
    }

    void anEditRewritesOnlyItsOwnFileAndKeepsUnknownFields()
    {
        FileSet files{
            {"content/a.json", document(R"("items": [{"name": "ring", "rarity": [3]}], "note": "mine")")},
            {"content/b.json", document(R"("items": [{"name": "rope"}])")}};
        const Content before = contentOf(files);
        Content after = before;
        after.items.front().price = 7;
        const FileSet written = writeContentFiles(files, before, after);
        QCOMPARE(countOf(written), 1);
        for (const char* kept : {R"({"name": "ring", "price": 7, "rarity": [3]})", R"("note": "mine")"}) {
            VERIFY_CONTAINS(QString::fromStdString(written.at("content/a.json")), kept);
        }

        after.items.erase(after.items.begin());
        after.recipes = {{"knot", "rope"}};
        for (const auto& [path, bytes] : writeContentFiles(files, before, after)) {
            files[path] = bytes;
        }
        QVERIFY(contentOf(files) == after);
    }

    void eachProblemLeadsToTheRecordThatHasIt()
    {
        const Content content = contentOf(
            {{"content/a.json",
              document(
                  R"("items": [{"name": "ore", "effect": "zap"}], "recipes": [{"name": "smelt", "makes": "ore", "needs": [{"item": "ore"}]}], "rules": {"bag_size": 0})")}});
        QStringList records;
        for (const RecordProblem& found : checkRecords(content, {})) {
            records += QString::fromStdString(describeRecord(found.list, found.record));
        }
        QCOMPARE(records.join(", "), "the item 'ore', the rule settings, the recipe 'smelt'");
    }

    void aNumberOutOfRangeStaysInItsFileUntilItsOwnRecordIsEdited()
    {
        const FileSet files{
            {"content/a.json", document(R"("monsters": [{"name": "imp", "health": -4, "strength": 1},
            {"name": "ogre", "health": -7, "strength": 1}, {"name": "rat", "health": 1, "strength": 1}])")}};
        const auto afterEditing = [&files](int index) {
            Project project{.content = std::make_shared<const Content>(contentOf(files))};
            applyPatch(project, changeRecord(project, {ContentList::Monsters, index},
                                             [](const Record& record) { record.find("strength")->set(1); }));
            Content edited = *project.content;
            edited.monsters.back().strength = 2;
            return QString::fromStdString(
                writeContentFiles(files, contentOf(files), edited).at("content/a.json"));
        };
        QVERIFY(afterEditing(2).contains("-4") && afterEditing(2).contains("-7"));
        QVERIFY(!afterEditing(0).contains("-4") && afterEditing(0).contains("-7"));
    }

    void checksNameAnUnknownIdANumberOutOfRangeAndAnUnsuppliedIngredient()
    {
        QCOMPARE(
            problemsOf(R"("monsters": [{"name": "imp", "health": -4, "strength": 1, "weak_to": ["ice"]}])"),
            "missing-content: the monster 'imp' names the damage type 'ice', which is not defined\n"
            "out-of-range: in the monster 'imp', health is -4 but must be from 1 to 1000000; 1 is used");
        const std::string recipes =
            R"("items": [{"name": "ore"}, {"name": "bar"}], "recipes": [{"name": "smelt", "makes": "bar", "needs": [{"item": "ore"}]}, {"name": "crush", "makes": "ore", "needs": [{"item": "bar"}]}])";
        VERIFY_CONTAINS(problemsOf(recipes),
                        "unsupplied-ingredient: the recipe 'smelt' needs 'ore', which nothing supplies");
        QCOMPARE(problemsOf(recipes + R"(, "loot": [{"name": "mine", "entries": [{"type": "ore"}]}])"), "");
    }

    void aProblemNamesTheFileOfItsRecord()
    {
        FileSet files = loadStarterProject().files;
        files["content/mine.json"] = document(R"("items": [{"name": "my-wand", "effect": "zap"}])");
        files["content/zero.json"] = document(R"("rules": {"bag_size": 0})");
        const Project project = loadProjectFiles(files).project;
        const Problems problems = checkContent(*project.content, {}, project.sources->records);
        QCOMPARE(countOf(problems), 2);
        QCOMPARE(describe(problems.front()),
                 "content/mine.json: the item 'my-wand' names the effect 'zap', which is not defined");
        QCOMPARE(problems.back().file, "content/zero.json");
        QCOMPARE(project.pathOf<Preset>("snap"), "presets/snap.json");
        QCOMPARE(project.pathOf<Preset>("unsaved"), "");
    }

    void aWrongTypeNamesItsPlace()
    {
        VERIFY_CONTAINS(sentenceOf([] { problemsOf(R"("items": [{"name": "hat", "slots": ["hed"]}])"); }),
                        "items[0].slots[0] must be weapon, offhand, head");
    }

    void aRenamedTileLooksAsItDid()
    {
        Project project = starter();
        const auto artOf = [&project, map = mapOf({"#####", "#.OO#", "#.O|#", "#####"})] {
            const Autotiler autotiler{*project.theme("stone"), project.content->tiles, 1};
            std::vector<CellArt> art;
            for (const Point cell : map.bounds()) {
                art.push_back(autotiler.artAt(map, cell));
            }
            return art;
        };
        const std::vector<CellArt> before = artOf();
        const auto pit = static_cast<int>(project.content->tiles.find("pit").value_or(TileId::Void));
        applyPatch(project, renameRecord(project, {ContentList::Tiles, pit}, "chasm"));
        const auto bars = static_cast<int>(project.content->tiles.find("bars").value_or(TileId::Void));
        applyPatch(project, renameRecord(project, {ContentList::Tiles, bars}, "grate"));
        QVERIFY(artOf() == before);
    }

    void removingATileKeepsEveryPieceAsItWas()
    {
        Project project{.content = starter().content};
        project.put(pieceOf("cell", PieceKind::Room, {"|O."}));
        const auto placeOf = [&project](const char* tile) {
            return RecordPlace{ContentList::Tiles,
                               static_cast<int>(project.content->tiles.find(tile).value_or(TileId::Void))};
        };
        VERIFY_CONTAINS(sentenceOf([&] { removeRecord(project, placeOf("pit")); }),
                        "the piece 'cell' has that tile");
        VERIFY_CONTAINS(sentenceOf([&] { renameRecord(project, placeOf("wall"), "rock"); }),
                        "generators rely on the tile 'wall'");
        applyPatch(project, removeRecord(project, placeOf("rubble")));
        QCOMPARE(project.content->tiles[project.pieces.front()->map.tiles[Point(0, 0)]].name, "bars");
    }
};

QTEST_APPLESS_MAIN(ContentFileTest)
#include "content_file_test.moc"
