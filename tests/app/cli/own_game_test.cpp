#include "model/disk/zip.h"
#include "model/files/maps/map_extras_json.h"
#include "tests/support/shell.h"
#include "tests/support/wording.h"

#include <QProcess>
#include <QTest>

#include <set>

namespace mattock::test {
namespace {

constexpr auto securityContent = R"({"format": "mattock-content", "version": 1,
  "kinds": [{"name": "turret", "width": 2, "height": 1, "solid": true}, {"name": "alarm"}],
  "fields": [{"name": "patrol", "type": "points", "owners": ["turret"]},
             {"name": "range", "type": "integer", "min": 1, "max": 9, "default": 4, "owners": ["turret"]},
             {"name": "wakes", "type": "entity", "owners": ["alarm"]}]})";

constexpr auto guardRoom = R"({"format": "mattock-piece", "version": 1, "name": "guard", "kind": "room",
  "rows": ["####+####", "#.......#", "#.......#", "+.......+", "#.......#", "#.......#", "####+####"],
  "entities": [
    {"kind": "turret", "id": "north", "x": 3, "y": 2, "facing": "e", "fields": {"patrol": [[3, 2], [6, 2]]}},
    {"kind": "alarm", "x": 5, "y": 5, "fields": {"wakes": "north"}}]})";

constexpr auto slipsContent = R"({"format": "mattock-content", "version": 1, "kinds": [{"name": "gun"}],
  "fields": [{"name": "aim", "type": "point", "default": [50, 50], "owners": ["gun"]},
         {"name": "made", "type": "number", "owners": ["gun"]}, {"name": "mood", "type": "choice"}]})";

constexpr auto slipsRoom = R"({"format": "mattock-piece", "version": 1, "name": "a", "kind": "room",
  "rows": ["##+##", "#...#", "+...+", "#...#", "##+##"],
  "entities": [{"kind": "undefined", "x": 3, "y": 3, "width": 16, "height": 32},
           {"kind": "gun", "x": 1, "y": 1, "fields": {"made": 1735689600123}}]})";

constexpr auto crowdedTable = R"({"format": "mattock-content", "version": 1,
  "scatter": [{"name": "guards", "entries": [{"kind": "turret", "min_count": 9, "max_count": 9}]}]})";

std::vector<JsonNode> entitiesOfKind(const JsonNode& level, const std::string& kind)
{
    std::vector<JsonNode> entities = level["entities"].items();
    std::erase_if(entities, [&kind](const JsonNode& entity) { return entity["kind"].text() != kind; });
    return entities;
}

} // namespace

/// From a blank project to a pack, by files and commands alone.
class OwnGameTest : public QObject {
    Q_OBJECT

    Shell m_shell;

    JsonNode levelOf(const QString& arguments) const
    {
        return JsonNode::parse(
            m_shell.mattock("generate --project game --format json " + arguments).out.toStdString(), "level");
    }

private Q_SLOTS:
    void initTestCase()
    {
        QCOMPARE(m_shell.mattock("new game --blank").status, 0);
        m_shell.write("game/content/security.json", securityContent);
        m_shell.write("game/pieces/guard.json", guardRoom);
        QCOMPARE(m_shell.mattock("check game").status, 0);
    }

    void blankGoesWithNoOtherSource()
    {
        QCOMPARE(m_shell.mattock("new other --blank --empty").status, 2);
        QCOMPARE(m_shell.mattock("new other --blank --project game").status, 2);
    }

    void aBlankProjectsLevelsHoldNothingOfTheBuiltInGame()
    {
        std::set<std::string> kinds;
        for (const QString preset : {"accretion", "bsp", "caves", "corridors", "pockets"}) {
            for (const JsonNode& entity : levelOf("--seed 1 --preset " + preset)["entities"].items()) {
                kinds.insert(entity["kind"].text());
            }
        }
        QCOMPARE(kinds, (std::set<std::string>{"key", "light", "lock"}));
    }

    void itsGeneratorsListNoParameterOfTheBuiltInGame()
    {
        QVERIFY(m_shell.mattock("generators").out.contains("monster_chance"));
        const QString listed = m_shell.mattock("generators --project game").out;
        QVERIFY(listed.contains("scatter_chance") && !listed.contains("monster_chance"));
    }

