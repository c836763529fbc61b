#include "tests/support/shell.h"
#include "tests/support/wording.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace mattock::test;

namespace {

QJsonArray passesIn(const Reply& level)
{
    const QJsonDocument file = QJsonDocument::fromJson(level.out.toUtf8());
    return file["generator"]["passes"].toArray();
}

constexpr const char* misspeltRooms =
    R"({"format": "mattock-preset", "version": 1, "name": "mine", "generator": "custom",
    "passes": [{"pass": "bsp"}, {"pass": "noise", "rooms": "large, lrage"}, {"pass": "ends"}]})";

} // namespace

class PassesCommandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyPassIsListedWithItsParameters()
    {
        const QJsonArray passes =
            QJsonDocument::fromJson(m_shell.mattock("passes --json").out.toUtf8()).array();
        QVERIFY(passes.size() >= 20);
        for (const auto& entry : passes) {
            const QJsonObject pass = entry.toObject();
            QVERIFY(!pass["id"].toString().isEmpty() && !pass["parameters"].toArray().isEmpty());
        }
    }

    void setReachesOnePassByItsName()
    {
        const QJsonArray passes = passesIn(m_shell.mattock(
            "generate --preset cave-keep --seed 1 --set garrison.monster_chance=50 --format json"));
        QList<int> chances;
        for (const auto& entry : passes) {
            const QJsonObject pass = entry.toObject();
            if (pass["pass"] == "population") {
                chances << pass["monster_chance"].toInt();
            }
        }
        QCOMPARE(chances, (QList{8, 50}));
        VERIFY_CONTAINS(m_shell.mattock("generate --preset cave-keep --set moat.tile=pit").err,
                        "there is no parameter 'moat.tile'");
    }

    void checkWarnsOfRoomsThatNoLevelHas()
    {
        QCOMPARE(m_shell.mattock("new game --blank").status, 0);
        m_shell.write("game/presets/mine.json", misspeltRooms);
        const Reply reply = m_shell.mattock("check game");
        VERIFY_CONTAINS(reply.out, "pass 2 (noise): no piece or dug room has the tag 'lrage'");
        QVERIFY(!reply.out.contains("'large'"));
    }

    void editorsMapsKeepALevelsList()
    {
        const QJsonArray made = passesIn(m_shell.mattock("generate --preset temple --seed 1 --format json"));
        QVERIFY(!made.isEmpty());
        for (const QString file : {"level.tmx", "level.tmj", "level.ldtk"}) {
            QCOMPARE(m_shell.mattock("generate --preset temple --seed 1 -o " + file).status, 0);
            QCOMPARE(passesIn(m_shell.mattock("convert " + file + " --format json")), made);
        }
    }

private:
    Shell m_shell;
};

QTEST_GUILESS_MAIN(PassesCommandTest)
#include "passes_command_test.moc"
