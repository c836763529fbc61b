#pragma once

#include "model/workers.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <exception>
#include <memory>
#include <mutex>
#include <optional>

namespace mattock {

/// Has workers run `make(0)` to `make(last)`, and hands the results to one reader in that order, so that
/// nothing depends on timing. The workers wait when they are `mostAhead` of the reader, so memory stays flat.
///
/// A reader that waits for a result which no worker has begun makes it itself. So it needs no workers at all,
/// and a job that fans out in turn cannot deadlock. Destroying it waits only for the jobs that are under way.
template <class Result>
class InOrder {
public:
    InOrder(const Workers& workers, std::uint64_t last, std::size_t mostAhead,
            std::function<Result(std::uint64_t)> make)
        : m_make{std::move(make)}, m_last{last}, m_mostAhead{workers.count > 0 ? mostAhead : 0}
    {
        try {
            for (int worker = 0; worker < workers.count; ++worker) {
                workers.start([this, gate = m_gate] {
                    if (Lock lock{gate->mutex}; !gate->isClosed) {
                        work(lock);
                    }
                });
            }
        } catch (...) {
            stop();
            throw;
        }
    }
    InOrder(const InOrder&) = delete;
    InOrder& operator=(const InOrder&) = delete;
    ~InOrder() { stop(); }

    /// Waits for the next result, or throws what its job threw.
    Result next()
    {
        Lock lock{m_gate->mutex};
        if (m_claimed.empty()) {
            makeOne(lock);
        }
        m_wanted = 1;
        m_made.wait(lock, [this] { return hasEnough(); });
        std::optional<Result> result = std::move(m_claimed.front().result);
        if (!result) {
            std::rethrow_exception(m_claimed.front().error);
        }
        m_claimed.pop_front();
        --m_ready;
        ++m_taken;
        m_roomMade.notify_one();
        return *std::move(result);
    }

    /// How many results can be taken at once, after waiting at most `patience` for as many as `wanted`.
    std::size_t ready(std::size_t wanted = 0, std::chrono::milliseconds patience = {})
    {
        Lock lock{m_gate->mutex};
        if (patience.count() > 0) {
            m_wanted = std::min(wanted, m_mostAhead);
            m_made.wait_for(lock, patience, [this] { return hasEnough(); });
            if (m_working == 0 && m_claimed.empty() && !finished()) {
                makeOne(lock);
            }
        }
        return m_ready;
    }

    std::uint64_t taken() const { return m_taken; }
    bool finished() const { return m_taken > m_last; }
    /// For long jobs to ask, since nobody will take their results.
    bool isAbandoned() const { return m_gate->isClosed; }

    /// Jobs that are under way are still finished.
    void setPaused(bool paused)
    {
        const Lock lock{m_gate->mutex};
        m_paused = paused;
        m_roomMade.notify_all();
    }

private:
    using Lock = std::unique_lock<std::mutex>;

    /// Outlives the rest, to turn away a worker that starts too late.
    struct Gate {
        std::mutex mutex;
        std::atomic<bool> isClosed = false;
    };
    struct Slot {
        std::optional<Result> result;
        std::exception_ptr error;
    };

    bool hasEnough() const { return m_ready >= m_wanted || m_taken + m_ready > m_last; }

    void work(Lock& lock)
    {
        ++m_working;
        while (!isAbandoned() && m_taken + m_claimed.size() <= m_last) {
            if (m_paused || m_claimed.size() >= m_mostAhead) {
                m_roomMade.wait(lock);
            } else {
                makeOne(lock);
            }
        }
        --m_working;
        m_made.notify_one();
    }

    void makeOne(Lock& lock)
    {
        const std::uint64_t index = m_taken + m_claimed.size();
        Slot& slot = m_claimed.emplace_back();
        Slot made;
        lock.unlock();
        try {
            made.result.emplace(m_make(index));
        } catch (...) {
            made.error = std::current_exception();
        }
        lock.lock();
        slot = std::move(made);
        while (m_ready < m_claimed.size() && (m_claimed[m_ready].result || m_claimed[m_ready].error)) {
            ++m_ready;
        }
        if (hasEnough()) {
            m_made.notify_one();
        }
    }

    void stop()
    {
        Lock lock{m_gate->mutex};
        m_gate->isClosed = true;
        m_roomMade.notify_all();
        m_made.wait(lock, [this] { return m_working == 0; });
    }

    std::function<Result(std::uint64_t)> m_make;
    std::uint64_t m_last;
    std::size_t m_mostAhead;

    std::shared_ptr<Gate> m_gate = std::make_shared<Gate>();
    std::condition_variable m_roomMade;
    std::condition_variable m_made;
    /// A slot for each job that has been begun but not taken, and how many at the front are filled.
    std::deque<Slot> m_claimed;
    std::size_t m_ready = 0;
    /// So many are worth waking the reader for.
    std::size_t m_wanted = 1;
    std::uint64_t m_taken = 0;
    int m_working = 0;
    bool m_paused = false;
};

/// Hands `make(0)` to `make(count - 1)` to `receive`, in that order and on the calling thread. Only a few
/// results are held at once. The first exception, in order, ends the work.
template <class Make, class Receive>
void makeInOrder(const Workers& workers, int count, const Make& make, const Receive& receive)
{
    constexpr std::size_t aheadPerWorker = 4;
    if (count == 0) {
        return;
    }
    // The caller itself makes the first.
    const Workers helpers{std::min(workers.count, count - 1), workers.start};
    InOrder<std::invoke_result_t<Make, int>> results{
        helpers, static_cast<std::uint64_t>(count - 1), aheadPerWorker * helpers.count,
        [&make](std::uint64_t index) { return make(static_cast<int>(index)); }};
    while (!results.finished()) {
        receive(results.next());
    }
}

} // namespace mattock
