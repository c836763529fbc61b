#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace mattock {

/// A set of places along one edge of a chunk. The first 64 need no memory of their own, which is all that
/// most libraries use.
class EdgeCells {
public:
    void add(int place)
    {
        const auto word = static_cast<std::size_t>(place / wordBits);
        m_rest.resize(std::max(m_rest.size(), word));
        (word == 0 ? m_first : m_rest[word - 1]) |= std::uint64_t{1} << (place % wordBits);
    }

    void add(const EdgeCells& other)
    {
        m_first |= other.m_first;
        m_rest.resize(std::max(m_rest.size(), other.m_rest.size()));
        for (std::size_t word = 0; word < other.m_rest.size(); ++word) {
            m_rest[word] |= other.m_rest[word];
        }
    }

    bool meets(const EdgeCells& other) const
    {
        bool met = (m_first & other.m_first) != 0;
        for (std::size_t word = 0; !met && word < std::min(m_rest.size(), other.m_rest.size()); ++word) {
            met = (m_rest[word] & other.m_rest[word]) != 0;
        }
        return met;
    }

    /// The first 64 places as bits, and whether there are any others.
    std::uint64_t first() const { return m_first; }
    bool isShort() const { return m_rest.empty(); }

private:
    static constexpr int wordBits = 64;

    std::uint64_t m_first = 0;
    std::vector<std::uint64_t> m_rest;
};

} // namespace mattock
