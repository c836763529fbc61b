#include "model/disk/project_loading.h"
#include "model/files/project/flow_file.h"
#include "model/files/project/preset_file.h"
#include "model/map/checks/generated_check.h"
#include "model/map/passages.h"
#include "tests/support/generator_orders.h"
#include "tests/support/link_audit.h"

#include <QTest>

#include <set>

using namespace mattock;
using namespace mattock::test;

namespace {

constexpr int seedsEach = 4;

std::vector<Level> levelsOfPreset(const std::string& name, int count = seedsEach)
{
    return levelsOf(preparedStarter(), {starter().preset(name)}, count);
}

std::vector<Level> levelsOfPattern(const std::string& name)
{
    return levelsOf(preparedStarter(), with({starter().preset("flow-quest")}, {{"flow", name}}), seedsEach);
}

QString faultOf(const Level& level)
{
    const Problems problems = checkMadeLevel(level);
    return QString::fromStdString(problems.empty() ? brokenLink(level) : describe(problems.front()));
}

const Room& roomOfNode(const Level& level, std::string_view node)
{
    return level.rooms.at(std::ranges::find(level.rooms, node, &Room::node) - level.rooms.begin());
}

/// What a walk does without.
struct Without {
    /// It enters no room of this node.
    std::string node;
    /// It steps on nothing of this kind.
    std::optional<EntityKind> kind;
};

/// A player who goes everywhere, cell by cell, and takes each key and pulls each lever on the way.
class Visitor {
public:
    Visitor(const Level& level, std::string_view from, const Without& without = {})
        : m_level{level}, m_passages{level.map.entities}, m_open{level.passable()}, m_seen{m_open.size()}
    {
        for (const Point cell : level.map.bounds()) {
            const Room* room = level.roomAt(cell);
            if (room != nullptr && !without.node.empty() && room->node.starts_with(without.node)) {
                m_open[cell] = false;
            }
        }
        for (const Entity& entity : level.map.entities) {
            if (entity.kind == without.kind) {
                m_open[entity.at] = false;
            }
        }
        const Point first = roomOfNode(level, from).inside.value_or(Point{});
        for (bool goesFurther = true; goesFurther;) {
            goesFurther = walkFrom(first);
        }
    }

    bool reaches(std::string_view node) const
    {
        return m_seen[roomOfNode(m_level, node).inside.value_or(Point{})];
    }
    bool wins() const { return m_seen[placeOf(m_level, kinds::exit)]; }

private:
    bool isShut(const Entity& door) const
    {
        const EntityKind& opener = door.kind == kinds::lock ? kinds::key : kinds::lever;
        return (door.kind == kinds::lock || door.kind == kinds::gate)
               && std::ranges::none_of(m_level.map.entities, [&](const Entity& other) {
                      return other.kind == opener && other[fields::key] == door[fields::key]
                             && m_seen[other.at];
                  });
    }

    /// Whether it has seen anything new.
    bool walkFrom(Point first)
    {
        bool isNew = false;
        Mask ahead = m_open;
        for (const Entity& entity : m_level.map.entities) {
            if (isShut(entity)) {
                ahead[entity.at] = false;
            }
        }
        for (std::vector<Point> cells{first}; !cells.empty();) {
            const Point cell = cells.back();
            cells.pop_back();
            if (!ahead.valueOr(cell, false)) {
                continue;
            }
            ahead[cell] = false;
            isNew = isNew || !m_seen[cell];
            m_seen[cell] = true;
            for (const Point step : fourSteps) {
                if (m_passages.allows(cell, step)) {
                    cells.push_back(cell + step);
                }
            }
            if (m_passages.stairs().contains(cell)) {
                cells.push_back(m_passages.stairs().at(cell));
            }
        }
        return isNew;
    }

    const Level& m_level;
    Passages m_passages;
    Mask m_open;
    Mask m_seen;
};

} // namespace

