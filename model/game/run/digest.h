#pragma once

#include "model/grid/rng.h"

#include <initializer_list>

namespace mattock {

/// Folds numbers and names into 64 bits, alike on every machine. Stored replays depend on it.
///
/// Give it an enumerator's name in the files and never its number, which a later one could shift. The parts
/// of an unordered collection are digested one by one and summed.
class Digest {
public:
    explicit Digest(std::string_view name) : m_value{hashText(name)} {}

    Digest& numbers(std::initializer_list<int> values)
    {
        for (const int value : values) {
            part(static_cast<std::uint32_t>(value));
        }
        return *this;
    }
    Digest& flag(bool value) { return part(value ? 1 : 0); }
    Digest& cell(Point at) { return numbers({at.x, at.y}); }
    Digest& name(std::string_view text) { return part(hashText(text)); }
    /// Another digest, or a sum of them.
    Digest& part(std::uint64_t value)
    {
        m_value = scramble(m_value + value);
        return *this;
    }

    std::uint64_t value() const { return m_value; }

private:
    std::uint64_t m_value;
};

} // namespace mattock
