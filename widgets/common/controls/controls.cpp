#include "widgets/common/controls/controls.h"

#include "widgets/common/controls/layouts.h"
#include "widgets/common/controls/look.h"

#include <QCoreApplication>
#include <QEvent>
#include <QPushButton>
#include <QScrollArea>

namespace mattock {

namespace {

class WheelGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::Wheel || static_cast<QWidget*>(watched)->hasFocus()) {
            return false;
        }
        event->ignore();
        return true;
    }
};

} // namespace

QAction* makeAction(QObject* parent, const ActionLook& look)
{
    auto* action = new QAction{look.text, parent};
    action->setObjectName(look.id);
    if (!look.iconName.isEmpty()) {
        action->setIcon(icon(look.iconName));
    }
    if (!look.keys.isEmpty()) {
        action->setShortcuts(look.keys);
        action->setToolTip(QStringLiteral("%1 (%2)").arg(
            action->iconText(), look.keys.front().toString(QKeySequence::NativeText)));
    }
    return action;
}

QToolButton* makeButton(QAction* action, Qt::ToolButtonStyle style)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setIconSize({18, 18});
    return button;
}

QToolButton* makeMenuButton(const QString& text, const QString& iconName, QMenu* menu,
                            Qt::ToolButtonStyle style)
{
    auto* button = new QToolButton;
    button->setText(text);
    button->setToolTip(text);
    button->setIcon(icon(iconName));
    button->setIconSize({18, 18});
    button->setToolButtonStyle(style);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(menu);
    return button;
}

QToolBar* makeToolBar(const QString& id, const QString& spoken)
{
    auto* bar = named(new QToolBar{spoken}, id, spoken);
    bar->setIconSize({20, 20});
    bar->setMovable(false);
    return bar;
}

QWidget* makeSpacer()
{
    auto* spacer = new QWidget;
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    return spacer;
}

QSpinBox* makeSpinBox(const QString& id, const QString& spoken, int min, int max)
{
    auto* box = named(new QSpinBox, id, spoken);
    box->setRange(min, max);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    return box;
}

QLabel* makeLabel(const QString& text)
{
    auto* label = new QLabel{text};
    label->setTextFormat(Qt::PlainText);
    return label;
}

QLabel* makeHeading(const QString& text)
{
    QLabel* label = makeLabel(text);
    label->setProperty("heading", true);
    return label;
}

QLabel* makeCaption(const QString& text)
{
    QLabel* label = makeLabel(text);
    label->setProperty("muted", true);
    return label;
}

QLabel* makeHint(const QString& text)
{
    QLabel* label = makeCaption(text);
    label->setWordWrap(true);
    // One long word that it quotes must not widen the window.
    label->setMinimumWidth(1);
    return label;
}

void makeFloating(QFrame& panel)
{
    panel.setProperty("floating", true);
    panel.setAttribute(Qt::WA_NoMousePropagation);
    panel.setCursor(Qt::ArrowCursor);
}

QLayout* makePathRow(QWidget* field, const std::function<void()>& browse)
{
    auto* button = new QPushButton{QCoreApplication::translate("mattock::Controls", "Browse…")};
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, field, browse);
    return makeRow({{field, 1}, button});
}

QDialogButtonBox* makeDialogButtons(QDialog& dialog, QDialogButtonBox::StandardButtons which)
{
    auto* buttons = new QDialogButtonBox{which};
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

QFormLayout* makeForm(QWidget* parent)
{
    auto* form = new QFormLayout{parent};
    form->setContentsMargins(0, 0, 0, 0);
    form->setHorizontalSpacing(8);
    form->setVerticalSpacing(5);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

QWidget* inScrollArea(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(content);
    return area;
}

QDockWidget* makeDock(const QString& id, const QString& title, QWidget* content)
{
    auto* dock = named(new QDockWidget{title}, id, title);
    dock->setFeatures(QDockWidget::DockWidgetMovable);
    dock->setWidget(content);
    return dock;
}

void ignoreWheelUnlessFocused(QWidget* control)
{
    if (control->focusPolicy() == Qt::WheelFocus) {
        control->setFocusPolicy(Qt::StrongFocus);
    }
    control->installEventFilter(new WheelGuard{control});
}

} // namespace mattock