    void slipsInHandWrittenFilesAreReportedAndGenerationGoesOn()
    {
        QCOMPARE(m_shell.mattock("new slips --blank").status, 0);
        m_shell.write("slips/content/own.json", slipsContent);
        m_shell.write("slips/pieces/a.json", slipsRoom);
        const Reply checked = m_shell.mattock("check slips --json");
        for (const char* rule : {"over-the-edge", "point-off-map", "unusable-field"}) {
            VERIFY_CONTAINS(checked.out, rule);
        }
        const QString level =
            m_shell.mattock("generate --project slips --preset snap --seed 1 --format json").out;
        VERIFY_CONTAINS(level, R"("made": 1735689600123})");
        QVERIFY(!level.contains("undefined"));
    }

    void everyPlacedRoomKeepsItsOwnTurret()
    {
        const JsonNode level = levelOf("--preset snap --seed 3");
        std::set<std::string> ids;
        std::set<std::string> facings;
        for (const JsonNode& turret : entitiesOfKind(level, "turret")) {
            ids.insert(turret["id"].text());
            facings.insert(turret["facing"].text());
            const bool liesAcross = turret["facing"].text() == "e" || turret["facing"].text() == "w";
            QCOMPARE(turret["width"].number(1, 2), liesAcross ? 2 : 1);
            QCOMPARE(turret["fields"]["range"].number(1, 9), 4);
        }
        std::set<std::string> woken;
        for (const JsonNode& alarm : entitiesOfKind(level, "alarm")) {
            woken.insert(alarm["fields"]["wakes"].text());
        }
        QCOMPARE(ids.size(), level["rooms"].items().size());
        QCOMPARE(woken, ids);
        QVERIFY(facings.size() > 2);
    }

    void noScatteredTurretStandsOnAPatrol()
    {
        QCOMPARE(m_shell.mattock("new crowded --project game").status, 0);
        m_shell.write("crowded/content/scatter.json", crowdedTable);
        const Reply made = m_shell.mattock(
            "generate --project crowded --preset snap --seed 1 --set scatter_chance=100 --format json");
        std::vector<Rect> patrols;
        std::vector<Rect> scattered;
        for (const JsonNode& turret :
             entitiesOfKind(JsonNode::parse(made.out.toStdString(), "level"), "turret")) {
            const Size anywhere{limits::mapSide, limits::mapSide};
            if (const auto patrol = turret["fields"].find("patrol")) {
                const std::vector<JsonNode> ends = patrol->items();
                patrols.push_back(
                    Rect::spanning(readCell(ends.front(), anywhere), readCell(ends.back(), anywhere)));
            } else {
                scattered.push_back(readBounds(turret, anywhere));
            }
        }
        QVERIFY(scattered.size() > patrols.size());
        for (const Rect patrol : patrols) {
            QVERIFY(
                std::ranges::none_of(scattered, [patrol](Rect turret) { return turret.intersects(patrol); }));
        }
    }

    void aPacksSchemaHoldsLevelsToTheProjectsOwnFields()
    {
        QCOMPARE(m_shell.mattock("export game --preset snap --seeds 1..2 -o game.levelpack").status, 0);
        QCOMPARE(m_shell.mattock("verify game.levelpack").status, 0);
        if (QProcess::execute("/usr/bin/python3", {"-c", "import jsonschema"}) != 0) {
            QSKIP("no Python with jsonschema");
        }
        const ZipReader pack{m_shell.path("game.levelpack")};
        m_shell.write("schema.json", pack.read("schemas/level.schema.json"));
        const auto isValid = [this](const QString& level) {
            m_shell.write("level.json", level.toStdString());
            QProcess python;
            python.start("/usr/bin/python3",
                         {"-m", "jsonschema", "-i", m_shell.path("level.json"), m_shell.path("schema.json")});
            return python.waitForFinished(-1) && python.exitCode() == 0;
        };
        const QString level = QString::fromStdString(pack.read("levels/0001.json"));
        QVERIFY(isValid(level));
        QVERIFY(!isValid(QString{level}.replace(R"("range": 4)", R"("range": 10)")));
        QVERIFY(!isValid(QString{level}.replace(R"("patrol": [)", R"("patrol": [7, )")));
    }
};

} // namespace mattock::test

QTEST_GUILESS_MAIN(mattock::test::OwnGameTest)
#include "own_game_test.moc"
