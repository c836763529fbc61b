#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace mattock {

/// Any text. A decimal number from 0 to 2^64 - 1 stands for itself; other text is hashed.
class Seed {
public:
    Seed() : Seed{std::uint64_t{0}} {}
    explicit Seed(std::uint64_t number);
    explicit Seed(std::string text);
    /// A fresh seed, short enough to read out.
    static Seed random();

    bool operator==(const Seed&) const = default;
    const std::string& text() const { return m_text; }
    std::uint64_t value() const { return m_value; }
    /// The seed `steps` further on, wrapping round at both ends.
    Seed advanced(std::int64_t steps) const;

private:
    std::string m_text;
    std::uint64_t m_value;
};

/// The numeric seeds from `first` to `last`, both included.
struct SeedRange {
    std::uint64_t first = 0;
    std::uint64_t last = 0;

    /// Reads `A..B`, or a lone `A`.
    static std::optional<SeedRange> parse(std::string_view text);
};

} // namespace mattock
