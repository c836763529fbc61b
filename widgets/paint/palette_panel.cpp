#include "widgets/paint/palette_panel.h"

#include "model/level/spawning.h"
#include "widgets/common/controls.h"
#include "widgets/common/look.h"
#include "widgets/common/strings.h"
#include "widgets/paint/paint_tool.h"

#include <QVBoxLayout>

namespace mattock {

namespace {

/// A picked-up entity counts as its type's ink, whatever has been changed on it.
bool sameSort(const Ink& a, const Ink& b)
{
    const auto* one = std::get_if<Entity>(&a);
    const auto* other = std::get_if<Entity>(&b);
    return one != nullptr && other != nullptr ? one->kind == other->kind && one->type == other->type : a == b;
}

} // namespace

PalettePanel::PalettePanel(PaintSession& session)
    : m_session{session},
      m_pages{named(new QTabBar, "palette_pages", tr("Palette pages"))},
      m_list{named(new QListWidget, "palette", tr("Palette"))},
      m_name{makeHint()}
{
    for (const QString& page : {tr("Tiles"), tr("Enemies"), tr("Items"), tr("Lights"), tr("Decor")}) {
        m_pages->addTab(page);
    }
    m_pages->setDrawBase(false);
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize({32, 32});
    m_list->setGridSize({38, 38});
    m_list->setMinimumHeight(84);
    auto* column = new QVBoxLayout{this};
    column->setContentsMargins(6, 2, 6, 4);
    column->setSpacing(4);
    column->addWidget(m_pages);
    column->addWidget(m_list, 1);
    column->addWidget(m_name);

    const auto choose = [this](int row) {
        if (row >= 0) {
            m_session.setInk(m_inks[row]);
        }
    };
    connect(m_list, &QListWidget::currentRowChanged, this, choose);
    connect(m_list, &QListWidget::clicked, this, [choose](const QModelIndex& index) { choose(index.row()); });
    connect(m_pages, &QTabBar::currentChanged, this, &PalettePanel::fill);
    connect(&session, &PaintSession::opened, this, &PalettePanel::fill);
    connect(&session, &PaintSession::inkChanged, this, &PalettePanel::showInk);
    fill();
}

std::vector<Ink> PalettePanel::inksOn(Page page) const
{
    const Content& content = m_session.document().content();
    std::vector<Ink> inks;
    const auto addTypes = [&](EntityKind kind, const std::vector<std::string>& types) {
        for (const std::string& type : types) {
            inks.emplace_back(entityOfType(kind, type, content));
        }
    };
    switch (page) {
    case Page::Tiles:
        std::ranges::copy(content.tiles.ids(), std::back_inserter(inks));
        // Void is the first tile, but the least wanted.
        std::ranges::rotate(inks, inks.begin() + 1);
        for (const EntityKind marker : {EntityKind::Start, EntityKind::Exit, EntityKind::Sealed}) {
            addTypes(marker, {""});
        }
        break;
    case Page::Enemies:
        addTypes(EntityKind::Monster, {""});
        addTypes(EntityKind::Monster, namesOf(content.monsters));
        break;
    case Page::Items:
        addTypes(EntityKind::Item, {""});
        addTypes(EntityKind::Item, namesOf(content.items));
        break;
    case Page::Lights: addTypes(EntityKind::Light, namesOf(content.lights)); break;
    case Page::Decor: addTypes(EntityKind::Decor, namesOf(content.decor)); break;
    }
    return inks;
}

void PalettePanel::fill()
{
    const QSignalBlocker quiet{m_list};
    const TileSet& tiles = m_session.document().content().tiles;
    const auto art = m_session.artFor(m_session.piece() ? m_session.piece()->kind : PieceKind::Chunk);
    m_inks = inksOn(static_cast<Page>(m_pages->currentIndex()));
    m_list->clear();
    for (const Ink& ink : m_inks) {
        const QIcon picture = ink == Ink{TileId::Void} ? icon("void") : pixelIcon(imageOf(ink, *art, tiles));
        auto* item = new QListWidgetItem{picture, {}, m_list};
        item->setSizeHint({38, 38});
        item->setToolTip(plainTip(nameOf(ink, tiles)));
        item->setData(Qt::AccessibleTextRole, nameOf(ink, tiles));
        if (sameSort(ink, m_session.ink())) {
            m_list->setCurrentItem(item);
        }
    }
    m_name->setText(tr("Painting with: %1").arg(nameOf(m_session.ink(), tiles)));
}

void PalettePanel::showInk()
{
    const auto isInk = [this](const Ink& ink) { return sameSort(ink, m_session.ink()); };
    for (int page = 0; page < m_pages->count(); ++page) {
        if (std::ranges::any_of(inksOn(static_cast<Page>(page)), isInk)) {
            m_pages->setCurrentIndex(page);
        }
    }
    const QSignalBlocker quiet{m_list};
    m_list->setCurrentRow(static_cast<int>(std::ranges::find_if(m_inks, isInk) - m_inks.begin()));
    m_name->setText(
        tr("Painting with: %1").arg(nameOf(m_session.ink(), m_session.document().content().tiles)));
}

} // namespace mattock
