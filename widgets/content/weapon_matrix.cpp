#include "widgets/content/weapon_matrix.h"

#include "model/game/content/spawning.h"
#include "model/game/rules/damage.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"
#include "widgets/content/record_table.h"
#include "widgets/content/sprite_picker.h"

#include <QHeaderView>

namespace mattock {

namespace {

QTableWidgetItem* cellFor(std::optional<double> blows, const QString& what)
{
    auto* cell = new QTableWidgetItem{blows ? QString::number(*blows, 'f', *blows < 100 ? 1 : 0)
                                            : WeaponMatrix::tr("never")};
    // From green at one blow to red at sixteen.
    const double hardness = std::clamp(std::log2(blows.value_or(16)) / 4, 0., 1.);
    cell->setBackground(
        marks::faded(QColor::fromHsvF(static_cast<float>((1 - hardness) * 0.38), 0.7F, 0.85F), 90));
    cell->setTextAlignment(Qt::AlignCenter);
    cell->setToolTip(plainTip(what));
    return cell;
}

} // namespace

WeaponMatrix::WeaponMatrix()
{
    dressTable(*named(this, "weapon_matrix", tr("Blows to kill")));
    setEditTriggers(NoEditTriggers);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setMinimumSectionSize(fontMetrics().horizontalAdvance("longbow") + 14);
    verticalHeader()->setDefaultSectionSize(26);
}

void WeaponMatrix::display(const Snapshot& snapshot, int depth, int experienceLevel)
{
    const Content& content = *snapshot.project().content;
    const auto art = snapshot.artOf({});
    std::vector<ItemType> weapons{{.name = tr("bare hands").toStdString()}};
    std::ranges::copy_if(content.items, std::back_inserter(weapons),
                         [](const ItemType& item) { return contains(item.slots, Slot::Weapon); });
    setRowCount(countOf(content.monsters));
    setColumnCount(countOf(weapons));
    for (int column = 0; column < columnCount(); ++column) {
        setHorizontalHeaderItem(
            column, new QTableWidgetItem{qt(weapons[column].name).replace('-', '\n').replace(' ', '\n')});
    }
    const int strength = strengthOf({.level = experienceLevel}, content.rules);
    for (int row = 0; const MonsterType& monster : content.monsters) {
        const int health = statsAt(monster, depth, false, content.rules).health;
        setVerticalHeaderItem(
            row, new QTableWidgetItem{spriteIcon(*art, "monster/" + monster.name), qt(monster.name)});
        for (int column = 0; const ItemType& weapon : weapons) {
            const auto blows =
                blowsToKill(playerBlow(strength, weapon.damage, content.rules),
                            {.armour = monster.armour, .nature = &monster}, health, content.rules);
            setItem(row, column++,
                    cellFor(blows, tr("%1 against %2, which has %3 health")
                                       .arg(labelFor(weapon.name), qt(monster.name))
                                       .arg(health)));
        }
        ++row;
    }
}

} // namespace mattock
