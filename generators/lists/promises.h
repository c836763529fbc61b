#pragma once

#include "generators/lists/step.h"

#include <set>

namespace mattock {

/// Holds the passes that move walls to what every level promises, and knows which of them to blame. Where
/// none has run, the layout's word is taken and nothing is checked.
class Promises {
public:
    explicit Promises(const Draft& draft) : m_draft{draft} {}

    void beforeReshaping();
    /// Throws if the pass has dug round a barred door.
    void afterReshaping(const Step& step);

    /// Throws unless there is floor, and all of it is joined.
    void requireOneFloor() const;
    /// Of the finished level.
    void requireAllKept() const;

private:
    const Draft& m_draft;
    const Step* m_last = nullptr;
    /// The pass since which floor has been cut off, if it is, and a cell of that.
    const Step* m_cutter = nullptr;
    Point m_cutOff;
    bool m_hasFloor = true;
    /// Pairs of cells between which a barred door has stood, and must go on standing.
    std::set<std::pair<Point, Point>> m_keptApart;
};

} // namespace mattock
