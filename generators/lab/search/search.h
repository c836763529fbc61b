#pragma once

#include "generators/lab/search/search_words.h"

namespace mattock {

/// A question put to each row, such as `path_length > 200 and not uses("crypt")`.
class Search {
public:
    /// Throws a `Failure` whose column, in characters from 1, is where the text goes wrong. The search suits
    /// only rows that are made from `project`.
    Search(std::string_view text, const Project& project);

    /// False also where the row cannot tell.
    bool matches(const SweepRow& row) const { return m_value(row) > 0; }
    /// The first word in it that only a bot's run can answer; empty if there is none.
    const std::string& botWord() const { return m_botWord; }

private:
    RowValue m_value;
    std::string m_botWord;
};

} // namespace mattock
