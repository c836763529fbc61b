#pragma once

#include "model/in_order.h"

namespace mattock {

/// Runs `work(0)` to `work(count - 1)` and waits for them. A single one is not worth a thread.
template <class Work>
void runOnAllCores(int count, const Work& work)
{
    if (count == 1) {
        work(0);
        return;
    }
    const auto run = [&work](int index) {
        work(index);
        return index;
    };
    makeInOrder(count, run, [](int /*index*/) {});
}

} // namespace mattock
