#include "generators/sweep/search_words.h"

#include "generators/sweep/columns.h"
#include "generators/sweep/search_tokens.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

namespace mattock {

namespace {

double truthOf(bool holds)
{
    return holds ? 1 : 0;
}

SearchWord plainWord(std::string_view name, ValueType type, bool needsBot, const RowValue& value)
{
    return {std::string{name}, type, Argument::None, needsBot,
            [value](const std::string& /*name*/, const Project& /*project*/) { return value; }};
}

/// How often the pieces that `counts` accepts are placed, but no more than `most`.
RowValue placements(const Project& project, const std::function<bool(const Piece&)>& counts,
                    int most = std::numeric_limits<int>::max())
{
    std::vector<Flag> counted;
    counted.reserve(project.pieces.size());
    for (const PiecePtr& piece : project.pieces) {
        counted.emplace_back(counts(*piece));
    }
    return [counted, most](const SweepRow& row) {
        int times = 0;
        for (const PieceUse use : row.pieces) {
            times += counted.at(use.piece) ? use.times : 0;
        }
        return row.figures ? std::min(times, most) : unknownValue;
    };
}

RowValue uses(const std::string& name, const Project& project)
{
    return placements(project, [&name](const Piece& piece) { return piece.name == name; }, 1);
}

RowValue count(const std::string& name, const Project& project)
{
    return placements(project, [&name](const Piece& piece) { return piece.name == name; });
}

RowValue tagged(const std::string& tag, const Project& project)
{
    return placements(project, [&tag](const Piece& piece) { return piece.hasTag(tag); });
}

RowValue fails(const std::string& cause, const Project& /*project*/)
{
    return [cause](const SweepRow& row) {
        return truthOf(
            !row.ok()
            && (row.failure->rule == cause || row.failure->message.find(cause) != std::string::npos));
    };
}

RowValue blames(const std::string& piece, const Project& /*project*/)
{
    return [piece](const SweepRow& row) { return truthOf(!row.ok() && row.failure->piece == piece); };
}

template <std::string Playout::* Field>
RowValue deathBy(const std::string& name, const Project& /*project*/)
{
    return [name](const SweepRow& row) {
        return row.playout ? truthOf((*row.playout).*Field == name) : unknownValue;
    };
}

template <Outcome Wanted>
double endsIn(const SweepRow& row)
{
    return row.playout ? truthOf(row.playout->outcome == Wanted) : unknownValue;
}

std::vector<SearchWord> listWords()
{
    std::vector<SearchWord> words{
        plainWord("ok", ValueType::Truth, false, [](const SweepRow& row) { return truthOf(row.ok()); }),
        plainWord("seed", ValueType::Number, false,
                  [](const SweepRow& row) { return static_cast<double>(row.seed); }),
        plainWord("depth", ValueType::Number, false,
                  [](const SweepRow& row) { return static_cast<double>(row.depth); }),
        {"uses", ValueType::Truth, Argument::Piece, false, uses},
        {"count", ValueType::Number, Argument::Piece, false, count},
        {"tagged", ValueType::Number, Argument::Tag, false, tagged},
        {"fails", ValueType::Truth, Argument::Cause, false, fails},
        {"blames", ValueType::Truth, Argument::Piece, false, blames},
        plainWord("won", ValueType::Truth, true, endsIn<Outcome::Exit>),
        plainWord("died", ValueType::Truth, true, endsIn<Outcome::Death>),
        {"killed_by", ValueType::Truth, Argument::Killer, true, deathBy<&Playout::killer>},
        {"died_in", ValueType::Truth, Argument::Piece, true, deathBy<&Playout::place>},
    };
    for (const Column& column : allColumns()) {
        words.push_back(plainWord(column.name, ValueType::Number, column.needsBot,
                                  [read = column.read](const SweepRow& row) {
                                      const std::optional<int> value = read(row);
                                      return value ? *value : unknownValue;
                                  }));
    }
    return words;
}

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

const std::vector<SearchWord>& searchWords()
{
    static const std::vector<SearchWord> words = listWords();
    return words;
}

std::vector<std::string> namesFor(Argument argument, const Project& project)
{
    std::set<std::string> names;
    for (const PiecePtr& piece : project.pieces) {
        if (argument == Argument::Piece) {
            names.insert(piece->name);
        } else if (argument == Argument::Tag) {
            names.insert(piece->tags.begin(), piece->tags.end());
        }
    }
    if (argument == Argument::Killer) {
        const auto add = [&names](const std::vector<std::string>& more) {
            names.insert(more.begin(), more.end());
        };
        add(namesOf(project.content->monsters));
        add(namesOf(project.content->effects));
        add({"fall"});
    }
    return {names.begin(), names.end()};
}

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
