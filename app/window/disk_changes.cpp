#include "app/window/disk_changes.h"

#include "model/disk/project_folder.h"
#include "widgets/common/controls/strings.h"

#include <QDir>
#include <QMessageBox>
#include <QPushButton>

namespace mattock {

DiskChanges::DiskChanges(Document& document, QWidget& window)
    : m_document{document}, m_window{window}, m_reading{[this](LatestJob<FileSet>::ResultOrProblem result) {
          if (const auto* problem = std::get_if<Problem>(&result)) {
              report(*problem);
          } else {
              take(std::get<FileSet>(std::move(result)));
          }
      }}
{
    connect(&m_watch, &PathWatch::changed, this, [this] {
        // New folders are watched before they are read, so that nothing slips between the two.
        watchFolder();
        if (const QString folder = m_document.folder(); !folder.isEmpty()) {
            m_reading.start([folder](const IsCancelled&) { return readProjectFolder(folder); });
        }
    });
    connect(&document, &Document::replaced, this, &DiskChanges::watchFolder);
    connect(&document, &Document::saved, this, &DiskChanges::watchFolder);
}

void DiskChanges::watchFolder()
{
    // What was being read is older than what the document knows now.
    m_reading.cancel();
    QStringList paths;
    if (const QDir root{m_document.folder()}; !m_document.folder().isEmpty()) {
        paths.append(root.filePath(qt(projectFileName)));
        for (const char* part : projectParts) {
            paths.append(root.filePath(part));
        }
        for (const QFileInfo& entry : entriesOfParts(root.path())) {
            if (entry.isDir() || isReadWithProject(entry)) {
                paths.append(entry.filePath());
            }
        }
        paths.removeDuplicates();
    }
    m_watch.watch(std::move(paths));
}

void DiskChanges::catchUp()
{
    m_reading.cancel();
    try {
        take(readProjectFolder(m_document.folder()));
    } catch (const Failure& failure) {
        report(failure.problem());
    }
}

void DiskChanges::take(FileSet files)
{
    if (files == m_document.stored().files) {
        return;
    }
    try {
        const ProjectMerge merge{m_document.stored(), m_document.project(), std::move(files),
                                 m_document.folder().toStdString()};
        ProjectMerge::Result result =
            merge.result(merge.clashes().empty() ? ProjectMerge::Winner::Edits : askAbout(merge.clashes()));
        const bool hasNewDamage = result.disk.problems.size() > m_document.stored().problems.size();
        m_document.reload(std::move(result.disk), result.project);
        const std::vector<std::string>& changed = merge.changed();
        const QString what = qt(changed.size() == 1 ? changed.front() : counted(countOf(changed), "file"));
        Q_EMIT message(
            (hasNewDamage ? tr("Reloaded %1. Problems lists what cannot be read.") : tr("Reloaded %1."))
                .arg(what));
    } catch (const Failure& failure) {
        report(failure.problem());
    }
}

void DiskChanges::report(const Problem& problem)
{
    Q_EMIT message(tr("The project changed on disk, but was not reloaded: %1.").arg(qt(describe(problem))));
}

ProjectMerge::Winner DiskChanges::askAbout(const std::vector<std::string>& clashes) const
{
    constexpr int mostListed = 8;
    QStringList paths;
    std::ranges::transform(clashes, std::back_inserter(paths), qt);
    if (paths.size() > mostListed) {
        paths = paths.first(mostListed) << tr("and %1 more").arg(paths.size() - mostListed);
    }
    QMessageBox box{QMessageBox::Question, tr("Changed on disk"),
                    tr("These files changed on disk, and you have unsaved changes to them too:\n\n%1\n\n"
                       "If you keep yours, the next save replaces these files. If you take those on disk, "
                       "Undo brings yours back.")
                        .arg(paths.join('\n')),
                    QMessageBox::NoButton, &m_window};
    box.setTextFormat(Qt::PlainText);
    QPushButton* theirs = box.addButton(tr("&Take those on disk"), QMessageBox::DestructiveRole);
    QPushButton* mine = box.addButton(tr("&Keep mine"), QMessageBox::AcceptRole);
    theirs->setObjectName("take_disk");
    mine->setObjectName("keep_mine");
    box.setDefaultButton(mine);
    box.setEscapeButton(mine);
    box.exec();
    return box.clickedButton() == theirs ? ProjectMerge::Winner::Disk : ProjectMerge::Winner::Edits;
}

} // namespace mattock
