#include "model/game/rules/damage.h"

namespace mattock {

namespace {

int affinityOf(const Defence& defence, const std::string& type, const RuleSettings& rules)
{
    if (contains(defence.nature->weakTo, type)) {
        return rules.weakPercent;
    }
    return contains(defence.nature->strongAgainst, type) ? rules.strongPercent : 100;
}

int resistanceTo(const Defence& defence, const std::string& type)
{
    int total = 0;
    for (const Damage& resisted : defence.resists) {
        total += resisted.type == type ? resisted.amount : 0;
    }
    return total;
}

/// Fills in `blocked` and `dealt`, and returns how much of `block` was not needed.
int settle(HitPart& part, int block)
{
    const std::int64_t scaled = ((std::int64_t{part.rolled} * part.affinity * part.light) + 5000) / 10'000;
    const int whole = static_cast<int>(std::min<std::int64_t>(scaled, limits::statistic));
    part.blocked = std::min(whole, block);
    part.dealt = whole - part.blocked;
    return block - part.blocked;
}

} // namespace

std::vector<Damage> playerBlow(int strength, std::vector<Damage> gear, const RuleSettings& rules)
{
    if (gear.empty()) {
        gear.push_back({rules.bareDamageType, 0});
    }
    gear.front().amount += strength;
    std::vector<Damage> blow;
    for (const Damage& damage : gear) {
        if (const auto same = std::ranges::find(blow, damage.type, &Damage::type); same != blow.end()) {
            same->amount += damage.amount;
        } else {
            blow.push_back(damage);
        }
    }
    return blow;
}

std::vector<Damage> creatureBlow(int strength, const MonsterType& nature)
{
    const int types = std::max(1, countOf(nature.damageTypes));
    std::vector<Damage> blow;
    blow.reserve(types);
    for (int index = 0; index < types; ++index) {
        blow.push_back({nature.damageTypes.empty() ? "" : nature.damageTypes[index],
                        (strength + types - 1 - index) / types});
    }
    return blow;
}

std::vector<HitPart> rollBlow(const std::vector<Damage>& blow, const Defence& defence, int lightPercent,
                              const RuleSettings& rules, Rng& rng)
{
    std::vector<HitPart> parts;
    int armour = rng.between(0, defence.armour);
    for (const Damage& damage : blow) {
        HitPart part{damage.type, damage.amount, rng.between((damage.amount + 1) / 2, damage.amount),
                     affinityOf(defence, damage.type, rules), lightPercent};
        armour = std::min(armour, settle(part, armour + rng.between(0, resistanceTo(defence, damage.type))));
        parts.push_back(std::move(part));
    }
    return parts;
}

HitPart fixedHit(const Damage& damage, const Defence& defence, int lightPercent, const RuleSettings& rules)
{
    HitPart part{damage.type, damage.amount, damage.amount, affinityOf(defence, damage.type, rules),
                 lightPercent};
    settle(part, resistanceTo(defence, damage.type));
    return part;
}

std::optional<double> blowsToKill(const std::vector<Damage>& blow, const Defence& defence, int health,
                                  const RuleSettings& rules)
{
    constexpr int samples = 400;
    Rng rng{0};
    int kills = 0;
    int blowsAtLastKill = 0;
    int left = health;
    double total = 0;
    for (int blows = 1; blows <= samples; ++blows) {
        for (const HitPart& part : rollBlow(blow, defence, 100, rules, rng)) {
            left -= part.dealt;
            total += part.dealt;
        }
        if (left <= 0) {
            ++kills;
            blowsAtLastKill = blows;
            left = health;
        }
    }
    if (total == 0) {
        return std::nullopt;
    }
    return kills > 0 ? static_cast<double>(blowsAtLastKill) / kills : health * (samples / total);
}

} // namespace mattock
