#pragma once

#include "widgets/common/document/document.h"
#include "widgets/common/document/latest_job.h"

#include <QLockFile>
#include <QTimer>

namespace mattock {

/// Keeps a copy of the document's unsaved changes outside the project, a few seconds behind at most. The copy
/// goes when they are saved or given up, so one that is left over means that its program crashed.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Document& document);
    Recovery(const Recovery&) = delete;
    Recovery& operator=(const Recovery&) = delete;
    ~Recovery() override;

    /// The newest copy whose program is no longer running.
    static std::optional<QString> findLeftOver();
    /// Opens the project of a left-over copy, with its changes still unsaved. Throws a `Failure`.
    void restore(const QString& leftOver);

Q_SIGNALS:
    void failed(const QString& reason);

private:
    void prepare();
    void write(const LatestJob<std::string>::ResultOrProblem& result);
    void discard();

    Document& m_document;
    QString m_path;
    /// Tells other windows that the copy is still in use.
    QLockFile m_lock;
    QTimer m_delay;
    LatestJob<std::string> m_job;
};

} // namespace mattock
