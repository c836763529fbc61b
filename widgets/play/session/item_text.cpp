#include "widgets/play/session/item_text.h"

#include "model/game/rules/using.h"
#include "model/game/wording/naming.h"
#include "widgets/common/controls/strings.h"

namespace mattock {

namespace {

int totalOf(const std::vector<Damage>& damage)
{
    int total = 0;
    for (const Damage& part : damage) {
        total += part.amount;
    }
    return total;
}

QStringList factsOfGear(const ItemType& type, const ItemType& other)
{
    QStringList lines;
    const auto add = [&](const QString& text, int own, int others) {
        const QString change =
            own == others
                ? QString{}
                : QStringLiteral("  %1 %2").arg(own > others ? "▲" : "▼").arg(std::abs(own - others));
        if (own > 0 || others > 0) {
            lines += text + change;
        }
    };
    add(ItemText::tr("Damage %1").arg(type.damage.empty() ? "0" : ItemText::ofDamage(type.damage)),
        totalOf(type.damage), totalOf(other.damage));
    if (type.reach != Reach::Adjacent) {
        add((type.reach == Reach::Line ? ItemText::tr("Hits a line of %1") : ItemText::tr("Shoots up to %1"))
                .arg(type.range),
            type.range, other.range);
    }
    add(ItemText::tr("Armour %1").arg(type.armour), type.armour, other.armour);
    add(ItemText::tr("Resists %1").arg(type.resists.empty() ? "0" : ItemText::ofDamage(type.resists)),
        totalOf(type.resists), totalOf(other.resists));
    add(ItemText::tr("Light radius %1").arg(type.glow.radius), type.glow.radius, other.glow.radius);
    lines += type.ammo.empty() ? QStringList{}
                               : QStringList{ItemText::tr("Needs %1").arg(qt(spokenName(type.ammo)))};
    lines +=
        type.noise == 100 ? QStringList{} : QStringList{ItemText::tr("Steps %1% as loud").arg(type.noise)};
    lines += type.scent == 100 ? QStringList{}
                               : QStringList{ItemText::tr("Scent lasts %1% as long").arg(type.scent)};
    return lines;
}

QString factOfTool(const ItemType& type)
{
    switch (type.tool) {
    case Tool::None: break;
    case Tool::Digger: return ItemText::tr("Digs cracked walls; in the hand, also rock round sealed caves");
    case Tool::Mop: return ItemText::tr("V cleans the cells round you");
    case Tool::Quill:
    case Tool::Paper: return ItemText::tr("For writing scrolls");
    case Tool::Ink: return ItemText::tr("Writes scrolls of level %1").arg(type.level);
    }
    return {};
}

} // namespace

QString ItemText::title(const Run& run, const Stack& stack)
{
    const QString name = capitalised(qt(itemName(stack.item, run)))
                         + (stack.level > 1 ? ' ' + qt(romanNumeral(stack.level)) : QString{});
    return stack.count == 1 ? name : tr("%1 × %2").arg(name).arg(stack.count);
}

QStringList ItemText::facts(const Run& run, const Stack& stack, bool equipped)
{
    const ItemType& type = run.itemType(stack.item);
    if (!run.hero.knows(type)) {
        return {tr("Unknown until read, or identified for %1 XP").arg(identifyCost(stack, run.rules()))};
    }
    const ItemType& other = equipped || type.slots.empty() ? type : run.equipped(type.slots.front());
    QStringList lines = factsOfGear(type, other);
    lines += &other == &type || other.name.empty()
                 ? QString{}
                 : tr("Compared with your %1").arg(qt(spokenName(other.name)));
    if (const EffectType* effect = effectOf(run, stack)) {
        lines += ofEffect(*effect, castingOf(run, stack, {}).level);
    }
    lines += factOfTool(type);
    std::vector<std::string> products;
    for (const Recipe& recipe : run.content->recipes) {
        if (std::ranges::find(recipe.needs, stack.item, &Portion::item) != recipe.needs.end()) {
            products.push_back(spokenName(recipe.makes));
        }
    }
    lines += products.empty() ? QString{} : tr("Goes into %1").arg(qt(listed(products)));
    lines.removeAll(QString{});
    return lines;
}

QString ItemText::ofEffect(const EffectType& effect, int level)
{
    const int amount = effect.amountAt(level);
    const QString turns = qt(counted(effect.turnsAt(level), "turn"));
    const QString damage = ofDamage({{effect.damageType, amount}});
    const QString share = effect.healthPercent > 0
                              ? tr(", and %1% of full health besides").arg(effect.healthPercent)
                              : QString{};
    switch (effect.kind) {
    case EffectKind::Heal: return tr("Heals %1").arg(amount) + share;
    case EffectKind::Harm: return tr("Deals %1 to one creature").arg(damage) + share;
    case EffectKind::Blast:
        return tr("Deals %1 to everyone within %2").arg(damage).arg(effect.radius) + share;
    case EffectKind::Fling: return tr("Flings up to %1 cells, over pits").arg(amount);
    case EffectKind::Summon:
        return tr("Summons %1 for %2").arg(qt(counted(amount, spokenName(effect.companion))), turns);
    case EffectKind::Alarm: return tr("Makes a noise that carries %1 cells").arg(amount);
    case EffectKind::Regeneration: return tr("Heals %1 a turn for %2").arg(amount).arg(turns) + share;
    case EffectKind::Poison: return tr("Deals %1 a turn for %2").arg(damage, turns) + share;
    case EffectKind::Speed: return tr("One more action a turn for %1").arg(turns);
    case EffectKind::Sluggishness: return tr("Halves a creature's pace for %1").arg(turns);
    case EffectKind::Featherfall: return tr("Floats over pits and traps for %1").arg(turns);
    case EffectKind::Light: return tr("Recolours your light for %1").arg(turns);
    case EffectKind::Scent: break;
    }
    return amount == 0 ? tr("Leaves no scent for %1").arg(turns)
                       : tr("Scent lasts %1% as long, for %2").arg(amount).arg(turns);
}

QString ItemText::ofDamage(const std::vector<Damage>& damage)
{
    QStringList parts;
    for (const Damage& part : damage) {
        parts += QStringLiteral("%1 %2").arg(part.amount).arg(qt(part.type)).trimmed();
    }
    return parts.join(" + ");
}

} // namespace mattock
