#include "model/grid/geometry.h"
#include "tests/runtime/library.h"

#include <QColor>
#include <QTest>

#include <cmath>
#include <limits>

using namespace mattock;
using namespace mattock::test;

namespace {

//   0123456789012
// 0 #############
// 1 #<.k+.*.#..>#   k is a key, and * a lamp.
// 2 #...#...+...#
// 3 #.~.#...+..&#   & is a statue, a solid prop two cells tall.
// 4 #...S.^.#.TT#   S is a secret door, ^ a hidden trap, and TT a solid turret.
// 5 ##L##########   L is a locked door.
// 6 #b.:#           b is a bell, and : a pit.
// 7 #####
const std::string yardRequest = R"({"campaign": "trip", "depth": 1})";

// 0 #########
// 1 #<.S..+.#   The secret door is two cells wide, and the other leads only east.
// 2 #..S..#>#
// 3 #########
const std::string cryptRequest = R"({"campaign": "errand", "depth": 2})";

const std::array sampleRequests{yardRequest,
                                cryptRequest,
                                std::string{R"({"preset": "rooms", "seed": "1", "depth": 5})"},
                                std::string{R"({"preset": "dug", "seed": "2"})"},
                                std::string{R"({"preset": "planned", "seed": "3"})"},
                                std::string{R"({"campaign": "trip", "land": 1})"}};

const QJsonObject turretFields = objectIn(
    R"({"armed": true, "paint": "#ff8000", "patrol": [[9, 1], [10, 2]], "range": 6, "rings": "alarm"})");

constexpr int shutDoor = MATTOCK_BLOCKED | MATTOCK_OPAQUE | MATTOCK_WALKABLE | MATTOCK_DOOR;
constexpr int openDoor = MATTOCK_WALKABLE | MATTOCK_DOOR;
constexpr int secretDoor = MATTOCK_BLOCKED | MATTOCK_OPAQUE | MATTOCK_WALKABLE | MATTOCK_SECRET;
constexpr int voidCell = MATTOCK_BLOCKED | MATTOCK_OPAQUE | MATTOCK_VOID;

void compareCells(mattock_level* level, const QJsonObject& file)
{
    QCOMPARE(mattock_width(level), file["width"].toInt());
    QCOMPARE(mattock_height(level), file["height"].toInt());
    QCOMPARE(mattock_depth(level), file["depth"].toInt());
    for (const auto& [key, find] : {std::pair{"start", &mattock_start}, {"exit", &mattock_exit}}) {
        mattock_point cell{};
        QCOMPARE(find(level, &cell) == 1 ? asJson(cell) : QJsonArray{}, file[key].toArray());
    }
    for (const auto [x, y] : Rect{0, 0, mattock_width(level), mattock_height(level)}) {
        const QJsonValue tile = file["legend"][file["rows"][y].toString().mid(x, 1)];
        const int flags = mattock_cell(level, x, y);
        QCOMPARE(QString{mattock_tile(level, x, y)}, tile["tile"].toString());
        QCOMPARE((flags & MATTOCK_WALKABLE) != 0, tile["walkable"].toBool());
        QCOMPARE((flags & MATTOCK_OPAQUE) != 0, tile["opaque"].toBool());
        QCOMPARE((flags & MATTOCK_VOID) != 0, tile["tile"] == "void");
        QCOMPARE((flags & (MATTOCK_DOOR | MATTOCK_SECRET)) != 0, tile["tile"] == "door");
    }
    for (const QString& key : file.keys()) {
        QCOMPARE(asJson(mattock_level_member(level, qPrintable(key))), file[key]);
    }
}

void compareSprites(mattock_level* level, const QJsonObject& art)
{
    const QJsonArray layers = art["layers"].toArray();
    QCOMPARE(mattock_sprite_size(level), art["sprite_size"].toInt());
    QCOMPARE(mattock_sheet_columns(level), art["sheet_columns"].toInt());
    QCOMPARE(QString{mattock_sheet_name(level)}, art["sheet"].toString());
    QCOMPARE(QColor::fromRgb(mattock_background(level)).name(), art["background"].toString());
    QCOMPARE(mattock_layer_count(level), layers.size());
    QCOMPARE(mattock_entity_layer(level), art["above_entities"].toInt(layers.size()));
    const Rect bounds{0, 0, mattock_width(level), mattock_height(level)};
    for (int layer = 0; layer < layers.size(); ++layer) {
        std::vector<int> whole(bounds.size().area());
        QCOMPARE(mattock_layer(level, layer, 0, whole.data(), bounds.size().area()), bounds.size().area());
        for (int index = 0; const auto [x, y] : bounds) {
            QCOMPARE(mattock_sprite(level, layer, x, y, 0), layers[layer][y][x].toInt());
            QCOMPARE(whole[index++], layers[layer][y][x].toInt());
        }
    }
}

void compareEntities(mattock_level* level, const QJsonArray& listed)
{
    QCOMPARE(mattock_entity_count(level), listed.size());
    for (int index = 0; index < listed.size(); ++index) {
        const mattock_entity entity = entityAt(level, index);
        const QJsonValue expected = listed[index];
        const int side = expected["size"].toInt();
        QCOMPARE(QString{entity.kind}, expected["kind"].toString());
        QCOMPARE(asJson({entity.x, entity.y, entity.width, entity.height}),
                 (QJsonArray{expected["x"], expected["y"], expected["width"].toInt(side),
                             expected["height"].toInt(side)}));
        QCOMPARE(entity.hidden == 1, expected["found"].isObject());
        QCOMPARE(mattock_entity_sprite(level, index, 0), expected["frames"][0].toInt(-1));
    }
}

void compareShapes(mattock_level* level, const QJsonObject& art)
{
    QCOMPARE(allOf<mattock_rect>(mattock_collision, level), art["collision"].toArray());
    QCOMPARE(allOf<mattock_rect>(mattock_obstacles, level), art["obstacles"].toArray());
    QCOMPARE(mattock_outline_count(level), art["outlines"].toArray().size());
    for (int index = 0; index < mattock_outline_count(level); ++index) {
        QCOMPARE(allOf<mattock_point>(mattock_outline, level, index), art["outlines"][index].toArray());
    }
}

void compareDoors(mattock_level* level, const QJsonArray& doors)
{
    QJsonArray cells;
    for (const QJsonValue door : doors) {
        const int x = door["x"].toInt();
        const int y = door["y"].toInt();
        const QJsonArray shut = stackAt(level, x, y);
        cells.append(QJsonArray{x, y});
        QCOMPARE(shut[door["layer"].toInt()], door["shut"]);
        QCOMPARE(mattock_set_door(level, x, y, 1), 1);
        QCOMPARE(stackAt(level, x, y), door["open_layers"].toArray());
        QCOMPARE(mattock_set_door(level, x, y, 0), 1);
        QCOMPARE(stackAt(level, x, y), shut);
    }
    QCOMPARE(allOf<mattock_point>(mattock_doors, level), cells);
}

/// `level` may be null.
void verifyNothingAt(mattock_level* level, mattock_point cell)
{
    const auto [x, y] = cell;
    QCOMPARE(mattock_set_door(level, x, y, 1), 0);
    QCOMPARE(mattock_reveal(level, x, y), 0);
    QCOMPARE(mattock_sprite(level, 0, x, y, 0), -1);
    QCOMPARE(mattock_tile_field(level, x, y, "fathoms"), nullptr);
    QCOMPARE(mattock_light(level, x, y), 0);
    QCOMPARE(sightIn(level, cell, 3), QJsonArray{});
    QCOMPARE(pathIn(level, cell, {1, 1}), QJsonArray{});
    QCOMPARE(pathIn(level, {1, 1}, cell), QJsonArray{});
}

void verifyNothingOfIndex(mattock_level* level, int index)
{
    mattock_entity entity{};
    QCOMPARE(mattock_entity_get(level, index, &entity), 0);
    QCOMPARE(mattock_entity_sprite(level, index, 0), -1);
    QCOMPARE(mattock_entity_fields(level, index), nullptr);
    QCOMPARE(mattock_entity_field(level, index, "key"), nullptr);
    QCOMPARE(mattock_outline(level, index, nullptr, 0), 0);
    QCOMPARE(mattock_sprite(level, index, 1, 1, 0), -1);
    QCOMPARE(mattock_layer(level, index, 0, nullptr, 0), 0);
    QCOMPARE(mattock_item(mattock_level_member(level, "start"), index), nullptr);
    QCOMPARE(mattock_member_name(mattock_level_member(level, "fields"), index), nullptr);
}

} // namespace

/// The accessors, on levels of the fixture `tiny.kit`.
class RuntimeLevelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        m_handle = levelFrom(tinyKit(), yardRequest);
        m_yard = m_handle.get();
    }

    void everyAccessorSaysWhatTheFilesDo()
    {
        for (const std::string& request : sampleRequests) {
            const LevelHandle level = levelFrom(tinyKit(), request);
            const QJsonObject answer = answerTo(tinyKit(), request);
            const QJsonObject art = answer["art"].toObject();
            compareCells(level.get(), answer["level"].toObject());
            compareSprites(level.get(), art);
            compareEntities(level.get(), art["entities"].toArray());
            compareShapes(level.get(), art);
            compareDoors(level.get(), art["doors"].toArray());
        }
    }

    void flagsSayWhatStopsAWalker()
    {
        QCOMPARE(mattock_cell(m_yard, 1, 1), MATTOCK_WALKABLE);
        QCOMPARE(mattock_cell(m_yard, 0, 0), MATTOCK_BLOCKED | MATTOCK_OPAQUE);
        QCOMPARE(mattock_cell(m_yard, 3, 6), MATTOCK_BLOCKED);
        QCOMPARE(mattock_cell(m_yard, 6, 6), voidCell);
        QCOMPARE(mattock_cell(m_yard, 11, 4), MATTOCK_BLOCKED | MATTOCK_WALKABLE);
        QCOMPARE(mattock_cell(m_yard, 4, 1), shutDoor);
        QCOMPARE(mattock_cell(m_yard, 2, 5), shutDoor | MATTOCK_LOCKED);
        QCOMPARE(mattock_cell(m_yard, 4, 4), secretDoor);
    }

    void anOpenDoorLetsWalkersSightAndLightThrough()
    {
        const std::string files = std::string{mattock_level_json(m_yard)} + mattock_art_json(m_yard);
        const unsigned char* pixels = mattock_light_pixels(m_yard);
        constexpr int redBehindDoor = 4 * (13 + 3);
        for (const bool isOpen : {true, false, true}) {
            QCOMPARE(mattock_set_door(m_yard, 4, 1, isOpen ? 1 : 0), 1);
            QCOMPARE(mattock_cell(m_yard, 4, 1), isOpen ? openDoor : shutDoor);
            QCOMPARE(mattock_sprite(m_yard, 1, 4, 1, 0), isOpen ? 7 : 5);
            QCOMPARE(sightIn(m_yard, {1, 1}, 0).contains(QJsonArray{7, 1}), isOpen);
            QCOMPARE(mattock_light(m_yard, 3, 1) != 0x1a1a24, isOpen);
            QVERIFY(mattock_light_pixels(m_yard) == pixels);
            QCOMPARE(pixels[redBehindDoor], mattock_light(m_yard, 3, 1) >> 16);
        }
        QCOMPARE(std::string{mattock_level_json(m_yard)} + mattock_art_json(m_yard), files);
        QCOMPARE(mattock_cell(levelFrom(tinyKit(), yardRequest).get(), 4, 1), shutDoor);
        QCOMPARE(mattock_set_door(m_yard, 4, 2, 1), 0);
    }

    void aWideDoorOpensAllAcross()
    {
        QCOMPARE(mattock_set_door(m_yard, 8, 3, 1), 1);
        for (const int y : {2, 3}) {
            QCOMPARE(mattock_cell(m_yard, 8, y), openDoor);
            QCOMPARE(mattock_sprite(m_yard, 1, 8, y, 0), 7);
        }
        QCOMPARE(mattock_cell(m_yard, 4, 1), shutDoor);
    }

    void aSecretDoorIsWallUntilItIsRevealed()
    {
        const int secret = indexOfKind(m_yard, "secret");
        QCOMPARE(stackAt(m_yard, 4, 4), stackAt(m_yard, 4, 3));
        QCOMPARE(mattock_doors(m_yard, nullptr, 0), 4);
        QCOMPARE(mattock_reveal(m_yard, 4, 4), 1);
        QCOMPARE(entityAt(m_yard, secret).hidden, 0);
        QCOMPARE(mattock_cell(m_yard, 4, 4), shutDoor);
        QCOMPARE(stackAt(m_yard, 4, 4), stackAt(m_yard, 4, 1));
        QCOMPARE(mattock_doors(m_yard, nullptr, 0), 5);
        QCOMPARE(mattock_reveal(m_yard, 4, 4), 0);
    }

    void openingAWideSecretDoorRevealsAllOfIt()
    {
        const LevelHandle crypt = levelFrom(tinyKit(), cryptRequest);
        QCOMPARE(mattock_cell(crypt.get(), 3, 1), secretDoor);
        QCOMPARE(mattock_set_door(crypt.get(), 3, 2, 1), 1);
        for (const int y : {1, 2}) {
            QCOMPARE(mattock_cell(crypt.get(), 3, y), openDoor);
            QCOMPARE(stackAt(crypt.get(), 3, y), (QJsonArray{0, 7}));
        }
    }

    void aHiddenTrapHasNoSpriteUntilItIsRevealed()
    {
        const int trap = indexOfKind(m_yard, "trap");
        QCOMPARE(entityAt(m_yard, trap).type, "spikes");
        QCOMPARE(mattock_reveal(m_yard, 6, 3), 0);
        QCOMPARE(mattock_entity_sprite(m_yard, trap, 0), -1);
        QCOMPARE(mattock_reveal(m_yard, 6, 4), 1);
        QCOMPARE(mattock_entity_sprite(m_yard, trap, 0), 17);
        QCOMPARE(entityAt(m_yard, trap).hidden, 0);
    }

    void aPathLeadsThroughDoorsButNotAgainstAOneWayPassage()
    {
        const LevelHandle crypt = levelFrom(tinyKit(), cryptRequest);
        QCOMPARE(pathIn(crypt.get(), {1, 1}, {7, 2}).size(), 8);
        QCOMPARE(pathIn(crypt.get(), {7, 2}, {1, 1}).size(), 0);
        QCOMPARE(pathIn(m_yard, {1, 1}, {1, 1}).size(), 1);
        QCOMPARE(pathIn(m_yard, {1, 1}, {10, 4}).size(), 0);
    }

    void spritesFollowTheClock()
    {
        const int lamp = indexOfKind(m_yard, "light");
        constexpr double endless = std::numeric_limits<double>::infinity();
        for (const auto& [seconds, frame] :
             {std::pair{0.0, 0}, {0.4, 1}, {0.7, 0}, {-1.0, 0}, {endless, 0}, {std::nan(""), 0}}) {
            QCOMPARE(mattock_sprite(m_yard, 0, 2, 3, seconds), 8 + frame);
            QCOMPARE(mattock_entity_sprite(m_yard, lamp, seconds), 18 + frame);
            QCOMPARE(mattock_theme_sprite(m_yard, "player", seconds), 10 + frame);
        }
        QCOMPARE(mattock_theme_sprite(m_yard, "player/ghost", 0), 12);
        QCOMPARE(mattock_theme_sprite(m_yard, "player/other", 0), 10);
        QCOMPARE(mattock_theme_sprite(m_yard, "dragon", 0), -1);
    }

    void ownKindsHaveTheirFields()
    {
        const int turret = indexOfKind(m_yard, "turret");
        const int bell = indexOfKind(m_yard, "bell");
        QCOMPARE(entityAt(m_yard, turret).facing, "w");
        QCOMPARE(entityAt(m_yard, bell).facing, "");
        QCOMPARE(asJson(mattock_entity_fields(m_yard, turret)), turretFields);
        QCOMPARE(mattock_text(mattock_entity_field(m_yard, turret, "rings")), entityAt(m_yard, bell).id);
        QCOMPARE(mattock_text(mattock_entity_field(m_yard, bell, "motto")), "Läute \"laut\"");
        QCOMPARE(mattock_entity_field(m_yard, bell, "range"), nullptr);
        QCOMPARE(mattock_number(mattock_entity_field(m_yard, indexOfKind(m_yard, "lock"), "key")), 1);
        QCOMPARE(mattock_number(mattock_entity_field(m_yard, indexOfKind(m_yard, "light"), "radius")), 5);
        QCOMPARE(mattock_number(mattock_tile_field(m_yard, 2, 3, "fathoms")), 2.5);
        QCOMPARE(mattock_tile_field(m_yard, 1, 1, "fathoms"), nullptr);
    }

    void aValueOfAnotherTypeGivesNothing()
    {
        const mattock_value* text = mattock_level_member(m_yard, "theme");
        for (const mattock_value* value : {text, static_cast<const mattock_value*>(nullptr)}) {
            QCOMPARE(mattock_number(value), 0);
            QCOMPARE(mattock_count(value), 0);
            QCOMPARE(mattock_item(value, 0), nullptr);
            QCOMPARE(mattock_member(value, "flat"), nullptr);
            QCOMPARE(mattock_member_name(value, 0), nullptr);
        }
        QCOMPARE(mattock_type(nullptr), MATTOCK_NONE);
        QCOMPARE(mattock_text(nullptr), nullptr);
        QCOMPARE(mattock_text(mattock_level_member(m_yard, "depth")), nullptr);
    }

    void nothingIsWrittenPastACapacity()
    {
        std::array<mattock_point, 2> cells{{{-5, -5}, {-5, -5}}};
        QCOMPARE(mattock_doors(m_yard, cells.data(), -1), 4);
        QCOMPARE(cells[0].x, -5);
        QCOMPARE(mattock_doors(m_yard, cells.data(), 1), 4);
        QCOMPARE((std::array{cells[0].x, cells[1].x}), (std::array{4, -5}));
        std::array sprites{-5, -5};
        QCOMPARE(mattock_layer(m_yard, 0, 0, sprites.data(), 1), 13 * 8);
        QCOMPARE(sprites, (std::array{2, -5}));
    }

    void whatIsOutOfRangeGivesNothing()
    {
        constexpr int most = std::numeric_limits<int>::max();
        for (const mattock_point cell :
             {mattock_point{-1, 1}, {13, 1}, {1, -1}, {1, 8}, {most, most}, {-most - 1, -most - 1}}) {
            verifyNothingAt(m_yard, cell);
            QCOMPARE(mattock_cell(m_yard, cell.x, cell.y), voidCell);
            QCOMPARE(mattock_tile(m_yard, cell.x, cell.y), "void");
        }
        for (const int index : {-1, mattock_entity_count(m_yard), most, -most - 1}) {
            verifyNothingOfIndex(m_yard, index);
        }
        QCOMPARE(sightIn(m_yard, {1, 1}, -1), QJsonArray{});
        QCOMPARE(sightIn(m_yard, {1, 1}, most), sightIn(m_yard, {1, 1}, 0));
    }

    void noLevelGivesNothing()
    {
        verifyNothingAt(nullptr, {1, 1});
        verifyNothingOfIndex(nullptr, 0);
        for (const auto count : {mattock_width, mattock_height, mattock_depth, mattock_outline_count,
                                 mattock_sprite_size, mattock_sheet_columns, mattock_background,
                                 mattock_layer_count, mattock_entity_layer, mattock_entity_count}) {
            QCOMPARE(count(nullptr), 0);
        }
        for (const auto text : {mattock_level_json, mattock_art_json, mattock_sheet_name}) {
            QCOMPARE(text(nullptr), nullptr);
        }
        std::size_t size = 1;
        mattock_point cell{1, 1};
        QVERIFY(mattock_sheet_png(nullptr, &size) == nullptr && size == 0);
        QVERIFY(mattock_sheet_pixels(nullptr, &cell.x, &cell.y) == nullptr && cell.x == 0 && cell.y == 0);
        QVERIFY(mattock_light_pixels(nullptr) == nullptr && mattock_tile(nullptr, 1, 1) == nullptr);
        QVERIFY(mattock_start(nullptr, &cell) == 0 && mattock_exit(nullptr, &cell) == 0);
        QVERIFY(mattock_cell(nullptr, 1, 1) == 0 && mattock_doors(nullptr, &cell, 1) == 0);
        QVERIFY(mattock_collision(nullptr, nullptr, 0) == 0 && mattock_obstacles(nullptr, nullptr, 0) == 0);
        QCOMPARE(mattock_theme_sprite(nullptr, "player", 0), -1);
        mattock_release(nullptr);
    }

    void anyOtherPointerMayBeNull()
    {
        QVERIFY(mattock_start(m_yard, nullptr) == 1 && mattock_entity_get(m_yard, 0, nullptr) == 1);
        QVERIFY(mattock_sheet_png(m_yard, nullptr) != nullptr
                && mattock_sheet_pixels(m_yard, nullptr, nullptr) != nullptr);
        QVERIFY(mattock_doors(m_yard, nullptr, 9) == 4 && mattock_layer(m_yard, 0, 0, nullptr, 9) == 13 * 8);
        QCOMPARE(mattock_path(m_yard, nullptr, nullptr, nullptr, 0), 0);
        QCOMPARE(mattock_theme_sprite(m_yard, nullptr, 0), -1);
        QCOMPARE(mattock_entity_field(m_yard, 0, nullptr), nullptr);
        QCOMPARE(mattock_tile_field(m_yard, 2, 3, nullptr), nullptr);
        QCOMPARE(mattock_level_member(m_yard, nullptr), nullptr);
    }

private:
    LevelHandle m_handle{nullptr, mattock_release};
    mattock_level* m_yard = nullptr;
};

QTEST_APPLESS_MAIN(RuntimeLevelTest)
#include "runtime_level_test.moc"
