#pragma once

#include "widgets/common/controls/strings.h"

#include <QListWidget>

namespace mattock {

/// Makes a list show these texts. Rows are reused, so the list keeps its place, and a row may be what asked.
inline void displayRows(QListWidget& list, const std::vector<std::string>& texts)
{
    const QSignalBlocker quiet{list};
    while (list.count() > std::ssize(texts)) {
        delete list.takeItem(list.count() - 1);
    }
    for (int row = 0; const std::string& text : texts) {
        (row < list.count() ? list.item(row) : new QListWidgetItem{&list})->setText(qt(text));
        ++row;
    }
}

/// Makes a list as high as its rows, up to `most` of them.
inline void fitToRows(QListWidget& list, int most)
{
    list.setFixedHeight((std::min(list.count(), most) * list.sizeHintForRow(0)) + 2);
}

} // namespace mattock
