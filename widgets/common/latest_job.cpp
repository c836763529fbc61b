#include "widgets/common/latest_job.h"

#include <QCoreApplication>

namespace mattock {

QThreadPool& workerPool()
{
    auto* pool = qApp->findChild<QThreadPool*>(QString{}, Qt::FindDirectChildrenOnly);
    return pool != nullptr ? *pool : *new QThreadPool{qApp};
}

} // namespace mattock
