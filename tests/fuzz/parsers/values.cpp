#include "tests/fuzz/parsers/values.h"

#include <algorithm>

namespace mattock::fuzz {

std::vector<std::string_view> valuesIn(std::string_view text)
{
    std::vector<std::string_view> values;
    for (std::size_t start = 0; start < text.size();) {
        std::size_t end = start + 1;
        if (text[start] == '"') {
            while (end < text.size() && text[end] != '"') {
                end += text[end] == '\\' ? 2 : 1;
            }
            end = std::min(end + 1, text.size());
        } else {
            end = std::clamp(text.find_first_not_of("-+.0123456789truefals", start), end, text.size());
        }
        const std::string_view value = text.substr(start, end - start);
        const bool isText = value.front() == '"' && !text.substr(end).starts_with(':');
        if (isText || value == "true" || value == "false" || (value.back() >= '0' && value.back() <= '9')) {
            values.push_back(value);
        }
        start = end;
    }
    return values;
}

} // namespace mattock::fuzz
