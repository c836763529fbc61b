#pragma once

#include "generators/checks/project_check.h"
#include "widgets/common/document/document.h"
#include "widgets/common/document/latest_job.h"

namespace mattock {

/// Keeps the document's list of problems up to date, off the interface thread.
class LiveChecks : public QObject {
    Q_OBJECT

public:
    explicit LiveChecks(Document& document, QObject* parent = nullptr);

    const Problems& problems() const { return m_problems; }

Q_SIGNALS:
    void updated();

private:
    void check();

    Document& m_document;
    /// Only ever used by the one job that is running.
    std::shared_ptr<ProjectChecker> m_checker = std::make_shared<ProjectChecker>();
    Problems m_problems;
    LatestJob<Problems> m_job;
};

} // namespace mattock
