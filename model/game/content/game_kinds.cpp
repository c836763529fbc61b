#include "model/game/content/game_kinds.h"

namespace mattock {

const TypedField<std::string> fields::encounters{
    {.name = "table", .defaultValue = std::string{}, .source = "encounters"}};
const TypedField<std::string> fields::loot{
    {.name = "table", .defaultValue = std::string{}, .source = "loot"}};
const OptionalField<int> fields::health{{"health", FieldType::Integer, noValue(), 0, limits::statistic}};
const OptionalField<int> fields::strength{{"strength", FieldType::Integer, noValue(), 0, limits::statistic}};
const OptionalField<int> fields::points{{"points", FieldType::Integer, noValue(), 0, limits::statistic}};
const TypedField<int> fields::count{{"count", FieldType::Integer, 1, 1, limits::statistic}};
const TypedField<int> fields::level{{"level", FieldType::Integer, 1, 1, limits::effectLevel}};

namespace {

bool hasType(const Entity& entity)
{
    return !entity.type.empty();
}

const KindDefinition trapKind{.name = "trap", .layer = 30, .fields = {{&fields::level}}};
const KindDefinition chestKind{.name = "chest", .layer = 130, .fields = {{&fields::loot}}};
const KindDefinition itemKind{.name = "item",
                              .layer = 150,
                              .fields = {{.field = &fields::loot, .applies = drawsFromTable},
                                         {.field = &fields::count, .isStated = hasType, .applies = hasType},
                                         {&fields::level}}};
const KindDefinition companionKind{.name = "companion", .layer = 160};
const KindDefinition monsterKind{.name = "monster",
                                 .layer = 170,
                                 .fields = {{&fields::encounters},
                                            {&fields::health},
                                            {&fields::strength},
                                            {&fields::points},
                                            {&fields::variantName},
                                            {&fields::variantTint},
                                            {&fields::giant, hasStats}}};

} // namespace

constinit const EntityKind kinds::trap{&trapKind};
constinit const EntityKind kinds::chest{&chestKind};
constinit const EntityKind kinds::item{&itemKind};
constinit const EntityKind kinds::companion{&companionKind};
constinit const EntityKind kinds::monster{&monsterKind};

bool hasStats(const Entity& monster)
{
    return monster[fields::health] > 0 && monster[fields::strength] && monster[fields::points];
}

MonsterStats statsOf(const Entity& monster)
{
    const auto number = [&, isSettled = hasStats(monster)](const OptionalField<int>& field) {
        return isSettled ? monster[field].value_or(0) : 0;
    };
    return {number(fields::health), number(fields::strength), number(fields::points), monster[fields::giant]};
}

void setStats(Entity& monster, const MonsterStats& stats)
{
    monster.values.set(fields::health, stats.health)
        .set(fields::strength, stats.strength)
        .set(fields::points, stats.points)
        .set(fields::giant, stats.giant);
}

bool drawsFromTable(const Entity& entity)
{
    return entity.kind == kinds::chest
           || ((entity.kind == kinds::monster || entity.kind == kinds::item) && !hasType(entity));
}

const TypedField<std::string>& tableFieldOf(const EntityKind& kind)
{
    return kind == kinds::monster ? fields::encounters : fields::loot;
}

} // namespace mattock
