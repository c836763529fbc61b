#include "generators/lab/search/search.h"

#include "generators/lab/search/search_hints.h"
#include "generators/lab/search/search_tokens.h"
#include "model/limits.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace mattock {

namespace {

using Kind = SearchToken::Kind;

template <class Compare>
double compared(double a, double b)
{
    return std::isunordered(a, b) ? unknownValue : static_cast<double>(Compare{}(a, b));
}

// With one side unknown, the other can still settle it. Otherwise the sum passes the unknown on.
double both(double a, double b)
{
    return a == 0 || b == 0 ? 0 : a * b;
}

double either(double a, double b)
{
    return a == 1 || b == 1 ? 1 : a + b;
}

enum class Precedence { Or, And, Not, Comparison, Sum, Product, Operand };

struct Operator {
    std::string_view spelling;
    Precedence precedence;
    double (*apply)(double, double);

    ValueType takes() const
    {
        return precedence < Precedence::Comparison ? ValueType::Truth : ValueType::Number;
    }
    ValueType gives() const
    {
        return precedence <= Precedence::Comparison ? ValueType::Truth : ValueType::Number;
    }
};

constexpr std::array operators{
    Operator{"or", Precedence::Or, either},
    Operator{"and", Precedence::And, both},
    Operator{"<", Precedence::Comparison, compared<std::less<>>},
    Operator{"<=", Precedence::Comparison, compared<std::less_equal<>>},
    Operator{">", Precedence::Comparison, compared<std::greater<>>},
    Operator{">=", Precedence::Comparison, compared<std::greater_equal<>>},
    Operator{"==", Precedence::Comparison, compared<std::equal_to<>>},
    Operator{"!=", Precedence::Comparison, compared<std::not_equal_to<>>},
    Operator{"+", Precedence::Sum, [](double a, double b) { return a + b; }},
    Operator{"-", Precedence::Sum, [](double a, double b) { return a - b; }},
    Operator{"*", Precedence::Product, [](double a, double b) { return a * b; }},
    Operator{"/", Precedence::Product, [](double a, double b) { return b == 0 ? unknownValue : a / b; }},
};

struct Term {
    RowValue value;
    ValueType type = ValueType::Number;
    /// Where it starts, in bytes.
    std::size_t from = 0;
};

class Parser {
public:
    Parser(std::string_view text, const Project& project)
        : m_text{text}, m_project{project}, m_tokens{tokensOf(text)}
    {
    }

    const std::string& botWord() const { return m_botWord; }

    RowValue parse()
    {
        if (m_tokens.size() > limits::searchTokens) {
            fail(m_tokens[limits::searchTokens - 1].from, "the search is too long");
        }
        Term whole = expression(Precedence::Or);
        if (next().kind != Kind::End) {
            expected(whole.type == ValueType::Truth ? "'and' or 'or'" : "a comparison such as '>'");
        }
        require(whole, ValueType::Truth);
        return std::move(whole.value);
    }

private:
    const SearchToken& next() const { return m_tokens[m_next]; }

    bool accept(std::string_view spelling)
    {
        const bool found = next().is(spelling);
        m_next += found ? 1 : 0;
        return found;
    }

    [[noreturn]] void fail(std::size_t at, std::string message) const
    {
        const auto startsCharacter = [](unsigned char byte) { return (byte & 0xc0U) != 0x80U; };
        const int column = 1 + static_cast<int>(std::ranges::count_if(m_text.substr(0, at), startsCharacter));
        throw Failure{Problem{.rule = "bad-search", .message = std::move(message), .column = column}};
    }

    [[noreturn]] void expected(std::string_view wanted) const
    {
        const SearchToken& token = next();
        fail(token.from, token.kind == Kind::End
                             ? fmt::format("the search ends where it needs {}", wanted)
                             : fmt::format("expected {}, not '{}'", wanted,
                                           m_text.substr(token.from, token.to - token.from)));
    }

    /// `kinds` are named unless it is plain that something else was meant.
    [[noreturn]] void unknown(std::string_view what, const std::vector<std::string>& names,
                              std::vector<std::string> kinds = {}) const
    {
        constexpr std::size_t mostListed = 30;
        std::string message = fmt::format("there is no {} '{}'", what, next().value);
        const std::optional<std::string> nearest = nearestName(next().value, names);
        if (nearest) {
            message += fmt::format("; did you mean '{}'?", *nearest);
        } else if (kinds.empty() && !names.empty() && names.size() <= mostListed) {
            message += "; there are " + listed(names);
        }
        if (!kinds.empty() && (!nearest || contains(kinds, *nearest))) {
            if (const std::size_t all = kinds.size(); all > mostListed + 1) {
                kinds.resize(mostListed);
                kinds.push_back(fmt::format("{} more", all - mostListed));
            }
            message += (nearest ? " The kinds are " : "; the kinds are ") + listed(kinds);
        }
        fail(next().from, std::move(message));
    }

