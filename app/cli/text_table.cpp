#include "app/cli/text_table.h"

#include "model/collections.h"

#include <QString>

#include <fmt/format.h>

namespace mattock {

std::string inertText(std::string_view text)
{
    QString letters = QString::fromUtf8(QByteArrayView{text});
    for (QChar& letter : letters) {
        // From DirLRE on, the directions other than those of letters and marks reorder what follows them.
        const QChar::Direction way = letter.direction();
        const bool reorders =
            way >= QChar::DirLRE && way != QChar::DirAL && way != QChar::DirNSM && way != QChar::DirBN;
        if (reorders || letter.category() == QChar::Other_Control) {
            letter = u' ';
        }
    }
    return letters.toStdString();
}

TextTable::TextTable(const std::vector<std::string>& headings, std::set<std::size_t> textColumns)
    : m_textColumns{std::move(textColumns)}, m_widths(headings.size())
{
    add(headings);
}

void TextTable::add(const std::vector<std::string>& cells)
{
    for (std::size_t column = 0;
         const std::string& cell : m_rows.emplace_back(transformed(cells, inertText))) {
        const auto letters = static_cast<std::size_t>(QString::fromStdString(cell).size());
        m_widths.at(column) = std::max(m_widths.at(column), letters);
        ++column;
    }
}

std::string TextTable::text() const
{
    std::string lines;
    for (const std::vector<std::string>& row : m_rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            lines += m_textColumns.contains(column) ? fmt::format("{:<{}}  ", row[column], m_widths[column])
                                                    : fmt::format("{:>{}}  ", row[column], m_widths[column]);
        }
        lines.erase(lines.find_last_not_of(' ') + 1) += '\n';
    }
    return lines;
}

} // namespace mattock
