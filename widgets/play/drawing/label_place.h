#pragma once

#include <QRectF>

#include <algorithm>

namespace mattock {

/// Where a cell's labels go, so that all of them are in `view`: over the cell, or under it where there is no
/// room.
inline QRectF placeOfLabels(QSizeF size, const QRectF& cell, const QRectF& view)
{
    constexpr double gap = 4;
    const double above = cell.top() - gap - size.height();
    const double left = std::min(cell.center().x() - (size.width() / 2), view.right() - size.width());
    const double top =
        std::min(above >= view.top() ? above : cell.bottom() + gap, view.bottom() - size.height());
    return {{std::max(left, view.left()), std::max(top, view.top())}, size};
}

} // namespace mattock
