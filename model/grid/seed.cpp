#include "model/grid/seed.h"

#include "model/grid/rng.h"
#include "model/text.h"

#include <charconv>
#include <random>

namespace mattock {

namespace {

std::optional<std::uint64_t> parseNumber(std::string_view text)
{
    std::uint64_t value = 0;
    const char* last = std::to_address(text.end());
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, value);
    return error == std::errc{} && end == last ? std::optional{value} : std::nullopt;
}

} // namespace

Seed::Seed(std::uint64_t number) : m_text{std::to_string(number)}, m_value{number} {}

Seed::Seed(std::string text)
    : m_text{std::move(text)}, m_value{parseNumber(m_text).value_or(hashText(m_text))}
{
}

Seed Seed::random()
{
    return Seed{std::uint64_t{std::random_device{}() % 1'000'000'000U}};
}

Seed Seed::advanced(std::int64_t steps) const
{
    return steps == 0 ? *this : Seed{m_value + static_cast<std::uint64_t>(steps)};
}

std::optional<SeedRange> SeedRange::parse(std::string_view text)
{
    const std::size_t dots = text.find("..");
    const auto first = parseNumber(trimmed(text.substr(0, dots)));
    const auto last = dots == std::string_view::npos ? first : parseNumber(trimmed(text.substr(dots + 2)));
    if (!first || !last || *last < *first) {
        return std::nullopt;
    }
    return SeedRange{*first, *last};
}

} // namespace mattock
