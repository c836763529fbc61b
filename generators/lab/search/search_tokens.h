#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mattock {

struct SearchToken {
    enum class Kind { Word, Number, Text, OpenText, Sign, End };

    Kind kind = Kind::End;
    /// Where it starts and ends in the search, in bytes.
    std::size_t from = 0;
    std::size_t to = 0;
    /// Words are in lower case, texts have lost their quotes, and `&&`, `||`, `!` and `=` are spelled out.
    std::string value;

    /// Whether it is this word or sign.
    bool is(std::string_view spelling) const
    {
        return (kind == Kind::Word || kind == Kind::Sign) && value == spelling;
    }
};

/// Splits any text at all, ending in an `End`. A text whose closing quote is missing is an `OpenText`.
std::vector<SearchToken> tokensOf(std::string_view search);

/// A name as a search would hold it.
std::string quotedForSearch(std::string_view name, char quote = '"');

} // namespace mattock
