#include "app/window/project_commands.h"

#include "model/disk/project_loading.h"
#include "widgets/common/controls/failures.h"
#include "widgets/common/controls/strings.h"
#include "widgets/common/controls/typing.h"
#include "widgets/player/player_window.h"

#include <QAbstractButton>
#include <QDir>
#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace mattock {

namespace {

constexpr auto lastProjectKey = "last_project";

/// The project folder that `path` stands for, if it stands for one.
std::optional<QString> projectFolderAt(const QString& path)
{
    const QFileInfo file{path};
    if (file.fileName() == qt(projectFileName)) {
        return file.path();
    }
    return QDir{path}.exists(qt(projectFileName)) ? std::optional{path} : std::nullopt;
}

} // namespace

ProjectCommands::ProjectCommands(Document& document, QWidget& window)
    : m_document{document}, m_window{window}, m_recovery{document}, m_disk{document, window}
{
    connect(&m_recovery, &Recovery::failed, this, &ProjectCommands::message);
    connect(&m_disk, &DiskChanges::message, this, &ProjectCommands::message);
    connect(&document.history(), &QUndoStack::cleanChanged, this, &ProjectCommands::showTitle);
    connect(&document, &Document::saved, this, &ProjectCommands::showTitle);
    connect(&document, &Document::replaced, this, &ProjectCommands::showTitle);
    showTitle();
}

void ProjectCommands::showTitle()
{
    const QString name =
        m_document.folder().isEmpty() ? qt(m_document.project().name) : QDir{m_document.folder()}.dirName();
    m_window.setWindowTitle(tr("%1[*] – Mattock").arg(name));
    m_window.setWindowModified(m_document.isModified());
}

void ProjectCommands::offerRecovery()
{
    const auto leftOver = Recovery::findLeftOver();
    if (!leftOver) {
        return;
    }
    const QString when =
        m_window.locale().toString(QFileInfo{*leftOver}.lastModified(), QLocale::ShortFormat);
    QMessageBox box{QMessageBox::Question, tr("Unsaved changes"),
                    tr("Mattock stopped on %1 with changes that were not saved. Bring them back?").arg(when),
                    QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel, &m_window};
    box.button(QMessageBox::Cancel)->setText(tr("Ask again next time"));
    box.button(QMessageBox::Yes)->setText(tr("Bring them back"));
    box.setDefaultButton(QMessageBox::Yes);
    const int answer = box.exec();
    if (answer == QMessageBox::Discard) {
        QFile::remove(*leftOver);
    } else if (answer == QMessageBox::Yes && mayLeave()) {
        attempt(m_window, tr("The changes could not be brought back."),
                [&] { m_recovery.restore(*leftOver); });
    }
}

void ProjectCommands::openPath(const QString& path)
{
    if (const auto folder = projectFolderAt(path); folder || QFileInfo{path}.isDir()) {
        m_document.replace(loadProject(folder.value_or(path)), folder.value_or(path));
        remember();
    } else {
        Q_EMIT importWanted({path});
    }
}

void ProjectCommands::reopenLast()
{
    const QString folder = QSettings{}.value(lastProjectKey).toString();
    if (!folder.isEmpty() && projectFolderAt(folder)) {
        attempt(m_window, tr("The last project could not be opened."), [&] { openPath(folder); });
    }
}

void ProjectCommands::remember()
{
    QSettings{}.setValue(lastProjectKey, m_document.folder());
}

void ProjectCommands::startNew(const std::function<StoredProject()>& load)
{
    if (mayLeave()) {
        m_document.replace(load(), {});
    }
}

void ProjectCommands::chooseProject()
{
    const QString folder =
        QFileDialog::getExistingDirectory(&m_window, tr("Open a project's folder"), m_document.folder());
    if (!folder.isEmpty()) {
        leaveFor(folder);
    }
}

void ProjectCommands::leaveFor(const QString& folder)
{
    if (mayLeave()) {
        attempt(m_window, tr("The project could not be opened."), [&] { openPath(folder); });
    }
}

void ProjectCommands::acceptDrop(const QStringList& paths)
{
    if (paths.size() == 1 && looksLikePack(paths.front())) {
        attempt(m_window, tr("The pack could not be opened."),
                [&] { PlayerWindow::open(openPack(paths.front())); });
    } else if (paths.size() != 1 || !projectFolderAt(paths.front())) {
        Q_EMIT importWanted(paths);
    } else {
        leaveFor(paths.front());
    }
}

bool ProjectCommands::save()
{
    finishTyping();
    if (m_document.folder().isEmpty()) {
        return saveAs();
    }
    m_disk.catchUp();
    return attempt(m_window, tr("The project was not saved."), [this] { m_document.save(); });
}

bool ProjectCommands::saveAs()
{
    // A dialog for choosing a folder would refuse the name of a new one.
    const QString chosen = QFileDialog::getSaveFileName(
        &m_window, tr("Name a new folder for the project"), QDir::home().filePath("my-dungeon"), {}, nullptr,
        QFileDialog::ShowDirsOnly | QFileDialog::DontConfirmOverwrite);
    if (chosen.isEmpty()) {
        return false;
    }
    // In a folder that holds other things, the project gets a folder of its own.
    QString folder = chosen;
    for (int number = 1; QFileInfo{folder}.isDir() && !QDir{folder}.isEmpty(); ++number) {
        folder = QDir{chosen}.filePath(number == 1 ? QStringLiteral("mattock-project")
                                                   : QStringLiteral("mattock-project-%1").arg(number));
    }
    return attempt(m_window, tr("The project was not saved."), [&] {
        m_document.saveInto(folder);
        remember();
        Q_EMIT message(tr("Saved in %1").arg(QDir::toNativeSeparators(folder)));
    });
}

bool ProjectCommands::mayLeave()
{
    finishTyping();
    if (!m_document.isModified()) {
        return true;
    }
    const auto answer = QMessageBox::question(
        &m_window, tr("Unsaved changes"), tr("Save the changes to this project?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

} // namespace mattock
