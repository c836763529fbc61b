#include "tests/support/window/monkey.h"

#include "widgets/player/player_window.h"

#include <QApplication>
#include <QColorDialog>
#include <QDialogButtonBox>
#include <QDirIterator>
#include <QFileDialog>
#include <QLineEdit>
#include <QPointer>
#include <QScopedValueRollback>
#include <QThread>
#include <QTimer>

#include <iostream>

namespace mattock::test {

namespace {

PlayerWindow* openPlayer()
{
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (auto* player = qobject_cast<PlayerWindow*>(window); player != nullptr && player->isVisible()) {
            return player;
        }
    }
    return nullptr;
}

/// A path that was typed at random could lead anywhere, so these are changed only by their Browse buttons.
void lockPathFields()
{
    for (QWidget* window : QApplication::topLevelWidgets()) {
        for (QLineEdit* field :
             window->isModal() ? window->findChildren<QLineEdit*>() : QList<QLineEdit*>{}) {
            field->setReadOnly(field->isReadOnly() || field->objectName().endsWith("_path"));
        }
    }
}

} // namespace

Monkey::Monkey(Studio& studio, std::uint64_t seed, const QDir& files)
    : m_studio{studio}, m_dice{seed}, m_random{m_dice.fork("input")}, m_files{files}
{
}

void Monkey::run(Input first, int actions)
{
    m_waiting = std::move(first);
    m_actionsLeft = actions;
    QTimer::singleShot(0, &m_loop, [this] { step(); });
    m_loop.exec();
}

void Monkey::step()
{
    const bool isCovered =
        QApplication::activePopupWidget() != nullptr || QApplication::activeModalWidget() != nullptr;
    if (m_actionsLeft <= 0 && m_waiting.empty() && m_busyAt == 0 && !isCovered && openPlayer() == nullptr) {
        m_loop.quit();
        return;
    }
    if (constexpr int mostToLeave = 500; m_actionsLeft < -mostToLeave) {
        qFatal("a menu or a dialog cannot be closed");
    }
    // Asked for first: an event that opens a dialog does not return until a later step has closed it.
    QTimer::singleShot(m_dice.percent(3) ? 40 : 1, &m_loop, [this] { step(); });
    const int depth = QThread::currentThread()->loopLevel();
    if (depth <= m_busyAt) {
        return;
    }
    const QScopedValueRollback busy{m_busyAt, depth};
    lockPathFields();
    if (auto* files = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
        files != nullptr && m_waiting.empty()) {
        m_waiting = {answer(*files)};
    } else if (m_waiting.empty()) {
        m_waiting = decide();
        --m_actionsLeft;
    }
    const InputEvent event = m_waiting.front();
    m_waiting.pop_front();
    if (!event.description.isEmpty()) {
        std::cout << event.description.toStdString() << '\n' << std::flush;
    }
    event.send();
}

Input Monkey::decide()
{
    if (QWidget* popup = QApplication::activePopupWidget()) {
        if (m_dice.percent(20)) {
            return keyPress(*popup, Qt::Key_Escape);
        }
        return m_dice.percent(70) ? m_random.click(*popup) : m_random.anyKey(*popup);
    }
    QMainWindow* window = openPlayer();
    window = window != nullptr ? window : &m_studio.window();
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    // There is no window manager to hand the focus on, nor a user to start the program again after Quit.
    if (QWidget* top = dialog != nullptr ? static_cast<QWidget*>(dialog) : window;
        QApplication::activeWindow() != top || top->isHidden() || top->isMaximized()) {
        top->showNormal();
        top->activateWindow();
        QCoreApplication::processEvents();
        return {{{}, [] {}}};
    }
    return dialog != nullptr ? decideIn(*dialog) : decideIn(*window);
}

Input Monkey::decideIn(QDialog& dialog)
{
    // Its own controls include one that picks a colour from the whole screen.
    if (auto* colors = qobject_cast<QColorDialog*>(&dialog)) {
        return {{"choose a colour",
                 [colors, color = static_cast<QRgb>(m_dice.next()), accepts = m_dice.percent(70)] {
                     colors->setCurrentColor(color);
                     static_cast<QDialog*>(colors)->done(accepts ? QDialog::Accepted : QDialog::Rejected);
                 }}};
    }
    const auto* buttons = dialog.findChild<QDialogButtonBox*>(QString{}, Qt::FindDirectChildrenOnly);
    if (m_actionsLeft <= 0 || dialog.inherits("QMessageBox") || m_dice.percent(15)) {
        return buttons != nullptr ? m_random.click(*m_dice.pick(buttons->buttons()))
                                  : keyPress(dialog, Qt::Key_Escape);
    }
    if (m_dice.percent(60)) {
        return m_random.pointAtAnyPart(dialog);
    }
    return m_dice.percent(50) ? m_random.typing(dialog) : m_random.anyKey(dialog);
}

Input Monkey::decideIn(QMainWindow& window)
{
    const bool isPlayer = &window != &m_studio.window();
    if (isPlayer && m_actionsLeft <= 0) {
        return {{"close the player", [&window] { window.close(); }}};
    }
    if ((isPlayer || m_studio.window().playtest().session() != nullptr) && m_dice.percent(45)) {
        return m_random.playKey(window);
    }
    Canvas* canvas = isPlayer ? window.findChild<Canvas*>("player_canvas") : &m_studio.canvas();
    const int roll = m_dice.below(100);
    if (roll < 20 && canvas->isVisible()) {
        return m_random.pointAt(*canvas);
    }
    if (roll < 62) {
        return m_random.pointAtAnyPart(window);
    }
    if (roll < 80) {
        return m_random.command(window);
    }
    return roll < 90 ? m_random.anyKey(window) : m_random.typing(window);
}

QString Monkey::pathFor(const QFileDialog& dialog)
{
    const QString filter = dialog.nameFilters().value(0);
    const QStringList patterns = filter.section('(', 1).section(')', 0, 0).split(' ', Qt::SkipEmptyParts);
    const bool wantsFolder = dialog.fileMode() == QFileDialog::Directory;
    if (dialog.acceptMode() == QFileDialog::AcceptSave || (wantsFolder && m_dice.percent(50))) {
        const QString path = m_files.filePath(QStringLiteral("made-%1").arg(++m_filesNamed));
        return wantsFolder && m_files.mkdir(path) ? path : path + patterns.value(0).mid(1);
    }
    // Now and then it is a file of the wrong kind.
    const QStringList names =
        m_files.entryList(wantsFolder || m_dice.percent(20) ? QStringList{} : patterns,
                          (wantsFolder ? QDir::Dirs : QDir::Files) | QDir::NoDotAndDotDot);
    return names.isEmpty() ? QString{} : m_files.filePath(m_dice.pick(names));
}

InputEvent Monkey::answer(QFileDialog& dialog)
{
    const QString path = m_dice.percent(85) ? pathFor(dialog) : QString{};
    return {QStringLiteral("answer '%1' with '%2'").arg(dialog.windowTitle(), QFileInfo{path}.fileName()),
            [&dialog, path] {
                dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
                QMetaObject::invokeMethod(&dialog, path.isEmpty() ? "reject" : "accept");
            }};
}

} // namespace mattock::test
