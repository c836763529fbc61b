#pragma once

#include "model/files/saving/project_merge.h"
#include "widgets/common/document/document.h"
#include "widgets/common/document/latest_job.h"
#include "widgets/common/document/path_watch.h"

namespace mattock {

/// Reloads the files of the project that change on disk, and asks where they clash with unsaved changes.
class DiskChanges : public QObject {
    Q_OBJECT

public:
    DiskChanges(Document& document, QWidget& window);

    /// Looks at the folder now, rather than when told that it has changed.
    void catchUp();

Q_SIGNALS:
    void message(const QString& text);

private:
    void watchFolder();
    void take(FileSet files);
    void report(const Problem& problem);
    ProjectMerge::Winner askAbout(const std::vector<std::string>& clashes) const;

    Document& m_document;
    QWidget& m_window;
    PathWatch m_watch;
    LatestJob<FileSet> m_reading;
};

} // namespace mattock
