#include "widgets/paint/palette_panel.h"

#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"
#include "widgets/paint/marks/ink_art.h"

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

/// Shares its width evenly among icons.
class PageBar : public QTabBar {
protected:
    QSize tabSizeHint(int /*index*/) const override { return {28, 28}; }
    QSize minimumTabSizeHint(int index) const override { return tabSizeHint(index); }
};

} // namespace

PalettePanel::PalettePanel(PaintSession& session)
    : m_session{session},
      m_pages{named<QTabBar>(new PageBar, "palette_pages", tr("Palette pages"))},
      m_list{named(new QListWidget, "palette", tr("Palette"))},
      m_name{makeHint()}
{
    for (const auto& [page, iconName] : {std::pair{tr("Tiles"), "grid"},
                                         {tr("Chances"), "chance"},
                                         {tr("Monsters"), "sword"},
                                         {tr("Items"), "bag"},
                                         {tr("Locks, levers and traps"), "lock"},
                                         {tr("Lights"), "torch"},
                                         {tr("Decor"), "theme"},
                                         {tr("Sites and companions"), "flag"}}) {
        const int index = m_pages->addTab(icon(iconName), {});
        m_pages->setTabToolTip(index, page);
        m_pages->setAccessibleTabName(index, page);
    }
    m_pages->setIconSize({18, 18});
    m_pages->setUsesScrollButtons(false);
    m_pages->setDrawBase(false);
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setIconSize({32, 32});
    m_list->setGridSize({38, 38});
    m_list->setMinimumHeight(84);

    layOut(this, {6, 2, 6, 4}, makeColumn({m_pages, {m_list, 1}, m_name}, 4));

    const auto choose = [this](int row) {
        if (row >= 0) {
            m_session.setInk(m_inks[row]);
        }
    };
    connect(m_list, &QListWidget::currentRowChanged, this, choose);
    connect(m_list, &QListWidget::clicked, this, [choose](const QModelIndex& index) { choose(index.row()); });
    connect(m_pages, &QTabBar::currentChanged, this, &PalettePanel::fill);
    connect(&session, &PaintSession::opened, this, &PalettePanel::fill);
    connect(&session, &PaintSession::restyled, this, &PalettePanel::fill);
    connect(&session, &PaintSession::inkChanged, this, &PalettePanel::showInk);
    fill();
}

std::vector<Ink> PalettePanel::chances() const
{
    std::vector<Ink> inks{Chance{{{TileId::Wall, 30}}},
                          Chance{{{TileId::Wall, 50}}, TileId::Floor, 1},
                          Chance{{{TileId::Floor, 50}}, TileId::Wall, 1},
                          Chance{{{TileId::Door, 50}}, TileId::Wall},
                          Chance{{{TileId::Water, 40}}},
                          Chance{{{TileId::Grass, 50}}}};
    const auto add = [&inks](const Chance& chance) {
        const auto isIt = [&chance](const Ink& ink) { return std::get<Chance>(ink) == chance; };
        if (std::ranges::none_of(inks, isIt)) {
            inks.emplace_back(chance);
        }
    };
    for (const ChanceCell& cell :
         m_session.piece() ? std::span{m_session.piece()->map.chances} : std::span<const ChanceCell>{}) {
        add(cell.chance);
    }
    if (const auto* held = std::get_if<Chance>(&m_session.ink())) {
        add(*held);
    }
    return inks;
}

std::vector<Ink> PalettePanel::inksOn(Page page) const
{
    const Content& content = m_session.document().content();
    std::vector<Ink> inks;
    const auto addTypes = [&](const EntityKind& kind, const std::vector<std::string>& types) {
        for (const std::string& type : types) {
            inks.emplace_back(entityOfType(kind, type, content));
        }
    };
    const auto addKinds = [&](std::initializer_list<EntityKind> kinds) {
        for (const EntityKind& kind : kinds) {
            addTypes(kind, {""});
        }
    };
    switch (page) {
    case Page::Tiles:
        std::ranges::copy(content.tiles.ids(), std::back_inserter(inks));
        // Void is the first tile, but the least wanted.
        std::ranges::rotate(inks, inks.begin() + 1);
        addKinds({kinds::start, kinds::exit, kinds::sealed, kinds::joint});
        break;
    case Page::Chances: return chances();
    case Page::Monsters:
        addKinds({kinds::monster});
        addTypes(kinds::monster, namesOf(content.monsters));
        break;
    case Page::Items:
        addKinds({kinds::item, kinds::chest});
        addTypes(kinds::item, namesOf(content.items));
        break;
    case Page::Mechanisms:
        addKinds({kinds::lock, kinds::key, kinds::gate, kinds::lever, kinds::plate, kinds::secret});
        addTypes(kinds::trap, namesOf(content.traps));
        break;
    case Page::Lights: addTypes(kinds::light, namesOf(content.lights)); break;
    case Page::Decor: addTypes(kinds::decor, namesOf(content.decor)); break;
    case Page::Sites:
        addTypes(kinds::site, {"shop", "inn", "hire", "warp"});
        addTypes(kinds::site, terrainNames());
        addTypes(kinds::companion, namesOf(content.companions));
        break;
    }
    return inks;
}

void PalettePanel::fill()
{
    const QSignalBlocker quiet{m_list};
    const TileSet& tiles = m_session.document().content().tiles;
    const auto art = m_session.art();
    m_inks = inksOn(static_cast<Page>(m_pages->currentIndex()));
    m_list->clear();
    for (const Ink& ink : m_inks) {
        const QIcon picture = ink == Ink{TileId::Void} ? icon("void") : pixelIcon(imageOf(ink, *art, tiles));
        auto* item = new QListWidgetItem{picture, {}, m_list};
        item->setSizeHint({38, 38});
        item->setToolTip(plainTip(nameOf(ink, tiles)));
        item->setData(Qt::AccessibleTextRole, nameOf(ink, tiles));
    }
    markInk();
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
    const auto isInk = [this](const Ink& ink) { return sameSort(ink, m_session.ink()); };
    for (int page = 0; page < m_pages->count() && !markInk(); ++page) {
        if (std::ranges::any_of(inksOn(static_cast<Page>(page)), isInk)) {
            m_pages->setCurrentIndex(page);
            fill();
        }
    }
}

} // namespace mattock
