#pragma once

#include "widgets/common/document/live_checks.h"
#include "widgets/paint/session/paint_session.h"

#include <QAbstractListModel>
#include <QIcon>
#include <QTimer>

namespace mattock {

struct LibraryFilter {
    /// Each word must be found in the name or a tag.
    QString words;
    std::optional<PieceKind> kind;
    /// Any if empty.
    std::string tag;
    /// Only chunks that can be turned to open on just these sides.
    std::optional<Sides> openings;
    bool problemsOnly = false;
};

/// The project's pieces that pass a filter, by kind and then by name. Thumbnails are drawn when first shown.
class LibraryModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr int thumbnailSide = 64;

    LibraryModel(const PaintSession& session, const LiveChecks& checks, QObject* parent);

    void setFilter(LibraryFilter filter);
    const PiecePtr& pieceAt(const QModelIndex& index) const { return m_rows[index.row()]; }
    QModelIndex indexOf(const PiecePtr& piece) const;

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : countOf(m_rows); }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void refresh();
    void redrawAll();
    bool passes(const Piece& piece) const;
    QIcon thumbnail(const PiecePtr& piece) const;

    const PaintSession& m_session;
    const LiveChecks& m_checks;
    LibraryFilter m_filter;
    std::vector<PiecePtr> m_rows;
    /// The worst problem of each piece that has any.
    std::map<std::string, Severity> m_troubled;
    mutable std::map<PiecePtr, QIcon> m_thumbnails;
    /// A thumbnail costs more than a stroke, so it follows a drag only a few times a second.
    QTimer m_afterStrokes;
};

} // namespace mattock
