#include "generators/lab/search/search_hints.h"

#include "generators/lab/search/search_tokens.h"
#include "generators/lab/search/search_words.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace mattock {
namespace {

int editsBetween(std::string_view a, std::string_view b)
{
    std::vector<int> edits(b.size() + 1);
    std::iota(edits.begin(), edits.end(), 0);
    for (const char letter : a) {
        int diagonal = edits[0]++;
        for (std::size_t i = 1; i < edits.size(); ++i) {
            const int replaced = diagonal + (letter == b[i - 1] ? 0 : 1);
            diagonal = std::exchange(edits[i], std::min({replaced, edits[i] + 1, edits[i - 1] + 1}));
        }
    }
    return edits.back();
}

/// Those that start with `typed`, and then those that only hold it.
std::vector<std::string> namesHolding(std::string_view typed, std::vector<std::string> names)
{
    const std::string wanted = lowered(typed);
    std::erase_if(names,
                  [&](const std::string& name) { return lowered(name).find(wanted) == std::string::npos; });
    std::ranges::sort(names, {}, [&](const std::string& name) {
        return std::pair{!lowered(name).starts_with(wanted), name};
    });
    return names;
}

/// The words that can follow a token.
std::vector<std::string> wordsAfter(const SearchToken& token, bool withBot)
{
    const bool wantsValue = token.kind == SearchToken::Kind::End || token.is("and") || token.is("or")
                            || token.is("not") || (token.kind == SearchToken::Kind::Sign && !token.is(")"));
    if (!wantsValue) {
        return {"and", "or"};
    }
    std::vector<std::string> names{"not"};
    for (const SearchWord& word : searchWords()) {
        if (withBot || !word.needsBot) {
            names.push_back(word.argument == Argument::None ? word.name : word.name + '(');
        }
    }
    return names;
}

} // namespace

std::optional<std::string> nearestName(std::string_view typed, const std::vector<std::string>& names)
{
    const std::string wanted = lowered(typed);
    const auto distance = [&](const std::string& name) { return editsBetween(wanted, lowered(name)); };
    const auto nearest = std::ranges::min_element(names, {}, distance);
    if (nearest != names.end() && distance(*nearest) <= std::max(2, countOf(typed) / 3)) {
        return *nearest;
    }
    const std::vector<std::string> longer = namesHolding(typed, names);
    return longer.empty() ? std::nullopt : std::optional{longer.front()};
}

Completions completionsFor(std::string_view beforeCursor, const Project& project, bool withBot)
{
    std::vector<SearchToken> tokens = tokensOf(beforeCursor);
    const auto takeLast = [&tokens] {
        SearchToken last;
        if (!tokens.empty()) {
            last = std::move(tokens.back());
            tokens.pop_back();
        }
        return last;
    };
    // What is being typed is the unfinished word or text at the cursor, or else nothing yet.
    SearchToken typed = takeLast();
    SearchToken before = takeLast();
    if (before.kind == SearchToken::Kind::OpenText
        || (before.kind == SearchToken::Kind::Word && before.to == beforeCursor.size())) {
        typed = std::exchange(before, takeLast());
    }
    const SearchWord* caller = before.is("(") ? findNamed(searchWords(), takeLast().value) : nullptr;
    if (caller == nullptr) {
        return typed.kind == SearchToken::Kind::OpenText
                   ? Completions{}
                   : Completions{typed.from, namesHolding(typed.value, wordsAfter(before, withBot))};
    }
    Completions found{typed.from, namesHolding(typed.value, namesFor(caller->argument, project))};
    for (std::string& choice : found.choices) {
        choice = quotedForSearch(choice) + ')';
    }
    return found;
}

} // namespace mattock
