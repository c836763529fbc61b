#include "generators/game/variants.h"

namespace mattock {

namespace {

using namespace std::string_view_literals;

constexpr std::array beginnings{"ash"sv,  "bog"sv,   "dusk"sv,  "frost"sv, "gloom"sv, "grave"sv,
                                "iron"sv, "mire"sv,  "moon"sv,  "rot"sv,   "rust"sv,  "salt"sv,
                                "soot"sv, "storm"sv, "thorn"sv, "wisp"sv};
constexpr std::array endings{"back"sv,  "born"sv, "claw"sv, "eye"sv,   "fang"sv,  "gut"sv,
                             "heart"sv, "hide"sv, "maw"sv,  "shade"sv, "spawn"sv, "tooth"sv};

/// One channel full, one low and one anywhere: always a strong colour.
Color tintFrom(Rng& rng)
{
    std::array<std::uint8_t, 3> channels{255, 90, static_cast<std::uint8_t>(rng.between(90, 255))};
    rng.shuffle(channels);
    return {channels[0], channels[1], channels[2]};
}

int scaled(int value, int percent)
{
    return std::min(((value * percent) + 50) / 100, limits::statistic);
}

} // namespace

void makeVariant(Entity& monster, const RuleSettings& rules, const Rng& dice)
{
    Rng rng = dice.fork(monster.type);
    std::string name{rng.pick(beginnings)};
    name.append(rng.pick(endings)).append(" ").append(monster.type);
    monster.values.set(fields::variantName, std::move(name)).set(fields::variantTint, tintFrom(rng));

    const int health =
        rng.between(rules.variantMinHealth, std::max(rules.variantMinHealth, rules.variantMaxHealth));
    const int strength =
        rng.between(rules.variantMinStrength, std::max(rules.variantMinStrength, rules.variantMaxStrength));
    MonsterStats stats = statsOf(monster);
    stats.health = std::max(1, scaled(stats.health, health));
    stats.strength = scaled(stats.strength, strength);
    stats.points = scaled(stats.points, health * strength / 100);
    setStats(monster, stats);
}

} // namespace mattock
