#pragma once

#include <QAction>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDockWidget>
#include <QFormLayout>
#include <QFrame>
#include <QLabel>
#include <QSpinBox>
#include <QToolBar>
#include <QToolButton>

#include <functional>

// Small makers that keep every control named, reachable and consistent.
namespace mattock {

struct ActionLook {
    /// Its object name.
    QString id;
    QString text;
    QString iconName;
    QList<QKeySequence> keys;
};

/// An action whose tooltip shows its key.
QAction* makeAction(QObject* parent, const ActionLook& look);

template <class Slot>
QAction* makeAction(QObject* parent, const ActionLook& look, Slot slot)
{
    QAction* action = makeAction(parent, look);
    QObject::connect(action, &QAction::triggered, parent, std::move(slot));
    return action;
}

template <class Slot>
QAction* makeToggle(QObject* parent, const ActionLook& look, Slot slot)
{
    QAction* action = makeAction(parent, look);
    action->setCheckable(true);
    QObject::connect(action, &QAction::toggled, parent, std::move(slot));
    return action;
}

/// Gives a control its object name, and the name that a screen reader speaks.
template <class Widget>
Widget* named(Widget* widget, const QString& id, const QString& spoken)
{
    widget->setObjectName(id);
    widget->setAccessibleName(spoken);
    return widget;
}

QToolButton* makeButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
QToolButton* makeMenuButton(const QString& text, const QString& iconName, QMenu* menu,
                            Qt::ToolButtonStyle style);
QToolBar* makeToolBar(const QString& id, const QString& spoken);
QWidget* makeSpacer();
/// A number to type, with no arrows.
QSpinBox* makeSpinBox(const QString& id, const QString& spoken, int min, int max);
/// Never reads its text as markup.
QLabel* makeLabel(const QString& text = {});
QLabel* makeHeading(const QString& text = {});
/// One line of quiet text.
QLabel* makeCaption(const QString& text = {});
/// Quiet, wrapping text that explains something.
QLabel* makeHint(const QString& text = {});
/// Makes a rounded panel of a frame that lies over a canvas.
void makeFloating(QFrame& panel);
/// A field for a file's path, with a Browse button beside it.
QLayout* makePathRow(QWidget* field, const std::function<void()>& browse);
/// Buttons that accept and reject `dialog`.
QDialogButtonBox* makeDialogButtons(QDialog& dialog,
                                    QDialogButtonBox::StandardButtons which = QDialogButtonBox::Ok
                                                                              | QDialogButtonBox::Cancel);
QFormLayout* makeForm(QWidget* parent);
QWidget* inScrollArea(QWidget* content);
QDockWidget* makeDock(const QString& id, const QString& title, QWidget* content);

/// Lets the wheel scroll a form, rather than change whichever control passes under the pointer.
void ignoreWheelUnlessFocused(QWidget* control);

} // namespace mattock
