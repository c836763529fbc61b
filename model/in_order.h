#pragma once

#include <algorithm>
#include <deque>
#include <future>
#include <thread>

namespace mattock {

/// Runs `make(0)` to `make(count - 1)` on all cores, and hands the results to `take` in that order, on the
/// calling thread. Only a few results are held at once. The first exception, in order, ends the work.
template <class Make, class Take>
void makeInOrder(int count, const Make& make, const Take& take)
{
    const std::size_t ahead = std::size_t{2} * std::max(1U, std::thread::hardware_concurrency());
    std::deque<std::future<std::invoke_result_t<Make, int>>> running;
    for (int next = 0; next < count || !running.empty();) {
        while (next < count && running.size() < ahead) {
            running.push_back(std::async(std::launch::async, std::cref(make), next++));
        }
        take(running.front().get());
        running.pop_front();
    }
}

} // namespace mattock
