#include "widgets/common/typing.h"

#include <QApplication>
#include <QWidget>

namespace mattock {

void finishTyping()
{
    if (QWidget* focused = QApplication::focusWidget()) {
        focused->clearFocus();
        // A table's editor closes when it is left.
        if (focused->isVisible()) {
            focused->setFocus();
        }
    }
}

void retireControls(QWidget& part)
{
    // Before hiding, which takes the focus away.
    part.blockSignals(true);
    for (QWidget* control : part.findChildren<QWidget*>()) {
        control->blockSignals(true);
    }
    part.hide();
    part.deleteLater();
}

} // namespace mattock
