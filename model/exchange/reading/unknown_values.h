#pragma once

#include "model/exchange/reading/glossary.h"

namespace mattock {

/// The values that no rule explains. Reading goes on past them, so that one message can name them all, each
/// with what it is likely to mean.
class UnknownValues {
public:
    /// What stands on the value's cells for the time being. No real tile has such a number, since each needs
    /// a printable glyph of its own.
    TileId standInFor(const Sighting& value, const std::string& file);
    /// Notes where the stand-ins lie on `map`, makes them void, and returns their cells.
    std::vector<Point> study(Map& map);

    bool empty() const { return m_values.empty(); }
    /// Gives each of those `terms` its likely meaning.
    void advise(std::vector<Term>& terms) const;
    /// Throws a `Failure` unless there are none.
    void requireNone() const;

private:
    struct Value {
        Sighting first;
        std::string file;
        std::int64_t cells = 0;
        std::int64_t onRim = 0;
        std::int64_t inGap = 0;
        std::int64_t besideItsLike = 0;
    };

    std::string_view likelyMeaningOf(const Value& value) const;

    std::vector<Value> m_values;
    bool m_hasMore = false;
    bool m_knowsFloor = false;
    std::int64_t m_rimCells = 0;
};

} // namespace mattock
