#pragma once

#include <QStyledItemDelegate>

namespace mattock {

/// A thumbnail with its whole name below, on as many lines as that takes.
class LibraryDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

private:
    /// The view asks for every piece's size whenever one changes, and wrapping text is slow.
    mutable QHash<QString, int> m_nameHeights;
    mutable QFont m_font;
};

} // namespace mattock
