#include "model/files/maps/level_file.h"
#include "model/grid/flood.h"
#include "model/grid/regions.h"
#include "model/map/checks/generated_check.h"
#include "model/map/passage_walks.h"
#include "model/map/reachable.h"
#include "tests/support/fixed_flows.h"
#include "tests/support/generator_orders.h"
#include "tests/support/link_audit.h"
#include "tests/support/scattered_kinds.h"

#include <QTest>

using namespace mattock;
using namespace mattock::test;

namespace {

/// Lists that mostly could work, with any pass, values from the whole of each range, and any scope.
class ListDealer {
public:
    explicit ListDealer(int seed)
        : m_rng{static_cast<std::uint64_t>(seed)}, m_order{orderOf(customGenerator, {}, seed)}
    {
        m_size = {m_rng.between(10, 90), m_rng.between(10, 70)};
        m_order.preset.parameters = {{"width", m_size.width}, {"height", m_size.height}};
        m_order.preset.passes.clear();
    }

    LevelOrder deal()
    {
        add(m_rng.percent(90) ? PassRole::Layout : PassRole::Shape, 25);
        reshape(m_rng.below(5));
        const bool isLand = m_order.preset.layout() == "world";
        addIf(!isLand && m_rng.percent(30), "loops");
        addIf(!isLand, "ends");
        addIf(!isLand && m_order.preset.layout() != flowGenerator && m_rng.percent(35), "locks");
        reshape(m_rng.percent(30) ? 2 : 0);
        for (int left = m_rng.below(7); left > 0; --left) {
            add(PassRole::Furnish, 30);
        }
        if (m_rng.percent(8)) {
            m_rng.shuffle(m_order.preset.passes);
        }
        return m_order;
    }

private:
    void reshape(int count)
    {
        for (int left = count; left > 0; --left) {
            add(m_rng.percent(35) ? PassRole::Layout : PassRole::Shape, 60);
        }
        addIf(count > 0 && m_rng.percent(85), "connect");
    }

    void addIf(bool isWanted, std::string_view id)
    {
        if (isWanted) {
            m_order.preset.passes.push_back(entryOf(findPass(id)));
        }
    }

    void add(PassRole role, int scopeChance)
    {
        const auto suitsPlace = [&](const Pass& pass) {
            const bool mustBeFirst = pass.id == "world" || pass.id == flowGenerator;
            return pass.role == role && (!mustBeFirst || m_order.preset.passes.empty()) ? 1 : 0;
        };
        ListedPass entry = entryOf(*m_rng.pickWeighted(allPasses(), suitsPlace));
        if (entry.pass != "world" && m_rng.percent(scopeChance)) {
            entry.scope = anyScope();
        }
        m_order.preset.passes.push_back(std::move(entry));
    }

    ListedPass entryOf(const Pass& pass)
    {
        ListedPass entry{.pass = pass.id};
        for (const Parameter& parameter : pass.parameters) {
            const bool isTied = parameter.unit == FieldUnit::Share || parameter.name.starts_with("min_room")
                                || parameter.name.starts_with("max_room")
                                || parameter.name.ends_with("_pocket");
            if (parameter.name == "columns" || parameter.name == "rows"
                || parameter.name.ends_with("h_rooms")) {
                entry.values[parameter.name] = m_rng.between(2, 3);
            } else if (parameter.name == "locks") {
                entry.values[parameter.name] = m_rng.between(1, 2);
            } else if (!isTied && m_rng.percent(40)) {
                entry.values[parameter.name] = anyValue(parameter);
            }
        }
        return entry;
    }

    FieldValue anyValue(const Parameter& parameter)
    {
        if (parameter.type == FieldType::Integer) {
            const int usual = std::get<int>(parameter.defaultValue);
            const int most =
                parameter.unit == FieldUnit::Percent ? 100 : std::min(parameter.wholeMax(), (2 * usual) + 2);
            const int any = m_rng.between(parameter.wholeMin(), std::max(most, parameter.wholeMin()));
            return m_rng.pick(std::array{parameter.wholeMin(), any, any, any});
        }
        if (parameter.type == FieldType::Flag) {
            return m_rng.percent(50);
        }
        if (parameter.source == "tiles" && parameter.name != "tile") {
            return std::string{m_rng.pick(std::array{"floor", "grass", "rubble"})};
        }
        if (parameter.source == "tiles") {
            return std::string{m_rng.pick(
                std::array{"wall", "floor", "door", "cracked-wall", "water", "pit", "pit", "grass"})};
        }
        if ((parameter.name == "start_in" || parameter.name == "exit_in")
            && m_order.preset.layout() != flowGenerator) {
            return m_rng.pick(m_order.preset.passes).label();
        }
        return parameter.choices.empty() ? parameter.defaultValue : m_rng.pick(parameter.choices);
    }

