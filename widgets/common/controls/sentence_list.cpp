#include "widgets/common/controls/sentence_list.h"

#include "widgets/common/controls/controls.h"

#include <QListWidget>
#include <QStyledItemDelegate>

namespace mattock {

namespace {

/// Qt measures wrapped text without the style sheet's padding, and then cuts off the line that it missed.
class SentenceDelegate : public QStyledItemDelegate {
public:
    explicit SentenceDelegate(QListWidget& list) : QStyledItemDelegate{&list}, m_list{list} {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        constexpr QSize padding{16, 6};
        QStyleOptionViewItem row = option;
        initStyleOption(&row, index);
        const QSize picture = row.icon.isNull() ? QSize{0, 0} : row.decorationSize + QSize{6, 0};
        const int width = std::max(1, m_list.viewport()->width() - picture.width() - padding.width());
        const QRect text = QFontMetrics{row.font}.boundingRect({0, 0, width, 0}, Qt::TextWordWrap, row.text);
        return {0, std::max(text.height(), picture.height()) + padding.height()};
    }

private:
    const QListWidget& m_list;
};

} // namespace

QListWidget* makeSentenceList(const QString& id, const QString& spoken)
{
    auto* list = named(new QListWidget, id, spoken);
    list->setItemDelegate(new SentenceDelegate{*list});
    list->setIconSize({18, 18});
    list->setWordWrap(true);
    list->setResizeMode(QListView::Adjust);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return list;
}

} // namespace mattock
