#include "widgets/paint/library_panel.h"

#include "widgets/common/controls.h"
#include "widgets/common/look.h"
#include "widgets/common/strings.h"

#include <QComboBox>
#include <QLineEdit>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace mattock {

namespace {

/// Gives every item its whole grid cell, and keeps long names to one line.
class CellDelegate : public QStyledItemDelegate {
public:
    CellDelegate(QSize cell, QObject* parent) : QStyledItemDelegate{parent}, m_cell{cell} {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return m_cell;
    }

private:
    QSize m_cell;
};

} // namespace

LibraryPanel::LibraryPanel(PaintSession& session, const LiveChecks& checks, QMenu& menu)
    : m_session{session},
      m_model{new LibraryModel{session, checks, this}},
      m_list{named(new QListView, "library", tr("Library"))},
      m_hint{makeHint()}
{
    constexpr int side = LibraryModel::thumbnailSide;
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    const QSize cell{side + 8, side + 9 + QFontMetrics{small}.height()};
    m_list->setFont(small);
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setUniformItemSizes(true);
    m_list->setIconSize({side, side});
    m_list->setGridSize(cell + QSize{1, 2});
    m_list->setItemDelegate(new CellDelegate{cell, m_list});
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setModel(m_model);

    auto* column = new QVBoxLayout{this};
    column->setContentsMargins(6, 2, 2, 6);
    column->setSpacing(5);
    column->addLayout(makeFilters());
    column->addWidget(m_hint);
    column->addWidget(m_list, 1);
    column->addLayout(makeButtons(menu));

    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!selected.isEmpty()) {
                    m_session.open(m_model->pieceAt(selected.indexes().front())->name);
                }
            });
    connect(m_model, &QAbstractItemModel::modelReset, this, &LibraryPanel::showCurrent);
    connect(&session, &PaintSession::opened, this, &LibraryPanel::showCurrent);
    QMetaObject::invokeMethod(this, &LibraryPanel::showCurrent, Qt::QueuedConnection);
}

QLayout* LibraryPanel::makeFilters()
{
    auto* search = named(new QLineEdit, "library_search", tr("Search by name or tag"));
    search->setPlaceholderText(tr("Name or tag"));
    search->addAction(icon("search"), QLineEdit::LeadingPosition);
    auto* kinds = named(new QComboBox, "library_kind", tr("Which pieces to show"));
    kinds->addItems({tr("All"), tr("Chunks"), tr("Caverns"), tr("Rooms"), tr("Levels"), tr("Problems")});
    const auto refilter = [this, search, kinds] {
        const int kind = kinds->currentIndex() - 1;
        const bool isKind = kind >= 0 && kind < countOf(allPieceKinds);
        m_model->setFilter({search->text(), isKind ? std::optional{allPieceKinds.at(kind)} : std::nullopt,
                            kind == countOf(allPieceKinds)});
    };
    connect(search, &QLineEdit::textChanged, this, refilter);
    connect(kinds, &QComboBox::currentIndexChanged, this, refilter);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, 0, 4, 0);
    row->addWidget(search, 1);
    row->addWidget(kinds);
    return row;
}

QLayout* LibraryPanel::makeButtons(QMenu& menu)
{
    auto* kinds = new QMenu{tr("New piece"), this};
    const std::array texts{tr("New chunk"), tr("New cavern"), tr("New room"), tr("New level")};
    for (const PieceKind kind : allPieceKinds) {
        const std::string name{pieceKindNames[kind]};
        const QList<QKeySequence> keys =
            kind == PieceKind::Chunk ? QList<QKeySequence>{QKeySequence::New} : QList<QKeySequence>{};
        kinds->addAction(makeAction(this,
                                    {"new_" + qt(name), texts.at(static_cast<std::size_t>(kind)), {}, keys},
                                    [this, kind, name] { add(starterPiece(kind, "new-" + name)); }));
    }
    QAction* duplicate =
        makeAction(this, {"duplicate_piece", tr("Duplicate piece"), "duplicate", {Qt::CTRL | Qt::Key_D}},
                   [this] { add(*m_session.piece()); });
    QAction* remove =
        makeAction(this, {"delete_piece", tr("Delete piece"), "delete"}, [this] { m_session.removePiece(); });
    menu.addSeparator();
    menu.addActions(kinds->actions());
    menu.addActions({duplicate, remove});
    const auto enable = [this, duplicate, remove] {
        duplicate->setEnabled(m_session.piece() != nullptr);
        remove->setEnabled(m_session.piece() != nullptr);
    };
    connect(&m_session, &PaintSession::opened, this, enable);
    enable();

    auto* row = new QHBoxLayout;
    row->addWidget(makeMenuButton(tr("New piece"), "add", kinds, Qt::ToolButtonTextBesideIcon));
    row->addStretch();
    row->addWidget(makeButton(duplicate));
    row->addWidget(makeButton(remove));
    return row;
}

void LibraryPanel::add(Piece piece)
{
    piece.name = m_session.document().project().freePieceName(piece.name);
    const QString title = tr("Add %1").arg(qt(piece.name));
    m_session.addPieces(title, {std::make_shared<const Piece>(std::move(piece))});
}

void LibraryPanel::resizeEvent(QResizeEvent* /*event*/)
{
    m_list->scrollTo(m_list->currentIndex());
}

void LibraryPanel::showCurrent()
{
    const QModelIndex index = m_model->indexOf(m_session.piece());
    m_list->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    m_list->scrollTo(index);
    m_hint->setVisible(m_model->rowCount({}) == 0);
    m_hint->setText(m_session.document().project().pieces.empty()
                        ? tr("Your pieces will appear here. Start one below, or drop text rooms or bitmaps "
                             "on the window.")
                        : tr("No piece matches."));
}

} // namespace mattock
