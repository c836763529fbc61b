#pragma once

#include "model/problems/problem.h"
#include "widgets/render/worker_pool.h"

#include <QElapsedTimer>
#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <atomic>
#include <functional>
#include <variant>

namespace mattock {

using IsCancelled = std::function<bool()>;

/// Runs work on a pool thread, one job at a time, keeping only the newest of those that wait.
///
/// A running job is cancelled only once it has proved slow. Quick ones finish and are shown, so that a drag,
/// which asks again every few milliseconds, still gets a stream of results.
template <class Result>
class LatestJob {
public:
    using Work = std::function<Result(const IsCancelled&)>;
    using ResultOrProblem = std::variant<Result, Problem>;

    /// `deliver` runs on this thread, and never after the job has been destroyed or cancelled.
    explicit LatestJob(std::function<void(ResultOrProblem)> deliver) : m_deliver{std::move(deliver)}
    {
        QObject::connect(&m_watcher, &QFutureWatcherBase::finished, &m_watcher, [this] { finish(); });
    }
    LatestJob(const LatestJob&) = delete;
    LatestJob& operator=(const LatestJob&) = delete;
    ~LatestJob()
    {
        cancel();
        m_watcher.waitForFinished();
    }

    bool busy() const { return m_running != nullptr; }

    /// `work` must own all that it reads.
    void start(Work work)
    {
        constexpr int slowInMilliseconds = 100;
        m_waiting = std::move(work);
        if (!busy()) {
            runWaiting();
        } else if (m_age.hasExpired(slowInMilliseconds)) {
            m_running->cancelled = true;
        }
    }

    void cancel()
    {
        m_waiting = {};
        if (busy()) {
            m_running->cancelled = true;
        }
    }

private:
    struct Running {
        std::atomic<bool> cancelled = false;
        std::optional<ResultOrProblem> result;
    };

    void runWaiting()
    {
        m_running = std::make_shared<Running>();
        m_age.start();
        m_watcher.setFuture(
            QtConcurrent::run(&workerPool(), [running = m_running, work = std::exchange(m_waiting, {})] {
                try {
                    running->result.emplace(work([&running] { return running->cancelled.load(); }));
                } catch (const Failure& failure) {
                    running->result.emplace(failure.problem());
                } catch (const std::bad_alloc&) {
                    running->result.emplace(
                        Problem{.rule = "memory", .message = "there is not enough memory for this"});
                } catch (const Cancelled&) {
                    running->result.reset();
                }
            }));
    }

    void finish()
    {
        const std::shared_ptr<Running> finished = std::exchange(m_running, nullptr);
        if (m_waiting) {
            runWaiting();
        }
        if (std::optional<ResultOrProblem>& result = finished->result; result && !finished->cancelled) {
            m_deliver(*std::move(result));
        }
    }

    std::function<void(ResultOrProblem)> m_deliver;
    Work m_waiting;
    std::shared_ptr<Running> m_running;
    QElapsedTimer m_age;
    QFutureWatcher<void> m_watcher;
};

} // namespace mattock
