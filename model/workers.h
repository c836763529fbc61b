#pragma once

#include <functional>

namespace mattock {

/// How a caller lets work run side by side. By default there are none, and it all runs on the calling thread.
struct Workers {
    int count = 0;
    /// Runs a task on another thread, and returns at once. The task may last long, and wait for others.
    std::function<void(std::function<void()>)> start;
};

} // namespace mattock
