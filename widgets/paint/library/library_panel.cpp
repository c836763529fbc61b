#include "widgets/paint/library/library_panel.h"

#include "generators/checks/piece_uses.h"
#include "model/project/edits/starter_pieces.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/strings.h"
#include "widgets/common/controls/typing.h"
#include "widgets/paint/library/coverage_dialog.h"
#include "widgets/paint/library/library_delegate.h"

#include <QMessageBox>
#include <QScopedValueRollback>

namespace mattock {
namespace {

QString nameOf(const std::vector<PiecePtr>& pieces)
{
    return qt(pieces.size() == 1 ? pieces.front()->name : counted(countOf(pieces), "piece"));
}

} // namespace

LibraryPanel::LibraryPanel(PaintSession& session, const LiveChecks& checks, QMenu& menu)
    : m_session{session},
      m_model{new LibraryModel{session, checks, this}},
      m_filters{new LibraryFilters{session.document()}},
      m_list{named(new QListView, "library", tr("Library"))},
      m_hint{makeHint()}
{
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    m_list->setFont(small);
    m_list->setFlow(QListView::LeftToRight);
    m_list->setWrapping(true);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setItemDelegate(new LibraryDelegate{m_list});
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setModel(m_model);

    layOut(this, {6, 2, 2, 6}, makeColumn({m_filters, m_hint, {m_list, 1}, makeButtons(menu)}, 5));

    connect(m_filters, &LibraryFilters::changed, this, [this] { m_model->setFilter(m_filters->filter()); });
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &LibraryPanel::takeSelection);
    connect(m_model, &QAbstractItemModel::modelReset, this, &LibraryPanel::showChosen);
    connect(&session, &PaintSession::opened, this, &LibraryPanel::showChosen);
    connect(&session, &PaintSession::chosenChanged, this, &LibraryPanel::showChosen);
    QMetaObject::invokeMethod(this, &LibraryPanel::showChosen, Qt::QueuedConnection);
}

QLayout* LibraryPanel::makeButtons(QMenu& menu)
{
    auto* kinds = new QMenu{tr("New piece"), this};
    const std::array texts{tr("New chunk"), tr("New cavern"), tr("New room"), tr("New level")};
    for (const PieceKind kind : allPieceKinds) {
        const std::string name{pieceKindNames[kind]};
        const QList<QKeySequence> keys =
            kind == PieceKind::Chunk ? QList<QKeySequence>{QKeySequence::New} : QList<QKeySequence>{};
        kinds->addAction(
            makeAction(this, {"new_" + qt(name), texts.at(static_cast<std::size_t>(kind)), {}, keys},
                       [this, kind, name] {
                           m_session.addPiece(starterPiece(kind, "new-" + name, m_session.chunkSize()));
                           reveal();
                       }));
    }
    QAction* duplicate =
        makeAction(this, {"duplicate_piece", tr("Duplicate piece"), "duplicate", {Qt::CTRL | Qt::Key_D}},
                   [this] { duplicateChosen(); });
    QAction* remove = makeAction(this, {"delete_piece", tr("Delete piece"), "delete", {QKeySequence::Delete}},
                                 [this] { deleteChosen(); });
    // On the canvas the key deletes what is selected there.
    remove->setShortcutContext(Qt::WidgetShortcut);
    QAction* coverage = makeAction(this, {"coverage", tr("Coverage of openings…"), "coverage"}, [this] {
        if (startChunkByCoverage(m_session, window())) {
            reveal();
        }
    });
    menu.addSeparator();
    menu.addMenu(kinds);
    menu.addActions({coverage, duplicate, remove});
    m_list->addActions({duplicate, remove});
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    const auto enable = [this, duplicate, remove] {
        duplicate->setEnabled(m_session.piece() != nullptr);
        remove->setEnabled(m_session.piece() != nullptr);
    };
    connect(&m_session, &PaintSession::opened, this, enable);
    enable();

    return makeRow({makeMenuButton(tr("New piece"), "add", kinds, Qt::ToolButtonTextBesideIcon), emptySpace,
                    makeButton(coverage), makeButton(duplicate), makeButton(remove)},
                   2);
}

