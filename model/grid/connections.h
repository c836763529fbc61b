#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace mattock {

/// Tracks which of some numbered things have been joined, directly or through others.
class Connections {
public:
    explicit Connections(int count) : m_parents(count), m_groups{count}
    {
        std::iota(m_parents.begin(), m_parents.end(), 0);
    }

    /// The lowest number among those joined to `member`.
    int groupOf(int member)
    {
        while (m_parents[member] != member) {
            m_parents[member] = m_parents[m_parents[member]];
            member = m_parents[member];
        }
        return member;
    }

    /// False if they were joined already.
    bool join(int a, int b)
    {
        a = groupOf(a);
        b = groupOf(b);
        m_parents[std::max(a, b)] = std::min(a, b);
        m_groups -= static_cast<int>(a != b);
        return a != b;
    }

    int groups() const { return m_groups; }

private:
    std::vector<int> m_parents;
    int m_groups = 0;
};

} // namespace mattock
