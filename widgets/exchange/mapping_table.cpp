#include "widgets/exchange/mapping_table.h"

#include "model/art/autotiler.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"

#include <QComboBox>
#include <QHeaderView>

#include <algorithm>

namespace mattock {

namespace {

constexpr int swatchSide = 24;

QIcon iconOf(const Term& term)
{
    QImage image = term.picture;
    if (const auto color = Color::parse(term.from)) {
        image = QImage{1, 1, QImage::Format_RGB32};
        image.fill(toQColor(*color));
    }
    return image.isNull()
               ? QIcon{}
               : QIcon{QPixmap::fromImage(image.scaled(2 * swatchSide, 2 * swatchSide, Qt::KeepAspectRatio))};
}

} // namespace

MappingTable::MappingTable(const Content& content, const ThemeArt& art)
    : QTableWidget{0, 2}, m_tiles{content.tiles}
{
    setHorizontalHeaderLabels({tr("In the file"), tr("Becomes")});
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(swatchSide + 8);
    setIconSize({swatchSide, swatchSide});
    setShowGrid(false);
    setWordWrap(false);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setFocusPolicy(Qt::NoFocus);
    setTabKeyNavigation(false);
    offerMeanings(content, art);
}

void MappingTable::offerMeanings(const Content& content, const ThemeArt& art)
{
    const auto offer = [this](const QIcon& picture, const QString& text, const std::string& name) {
        auto* entry = new QStandardItem{picture, text};
        entry->setData(qt(name), Qt::UserRole);
        m_meanings.appendRow(entry);
    };
    offer({}, tr("No rule"), {});
    const Autotiler autotiler{art.theme(), m_tiles, 0};
    for (const TileId id : m_tiles.ids()) {
        Map sample{{3, 3}, TileId::Floor};
        sample.tiles[{1, 1}] = id;
        offer(pixelIcon(art.imageOf(autotiler.artAt(sample, {1, 1}))), labelFor(m_tiles[id].name),
              m_tiles[id].name);
    }
    const auto offerEntity = [&](const EntityKind& kind, const std::string& type) {
        const Entity entity{.kind = kind, .type = type};
        const std::span<const Sprite> frames = framesOf(art.theme(), entity);
        const QString kindText = labelFor(kind->name);
        offer(pixelIcon(art.imageOf(frames.first(frames.empty() ? 0 : 1))),
              type.empty() ? kindText : tr("%1: %2").arg(kindText, qt(type)),
              Meaning::of(entity).name(m_tiles));
    };
    for (const EntityKind& kind : content.kinds) {
        offerEntity(kind, {});
    }
    for (const auto& [kind, types] : {std::pair{kinds::monster, namesOf(content.monsters)},
                                      {kinds::item, namesOf(content.items)},
                                      {kinds::light, namesOf(content.lights)},
                                      {kinds::decor, namesOf(content.decor)},
                                      {kinds::trap, namesOf(content.traps)},
                                      {kinds::companion, namesOf(content.companions)}}) {
        for (const std::string& type : types) {
            offerEntity(kind, type);
        }
    }
}

void MappingTable::addRow(int row, const Term& term)
{
    const QString label = term.from == " " ? tr("Space") : capitalised(qt(term.label));
    auto* name = new QTableWidgetItem{iconOf(term), label};
    name->setToolTip(plainTip(label));
    setItem(row, 0, name);
    auto* box = named(new QComboBox, "meaning_" + qt(term.from), label);
    box->setModel(&m_meanings);
    // Fusion's own list would be as tall as the screen.
    box->setStyleSheet("QComboBox { combobox-popup: 0; }");
    box->setMaxVisibleItems(12);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    ignoreWheelUnlessFocused(box);
    connect(box, &QComboBox::activated, this, [this, box, term] {
        Q_EMIT chosen(term.vocabulary, term.from, box->currentData().toString().toStdString());
    });
    setCellWidget(row, 1, box);
}

void MappingTable::display(const std::vector<Term>& terms)
{
    const auto isSame = [](const Term& a, const Term& b) {
        return a.from == b.from && a.vocabulary == b.vocabulary;
    };
    if (!std::ranges::equal(terms, m_terms, isSame)) {
        setRowCount(0);
        setRowCount(countOf(terms));
        for (int row = 0; row < rowCount(); ++row) {
            addRow(row, terms[row]);
        }
    }
    m_terms = terms;
    for (int row = 0; const Term& term : terms) {
        auto* box = static_cast<QComboBox*>(cellWidget(row, 1));
        const bool isWanted = !term.meaning && !term.isDispensable;
        // One of Mattock's own maps may name a tile that the project has yet to get.
        const bool isNewTile =
            term.meaning && static_cast<std::size_t>(term.meaning->tile) >= m_tiles.all().size();
        QString unset = term.from == "*" ? tr("No rule") : tr("No meaning");
        if (isNewTile || !term.becomes.empty()) {
            unset = term.becomes == "kind" ? tr("A new kind") : tr("A new tile");
        }
        const QString wanted = term.likely.empty() ? tr("Choose…") : tr("Choose… %1?").arg(qt(term.likely));
        // While a box has a placeholder, it can show none of its entries.
        box->setPlaceholderText(isWanted ? wanted : unset);
        box->setCurrentIndex(term.meaning && !isNewTile ? box->findData(qt(term.meaning->name(m_tiles)))
                                                        : -1);
        QFont weight = font();
        weight.setBold(isWanted);
        item(row, 0)->setFont(weight);
        item(row++, 0)->setForeground(isWanted ? QBrush{marks::bad} : QBrush{});
    }
}

} // namespace mattock
