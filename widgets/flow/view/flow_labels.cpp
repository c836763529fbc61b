#include "widgets/flow/view/flow_labels.h"

#include "model/grid/rng.h"
#include "widgets/common/controls/strings.h"

#include <QCoreApplication>

namespace mattock {

namespace {

struct FlowLabels {
    Q_DECLARE_TR_FUNCTIONS(mattock::FlowLabels)
};

constexpr std::array<std::pair<std::string_view, QRgb>, 10> openerColors{{{"red", 0xf2827a},
                                                                          {"blue", 0x7cb8f8},
                                                                          {"green", 0x84d890},
                                                                          {"gold", 0xf0cc58},
                                                                          {"purple", 0xc09cf4},
                                                                          {"teal", 0x60d4cc},
                                                                          {"pink", 0xf49cc8},
                                                                          {"silver", 0xc4c8d4},
                                                                          {"copper", 0xe0a070},
                                                                          {"yellow", 0xe8e878}}};

/// The one that it names, or else one that the name always gets. Numbered names take them in turn.
QColor colorOfOpener(const std::string& name)
{
    for (const auto& [word, color] : openerColors) {
        if (lowered(name).starts_with(word)) {
            return QColor::fromRgb(color);
        }
    }
    const std::size_t dash = name.rfind('-');
    const std::optional<int> number =
        dash != std::string::npos ? parseInt(name.substr(dash + 1)) : std::nullopt;
    const std::uint64_t turn =
        number ? (hashText(name.substr(0, dash)) % openerColors.size()) + *number : hashText(name);
    return QColor::fromRgb(openerColors.at(turn % openerColors.size()).second);
}

FlowChip openerChip(const QString& iconName, const QString& spoken, const std::string& name)
{
    return {iconName, qt(name), spoken.arg(qt(name)), colorOfOpener(name)};
}

FlowChip chanceChip(int chance)
{
    return {{}, FlowLabels::tr("%1%").arg(chance), FlowLabels::tr("%1% chance").arg(chance)};
}

void addSpoken(QStringList& phrases, const std::vector<FlowChip>& chips)
{
    for (const FlowChip& chip : chips) {
        phrases += chip.spoken;
    }
}

} // namespace

std::vector<std::string> colorNames()
{
    return transformed(openerColors, [](const auto& named) { return std::string{named.first}; });
}

std::vector<FlowChip> openerChipsOf(const FlowNode& node)
{
    std::vector<FlowChip> chips;
    chips.reserve(node.keys.size() + node.levers.size());
    for (const std::string& key : node.keys) {
        chips.push_back(openerChip("flow-key", FlowLabels::tr("the key %1"), key));
    }
    for (const std::string& lever : node.levers) {
        chips.push_back(openerChip("flow-lever", FlowLabels::tr("the lever %1"), lever));
    }
    return chips;
}

std::vector<FlowChip> variationChipsOf(const FlowNode& node)
{
    std::vector<FlowChip> chips;
    if (node.mostRooms > 1) {
        const QString range = node.leastRooms == node.mostRooms
                                  ? QString::number(node.mostRooms)
                                  : QStringLiteral("%1–%2").arg(node.leastRooms).arg(node.mostRooms);
        chips.push_back({{}, "×" + range, FlowLabels::tr("a chain of %1 rooms").arg(range)});
    }
    if (node.chance != 100) {
        chips.push_back(chanceChip(node.chance));
    }
    return chips;
}

std::vector<FlowChip> chipsOf(const FlowLink& link)
{
    std::vector<FlowChip> chips;
    if (!link.lock.empty()) {
        chips.push_back(openerChip("lock", FlowLabels::tr("a lock for the key %1"), link.lock));
    }
    if (!link.gate.empty()) {
        chips.push_back(openerChip("flow-gate", FlowLabels::tr("a gate for the lever %1"), link.gate));
    }
    if (link.isSecret) {
        chips.push_back({"eye-shut", {}, FlowLabels::tr("secret")});
    }
    if (link.isStairs) {
        chips.push_back({"flow-stairs", {}, FlowLabels::tr("stairs")});
    }
    if (link.direction) {
        const QString title = compassTitleOf(*link.direction);
        chips.push_back({{}, title.left(1), FlowLabels::tr("leads %1").arg(title.toLower())});
    }
    if (!link.joint.empty()) {
        chips.push_back({"flow-link", qt(link.joint), FlowLabels::tr("the joint %1").arg(qt(link.joint))});
    }
    if (link.chance != 100) {
        chips.push_back(chanceChip(link.chance));
    }
    return chips;
}

QString roomTextOf(const FlowNode& node)
{
    if (!node.flows.empty()) {
        return node.flows.size() == 1 ? FlowLabels::tr("flow %1").arg(qt(node.flows.front()))
                                      : FlowLabels::tr("1 of %1 flows").arg(node.flows.size());
    }
    if (node.dig) {
        const QString shape = node.dig == DugShape::Cave ? FlowLabels::tr("cave") : FlowLabels::tr("dug");
        return node.size ? QStringLiteral("%1 %2×%3").arg(shape).arg(node.size->width).arg(node.size->height)
                         : shape;
    }
    if (!node.piece.empty()) {
        return qt(node.piece);
    }
    return node.tags.empty() ? QString{} : "# " + qt(node.tags);
}

QString labelOf(const Entity& entity)
{
    return labelFor(entity.type.empty() ? entity.kind->name : entity.type);
}

std::vector<std::pair<Entity, int>> countedEntities(const std::vector<Entity>& entities)
{
    std::vector<std::pair<Entity, int>> groups;
    for (const Entity& entity : entities) {
        const auto same = std::ranges::find(groups, entity, &std::pair<Entity, int>::first);
        ++(same != groups.end() ? *same : groups.emplace_back(entity, 0)).second;
    }
    return groups;
}

QString spokenOf(const FlowNode& node)
{
    QStringList phrases{qt(node.name), node.isStart ? FlowLabels::tr("the start") : QString{},
                        node.isExit ? FlowLabels::tr("the exit") : QString{},
                        node.flows.size() > 1 ? qt(listed(node.flows, "or")) : roomTextOf(node)};
    addSpoken(phrases, variationChipsOf(node));
    addSpoken(phrases, openerChipsOf(node));
    for (const auto& [entity, count] : countedEntities(node.entities)) {
        phrases += QStringLiteral("%1 × %2").arg(count).arg(labelOf(entity).toLower());
    }
    phrases.removeAll(QString{});
    return phrases.join("; ");
}

QString spokenOf(const FlowLink& link)
{
    QStringList phrases{
        (link.isOneWay ? FlowLabels::tr("one way from %1 to %2") : FlowLabels::tr("from %1 to %2"))
            .arg(qt(link.from), qt(link.to))};
    addSpoken(phrases, chipsOf(link));
    return phrases.join("; ");
}

QString compassTitleOf(Side side)
{
    return std::array{FlowLabels::tr("North"), FlowLabels::tr("East"), FlowLabels::tr("South"),
                      FlowLabels::tr("West")}
        .at(indexOf(side));
}

} // namespace mattock
