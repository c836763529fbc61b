#include "widgets/common/controls/typing.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace mattock {
namespace {

/// Keeps a widget from claiming the keys ahead of the shortcuts. It still gets those that no command has.
class EditingKeyGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::ShortcutOverride) {
            return false;
        }
        const auto* press = static_cast<QKeyEvent*>(event);
        return press->modifiers() == Qt::ControlModifier
               && (press->key() == Qt::Key_D || press->key() == Qt::Key_E || press->key() == Qt::Key_H);
    }
};

} // namespace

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

void putCommandsBeforeEditingKeys(QObject& owner)
{
    auto* guard = new EditingKeyGuard{&owner};
    QObject::connect(qApp, &QApplication::focusChanged, guard, [guard](QWidget* /*left*/, QWidget* focused) {
        if (focused != nullptr) {
            focused->installEventFilter(guard);
        }
    });
}

} // namespace mattock
