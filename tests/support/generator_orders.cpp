#include "tests/support/generator_orders.h"

#include "model/files/maps/pass_list_json.h"
#include "model/grid/flood.h"
#include "tests/support/fixed_flows.h"

namespace mattock::test {

namespace {

int randomNumber(const Parameter& parameter, Rng& rng)
{
    const int usual = std::get<int>(parameter.defaultValue);
    int most = parameter.unit == FieldUnit::Percent ? 100 : std::min(parameter.wholeMax(), (2 * usual) + 4);
    if (parameter.name == "columns" || parameter.name == "rows") {
        most = 6;
    }
    const int any = rng.between(parameter.wholeMin(), most);
    return rng.pick(std::array{parameter.wholeMin(), most, std::min(usual, most), any, any});
}

void shareOut(const Generator& generator, FieldValues& values, Rng& rng)
{
    std::vector<std::string> names;
    for (const Parameter& parameter : generator.parameters) {
        if (parameter.unit == FieldUnit::Share) {
            names.push_back(parameter.name);
        }
    }
    rng.shuffle(names);
    int left = 100;
    for (const std::string& name : names) {
        const int share = name == names.back() ? left : rng.between(0, left);
        values[name] = share;
        left -= share;
    }
}

} // namespace

const PreparedProject& preparedStarter()
{
    static const PreparedProject prepared{starter()};
    return prepared;
}

const PreparedProject& fixedProject()
{
    static const PreparedProject prepared{withFixedFlows(projectOf(fixedPieces()))};
    return prepared;
}

LevelOrder orderOf(std::string_view generator, FieldValues values, int seed, int depth)
{
    LevelOrder order{defaultPreset(generator), Seed{static_cast<std::uint64_t>(seed)}, depth};
    order.preset.parameters = std::move(values);
    return order;
}

LevelOrder with(LevelOrder order, const FieldValues& changes)
{
    for (const auto& [name, value] : changes) {
        order.preset.parameters[name] = value;
    }
    return order;
}

LevelOrder randomOrder(const Generator& generator, Rng& rng)
{
    FieldValues values;
    for (const Parameter& parameter : generator.parameters) {
        if (parameter.name == "width" || parameter.name == "height") {
            values[parameter.name] = parameter.wholeMin() + rng.below(rng.pick(std::array{4, 50, 50, 110}));
        } else if (parameter.type == FieldType::Integer) {
            values[parameter.name] = randomNumber(parameter, rng);
        } else if (parameter.type == FieldType::Flag) {
            values[parameter.name] = rng.percent(50);
        } else if (parameter.source == "terrains" && rng.percent(50)) {
            values[parameter.name] = rng.pick(terrainNames());
        }
    }
    for (auto& [name, low] : values) {
        const auto high = name.starts_with("min_") ? values.find("max_" + name.substr(4)) : values.end();
        if (high != values.end() && std::get<int>(high->second) < std::get<int>(low)) {
            std::swap(low, high->second);
        }
    }
    shareOut(generator, values, rng);
    const int seed = rng.below(1'000'000);
    return orderOf(generator.id, std::move(values), seed, rng.pick(std::array{1, 1, 3, 8, limits::depth}));
}

FieldValues everyPass(const Generator& generator)
{
    FieldValues values{{"extra_loops", 4},   {"locks", 2},           {"giant_chance", 50},
                       {"vaults", 2},        {"cover_chance", 60},   {"floor_variety", 80},
                       {"side_branches", 3}, {"monster_chance", 30}, {"treasure_chance", 30},
                       {"variety", true},    {"sites", 20},          {"width", 61},
                       {"height", 47}};
    if (generator.builtFrom) {
        values.emplace("pacing", std::string{"gate first; boss last; shop exactly 2 in 20-80% apart"});
    } else if (generator.id == "pockets") {
        // The catalogue's levels of it have none.
        values.erase("vaults");
    }
    values.emplace("scatter_chance", 40);
    values.emplace("terrain", std::string{"water"});
    std::erase_if(values, [&](const auto& value) { return !generator.has(value.first); });
    return values;
}

std::vector<Level> levelsOf(const PreparedProject& prepared, LevelOrder order, int count)
{
    std::vector<Level> levels;
    levels.reserve(count);
    for (int seed = 0; seed < count; ++seed) {
        order.seed = Seed{static_cast<std::uint64_t>(seed)};
        levels.push_back(generate(prepared, order));
    }
    return levels;
}

Level levelByWorks(const std::vector<Pass::Work>& works, const PreparedProject& prepared,
                   const LevelOrder& order)
{
    const auto all = [&works](Draft& draft) {
        for (const Pass::Work& work : works) {
            work(draft);
        }
    };
    return makeLevel({.work = all, .seeds = stageSeedsOf(order.seed, order.preset.parameters)}, prepared,
                     order, {});
}

LevelOrder listOrder(std::string_view passes, Size size, int seed)
{
    LevelOrder order = orderOf(customGenerator, {{"width", size.width}, {"height", size.height}}, seed);
    order.preset.passes = readPasses(JsonNode::parse(fmt::format(R"({{"passes": {}}})", passes), "list"));
    return order;
}

Level afterPass(const Pass& pass, const FieldValues& values, const Level& start, int seed, const Mask& scope)
{
    const auto lay = [&](Draft& draft) {
        draft.begin(start.map.size(), TileId::Wall);
        draft.level.tileSet = start.tileSet;
        draft.level.map = start.map;
        for (const Room& room : start.rooms) {
            draft.addRoom(room);
        }
        draft.scope = scope;
    };
    return levelByWorks({lay, pass.bind(completed(pass.parameters, values))}, preparedStarter(),
                        orderOf("caves", {}, seed));
}

QString failureOf(const PreparedProject& prepared, const LevelOrder& order)
{
    try {
        generate(prepared, order);
        return {};
    } catch (const Failure& failure) {
        return QString::fromStdString(mattock::describe(failure.problem()));
    }
}

std::string describe(const LevelOrder& order)
{
    std::string text = fmt::format("--generator {} --seed {} --depth {}", order.preset.generator,
                                   order.seed.text(), order.depth);
    for (const auto& [name, value] : order.preset.parameters) {
        text += fmt::format(" --set '{}={}'", name, fieldText(value));
    }
    return order.preset.passes.empty()
               ? text
               : text + ' ' + JsonObject{}.add("passes", writePasses(order.preset.passes).line()).file();
}

std::string dumpOf(const Map& map, Rect area)
{
    std::string text;
    for (const Point cell : area) {
        text += static_cast<char>('A' + static_cast<int>(map.tiles[cell]));
        text += static_cast<char>('0' + static_cast<int>(map.floors[cell]));
    }
    for (const Entity& entity : map.entities) {
        if (area.contains(entity.at)) {
            text += fmt::format("\n{} {},{} {} {} {} {} {} {} {} {} {} {}", entity.kind->name, entity.at.x,
                                entity.at.y, entity.type, statsOf(entity).health, statsOf(entity).strength,
                                statsOf(entity).points, entity[fields::giant], entity[fields::count],
                                glowOf(entity).radius, entity[fields::key], entity[fields::mounted],
                                entity[fields::text]);
        }
    }
    return text;
}

std::string dumpOf(const Level& level)
{
    std::string text = fmt::format("{} {}", level.map.size().width, dumpOf(level.map, level.map.bounds()));
    for (const Room& room : level.rooms) {
        text += fmt::format("\n{} {},{} {}x{} {} {}", roomRoleNames[room.role], room.bounds.x, room.bounds.y,
                            room.bounds.width, room.bounds.height, room.piece, room.orientation.code);
    }
    return text;
}

std::vector<Entity> entitiesOf(const Level& level, const EntityKind& kind)
{
    std::vector<Entity> entities = level.map.entities;
    std::erase_if(entities, [kind](const Entity& entity) { return entity.kind != kind; });
    return entities;
}

std::vector<Room> roomsOf(const Level& level, RoomRole role)
{
    std::vector<Room> rooms = level.rooms;
    std::erase_if(rooms, [role](const Room& room) { return room.role != role; });
    return rooms;
}

Point placeOf(const Level& level, const EntityKind& kind)
{
    if (const auto cell = level.map.find(kind)) {
        return *cell;
    }
    throw std::logic_error{fmt::format("the level has no {}", kind->name)};
}

int walkOf(const Level& level)
{
    return stepsFrom(level.walkable(), placeOf(level, kinds::start))[placeOf(level, kinds::exit)];
}

} // namespace mattock::test
