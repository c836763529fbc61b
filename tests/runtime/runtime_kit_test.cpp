#include "model/grid/rng.h"
#include "tests/runtime/library.h"
#include "tests/runtime/refusals.h"
#include "tests/support/wording.h"

#include <QTemporaryFile>
#include <QTest>

#include <cstdio>
#include <thread>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

using namespace mattock;
using namespace mattock::test;

namespace {

/// The flags of the yard's door and of its secret one, shut, open and shut again, where doors are of glass.
std::vector<int> flagsOfGlassDoors()
{
    const KitHandle kit = openKit(tinyKitWith(
        "project/content/all.json", R"("tiles": [)",
        R"("tiles": [{"name": "door", "glyph": "+", "walkable": true, "opaque": false, "color": "#a06020"},)"));
    const LevelHandle yard = levelFrom(kit, R"({"campaign": "trip", "depth": 1})");
    std::vector<int> flags;
    for (const int y : {1, 4}) {
        flags.push_back(mattock_cell(yard.get(), 4, y) & (MATTOCK_BLOCKED | MATTOCK_OPAQUE));
        for (const int open : {1, 0}) {
            mattock_set_door(yard.get(), 4, y, open);
            flags.push_back(mattock_cell(yard.get(), 4, y) & (MATTOCK_BLOCKED | MATTOCK_OPAQUE));
        }
    }
    return flags;
}

/// Levels that have sheets of their own, from both themes, and what a campaign adds.
std::vector<std::string> soundRequests()
{
    return {R"({"preset": "rooms", "seed": "1", "light": true})",
            R"({"preset": "dug", "seed": "2"})",
            R"({"preset": "planned", "seed": "3"})",
            R"({"campaign": "trip", "depth": 2, "seed": "4"})",
            R"({"campaign": "trip", "land": 1})",
            R"({"campaign": "trip", "village": true})"};
}

/// Of all that a level works out only when it is asked.
std::string lazyPartsOf(mattock_level* level)
{
    std::size_t size = 0;
    const auto* png = static_cast<const char*>(mattock_sheet_png(level, &size));
    return std::string{png, size} + mattock_level_json(level) + mattock_art_json(level)
           + std::to_string(mattock_light(level, 2, 2))
           + std::to_string(mattock_theme_sprite(level, "player", 0));
}

std::string everythingFrom(const KitHandle& kit)
{
    std::string all;
    for (const std::string& request : soundRequests()) {
        all += taken(mattock_generate_json(kit.get(), request.c_str()))
               + lazyPartsOf(levelFrom(kit, request).get());
    }
    for (const auto& [request, part] : badRequests()) {
        all += taken(mattock_generate_json(kit.get(), request.c_str()));
    }
    return all;
}

const std::string lightOfNoType = R"({"preset": "rooms", "seed": "1", "light": "yes"})";

} // namespace

class RuntimeKitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// See tests/fixtures/README.md.
    void aKitOfVersionOneMakesTheLevelsThatItDid()
    {
        QStringList hashes;
        for (const std::string& request : soundRequests()) {
            const QJsonArray rows = answerTo(tinyKit(), request)["level"].toObject()["rows"].toArray();
            hashes += QString::number(
                hashText(QJsonDocument{rows}.toJson(QJsonDocument::Compact).toStdString()) >> 32U, 16);
        }
        QCOMPARE(hashes.join(' '), "ecb6df83 7bb8aed9 1dbdeb8b a84942e4 7257ad8d 1effc566");
    }

    void theManifestLeadsToEachThemesFiles()
    {
        const QJsonObject manifest = objectIn(fileOfKit(tinyKit(), "kit.json"));
        QCOMPARE(manifest["name"], "Tiny");
        QCOMPARE(manifest["presets"].toArray().size(), 4);
        QCOMPARE(manifest["campaigns"][0]["length"], 4);
        QCOMPARE(manifest["themes"].toArray().size(), 2);
        for (const QJsonValue theme : manifest["themes"].toArray()) {
            QCOMPARE(objectIn(fileOfKit(tinyKit(), theme["file"].toString())).value("name"), theme["name"]);
            QVERIFY(fileOfKit(tinyKit(), theme["sheet"].toString()).starts_with("\x89PNG"));
        }
        std::size_t size = 1;
        QVERIFY(mattock_kit_file(tinyKit().get(), "absent.png", &size) == nullptr && size == 0);
    }

    void aDamagedKitGetsASentenceThatNamesTheCause()
    {
        for (const auto& refusal : damagedKits()) {
            VERIFY_CONTAINS(sentenceOf([&] { openKit(refusal.first); }), refusal.second);
        }
    }

    void noChangedByteGoesUnnoticed()
    {
        constexpr std::size_t header = 20;
        for (std::size_t place = 0; place < tinyKitBytes().size(); place += place < header ? 1 : 97) {
            VERIFY_CONTAINS(sentenceOf([&] { openKit(withByteFlipped(tinyKitBytes(), place)); }), "kit");
        }
    }

    void aBadRequestGetsASentenceThatNamesTheCause()
    {
        for (const auto& refusal : badRequests()) {
            const QJsonObject answer = answerTo(tinyKit(), refusal.first);
            VERIFY_CONTAINS(answer["error"].toString(), refusal.second);
            QCOMPARE(answer.size(), 1);
            QCOMPARE(sentenceOf([&] { levelFrom(tinyKit(), refusal.first); }), answer["error"].toString());
        }
        VERIFY_CONTAINS(answerTo(tinyKit(), lightOfNoType)["error"].toString(),
                        "light must be true or false");
    }

    void anyPointerMayBeNull()
    {
        const std::string request = soundRequests().front();
        char* error = nullptr;
        QVERIFY(mattock_open(nullptr, 9, &error) == nullptr
                && taken(error).starts_with("the kit has no bytes"));
        QVERIFY(mattock_open("no", 2, nullptr) == nullptr);
        QVERIFY(mattock_generate(nullptr, request.c_str(), &error) == nullptr
                && taken(error).starts_with("there is no kit"));
        QVERIFY(mattock_generate(tinyKit().get(), nullptr, nullptr) == nullptr);
        QCOMPARE(objectIn(taken(mattock_generate_json(tinyKit().get(), nullptr))).value("error"),
                 "there is no request");
        VERIFY_CONTAINS(objectIn(taken(mattock_generate_json(nullptr, nullptr)))["error"].toString(),
                        "there is no kit");
        QVERIFY(mattock_kit_file(nullptr, "kit.json", nullptr) == nullptr);
        QVERIFY(mattock_kit_file(tinyKit().get(), nullptr, nullptr) == nullptr);
        QVERIFY(mattock_kit_file(tinyKit().get(), "kit.json", nullptr) != nullptr);
        mattock_close(nullptr);
        mattock_free(nullptr);
    }

    void successClearsTheError()
    {
        char stale = 0;
        char* error = &stale;
        const KitHandle kit{mattock_open(tinyKitBytes().data(), tinyKitBytes().size(), &error),
                            mattock_close};
        QVERIFY(kit != nullptr && std::exchange(error, &stale) == nullptr);
        const LevelHandle level{mattock_generate(kit.get(), soundRequests().front().c_str(), &error),
                                mattock_release};
        QVERIFY(level != nullptr && error == nullptr);
        QCOMPARE(QString{mattock_version()}.count('.'), 2);
    }

    void aLevelOutlivesItsKitAndAKitItsBytes()
    {
        for (const std::string& request : soundRequests()) {
            std::string bytes = tinyKitBytes();
            KitHandle kit = openKit(bytes);
            std::ranges::fill(bytes, '?');
            const LevelHandle level = levelFrom(kit, request);
            kit.reset();
            QVERIFY(lazyPartsOf(level.get()) == lazyPartsOf(levelFrom(tinyKit(), request).get()));
        }
    }

    void aShutDoorBlocksThoughItCanBeSeenThrough()
    {
        QCOMPARE(flagsOfGlassDoors(),
                 (std::vector<int>{MATTOCK_BLOCKED, 0, MATTOCK_BLOCKED, MATTOCK_BLOCKED | MATTOCK_OPAQUE, 0,
                                   MATTOCK_BLOCKED}));
    }

    void sheetsOfOneNameAreTheSame()
    {
        std::map<std::string, std::string> sheets;
        constexpr int levels = 60;
        for (int seed = 0; seed < levels; ++seed) {
            const QJsonObject request{{"preset", std::array{"rooms", "dug", "isle"}.at(seed % 3)},
                                      {"seed", seed}};
            const LevelHandle level = levelFrom(tinyKit(), QJsonDocument{request}.toJson().toStdString());
            std::size_t size = 0;
            const auto* bytes = static_cast<const char*>(mattock_sheet_png(level.get(), &size));
            const std::string png{bytes, size};
            QVERIFY(sheets.try_emplace(mattock_sheet_name(level.get()), png).first->second == png);
        }
        QVERIFY(sheets.size() > 2 && sheets.size() < levels);
    }

    void threadsShareAKit()
    {
        // A new one, so that they all race to fill its caches.
        const KitHandle kit = openKit(tinyKitBytes());
        std::array<std::string, 6> made;
        std::vector<std::thread> threads;
        threads.reserve(made.size());
        for (std::string& own : made) {
            threads.emplace_back([&kit, &own] { own = everythingFrom(kit); });
        }
        for (std::thread& thread : threads) {
            thread.join();
        }
        QCOMPARE(std::ranges::count(made, everythingFrom(tinyKit())), std::ssize(made));
    }

    void nothingIsPrinted()
    {
#ifdef Q_OS_UNIX
        QTemporaryFile printed;
        QVERIFY(printed.open() && std::fflush(nullptr) == 0);
        const int out = dup(STDOUT_FILENO);
        const int err = dup(STDERR_FILENO);
        dup2(printed.handle(), STDOUT_FILENO);
        dup2(printed.handle(), STDERR_FILENO);
        everythingFrom(openKit(tinyKitBytes()));
        for (const auto& refusal : damagedKits()) {
            sentenceOf([&] { openKit(refusal.first); });
        }
        const bool isFlushed = std::fputs("only this", stdout) >= 0 && std::fflush(nullptr) == 0;
        dup2(out, STDOUT_FILENO);
        dup2(err, STDERR_FILENO);
        close(out);
        close(err);
        QVERIFY(isFlushed);
        QCOMPARE(readFile(printed.fileName()), "only this");
#else
        QSKIP("it needs POSIX");
#endif
    }
};

QTEST_APPLESS_MAIN(RuntimeKitTest)
#include "runtime_kit_test.moc"