void LibraryPanel::duplicateChosen()
{
    finishTyping();
    Project project = m_session.document().project();
    std::vector<PiecePtr> copies;
    for (const PiecePtr& original : m_session.chosen()) {
        Piece copy = *original;
        copy.name = project.freeName<Piece>(copy.name);
        project.put(copies.emplace_back(std::make_shared<const Piece>(std::move(copy))));
    }
    m_session.addPieces(tr("Duplicate %1").arg(nameOf(m_session.chosen())), copies);
    reveal();
}

bool LibraryPanel::mayDelete(const std::vector<PiecePtr>& pieces)
{
    QStringList uses;
    for (const PiecePtr& piece : pieces) {
        if (const auto users = usersOfPiece(m_session.document().project(), piece->name); !users.empty()) {
            uses.append(tr("%1 is used by %2.").arg(qt(piece->name), qt(listed(users))));
        }
    }
    if (uses.isEmpty()) {
        return true;
    }
    QMessageBox question{QMessageBox::Warning, tr("Delete %1").arg(nameOf(pieces)),
                         uses.join('\n') + "\n\n"
                             + tr("What uses a deleted piece stops working until it is changed."),
                         QMessageBox::Cancel, window()};
    question.setTextFormat(Qt::PlainText);
    const QPushButton* anyway = named(question.addButton(tr("Delete anyway"), QMessageBox::DestructiveRole),
                                      "delete_anyway", tr("Delete anyway"));
    question.exec();
    return question.clickedButton() == anyway;
}

void LibraryPanel::deleteChosen()
{
    const QString name = nameOf(m_session.chosen());
    if (!mayDelete(m_session.chosen())) {
        return;
    }
    Patch patch;
    std::ranges::transform(m_session.chosen(), std::back_inserter(patch),
                           [](const PiecePtr& piece) { return EditOf<Piece>{piece, nullptr}; });
    m_session.document().apply(tr("Delete %1").arg(name), std::move(patch));
    Q_EMIT m_session.message(tr("Deleted %1. Undo takes that back.").arg(name));
}

void LibraryPanel::resizeEvent(QResizeEvent* /*event*/)
{
    m_list->scrollTo(m_list->currentIndex());
}

void LibraryPanel::takeSelection()
{
    std::vector<std::string> names;
    std::ranges::transform(m_list->selectionModel()->selectedIndexes(), std::back_inserter(names),
                           [this](const QModelIndex& index) { return m_model->pieceAt(index)->name; });
    if (!m_following && !names.empty()) {
        const QScopedValueRollback following{m_following, true};
        m_session.choose(std::move(names));
    }
}

void LibraryPanel::showChosen()
{
    m_hint->setVisible(m_model->rowCount({}) == 0);
    m_hint->setText(m_session.document().project().pieces.empty()
                        ? tr("Your pieces will appear here. Start one below, or drop text rooms or bitmaps "
                             "on the window.")
                        : tr("No piece matches."));
    if (m_following) {
        return;
    }
    const QScopedValueRollback following{m_following, true};
    QItemSelection selection;
    for (const PiecePtr& piece : m_session.chosen()) {
        selection.select(m_model->indexOf(piece), m_model->indexOf(piece));
    }
    const QModelIndex current = m_model->indexOf(m_session.piece());
    m_list->selectionModel()->setCurrentIndex(current, QItemSelectionModel::NoUpdate);
    m_list->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    m_list->scrollTo(current);
}

void LibraryPanel::reveal()
{
    if (!m_model->indexOf(m_session.piece()).isValid()) {
        m_filters->clear();
    }
}

} // namespace mattock
