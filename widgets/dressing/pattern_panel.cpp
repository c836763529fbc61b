#include "widgets/dressing/pattern_panel.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"
#include "widgets/dressing/rule_edits.h"

#include <QGridLayout>

namespace mattock {

namespace {
constexpr int inkIconSide = 24;
}

PatternPanel::PatternPanel(PatternSource* source, QMenu& menu)
    : m_source{*source},
      m_inkList{named(new QListWidget, source->id() + "_inks", tr("What to paint a cell with"))},
      m_view{new PatternView{*source}}
{
    source->setParent(this);
    const bool lays = source->use() == PatternSource::Use::Replacement;
    m_inkList->setIconSize({inkIconSide, inkIconSide});
    m_inkList->setFixedWidth(inkIconSide + fontMetrics().horizontalAdvance(tr("Cracked wall")) + 34);
    m_inkList->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    m_inkList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const QString usage =
        lays ? tr("Right click leaves as it is") : tr("Left click requires, right click forbids");
    QLabel* caption = named(makeCaption(usage), source->id() + "_caption", {});
    caption->setAlignment(Qt::AlignRight | Qt::AlignBottom);
    caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    caption->setContentsMargins(0, 0, 0, 3);
    caption->setToolTip(m_view->accessibleDescription());
    layOut(this, {},
           makeColumn(
               {makeRow({makeHeading(lays ? tr("They become") : tr("Where the tiles are")), {caption, 1}}),
                {makeRow({m_inkList, {m_view, 1}}, 4), 1}},
               2));
    if (!lays) {
        addResizers(menu);
    }

    connect(m_view, &PatternView::pointedAt, caption,
            [caption, usage](const QString& text) { caption->setText(text.isEmpty() ? usage : text); });
    connect(m_inkList, &QListWidget::currentRowChanged, this, &PatternPanel::takeInk);
    connect(source, &PatternSource::changed, this, &PatternPanel::listInks);
    listInks();
}

void PatternPanel::addResizers(QMenu& menu)
{
    const std::array<Qt::Alignment, 4> places{
        Qt::AlignTop | Qt::AlignHCenter, Qt::AlignRight | Qt::AlignVCenter,
        Qt::AlignBottom | Qt::AlignHCenter, Qt::AlignLeft | Qt::AlignVCenter};
    auto* overlays = new QGridLayout{m_view};
    overlays->setSizeConstraint(QLayout::SetNoConstraint);
    overlays->setContentsMargins(4, 4, 4, 4);
    for (const Side side : allSides) {
        auto* pair = new QFrame;
        makeFloating(*pair);
        layOut(pair, {2, 2, 2, 2}, stepTo(side).x == 0 ? makeRow({}, 2) : makeColumn({}, 2));
        for (const int by : {1, -1}) {
            QAction* action = makeResizer(side, by);
            QToolButton* button = makeButton(action);
            button->setIconSize({13, 13});
            button->setProperty("tight", true);
            // Their keys are quicker than eight more stops for Tab.
            button->setFocusPolicy(Qt::NoFocus);
            pair->layout()->addWidget(button);
            menu.addAction(action);
        }
        overlays->addWidget(pair, 0, 0, places.at(indexOf(side)));
    }
}

QAction* PatternPanel::makeResizer(Side side, int by)
{
    const std::array growing{tr("Add a row above"), tr("Add a column on the right"), tr("Add a row below"),
                             tr("Add a column on the left")};
    const std::array shrinking{tr("Remove the top row"), tr("Remove the right column"),
                               tr("Remove the bottom row"), tr("Remove the left column")};
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    const bool grows = by > 0;
    const QKeyCombination key{grows ? Qt::ControlModifier : Qt::ControlModifier | Qt::ShiftModifier,
                              arrows.at(indexOf(side))};
    const ActionLook look{
        QString{grows ? "grow_%1_%2" : "shrink_%1_%2"}.arg(m_source.id(), qt(sideNames[side])),
        (grows ? growing : shrinking).at(indexOf(side)),
        grows ? "add" : "subtract",
        {key}};
    QAction* action = makeAction(this, look, [this, side, by] { m_source.resize(side, by); });
    const auto enable = [this, action, side, by] {
        const Grid<PatternCell> pattern = m_source.pattern();
        action->setEnabled(!pattern.empty() && canResizePattern(pattern.size(), side, by));
    };
    connect(&m_source, &PatternSource::changed, action, enable);
    enable();
    return action;
}

void PatternPanel::listInks()
{
    if (m_source.pattern().empty()) {
        return;
    }
    if (const RulePictures pictures = m_source.pictures(); std::exchange(m_pictures, pictures) == pictures) {
        return;
    }
    const TileSet& tiles = m_pictures.tiles();
    const PatternCell wall{PatternCell::Test::Tile, tiles[TileId::Wall].name};
    const std::optional<PatternCell> held = m_inks.empty() ? wall : m_inks.at(m_inkList->currentRow());
    std::vector<TileId> ids = tiles.ids();
    // Void is the first tile, but the least wanted.
    std::ranges::rotate(ids, ids.begin() + 1);
    m_inks = {PatternCell{}};
    if (m_source.use() == PatternSource::Use::Rule) {
        m_inks.emplace(m_inks.begin());
    }
    if (m_source.use() != PatternSource::Use::Replacement) {
        m_inks.emplace_back(PatternCell{PatternCell::Test::Walkable});
    }
    for (const TileId tile : ids) {
        m_inks.emplace_back(PatternCell{PatternCell::Test::Tile, tiles[tile].name});
    }

    const QSignalBlocker quiet{m_inkList};
    m_inkList->clear();
    for (const std::optional<PatternCell>& ink : m_inks) {
        auto* item =
            new QListWidgetItem{ink ? m_source.titleOf(*ink, m_pictures) : tr("The result"), m_inkList};
        item->setIcon(ink ? untinted(m_pictures.iconOf(Grid<PatternCell>{{1, 1}, *ink}, inkIconSide,
                                                       devicePixelRatioF()))
                          : icon("target", marks::accent));
        item->setToolTip(ink ? plainTip(item->text())
                             : tr("Click the cell that the result goes on (R, or Ctrl+click with any tile)"));
        if (ink == (contains(m_inks, held) ? held : wall)) {
            m_inkList->setCurrentItem(item);
        }
    }
    takeInk();
}

void PatternPanel::takeInk()
{
    if (m_inkList->currentRow() >= 0) {
        m_view->setInk(m_inks.at(m_inkList->currentRow()));
    }
}

} // namespace mattock
