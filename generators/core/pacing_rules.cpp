#include "generators/core/pacing_rules.h"

#include "model/problems/problem.h"
#include "model/text.h"

#include <fmt/core.h>

namespace mattock {

namespace {

class RuleReader {
public:
    explicit RuleReader(std::string_view text) : m_words{words(text)}, m_rule{.text = std::string{text}} {}

    PacingRule read() &&
    {
        m_rule.tag = next();
        do {
            readClause();
        } while (m_next < m_words.size());
        if (m_rule.least > m_rule.most.value_or(m_rule.least)) {
            throw Failure{"bad-pacing",
                          fmt::format("the pacing rule '{}' asks for more than it allows", m_rule.text)};
        }
        return std::move(m_rule);
    }

private:
    [[noreturn]] void fail() const
    {
        throw Failure{
            "bad-pacing",
            fmt::format("cannot read the pacing rule '{}'; write a tag and then exactly N, at least N, "
                        "at most N, first, last, in 40-80% or apart",
                        m_rule.text)};
    }

    std::string_view next()
    {
        if (m_next == m_words.size()) {
            fail();
        }
        return m_words[m_next++];
    }

    int numberIn(std::string_view word) const
    {
        const int number = parseInt(word.substr(0, word.find('%'))).value_or(-1);
        if (number < 0) {
            fail();
        }
        return number;
    }

    void readClause()
    {
        std::string word = lowered(next());
        if (word == "at") {
            word = lowered(next());
        }
        if (word == "exactly") {
            m_rule.least = numberIn(next());
            m_rule.most = m_rule.least;
        } else if (word == "least") {
            m_rule.least = numberIn(next());
        } else if (word == "most") {
            m_rule.most = numberIn(next());
        } else if (word == "first" || word == "last") {
            m_rule.zone = word == "first" ? PacingRule::Zone::First : PacingRule::Zone::Last;
            m_rule.least = std::max(m_rule.least, 1);
        } else if (word == "in") {
            readStretch();
        } else if (word == "apart") {
            m_rule.apart = true;
        } else {
            fail();
        }
    }

    void readStretch()
    {
        const std::vector<std::string_view> ends = split(next(), '-');
        m_rule.zone = PacingRule::Zone::Stretch;
        m_rule.from = numberIn(ends.front());
        m_rule.to = numberIn(ends.back());
        if (ends.size() != 2 || m_rule.from > m_rule.to || m_rule.to > 100) {
            fail();
        }
    }

    std::vector<std::string_view> m_words;
    std::size_t m_next = 0;
    PacingRule m_rule;
};

} // namespace

std::vector<PacingRule> parsePacing(std::string_view text)
{
    std::vector<PacingRule> rules;
    for (const std::string_view sentence : split(text, ';')) {
        for (const std::string_view rule : split(sentence, ',')) {
            if (!trimmed(rule).empty()) {
                rules.push_back(RuleReader{trimmed(rule)}.read());
            }
        }
    }
    return rules;
}

} // namespace mattock
