#include "widgets/play/player_panel.h"

#include "model/level/autotiler.h"
#include "model/play/combat.h"
#include "widgets/common/controls.h"
#include "widgets/common/look.h"
#include "widgets/common/strings.h"
#include "widgets/render/scene.h"

#include <QVBoxLayout>

namespace mattock {

namespace {

constexpr QSize minimapSize{224, 128};
constexpr int minimapCell = 4;
constexpr int rowHeight = 36;

QString effectOf(const ItemType* item)
{
    QStringList effects;
    const ItemType type = item != nullptr ? *item : ItemType{};
    for (const auto& [amount, text] : {std::pair{countOf(type.damage), PlayerPanel::tr("damage +%1")},
                                       {type.armour, PlayerPanel::tr("armour %1")},
                                       {countOf(type.effect), PlayerPanel::tr("heals %1")},
                                       {type.glow.radius, PlayerPanel::tr("radius %1")}}) {
        if (amount > 0) {
            effects.append(text.arg(amount));
        }
    }
    return effects.join(", ");
}

QColor minimapColor(const Run& run, Point cell)
{
    if (run.knowledge.valueOr(cell, Knowledge::Unknown) == Knowledge::Unknown) {
        return marks::backdrop;
    }
    const bool seen = run.knowledge[cell] == Knowledge::Seen;
    if (const auto id = run.occupants[cell]; id && seen) {
        return *id == CreatureId::Player ? QColor{Qt::white} : marks::bad;
    }
    if (run.level->map.tiles[cell] == TileId::Door) {
        return {0xa0, 0x68, 0x30};
    }
    if (!run.passable[cell]) {
        return {0x2c, 0x2a, 0x3a};
    }
    return seen ? QColor{0x94, 0x88, 0x78} : QColor{0x58, 0x56, 0x66};
}

} // namespace

PlayerPanel::PlayerPanel()
    : m_health{named(new QProgressBar, "health", tr("Health"))},
      m_numbers{makeLabel()},
      m_minimap{named(makeLabel(), "minimap", tr("Map of what you have seen"))},
      m_equipment{named(new QListWidget, "equipment", tr("Equipment"))},
      m_bag{named(new QListWidget, "bag", tr("Bag"))}
{
    m_health->setFormat(tr("Health %v / %m"));
    m_minimap->setAlignment(Qt::AlignCenter);
    m_equipment->setSelectionMode(QAbstractItemView::NoSelection);
    m_equipment->setFocusPolicy(Qt::NoFocus);
    m_equipment->setFixedHeight((countOf(allSlots) * rowHeight) + 4);
    m_bag->setToolTip(tr("Click to use or equip. Right-click to drop."));
    auto* column = new QVBoxLayout{this};
    column->setContentsMargins(8, 2, 8, 6);
    column->setSpacing(4);
    column->addWidget(m_health);
    column->addWidget(m_numbers);
    column->addSpacing(4);
    column->addWidget(m_minimap);
    for (QListWidget* list : {m_equipment, m_bag}) {
        QLabel* heading = makeHint(list->accessibleName());
        heading->setProperty("heading", true);
        list->setIconSize({32, 32});
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        column->addWidget(heading);
        column->addWidget(list);
    }

    const auto onBagKey = [this](const ActionLook& look, const std::function<void(int)>& slot) {
        QAction* action = makeAction(m_bag, look, [this, slot] {
            if (const int row = m_bag->currentRow(); row >= 0) {
                slot(row);
            }
            Q_EMIT done();
        });
        action->setShortcutContext(Qt::WidgetShortcut);
        m_bag->addAction(action);
        return action;
    };
    QAction* use = onBagKey({"use_item", tr("Use or equip"), {}, {Qt::Key_Return, Qt::Key_Enter}},
                            [this](int row) { m_session->useStack(row); });
    onBagKey({"drop_item", tr("Drop"), {}, {Qt::Key_Delete}},
             [this](int row) { m_session->act(action::Drop{m_session->run().inventory.bag[row].item}); });
    m_bag->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(m_bag, &QListWidget::clicked, use, &QAction::trigger, Qt::QueuedConnection);
}

void PlayerPanel::follow(PlaySession& session, std::shared_ptr<const ThemeArt> art)
{
    m_session = &session;
    m_art = std::move(art);
    connect(&session, &PlaySession::turned, this, &PlayerPanel::display);
    connect(&session, &QObject::destroyed, m_bag, &QListWidget::clear);
    display();
}

QListWidgetItem* PlayerPanel::itemFor(const std::string& name, const QString& text) const
{
    const QString effect = effectOf(findNamed(m_session->run().content->items, name));
    const Sprite sprite =
        name.empty() ? Sprite::None : idleSprite(framesOf(m_art->theme(), "item", name), 0, 0);
    auto* item = new QListWidgetItem{pixelIcon(m_art->imageOf(std::array{sprite})),
                                     effect.isEmpty() ? text : text + QChar::LineSeparator + effect};
    item->setSizeHint({0, rowHeight});
    return item;
}

void PlayerPanel::display()
{
    const Run& run = m_session->run();
    const Creature& player = run.player();
    m_health->setRange(0, player.stats.health);
    m_health->setValue(player.health);
    m_numbers->setText(tr("Damage %1   Armour %2   Keys %3\nGold %4   Points %5   Turn %6")
                           .arg(powerOf(run, player))
                           .arg(armourOf(run, player))
                           .arg(run.inventory.keys.size())
                           .arg(run.inventory.gold)
                           .arg(run.points)
                           .arg(run.turn));
    const std::array nothing{tr("No weapon"), tr("No armour"), tr("No light")};
    m_equipment->clear();
    for (const Slot slot : allSlots) {
        const std::string& name = run.inventory.in(slot);
        m_equipment->addItem(
            itemFor(name, name.empty() ? nothing.at(static_cast<std::size_t>(slot) % 3) : labelFor(name)));
    }
    m_bag->clear();
    for (const Stack& stack : run.inventory.bag) {
        const QString name = stack.count == 1 ? labelFor(stack.item)
                                              : tr("%1 × %2").arg(labelFor(stack.item)).arg(stack.count);
        m_bag->addItem(itemFor(stack.item, QStringLiteral("[%1] %2").arg(m_bag->count() + 1).arg(name)));
    }
    drawMinimap();
}

void PlayerPanel::drawMinimap()
{
    const Run& run = m_session->run();
    const Size cells{minimapSize.width() / minimapCell, minimapSize.height() / minimapCell};
    const Rect area = Rect::at(run.player().at - Point{cells.width / 2, cells.height / 2}, cells);
    QImage image{cells.width, cells.height, QImage::Format_RGB32};
    for (const Point cell : area) {
        image.setPixelColor(cell.x - area.x, cell.y - area.y, minimapColor(run, cell));
    }
    for (const Entity& thing : run.things) {
        const bool matters = contains(
            std::array{EntityKind::Exit, EntityKind::Key, EntityKind::Lock, EntityKind::Item}, thing.kind);
        if (matters && area.contains(thing.at) && thing.at != run.player().at
            && run.knowledge[thing.at] != Knowledge::Unknown) {
            image.setPixelColor(thing.at.x - area.x, thing.at.y - area.y,
                                thing.kind == EntityKind::Exit ? marks::good : marks::accent);
        }
    }
    QPixmap pixmap = QPixmap::fromImage(image.scaled(minimapSize * devicePixelRatioF()));
    pixmap.setDevicePixelRatio(devicePixelRatioF());
    m_minimap->setPixmap(pixmap);
}

} // namespace mattock
