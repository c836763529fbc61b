#pragma once

#include <set>
#include <string>
#include <vector>

namespace mattock {

/// On one line, with a space for each character that a terminal would obey rather than show.
std::string inertText(std::string_view text);

/// Columns as wide as their contents, to read in a terminal. Its cells are made inert.
class TextTable {
public:
    /// The columns in `textColumns` keep to the left, and the others to the right.
    TextTable(const std::vector<std::string>& headings, std::set<std::size_t> textColumns);

    void add(const std::vector<std::string>& cells);
    std::string text() const;

private:
    std::set<std::size_t> m_textColumns;
    std::vector<std::vector<std::string>> m_rows;
    std::vector<std::size_t> m_widths;
};

} // namespace mattock
