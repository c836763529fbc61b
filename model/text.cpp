#include "model/text.h"

#include <fmt/core.h>

#include <charconv>

namespace mattock {

namespace {
constexpr std::string_view blanks = " \t\r\n";
}

std::string_view trimmed(std::string_view text)
{
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string lowered(std::string_view text)
{
    std::string result{text};
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return result;
}

std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::vector<std::string_view> words(std::string_view text)
{
    std::vector<std::string_view> found;
    for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(found.back().size()))) {
        found.push_back(text.substr(0, text.find_first_of(blanks)));
    }
    return found;
}

std::optional<int> parseInt(std::string_view text)
{
    int value = 0;
    const char* last = std::to_address(text.end());
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, value);
    return error == std::errc{} && end == last ? std::optional{value} : std::nullopt;
}

std::string listed(const std::vector<std::string>& items, std::string_view lastJoin)
{
    std::string list;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i > 0) {
            list += i + 1 == items.size() ? fmt::format(" {} ", lastJoin) : ", ";
        }
        list += items[i];
    }
    return list;
}

std::string counted(int count, std::string_view noun)
{
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

} // namespace mattock
