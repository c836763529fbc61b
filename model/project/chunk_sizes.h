#pragma once

#include "model/project/project.h"

#include <tuple>

namespace mattock {

/// Finds the size that most of some chunks have.
class SizeTally {
public:
    void add(Size size)
    {
        const auto known = std::ranges::find(m_counts, size, &Count::size);
        ++(known != m_counts.end() ? *known : m_counts.emplace_back(Count{size})).chunks;
    }

    /// Of equals, the default size and then the largest. The default if there are none.
    Size commonest() const
    {
        const auto best = std::ranges::max_element(m_counts, {}, [](Count count) {
            return std::tuple{count.chunks, count.size == defaultChunkSize, count.size.area(),
                              count.size.width};
        });
        return best == m_counts.end() ? defaultChunkSize : best->size;
    }

private:
    struct Count {
        Size size;
        int chunks = 0;
    };

    std::vector<Count> m_counts;
};

/// The size for a new chunk of the project.
inline Size usualChunkSize(const Project& project)
{
    SizeTally tally;
    for (const PiecePtr& piece : project.pieces) {
        if (piece->kind == PieceKind::Chunk) {
            tally.add(piece->map.size());
        }
    }
    return tally.commonest();
}

} // namespace mattock
