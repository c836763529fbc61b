// The part of `PlayerWindow` that saves and clears the report, and sees that closing loses nothing.

#include "model/files/saving/free_paths.h"
#include "model/game/files/journey_files.h"
#include "widgets/common/controls/strings.h"
#include "widgets/player/player_window.h"
#include "widgets/player/title_page.h"

#include <QAbstractButton>
#include <QCloseEvent>
#include <QFileDialog>
#include <QMessageBox>

namespace mattock {

namespace {

/// Returns the files' paths. Further parts take numbers that no file has.
QStringList saveReportParts(const QString& path, const std::vector<std::string>& parts)
{
    const QFileInfo first{path};
    QStringList paths;
    QString next = path;
    for (int number = 2; const std::string& part : parts) {
        writeFile(next, part);
        paths += QDir::toNativeSeparators(next);
        do {
            next = first.dir().filePath(first.completeBaseName() + QStringLiteral("-%1.json").arg(number++));
        } while (QFileInfo::exists(next));
    }
    return paths;
}

} // namespace

bool PlayerWindow::saveReport()
{
    const std::string tester = m_title->tester().toStdString();
    // The designer gets reports from many, and keeps them in one folder.
    const std::string stem =
        fileStemFor(m_play.itinerary().name + "-report" + (tester.empty() ? tester : '-' + tester));
    const QString path = QFileDialog::getSaveFileName(
        this, tr("Save report"), QDir::home().filePath(qt(stem) + ".json"), tr("Reports (*.json)"));
    if (path.isEmpty()) {
        return false;
    }
    try {
        requireFreeForOutput(path, m_playable->source());
        Problems unread;
        Report report = m_play.visits().report(unread);
        report.tester = tester;
        const QStringList paths = saveReportParts(path, writeReportInParts(std::move(report)));
        m_hasUnreportedNotes = false;
        QString sentence = tr("Saved. Send %1 to the designer.").arg(paths.join(", "));
        if (!unread.empty()) {
            sentence += ' '
                        + tr("It lacks %1 that could not be read: %2.")
                              .arg(qt(counted(countOf(unread), "map")), qt(describe(unread.front())));
        }
        say(sentence);
        return true;
    } catch (const Failure& failure) {
        say(tr("The report was not saved: %1.").arg(qt(failure.what())));
        return false;
    }
}

void PlayerWindow::clearReport()
{
    if (QMessageBox::question(
            this, tr("Clear the report"),
            tr("This deletes the replays and notes of the maps that you have played. Your run goes on, "
               "and reports that you have saved stay."),
            QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Cancel)
        != QMessageBox::Discard) {
        return;
    }
    m_play.forgetVisits();
    if (!m_play.playing()) {
        showTitlePage();
    }
}

void PlayerWindow::closeEvent(QCloseEvent* event)
{
    const bool isKept = m_play.save();
    if (isKept && !m_hasUnreportedNotes) {
        return;
    }
    QMessageBox question{
        QMessageBox::Question, tr("Save report"),
        isKept ? tr("Your notes are kept, but reach the designer only in a report. Save one now?")
               : tr("What you have played could not be kept on this computer. Save it in a report?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, this};
    question.setDefaultButton(QMessageBox::Save);
    if (isKept) {
        question.button(QMessageBox::Discard)->setText(tr("Not now"));
        question.button(QMessageBox::Discard)->setIcon({});
    }
    const int answer = question.exec();
    event->setAccepted(answer == QMessageBox::Discard || (answer == QMessageBox::Save && saveReport()));
}

} // namespace mattock
