#include "widgets/play/pages/bag_page.h"

#include "model/game/rules/using.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"

#include <QPushButton>

namespace mattock {

BagPage::BagPage()
    : m_grid{new InventoryGrid},
      m_title{named(makeHeading(), "item_title", tr("Item"))},
      m_facts{named(makeHint(), "item_facts", tr("About the item"))},
      m_use{named(new QPushButton, "use_item", tr("Use"))},
      m_identify{named(new QPushButton{tr("Identify")}, "identify_item", tr("Identify"))},
      m_drop{named(new QPushButton{tr("Drop")}, "drop_item", tr("Drop"))}
{
    m_facts->setAlignment(Qt::AlignTop);
    setFocusProxy(m_grid);
    for (QPushButton* button : {m_use, m_identify, m_drop}) {
        button->setFocusPolicy(Qt::TabFocus);
    }
    QBoxLayout* column = makeColumn({m_grid, m_title, m_facts}, 2);
    column->addSpacing(4);
    column->addLayout(makeRow({m_use, m_identify, m_drop, emptySpace}));
    column->addStretch();
    layOut(this, {0, 6, 0, 0}, column);

    connect(m_grid, &InventoryGrid::currentChanged, this, &BagPage::refresh);
    connect(m_use, &QPushButton::clicked, m_grid, &InventoryGrid::useCurrent);
    connect(m_drop, &QPushButton::clicked, m_grid, &InventoryGrid::dropCurrent);
    connect(m_identify, &QPushButton::clicked, this, [this] {
        session()->act(action::Identify{carriedIn(m_grid->current() - InventoryGrid::columns)});
    });
}

void BagPage::follow(PlaySession& session, std::shared_ptr<const ThemeArt> art)
{
    m_grid->follow(session, art);
    RunPage::follow(session, std::move(art));
}

void BagPage::display(const Run& run)
{
    QStringList lines = m_grid->describe(m_grid->current());
    m_title->setText(lines.takeFirst());
    m_facts->setText(lines.join('\n'));

    const std::optional<Stack> held = m_grid->stackAt(m_grid->current());
    const Stack stack = held.value_or(Stack{});
    const ItemType& type = run.itemType(stack.item);
    QString verb = type.slots.empty() ? QString{} : tr("Equip");
    if (m_grid->current() < InventoryGrid::floor) {
        verb = tr("Put away");
    } else if (effectOf(run, stack) != nullptr || type.tool == Tool::Mop) {
        verb = type.scroll ? tr("Read") : tr("Use");
    }
    m_use->setText(verb);
    m_use->setVisible(held && !verb.isEmpty());
    m_identify->setVisible(!run.hero.knows(type));
    m_drop->setVisible(held.has_value());
}

} // namespace mattock
