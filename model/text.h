#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mattock {

std::string_view trimmed(std::string_view text);
/// Lowers ASCII letters only, so that no locale changes the result.
std::string lowered(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::vector<std::string_view> words(std::string_view text);
/// The whole of `text` as a decimal number.
std::optional<int> parseInt(std::string_view text);
/// "a", "a and b", "a, b and c".
std::string listed(const std::vector<std::string>& items, std::string_view lastJoin = "and");
/// "1 room", "3 rooms".
std::string counted(int count, std::string_view noun);

/// Reads and writes an enumeration by name. The names come in the order of the enumerators.
template <class Enum, std::size_t Count>
struct EnumNames {
    std::array<std::string_view, Count> names;

    constexpr std::string_view operator[](Enum value) const
    {
        return names.at(static_cast<std::size_t>(value));
    }
    std::vector<std::string> all() const { return {names.begin(), names.end()}; }

    std::optional<Enum> find(std::string_view name) const
    {
        for (std::size_t i = 0; i < Count; ++i) {
            if (names[i] == name) {
                return static_cast<Enum>(i);
            }
        }
        return std::nullopt;
    }
};

} // namespace mattock