    PassScope anyScope()
    {
        const PassList& earlier = m_order.preset.passes;
        PassScope scope;
        const int sort = m_rng.below(earlier.empty() ? 3 : 5);
        if (sort < 2) {
            const Point corner = m_rng.cellIn({0, 0, m_size.width / 2, m_size.height / 2});
            scope.area = Rect::at(corner, {m_rng.between(8, m_size.width), m_rng.between(8, m_size.height)});
        } else if (sort == 2) {
            scope.mask = Mask{{m_rng.between(1, 5), m_rng.between(1, 5)}};
            std::ranges::generate(scope.mask.cells(), [this] { return m_rng.percent(70); });
        } else if (sort == 3) {
            scope.part = m_rng.percent(50) ? "-" : "";
            scope.part += m_rng.pick(earlier).label();
        } else {
            scope.rooms = m_rng.pick(std::array{"large", "-small", "hub", "exit", "-start"});
        }
        return scope;
    }

    Rng m_rng;
    LevelOrder m_order;
    Size m_size;
};

std::string lostPaint(const Level& level, const Project& project)
{
    for (RoomIndex index = 0; const Room& room : level.rooms) {
        const PiecePtr piece = project.findPiece(room.piece);
        for (const Point cell : piece && piece->map.chances.empty() ? room.bounds.grown(-2) : Rect{}) {

            const bool isPlainFloor = std::ranges::all_of(Rect::at(cell).grown(1), [&](Point near) {
                return piece->map.tiles[cellInPiece(room, near)] == TileId::Floor;
            });
            if (isPlainFloor && (level.owners[cell] != index || !level.isOpen(cell))) {
                return fmt::format("{} has lost its floor at {},{}", room.piece, cell.x, cell.y);
            }
        }
        ++index;
    }
    return {};
}

std::string wayRoundLock(const Level& level)
{
    const bool isFlow = std::ranges::any_of(level.rooms, [](const Room& room) { return !room.node.empty(); });
    for (const Entity& lock : entitiesOf(level, kinds::lock)) {
        Mask open = level.passable();
        for (const Entity& part : entitiesOf(level, kinds::lock)) {
            open[part.at] = open[part.at] && part[fields::key] != lock[fields::key];
        }
        if (!isFlow && lock[fields::key] < firstPaintedKey
            && stepsBetween(open, placeOf(level, kinds::start), placeOf(level, kinds::exit)) != unreachable) {
            return fmt::format("there is a way round lock {}", lock[fields::key]);
        }
    }
    return {};
}

std::string wrongEnds(const Level& level)
{
    return level.map.count(kinds::start) == 1 && level.map.count(kinds::exit) == 1 ? ""
                                                                                   : "the ends are wrong";
}

std::string faultOfLevel(const Level& level, const PreparedProject& prepared)
{
    if (const Problems problems = checkMadeLevel(level); !problems.empty()) {
        return describe(problems.front());
    }
    const std::string file = writeLevel(level).file();
    if (writeLevel(readLevel(JsonNode::parse(file, "level"), prepared.definitions())).file() != file) {
        return "its file reads back as another";
    }
    return lostPaint(level, prepared.project()) + wayRoundLock(level) + wrongEnds(level) + brokenLink(level);
}

/// A failure must blame a pass or a piece. Where it names `connect` as the mend, that must be so.
std::string faultOfFailure(const Problem& problem, LevelOrder order, const PreparedProject& prepared)
{
    const PassFault& fault = problem.inList;
    if (!fault.place && fault.mend.empty() && problem.piece.empty() && problem.inFlow.flow.empty()) {
        return "nothing is blamed for: " + problem.message;
    }
    if (fault.mend != "connect") {
        return {};
    }
    PassList& passes = order.preset.passes;
    passes.insert(passes.begin() + fault.mendPlace, {.pass = fault.mend});
    try {
        return faultOfLevel(generate(prepared, order), prepared);
    } catch (const Failure& failure) {
        const PassFault& next = failure.problem().inList;
        return next.mend == fault.mend && next.mendPlace == fault.mendPlace + 1 ? "connect is asked for twice"
                                                                                : "";
    }
}

} // namespace

class RandomListsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyListKeepsThePromisesOrNamesThePassAtFault()
    {
        const PreparedProject prepared{withFixedFlows(furnished(starter()))};
        const SeedRange seeds =
            SeedRange::parse(qEnvironmentVariable("MATTOCK_LIST_SEEDS", "1..250").toStdString())
                .value_or(SeedRange{});
        int made = 0;
        int tried = 0;
        for (std::uint64_t seed = seeds.first; seed <= seeds.last; ++seed, ++tried) {
            const LevelOrder order = ListDealer{static_cast<int>(seed)}.deal();
            std::string fault;
            try {
                fault = faultOfLevel(generate(prepared, order), prepared);
                ++made;
            } catch (const Failure& failure) {
                fault = faultOfFailure(failure.problem(), order, prepared);
            }
            QVERIFY2(fault.empty(), fmt::format("{}: {}", fault, describe(order)).c_str());
        }
        QVERIFY2(made * 2 > tried, fmt::format("only {} of {} were made", made, tried).c_str());
    }
};

QTEST_APPLESS_MAIN(RandomListsTest)
#include "random_lists_test.moc"
