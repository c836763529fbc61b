#pragma once

#include "model/workers.h"

#include <QThreadPool>

namespace mattock {

/// All the threads that Mattock runs jobs on. Qt's global pool must stay free: Qt converts and scales large
/// images on it and waits for the result, so jobs that filled it would stall the interface, or deadlock it.
QThreadPool& workerPool();

/// Workers on that pool; one for each core by default.
Workers poolWorkers(int count = QThread::idealThreadCount());

} // namespace mattock
