#include "widgets/paint/library/library_model.h"

#include "widgets/common/controls/failures.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"
#include "widgets/render/thumbnail.h"

#include <QGuiApplication>
#include <QPainter>

namespace mattock {

LibraryModel::LibraryModel(const PaintSession& session, const LiveChecks& checks, QObject* parent)
    : QAbstractListModel{parent}, m_session{session}, m_checks{checks}
{
    connect(&session.document(), &Document::changed, this, [this](const Patch& patch) {
        if (!std::ranges::all_of(patch,
                                 [](const Edit& edit) { return std::holds_alternative<PaintEdit>(edit); })) {
            refresh();
        } else if (!m_afterStrokes.isActive()) {
            m_afterStrokes.start(std::chrono::milliseconds{250});
        }
    });
    m_afterStrokes.setSingleShot(true);
    m_afterStrokes.callOnTimeout(this, &LibraryModel::refresh);
    connect(&session.document(), &Document::replaced, this, &LibraryModel::refresh);
    connect(&checks, &LiveChecks::updated, this, [this] {
        std::map<std::string, Severity> troubled;
        for (const Problem& problem : m_checks.problems()) {
            Severity& worst = troubled.try_emplace(problem.piece, problem.severity).first->second;
            worst = std::min(worst, problem.severity);
        }
        if (std::exchange(m_troubled, troubled) != troubled) {
            redrawAll();
        }
    });
    connect(&session, &PaintSession::restyled, this, &LibraryModel::redrawAll);
    refresh();
}

void LibraryModel::redrawAll()
{
    m_thumbnails.clear();
    refresh();
    if (!m_rows.empty()) {
        Q_EMIT dataChanged(index(0), index(countOf(m_rows) - 1), {Qt::DecorationRole});
    }
}

void LibraryModel::setFilter(LibraryFilter filter)
{
    m_filter = std::move(filter);
    refresh();
}

QModelIndex LibraryModel::indexOf(const PiecePtr& piece) const
{
    const auto found = piece ? std::ranges::find(m_rows, piece->name, &Piece::name) : m_rows.end();
    return found == m_rows.end() ? QModelIndex{} : index(static_cast<int>(found - m_rows.begin()));
}

bool LibraryModel::passes(const Piece& piece) const
{
    const auto mentions = [&piece](const QString& word) {
        const auto has = [&word](const std::string& text) {
            return qt(text).contains(word, Qt::CaseInsensitive);
        };
        return has(piece.name) || std::ranges::any_of(piece.tags, has);
    };
    return piece.kind == m_filter.kind.value_or(piece.kind)
           && (m_filter.tag.empty() || piece.hasTag(m_filter.tag))
           && (!m_filter.problemsOnly || m_troubled.contains(piece.name))
           && std::ranges::all_of(m_filter.words.split(' ', Qt::SkipEmptyParts), mentions);
}

void LibraryModel::refresh()
{
    const Project& project = m_session.document().project();
    std::vector<PiecePtr> rows;
    std::ranges::copy_if(project.pieces, std::back_inserter(rows),
                         [this](const PiecePtr& piece) { return passes(*piece); });
    if (const std::optional<Sides> openings = m_filter.openings; openings) {
        std::erase_if(rows, [&chunks = m_session.chunks(), sides = *openings](const PiecePtr& piece) {
            return !chunks.opens(piece, sides);
        });
    }
    std::ranges::sort(rows, {}, [](const PiecePtr& piece) { return std::tie(piece->kind, piece->name); });
    std::erase_if(m_thumbnails, [&project](const auto& entry) {
        return project.findPiece(entry.first->name) != entry.first;
    });

    // A stroke leaves the rows as they are, and must not make the view lose its place.
    if (std::ranges::equal(rows, m_rows, {}, &Piece::name, &Piece::name)) {
        m_rows.swap(rows);
        for (int row = 0; row < countOf(rows); ++row) {
            if (rows[row] != m_rows[row]) {
                Q_EMIT dataChanged(index(row), index(row), {Qt::DecorationRole});
            }
        }
        return;
    }
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

QIcon LibraryModel::thumbnail(const PiecePtr& piece) const
{
    const double ratio = qApp->devicePixelRatio();
    const QSize pixels = QSize{thumbnailSide, thumbnailSide} * ratio;
    const QImage picture = thumbnailOf(m_session.sceneOf(piece), pixels);
    QPixmap pixmap{pixels};
    pixmap.fill(marks::backdrop);
    QPainter painter{&pixmap};
    painter.drawImage((pixels.width() - picture.width()) / 2, (pixels.height() - picture.height()) / 2,
                      picture);
    if (const auto trouble = m_troubled.find(piece->name); trouble != m_troubled.end()) {
        const QRect badge{QPoint{}, QSize{20, 20} * ratio};
        painter.fillRect(badge, marks::backdrop);
        severityIcon(trouble->second).paint(&painter, badge);
    }
    painter.end();
    pixmap.setDevicePixelRatio(ratio);
    QIcon result{pixmap};
    result.addPixmap(pixmap, QIcon::Selected);
    return result;
}

QVariant LibraryModel::data(const QModelIndex& index, int role) const
{
    const PiecePtr& piece = pieceAt(index);
    if (role == Qt::DecorationRole) {
        QIcon& picture = m_thumbnails[piece];
        if (picture.isNull()) {
            picture = thumbnail(piece);
        }
        return picture;
    }
    if (role == Qt::ToolTipRole) {
        const Size size = piece->map.size();
        return plainTip(tr("%1\n%2, %3×%4\n%5")
                            .arg(qt(piece->name), labelFor(pieceKindNames[piece->kind]),
                                 QString::number(size.width), QString::number(size.height),
                                 qt(listed(piece->tags)))
                            .trimmed());
    }
    return role == Qt::DisplayRole ? qt(piece->name) : QVariant{};
}

} // namespace mattock