    void require(const Term& term, ValueType type) const
    {
        if (term.type != type) {
            fail(term.from, type == ValueType::Truth
                                ? "this is a number; compare it with another, as in 'rooms > 10'"
                                : "this is true or false, not a number; join conditions with 'and' or 'or'");
        }
    }

    /// Reads on for as long as the operators bind at least as tightly as `loosest`.
    Term expression(Precedence loosest)
    {
        Term left = operand();
        for (;;) {
            const auto* found = std::ranges::find_if(
                operators, [&](const Operator& each) { return next().is(each.spelling); });
            if (found == operators.end() || found->precedence < loosest) {
                return left;
            }
            require(left, found->takes());
            ++m_next;
            Term right = expression(static_cast<Precedence>(static_cast<int>(found->precedence) + 1));
            require(right, found->takes());
            left.type = found->gives();
            left.value = [apply = found->apply, a = std::move(left.value),
                          b = std::move(right.value)](const SweepRow& row) { return apply(a(row), b(row)); };
        }
    }

    Term operand()
    {
        const std::size_t from = next().from;
        if (accept("not")) {
            return subtractedFrom(1, expression(Precedence::Not), ValueType::Truth, from);
        }
        if (accept("-")) {
            return subtractedFrom(0, operand(), ValueType::Number, from);
        }
        if (accept("(")) {
            Term inner = expression(Precedence::Or);
            if (!accept(")")) {
                expected("')'");
            }
            return inner;
        }
        if (next().kind == Kind::Number) {
            return number();
        }
        if (next().kind != Kind::Word || next().is("and") || next().is("or")) {
            expected("a number, a figure or a test such as uses(\"name\")");
        }
        return word();
    }

    Term subtractedFrom(double whole, Term term, ValueType type, std::size_t from) const
    {
        require(term, type);
        return {[whole, part = std::move(term.value)](const SweepRow& row) { return whole - part(row); },
                type, from};
    }

    Term number()
    {
        const std::string& digits = next().value;
        const char* last = std::to_address(digits.end());
        double value = 0;
        if (const auto [end, error] = std::from_chars(digits.data(), last, value);
            error != std::errc{} || end != last) {
            expected("a number");
        }
        return {[value](const SweepRow& /*row*/) { return value; }, ValueType::Number,
                m_tokens[m_next++].from};
    }

    Term word()
    {
        const SearchWord* found = findNamed(searchWords(), next().value);
        if (found == nullptr) {
            unknown("figure or test", namesOf(searchWords()));
        }
        if (found->needsBot && m_botWord.empty()) {
            m_botWord = found->name;
        }
        const std::size_t from = m_tokens[m_next++].from;
        return {found->bind(found->argument == Argument::None ? "" : argument(found->argument), m_project),
                found->type, from};
    }

    std::string argument(Argument kind)
    {
        if (!accept("(")) {
            expected("'(' and a name in quotes");
        }
        if (next().kind == Kind::OpenText) {
            fail(next().from, "this quote is never closed");
        }
        if (next().kind != Kind::Text) {
            expected("a name in quotes");
        }
        requireKnown(kind);
        std::string name = m_tokens[m_next++].value;
        if (!accept(")")) {
            expected("')'");
        }
        return name;
    }

    void requireKnown(Argument kind) const
    {
        const std::string& name = next().value;
        const std::vector<std::string> names = namesFor(kind, m_project);
        if (kind != Argument::Cause && !contains(names, name)) {
            const bool takesKinds = kind == Argument::Kind || kind == Argument::PieceOrKind;
            unknown(argumentNames[kind], names,
                    takesKinds ? countableKinds(*m_project.content) : std::vector<std::string>{});
        }
        if (kind == Argument::PieceOrKind && m_project.findPiece(name)
            && findNamed(m_project.content->customKinds, name) != nullptr) {
            fail(next().from,
                 fmt::format("'{0}' is both a piece and a kind; write placed({1}) or entities({1})", name,
                             quotedForSearch(name)));
        }
    }

    std::string_view m_text;
    const Project& m_project;
    std::vector<SearchToken> m_tokens;
    std::size_t m_next = 0;
    std::string m_botWord;
};

} // namespace

Search::Search(std::string_view text, const Project& project)
{
    Parser parser{text, project};
    m_value = parser.parse();
    m_botWord = parser.botWord();
}

} // namespace mattock
