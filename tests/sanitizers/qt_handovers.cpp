// Qt is not built with ThreadSanitizer, which therefore cannot see Qt's locks, and would take every job for a
// race. Suppressing those reports would hide the real races too. Instead these functions go between Mattock
// and Qt's own, and tell it the two things that Qt promises: a job runs after it was started, and has ended
// before its watcher hears so. All else that a job shares with the main thread is judged as it stands.

#ifdef MATTOCK_THREAD_SANITIZER

#include <QEvent>
#include <QFutureWatcher>
#include <QThreadPool>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

namespace {

template <class Result, class... Arguments>
Result callQt(const char* symbol, Arguments... arguments)
{
    return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, symbol))(arguments...);
}

class HandedOver : public QRunnable {
public:
    explicit HandedOver(QRunnable* job) : m_job{job} {}

    void run() override
    {
        __tsan_acquire(this);
        const bool isOurs = m_job->autoDelete();
        m_job->run();
        if (isOurs) {
            delete m_job;
        }
    }

private:
    QRunnable* m_job;
};

} // namespace

void QThreadPool::start(QRunnable* runnable, int priority)
{
    QRunnable* const job = new HandedOver{runnable};
    __tsan_release(job);
    callQt<void>("_ZN11QThreadPool5startEP9QRunnablei", this, job, priority);
}

void QFutureInterfaceBase::reportFinished()
{
    __tsan_release(d);
    callQt<void>("_ZN20QFutureInterfaceBase14reportFinishedEv", this);
}

bool QFutureWatcherBase::event(QEvent* event)
{
    if (event->type() == QEvent::FutureCallOut && futureInterface().isFinished()) {
        __tsan_acquire(futureInterface().d);
    }
    return callQt<bool>("_ZN18QFutureWatcherBase5eventEP6QEvent", this, event);
}

void QFutureWatcherBase::waitForFinished()
{
    callQt<void>("_ZN18QFutureWatcherBase15waitForFinishedEv", this);
    __tsan_acquire(futureInterface().d);
}

#endif
