#include "widgets/paint/palette_panel.h"

#include "model/game/content/game_presence.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"
#include "widgets/paint/art/sprite_palette.h"
#include "widgets/paint/ink_sprites.h"
#include "widgets/paint/marks/ink_art.h"

#include <QKeyEvent>
#include <QMainWindow>

namespace mattock {
namespace {

/// A picked-up entity counts as its type's ink, whatever has been changed on it.
bool sameSort(const Ink& a, const Ink& b)
{
    const auto* one = std::get_if<Entity>(&a);
    const auto* other = std::get_if<Entity>(&b);
    return one != nullptr && other != nullptr
               ? one->kind == other->kind && (one->type == other->type || one->kind == kinds::joint)
               : a == b;
}

QString helpOfInk(const Ink& ink)
{
    const auto* entity = std::get_if<Entity>(&ink);
    return entity != nullptr ? qt(entity->kind->help) : QString{};
}

/// The dock under it makes up the difference, as far as it can.
void setDockHeight(QDockWidget& dock, int height)
{
    constexpr int leastNeighbour = 120;
    auto* window = qobject_cast<QMainWindow*>(dock.parentWidget());
    if (window == nullptr) {
        return;
    }
    const QPoint justBelow = dock.geometry().bottomLeft() + QPoint{1, 16};
    for (QDockWidget* other : window->findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly)) {
        if (other->isVisible() && other->geometry().contains(justBelow)) {
            const int gain = std::min(height - dock.height(), std::max(0, other->height() - leastNeighbour));
            window->resizeDocks({&dock, other}, {dock.height() + gain, other->height() - gain}, Qt::Vertical);
            return;
        }
    }
}

/// Shares its width evenly among icons.
class PageBar : public QTabBar {
protected:
    QSize tabSizeHint(int /*index*/) const override { return {26, 28}; }
    QSize minimumTabSizeHint(int index) const override { return tabSizeHint(index); }
};

} // namespace

PalettePanel::PalettePanel(PaintSession& session, QMenu& menu)
    : m_session{session},
      m_pages{named<QTabBar>(new PageBar, "palette_pages", tr("Palette pages"))},
      m_search{named(new QLineEdit, "palette_search", tr("Search the palette"))},
      m_list{named(new QListWidget, "palette", tr("Palette"))},
      m_empty{makeHint()},
      m_name{makeHint()}
{
    for (const char* iconName :
         {"grid", "chance", "own-kinds", "sword", "bag", "lock", "torch", "theme", "flag"}) {
        m_pages->addTab(icon(iconName), {});
    }
    m_pages->setIconSize({18, 18});
    m_pages->setUsesScrollButtons(false);
    m_pages->setDrawBase(false);
    m_pages->setExpanding(false);
    m_list->setUniformItemSizes(true);
    m_list->setMinimumHeight(84);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_empty->setObjectName("palette_empty");
    m_empty->setAlignment(Qt::AlignCenter);
    m_empty->setMinimumHeight(m_list->minimumHeight());
    m_inkPage =
        layOut(new QWidget, {}, makeColumn({m_search, m_pages, {m_list, 1}, {m_empty, 1}, m_name}, 4));
    layOut(this, {6, 2, 6, 4}, makeColumn({m_inkPage}));

    const auto choose = [this](int row) {
        if (row >= 0) {
            m_session.setInk(m_inks[row]);
        }
    };
    connect(m_list, &QListWidget::currentRowChanged, this, choose);
    connect(m_list, &QListWidget::clicked, this, [choose](const QModelIndex& index) { choose(index.row()); });
    connect(m_pages, &QTabBar::tabBarClicked, m_search, &QLineEdit::clear);
    connect(m_pages, &QTabBar::currentChanged, m_search, &QLineEdit::clear);
    connect(m_pages, &QTabBar::currentChanged, this, &PalettePanel::fill);
    connect(&session, &PaintSession::opened, this, [this] {
        if (page() == PalettePage::Chances || !m_search->text().isEmpty()
            || m_art.lock() != m_session.art()) {
            fill();
        }
    });
    connect(&session, &PaintSession::restyled, this, &PalettePanel::offerPages);
    connect(&session, &PaintSession::inkChanged, this, &PalettePanel::showInk);
    connect(&session, &PaintSession::rowChanged, this, &PalettePanel::followRow);
    addSearch(menu);
    m_list->addAction(makeInkSpritesAction(session, *this));
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    menu.addActions(m_list->actions());
    offerPages();
}

