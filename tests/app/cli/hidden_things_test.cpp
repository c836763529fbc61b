#include "model/disk/zip.h"
#include "tests/support/shell.h"
#include "tests/support/wording.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace mattock;
using namespace mattock::test;

namespace {

std::string paintedFile(const QString& name)
{
    return readFile(MATTOCK_SOURCE_DIR "/tests/generators/libraries/painted/" + name);
}

QJsonObject objectOf(const std::string& json)
{
    return QJsonDocument::fromJson(QByteArray::fromStdString(json)).object();
}

/// `hidden-things` as `hidden.json`, and as `plain.json` with wall for its secret door and with no trap.
void writeHiddenAndPlain(const Shell& shell)
{
    QJsonObject piece = objectOf(paintedFile("hidden-things.json"));
    shell.write("hidden.json", QJsonDocument{piece}.toJson().toStdString());
    QJsonArray entities;
    for (const auto entity : piece["entities"].toArray()) {
        if (const QJsonValue kind = entity.toObject()["kind"]; kind != "secret" && kind != "trap") {
            entities.append(entity);
        }
    }
    piece["entities"] = entities;
    shell.write("plain.json", QJsonDocument{piece}.toJson().replace('+', '#').toStdString());
}

/// The art of the one level of a campaign that holds only this piece.
QJsonObject packedArtOf(const Shell& shell, const QString& piece)
{
    const QString project = piece + "-project";
    shell.mattock("new --empty " + project);
    // Without its door, the chest's room is cut off.
    shell.write(project + "/pieces/level.json",
                replaced(shell.read(piece + ".json"), R"("kind": "chest")", R"("kind": "sealed")"));
    const QJsonObject campaign{{"format", "mattock-campaign"},
                               {"version", 1},
                               {"name", "one"},
                               {"seed", "1"},
                               {"length", 1},
                               {"stages", QJsonArray{QJsonObject{{"preset", "bsp"}}}},
                               {"fixed", QJsonArray{QJsonObject{{"depth", 1}, {"piece", "hidden-things"}}}}};
    shell.write(project + "/campaigns/one.json", QJsonDocument{campaign}.toJson().toStdString());
    shell.mattock("export " + project + " -o " + piece + ".levelpack");
    return objectOf(ZipReader{shell.path(piece + ".levelpack")}.read("art/0001.json"));
}

} // namespace

/// Art for a game shows what a player would see.
class HiddenThingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPictureShowsWallAndFloorUnlessAskedToReveal()
    {
        const Shell shell;
        writeHiddenAndPlain(shell);
        for (const char* format : {"png", "emoji"}) {
            const auto written = [&](const QString& arguments) {
                shell.mattock("convert -o out " + arguments + " --format " + format);
                return shell.read("out");
            };
            QVERIFY(written("hidden.json") == written("plain.json"));
            QVERIFY(written("hidden.json --reveal") != written("plain.json --reveal"));
        }
    }

    void aTabletopsPlayersSeeNoSecretDoor()
    {
        const Shell shell;
        writeHiddenAndPlain(shell);
        QCOMPARE(shell.mattock("convert hidden.json -o hidden.uvtt").status, 0);
        QCOMPARE(shell.mattock("convert plain.json -o plain.uvtt").status, 0);
        const QJsonObject hidden = objectOf(shell.read("hidden.uvtt"));
        const QJsonObject plain = objectOf(shell.read("plain.uvtt"));
        for (const char* key : {"image", "portals", "line_of_sight"}) {
            QVERIFY2(hidden[key].type() != QJsonValue::Undefined && hidden[key] == plain[key], key);
        }
        QCOMPARE(hidden["secret_portals"][0]["position"], (QJsonObject{{"x", 6.5}, {"y", 2.5}}));
        VERIFY_CONTAINS(shell.mattock("convert hidden.uvtt --format json").out,
                        R"({"kind": "secret", "x": 6, "y": 2})");
    }

    void barsStopATokenButNotItsSight()
    {
        const Shell shell;
        shell.write("gaol.txt", "#####\n#.|.#\n#####\n");
        QCOMPARE(shell.mattock("convert gaol.txt -o gaol.uvtt").status, 0);
        const QJsonArray portals = objectOf(shell.read("gaol.uvtt"))["portals"].toArray();
        QCOMPARE(portals.size(), 1);
        QCOMPARE(portals[0]["closed"], false);
        QCOMPARE(portals[0]["bounds"][0], (QJsonObject{{"x", 2.5}, {"y", 1}}));
    }

    void aPackSaysSeparatelyWhatIsFound()
    {
        const Shell shell;
        writeHiddenAndPlain(shell);
        const QJsonObject hidden = packedArtOf(shell, "hidden");
        QCOMPARE(hidden["layers"], packedArtOf(shell, "plain")["layers"]);
        std::map<QString, QJsonObject> found;
        for (const auto each : hidden["entities"].toArray()) {
            if (const QJsonObject entity = each.toObject(); entity.contains("found")) {
                QCOMPARE(entity["frames"], QJsonArray{});
                found[entity["kind"].toString()] = entity["found"].toObject();
            }
        }
        QCOMPARE(found.size(), 2);
        QVERIFY(!found["trap"]["frames"].toArray().isEmpty());
        const QJsonArray cells = found["secret"]["cells"].toArray();
        QVERIFY(std::ranges::any_of(cells,
                                    [](const QJsonValue& cell) { return cell["x"] == 6 && cell["y"] == 2; }));
    }
};

QTEST_GUILESS_MAIN(HiddenThingsTest)
#include "hidden_things_test.moc"
