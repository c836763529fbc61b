#include "widgets/paint/library/library_delegate.h"

#include "widgets/paint/library/library_model.h"

#include <QPainter>
#include <QTextLayout>
#include <QWidget>

#include <cmath>
#include <utility>

namespace mattock {
namespace {

constexpr int pictureSide = LibraryModel::thumbnailSide;
constexpr int padding = 4;
constexpr int cellWidth = pictureSide + (2 * padding);

/// Returns the height.
int wrap(QTextLayout& name)
{
    QTextOption option{Qt::AlignHCenter};
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    name.setTextOption(option);
    name.beginLayout();
    double height = 0;
    for (QTextLine line = name.createLine(); line.isValid(); line = name.createLine()) {
        line.setLineWidth(cellWidth - 2);
        line.setPosition({1, height});
        height += line.height() - 1;
    }
    name.endLayout();
    return static_cast<int>(std::ceil(height));
}

} // namespace

QSize LibraryDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    if (std::exchange(m_font, option.font) != option.font) {
        m_nameHeights.clear();
    }
    const QString text = index.data().toString();
    int& height = m_nameHeights[text];
    if (height == 0) {
        QTextLayout name{text, option.font};
        height = wrap(name);
    }
    return {cellWidth, pictureSide + (2 * padding) + 2 + height};
}

void LibraryDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                            const QModelIndex& index) const
{
    option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
    const QRect picture{option.rect.topLeft() + QPoint{padding, padding}, QSize{pictureSide, pictureSide}};
    index.data(Qt::DecorationRole).value<QIcon>().paint(painter, picture);
    QTextLayout name{index.data().toString(), option.font};
    wrap(name);
    painter->setPen(option.palette.color(QPalette::Text));
    name.draw(painter, QPoint{option.rect.left(), picture.bottom() + 2});
}

} // namespace mattock