void PalettePanel::addSearch(QMenu& menu)
{
    QAction* search = makeAction(
        this, {"search_palette", tr("Search the palette"), "search", {QKeySequence::Find}}, [this] {
            if (m_session.row().isArt()) {
                m_session.chooseRow(LayerRow::tiles());
            }
            // Its dock may be closed, or behind another.
            parentWidget()->show();
            parentWidget()->raise();
            m_search->setFocus();
            m_search->selectAll();
        });
    menu.addAction(search);
    m_search->setPlaceholderText(tr("Search"));
    m_search->setToolTip(search->toolTip());
    m_search->addAction(icon("search"), QLineEdit::LeadingPosition);
    m_search->setClearButtonEnabled(true);
    connect(m_search, &QLineEdit::textChanged, this, &PalettePanel::fill);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (!m_inks.empty() && !m_search->text().isEmpty()) {
            m_session.setInk(m_inks.front());
            // Hands the keys back to the tools.
            m_search->clearFocus();
        }
    });
}

void PalettePanel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && (m_search->hasFocus() || !m_search->text().isEmpty())) {
        m_search->clear();
        m_search->clearFocus();
        showInk();
    } else if (event->key() == Qt::Key_Down && m_search->hasFocus()) {
        m_list->setFocus();
        m_list->setCurrentRow(0);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void PalettePanel::offerPages()
{
    const bool hasGame = usesBuiltInGame(m_session.document().content());
    const QStringList titles{
        tr("Tiles"),    tr("Chances"), tr("Own kinds"),
        tr("Monsters"), tr("Items"),   hasGame ? tr("Locks, levers and traps") : tr("Locks and levers"),
        tr("Lights"),   tr("Decor"),   tr("Sites and companions")};
    for (int index = 0; index < m_pages->count(); ++index) {
        const auto each = static_cast<PalettePage>(index);
        const bool isOffered = each == PalettePage::OwnKinds || !inksOn(each, m_session).empty();
        if (!isOffered && page() == each) {
            m_pages->setCurrentIndex(0);
        }
        m_pages->setTabVisible(index, isOffered);
        m_pages->setTabToolTip(index, titles[index]);
        m_pages->setAccessibleTabName(index, titles[index]);
    }
    // Qt forgets that a tab has come or gone once another is told to stay as it is.
    m_pages->setIconSize(m_pages->iconSize());
    fill();
}

std::vector<Ink> PalettePanel::inksMatching(const QString& text) const
{
    const QStringList sought = labelFor(text.toStdString()).split(' ', Qt::SkipEmptyParts);
    const auto isIn = [&sought](const QString& searched) {
        return std::ranges::all_of(sought, [&searched](const QString& word) {
            return searched.contains(word, Qt::CaseInsensitive);
        });
    };
    // Those that are called just so, those that begin so, those that have the words, and those whose help
    // has.
    std::array<std::vector<Ink>, 4> ranked;
    for (int index = 0; index < m_pages->count(); ++index) {
        for (Ink& ink : inksOn(static_cast<PalettePage>(index), m_session)) {
            const QString name = nameOf(ink, m_session.document().content().tiles);
            if (name.startsWith(sought.join(' '), Qt::CaseInsensitive)) {
                ranked.at(name.size() == sought.join(' ').size() ? 0 : 1).push_back(std::move(ink));
            } else if (isIn(name + ' ' + helpOfInk(ink))) {
                ranked.at(isIn(name) ? 2 : 3).push_back(std::move(ink));
            }
        }
    }
    std::vector<Ink> inks;
    for (std::vector<Ink>& rank : ranked) {
        std::ranges::move(rank, std::back_inserter(inks));
    }
    return inks;
}

void PalettePanel::fill()
{
    const QSignalBlocker quiet{m_list};
    const TileSet& tiles = m_session.document().content().tiles;
    const auto art = m_session.art();
    m_art = art;
    const QString sought = m_search->text().trimmed();
    m_inks = sought.isEmpty() ? inksOn(page(), m_session) : inksMatching(sought);
    // Own kinds may share an icon, and what a search finds is of all sorts.
    const bool showsNames = !sought.isEmpty() || page() == PalettePage::OwnKinds;
    m_list->clear();
    m_list->setViewMode(showsNames ? QListView::ListMode : QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize(showsNames ? QSize{16, 16} : QSize{32, 32});
    m_list->setGridSize(showsNames ? QSize{} : QSize{38, 38});
    for (const Ink& ink : m_inks) {
        const QIcon picture = ink == Ink{TileId::Void} ? icon("void") : pixelIcon(imageOf(ink, *art, tiles));
        const QString name = nameOf(ink, tiles);
        auto* item = new QListWidgetItem{picture, showsNames ? name : QString{}, m_list};
        item->setSizeHint({38, showsNames ? 24 : 38});
        item->setToolTip(plainTip((name + '\n' + helpOfInk(ink)).trimmed()));
        item->setData(Qt::AccessibleTextRole, name);
        item->setData(Qt::AccessibleDescriptionRole, helpOfInk(ink));
    }
    m_empty->setText(sought.isEmpty() ? tr("Your game's own things, such as a spawner or a turret, appear "
                                           "here. Kinds are made in Content.")
                                      : tr("Nothing in the palette matches “%1”.").arg(sought));
    m_list->setVisible(!m_inks.empty());
    m_empty->setVisible(m_inks.empty());
    m_list->scrollToTop();
    markInk();
}

void PalettePanel::followRow()
{
    const bool wantsSprites = m_session.row().isArt();
    if (wantsSprites == m_inkPage->isHidden()) {
        return;
    }
    if (m_spritePage == nullptr) {
        m_spritePage = new SpritePalette{m_session};
        layout()->addWidget(m_spritePage);
    }
    (wantsSprites ? m_inkPage : m_spritePage)->hide();
    (wantsSprites ? m_spritePage : m_inkPage)->show();
    showInk();
    // A sheet needs more room than a page of inks, so each keeps a height of its own.
    if (auto* dock = qobject_cast<QDockWidget*>(parentWidget()); dock != nullptr && dock->isVisible()) {
        setDockHeight(*dock, std::exchange(m_otherHeight, dock->height()).value_or(dock->height() * 7 / 4));
    }
}

bool PalettePanel::markInk()
{
    const auto found =
        std::ranges::find_if(m_inks, [this](const Ink& ink) { return sameSort(ink, m_session.ink()); });
    const QSignalBlocker quiet{m_list};
    m_list->setCurrentRow(static_cast<int>(found - m_inks.begin()));
    m_name->setText(
        tr("Painting with: %1").arg(nameOf(m_session.ink(), m_session.document().content().tiles)));
    return found != m_inks.end();
}

void PalettePanel::showInk()
{
    if (m_session.row().isArt()) {
        return;
    }
    const auto isInk = [this](const Ink& ink) { return sameSort(ink, m_session.ink()); };
    for (int index = 0; index < m_pages->count() && !markInk(); ++index) {
        if (std::ranges::any_of(inksOn(static_cast<PalettePage>(index), m_session), isInk)) {
            m_search->clear();
            m_pages->setCurrentIndex(index);
            fill();
        }
    }
}

} // namespace mattock
