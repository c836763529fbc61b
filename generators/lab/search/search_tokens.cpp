#include "generators/lab/search/search_tokens.h"

#include "model/text.h"

#include <array>
#include <utility>

namespace mattock {

namespace {

using Kind = SearchToken::Kind;

constexpr std::string_view blanks = " \t\r\n";
constexpr std::string_view digits = "0123456789.";
constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";

SearchToken runOf(Kind kind, std::string_view search, std::size_t from, std::string_view allowed)
{
    const std::size_t to = std::min(search.find_first_not_of(allowed, from), search.size());
    return {kind, from, to, lowered(search.substr(from, to - from))};
}

SearchToken textAt(std::string_view search, std::size_t from)
{
    SearchToken token{Kind::OpenText, from, from + 1};
    while (token.to < search.size()) {
        const char letter = search[token.to++];
        if (letter == search[from]) {
            token.kind = Kind::Text;
            break;
        }
        token.value += letter == '\\' && token.to < search.size() ? search[token.to++] : letter;
    }
    return token;
}

SearchToken signAt(std::string_view search, std::size_t from)
{
    using Spelling = std::pair<std::string_view, std::string_view>;
    constexpr std::array<Spelling, 8> spellings{{{"<=", "<="},
                                                 {">=", ">="},
                                                 {"==", "=="},
                                                 {"!=", "!="},
                                                 {"&&", "and"},
                                                 {"||", "or"},
                                                 {"=", "=="},
                                                 {"!", "not"}}};
    for (const auto& [typed, meant] : spellings) {
        if (search.substr(from).starts_with(typed)) {
            return {Kind::Sign, from, from + typed.size(), std::string{meant}};
        }
    }
    // The whole of a UTF-8 character, so that an error can quote it.
    std::size_t to = from + 1;
    while (to < search.size() && (static_cast<unsigned char>(search[to]) & 0xc0U) == 0x80U) {
        ++to;
    }
    return {Kind::Sign, from, to, std::string{search.substr(from, to - from)}};
}

SearchToken tokenAt(std::string_view search, std::size_t from)
{
    const char first = search[from];
    if (digits.find(first) != std::string_view::npos) {
        return runOf(Kind::Number, search, from, digits);
    }
    if (letters.find(first) != std::string_view::npos) {
        return runOf(Kind::Word, search, from, letters);
    }
    return first == '"' || first == '\'' ? textAt(search, from) : signAt(search, from);
}

} // namespace

std::vector<SearchToken> tokensOf(std::string_view search)
{
    std::vector<SearchToken> tokens;
    for (std::size_t from = search.find_first_not_of(blanks); from != std::string_view::npos;
         from = search.find_first_not_of(blanks, tokens.back().to)) {
        tokens.push_back(tokenAt(search, from));
    }
    tokens.push_back({Kind::End, search.size(), search.size()});
    return tokens;
}

std::string quotedForSearch(std::string_view name, char quote)
{
    std::string quoted{quote};
    for (const char letter : name) {
        if (letter == quote || letter == '\\') {
            quoted += '\\';
        }
        quoted += letter;
    }
    return quoted + quote;
}

} // namespace mattock
