#include "tests/support/window/studio.h"

#include "widgets/common/controls/look.h"

#include <QApplication>
#include <QDialog>
#include <QMenu>
#include <QScreen>
#include <QSettings>
#include <QTabBar>
#include <QToolButton>

namespace mattock::test {

namespace {

void require(bool holds, const QString& what)
{
    if (!holds) {
        throw std::runtime_error{what.toStdString()};
    }
}

} // namespace

Studio::Studio()
{
    QCoreApplication::setOrganizationName("Mattock tests");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, path("settings"));
    qputenv("XDG_DATA_HOME", path("data").toLocal8Bit());
    m_window = std::make_unique<MainWindow>();
    applyLook(Look::Dark);
    m_window->resize(1280, 720);
    m_window->show();
    m_window->activateWindow();
    require(QTest::qWaitForWindowActive(m_window.get()), "the window never became active");
}

void Studio::key(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    // With no window manager, nothing hands the focus back after a dialog.
    if (QApplication::activeModalWidget() == nullptr && !m_window->isActiveWindow()) {
        m_window->activateWindow();
        require(QTest::qWaitForWindowActive(m_window.get()), "the window never became active again");
    }
    QTest::keyClick(m_window->windowHandle(), key, modifiers);
    QCoreApplication::processEvents();
}

void Studio::type(const QString& field, const QString& text)
{
    QWidget& widget = find(field);
    require(widget.isVisible(), field + " is not shown");
    widget.setFocus();
    QTest::keyClick(&widget, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&widget, Qt::Key_Delete);
    QTest::keyClicks(&widget, text);
    QTest::keyClick(&widget, Qt::Key_Return);
    canvas().setFocus();
}

void Studio::choose(const QString& box, const QString& text)
{
    auto& combo = find<QComboBox>(box);
    require(combo.isVisible() && combo.findText(text) >= 0, box + " does not offer " + text);
    while (combo.currentText() != text) {
        QTest::keyClick(&combo, combo.currentIndex() < combo.findText(text) ? Qt::Key_Down : Qt::Key_Up);
    }
}

void Studio::click(QWidget& widget, std::optional<QPoint> at)
{
    QCoreApplication::processEvents();
    require(widget.isVisible(), widget.objectName() + " is not shown");
    QTest::mouseClick(&widget, Qt::LeftButton, {}, at.value_or(widget.rect().center()));
    QCoreApplication::processEvents();
}

void Studio::clickAction(const QString& name)
{
    const QList<QToolButton*> buttons = m_window->findChildren<QToolButton*>();
    const auto button = std::ranges::find_if(buttons, [&](const QToolButton* each) {
        return each->isVisible() && each->defaultAction() != nullptr
               && each->defaultAction()->objectName() == name;
    });
    require(button != buttons.end(), "no button shows " + name);
    click(**button);
}

void Studio::command(const QString& name)
{
    QList<QAction*> actions;
    for (const QMenu* menu : m_window->findChildren<QMenu*>()) {
        actions += menu->actions();
    }
    const auto action =
        std::ranges::find(actions, name, [](const QAction* each) { return each->objectName(); });
    require(action != actions.end() && (*action)->isEnabled(), "no menu offers " + name);
    (*action)->trigger();
    QCoreApplication::processEvents();
}

void Studio::pickInk(const QString& page, const QString& ink)
{
    auto& pages = find<QTabBar>("palette_pages");
    for (int index = 0; index < pages.count(); ++index) {
        if (pages.accessibleTabName(index) == page) {
            click(pages, pages.tabRect(index).center());
        }
    }
    auto& palette = find<QListWidget>("palette");
    const QModelIndexList found = palette.model()->match(palette.model()->index(0, 0), Qt::AccessibleTextRole,
                                                         ink, 1, Qt::MatchExactly);
    require(!found.isEmpty(), "the palette has no " + ink);
    palette.scrollTo(found.front());
    click(*palette.viewport(), palette.visualRect(found.front()).center());
}

QPoint Studio::inWindow(QPointF onMap)
{
    QCoreApplication::processEvents();
    const QPointF inCanvas = canvas().camera().toView(onMap);
    return canvas().mapTo(m_window.get(), QPoint{qFloor(inCanvas.x()), qFloor(inCanvas.y())});
}

QImage Studio::canvasOnScreen()
{
    QCoreApplication::processEvents();
    // A worker's result may have arrived just now, with its redraw still in the queue.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
    const QImage whole = m_window->screen()->grabWindow(m_window->winId()).toImage();
    return whole.copy({canvas().mapTo(m_window.get(), QPoint{}), canvas().size()});
}

void Studio::hover(QPointF onMap)
{
    QTest::mouseMove(m_window->windowHandle(), inWindow(onMap));
}

void Studio::click(Point cell, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseClick(m_window->windowHandle(), button, modifiers, inWindow(centreOf(cell)));
}

void Studio::doubleClick(Point cell)
{
    QTest::mouseDClick(m_window->windowHandle(), Qt::LeftButton, {}, inWindow(centreOf(cell)));
}

void Studio::drag(const std::vector<QPointF>& onMap, Qt::MouseButton button)
{
    std::vector<QPoint> points;
    std::ranges::transform(onMap, std::back_inserter(points),
                           [this](QPointF position) { return inWindow(position); });
    QTest::mousePress(m_window->windowHandle(), button, {}, points.front());
    for (const QPoint point : std::span{points}.subspan(1)) {
        QTest::mouseMove(m_window->windowHandle(), point);
    }
    QTest::mouseRelease(m_window->windowHandle(), button, {}, points.back());
}

void Studio::onDialog(std::function<void(QDialog&)> answer)
{
    auto* watch = new QTimer{m_window.get()};
    QObject::connect(watch, &QTimer::timeout, watch, [watch, answer = std::move(answer)] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            watch->stop();
            answer(*dialog);
        }
    });
    watch->start(5);
}

void Studio::onFileDialog(const QString& path)
{
    onDialog([path](QDialog& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

QColor Studio::colorAt(QPointF onMap)
{
    const QPoint point = canvas().mapFrom(m_window.get(), inWindow(onMap));
    return canvas().grab().toImage().pixelColor(point * canvas().devicePixelRatioF());
}

std::shared_ptr<const Level> Studio::generated()
{
    constexpr int patienceMilliseconds = 60'000;
    require(QTest::qWaitFor([this] { return !generating().busy(); }, patienceMilliseconds),
            "no level arrived");
    return generating().level();
}

} // namespace mattock::test