/// The starter's flows play as they were designed to.
class StarterFlowsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theirFilesAreAsMattockWritesThem()
    {
        const StoredProject stored = loadStarterProject();
        const Project& project = stored.project;
        QCOMPARE(project.named<Flow>({}).name, "keep");
        for (const Flow& flow : project.flows) {
            QCOMPARE(writeFlow(flow), stored.files.at(project.pathOf<Flow>(flow.name)));
        }
        for (const Preset& preset : project.presets) {
            QCOMPARE(writePreset(preset), stored.files.at(project.pathOf<Preset>(preset.name)));
        }
    }

    void eachIsSoundWithNoPresetToo()
    {
        for (const Flow& flow : starter().flows) {
            const LevelOrder order = orderOf(flowGenerator, {{"flow", flow.name}});
            QCOMPARE(faultOf(generate(preparedStarter(), order)), "");
        }
    }

    void everyRoomOfEachPresetCanBeVisited()
    {
        for (const char* name : {"flow", "flow-mine", "flow-quest", "flow-tomb", "flow-tower"}) {
            for (std::uint64_t seed = 0; seed < seedsEach; ++seed) {
                const LevelOrder order{starter().preset(name), Seed{seed}};
                const Level level = generate(preparedStarter(), order);
                QCOMPARE(faultOf(level), "");
                const Visitor visitor{level, level.roomAt(placeOf(level, kinds::start))->node};
                for (const Room& room : level.rooms) {
                    QVERIFY2(visitor.reaches(room.node), (describe(order) + ' ' + room.node).c_str());
                }
            }
        }
    }

    void theKeepsKeyLiesDownAWingWithADropBack()
    {
        for (const Level& level : levelsOfPreset("flow")) {
            QVERIFY(Visitor(level, "gate", {.node = "quarters"}).wins());
            QVERIFY(!Visitor(level, "gate", {.kind = kinds::key}).wins());
            QVERIFY(!Visitor(level, "hall", {.node = "barracks"}).reaches("captain"));
            QVERIFY(Visitor(level, "captain", {.node = "barracks"}).wins());
        }
    }

    void theTombNeedsBothLeversAndHidesItsTreasury()
    {
        for (const Level& level : levelsOfPreset("flow-tomb")) {
            QVERIFY(!Visitor(level, "steps", {.node = "west-crypt"}).wins());
            QVERIFY(!Visitor(level, "steps", {.node = "ossuary"}).wins());
            const Visitor hasty{level, "steps", {.kind = kinds::secret}};
            QVERIFY(hasty.wins());
            QVERIFY(!hasty.reaches("treasury"));
        }
    }

    void eitherSeamOfTheMineLeadsDownForGood()
    {
        for (const Level& level : levelsOfPreset("flow-mine")) {
            QVERIFY(Visitor(level, "adit", {.node = "dry-seam"}).wins());
            QVERIFY(Visitor(level, "adit", {.node = "wet-seam"}).wins());
            QVERIFY(!Visitor(level, "deep").reaches("camp"));
        }
    }

    void theTowersKeyIsOnTheGroundButReachedFromAbove()
    {
        for (const Level& level : levelsOfPreset("flow-tower")) {
            QVERIFY(!Visitor(level, "door", {.kind = kinds::linkedStairs}).reaches("cell"));
            QVERIFY(Visitor(level, "cell", {.kind = kinds::linkedStairs}).reaches("door"));
            QVERIFY(!Visitor(level, "door", {.node = "cell"}).wins());
            QVERIFY(roomOfNode(level, "roof").bounds.y < roomOfNode(level, "attic").bounds.y);
        }
    }

    void twoWaysLeadRound()
    {
        for (const Level& level : levelsOfPattern("loop-two-ways")) {
            QVERIFY(Visitor(level, "fork", {.node = "short-way"}).wins());
            QVERIFY(Visitor(level, "fork", {.node = "long-way"}).wins());
        }
    }

    void aKeyLiesAtTheFarEnd()
    {
        for (const Level& level : levelsOfPattern("loop-far-key")) {
            QVERIFY(!Visitor(level, "door", {.node = "far-end"}).wins());
            QVERIFY(Visitor(level, "door", {.node = "way-out"}).wins());
        }
        for (const Level& level : levelsOfPattern("loop-nested")) {
            QVERIFY(!Visitor(level, "hub", {.node = "wing"}).wins());
            QVERIFY(Visitor(level, "far-end", {.node = "wing"}).wins());
        }
    }

    void aShortWayLeadsOnlyBack()
    {
        for (const Level& level : levelsOfPattern("loop-one-way")) {
            QVERIFY(!Visitor(level, "foot", {.node = "climb"}).wins());
            QVERIFY(Visitor(level, "top", {.node = "climb"}).reaches("foot"));
        }
        for (const Level& level : levelsOfPattern("loop-lever")) {
            QVERIFY(!Visitor(level, "gate", {.node = "way-round"}).wins());
            QVERIFY(Visitor(level, "winch", {.node = "way-round"}).reaches("gate"));
        }
    }

    void aShortcutAndATreasuryCanBeMissed()
    {
        for (const Level& level : levelsOfPattern("loop-shortcut")) {
            QVERIFY(Visitor(level, "near", {.node = "long-way"}).wins());
            QVERIFY(!Visitor(level, "near", {"long-way", kinds::secret}).wins());
        }
        for (const Level& level : levelsOfPattern("loop-treasury")) {
            const Visitor hasty{level, "way-in", {.node = "warden"}};
            QVERIFY(hasty.wins());
            QVERIFY(!hasty.reaches("treasury"));
        }
    }

    void eachQuestHasAPlanOfItsOwn()
    {
        std::set<std::vector<std::string>> plans;
        for (const Level& level : levelsOfPreset("flow-quest", 8)) {
            plans.insert(transformed(level.rooms, [](const Room& room) { return room.node; }));
        }
        QCOMPARE(countOf(plans), 8);
    }

    void anUntaggedNodeTakesTwelveLinks()
    {
        Flow star{.name = "star", .nodes = {{.name = "hub", .isStart = true}}};
        for (int leaf = 0; leaf < 12; ++leaf) {
            star.nodes.push_back({.name = std::to_string(leaf), .isExit = leaf == 0});
            star.links.push_back({.from = "hub", .to = std::to_string(leaf)});
        }
        Project project = starter();
        project.put(star);
        const Level level = generate(PreparedProject{project}, orderOf(flowGenerator, {{"flow", "star"}}));
        QVERIFY(!roomOfNode(level, "hub").piece.empty());
        QCOMPARE(countOf(level.links), 12);
    }

    void anEmptyProjectHasNoneOfThem()
    {
        for (const auto& [path, bytes] : withoutPieces(loadStarterProject(), {})) {
            QVERIFY2(path.find("flow") == std::string::npos, path.c_str());
        }
    }
};

QTEST_GUILESS_MAIN(StarterFlowsTest)
#include "starter_flows_test.moc"
