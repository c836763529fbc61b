#include "widgets/render/worker_pool.h"

#include <QCoreApplication>

#include <cstdlib>
#include <tuple>

namespace mattock {

namespace {

/// The wait is bounded, because Qt counts a thread that the system refused as busy for ever.
void endPoolThreads()
{
    constexpr int patienceInMilliseconds = 1000;
    workerPool().waitForDone(patienceInMilliseconds);
}

/// The pool makes room for the task while it lasts, so that a long or paused sweep holds up no other job.
void startBesideOthers(std::function<void()> task)
{
    constexpr int beforeQueuedJobs = 1;
    workerPool().start(QRunnable::create([run = std::move(task)] {
                           run();
                           workerPool().reserveThread();
                       }),
                       beforeQueuedJobs);
    workerPool().releaseThread();
}

} // namespace

QThreadPool& workerPool()
{
    static QThreadPool& pool = []() -> QThreadPool& {
        // The window's threads must end before its application does. The command line has no application.
        qAddPostRoutine(endPoolThreads);
        std::ignore = std::atexit(endPoolThreads);
        return *new QThreadPool;
    }();
    return pool;
}

Workers poolWorkers(int count)
{
    return {count, startBesideOthers};
}

} // namespace mattock
