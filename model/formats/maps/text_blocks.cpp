#include "model/formats/maps/text_blocks.h"

#include "model/formats/limit_checks.h"
#include "model/limits.h"

#include <QRegularExpression>
#include <QStringList>
#include <QStringTokenizer>

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace mattock {

namespace {

/// The row inside its quotes and without a trailing comma, where it was pasted from source code.
TextRow unquoted(const QString& line, int number)
{
    static const QRegularExpression quoted{
        R"(^(?:[\w\s:.<>\[\]]*=)?[\s\[({]*(["'`])(.*)\1[\s,;+\])}]*(?://.*)?$)"};
    static const QRegularExpression templateEnds{R"(^(?:[^`#]*=)?\s*`|`[\s,;\])]*$)"};
    if (const auto match = quoted.match(line); match.hasMatch()) {
        return {match.captured(2).replace(R"(\\)", R"(\)"), number,
                static_cast<int>(match.capturedStart(2)) + 1};
    }
    return {QString{line}.remove(templateEnds), number};
}

/// A fence, a list's number, or a line of code that only opens or closes a list or a text.
bool isFraming(const QString& line, const std::function<bool(QChar)>& isGlyph)
{
    static const QRegularExpression framing{
        R"re(^(?:```.*|~~~\w*|\d{1,3}[.):]|[\[\](){},;\s]+|(?:"""|'''|\)")[\s,;)]*)re"
        R"re(|[^#]*=[^#]*(?:[\[({]|"""|''')\\?)$)re"};
    const QString text = line.trimmed();
    // Rows of grass and water look like punctuation and fences.
    const bool isCells = text != "~~~" && text != "," && std::ranges::all_of(text, isGlyph);
    return !isCells && framing.match(text).hasMatch();
}

bool isRule(const QString& line)
{
    static const QRegularExpression rule{R"(^\s*(?:={3,}|-{3,})$)"};
    return rule.match(line).hasMatch();
}

/// Dashes are also floor, but then they are as wide as a row beside them.
bool isDivider(const TextRow& above, const TextRow& row, const TextRow& below)
{
    return above.cells.size() != row.cells.size() && below.cells.size() != row.cells.size()
           && isRule(row.cells);
}

/// A row from a spreadsheet, with one cell between each two tabs, as plain cells.
QString withoutTabs(const QString& line)
{
    QString cells;
    for (const QString& field : line.split('\t')) {
        if (field.trimmed().size() > 1) {
            return line;
        }
        cells += field.trimmed().leftJustified(1);
    }
    return cells;
}

/// Maps are often typed with a space after each cell, so that they look square.
void removeSpacing(TextBlock& block)
{
    for (const TextRow& row : block.rows) {
        for (qsizetype x = 1; x < row.cells.size(); x += 2) {
            if (row.cells[x] != ' ') {
                return;
            }
        }
    }
    for (TextRow& row : block.rows) {
        QString cells;
        for (qsizetype x = 0; x < row.cells.size(); x += 2) {
            cells += row.cells[x];
        }
        row.cells = cells;
        row.columnsPerCell = 2;
    }
}

void removeIndent(TextBlock& block)
{
    qsizetype indent = std::numeric_limits<qsizetype>::max();
    for (const TextRow& row : block.rows) {
        indent = std::min<qsizetype>(indent, std::ranges::find_if(row.cells, [](QChar cell) {
                                                 return cell != ' ';
                                             }) - row.cells.begin());
    }
    for (TextRow& row : block.rows) {
        row.cells.remove(0, indent);
        row.column += static_cast<int>(indent);
    }
}

QString tidied(QString line)
{
    line.replace(QChar::Nbsp, ' ').remove(QChar::ByteOrderMark).remove(QChar{0x1a});
    while (!line.isEmpty() && line.back().isSpace()) {
        line.chop(1);
    }
    return line.replace('\t', "    ");
}

/// It is left empty if the line only frames a map.
TextRow rowIn(const QString& raw, int number, const std::function<bool(QChar)>& isGlyph)
{
    const QString line = tidied(raw);
    TextRow row = unquoted(line, number);
    row.cells = isFraming(line, isGlyph) ? QString{} : tidied(row.cells);
    return row;
}

/// However the row turns out to be indented and spaced.
std::size_t leastCellsIn(const TextRow& row)
{
    const QStringView cells = QStringView{row.cells}.trimmed();
    const bool isSpaced =
        std::ranges::adjacent_find(cells, [](QChar a, QChar b) { return a != ' ' && b != ' '; })
        == cells.end();
    const auto letters = std::ranges::count_if(cells, [](QChar letter) { return !letter.isLowSurrogate(); });
    return isSpaced ? (letters + 1) / 2 : letters;
}

/// Takes a text's rows one by one. Each waits for the next, which tells whether it is a divider.
class BlockFinder {
public:
    BlockFinder(const MapSource& source, const std::function<bool(QChar)>& isGlyph)
        : m_source{source}, m_isGlyph{isGlyph}
    {
    }

    void add(TextRow below)
    {
        const bool followsTitle = m_block.rows.empty() && !m_block.title.isEmpty();
        if (m_row.cells.isEmpty() || isDivider(m_above, m_row, below)
            || (followsTitle && isRule(m_row.cells))) {
            endBlock();
        } else if (const auto title = titleIn(m_row.cells, m_isGlyph)) {
            endBlock();
            m_block.title = *title;
        } else {
            m_block.rows.push_back(m_row);
            checkNewRow(m_source, m_block.rows.size(), leastCellsIn(m_row), m_row.line);
        }
        m_above = std::exchange(m_row, std::move(below));
    }

    std::vector<TextBlock> finish() &&
    {
        add({});
        endBlock();
        return std::move(m_blocks);
    }

private:
    void endBlock()
    {
        if (!m_block.rows.empty()) {
            checkPieceCount(m_blocks.size() + 1, m_source.file);
            removeIndent(m_block);
            removeSpacing(m_block);
            m_blocks.push_back(std::exchange(m_block, {}));
        }
    }

    const MapSource& m_source;
    const std::function<bool(QChar)>& m_isGlyph;
    TextRow m_above;
    TextRow m_row;
    TextBlock m_block;
    std::vector<TextBlock> m_blocks;
};

[[noreturn]] void failAsTooLarge(const MapSource& source, std::string_view way, int line)
{
    throw Failure::inFile(source.file,
                          fmt::format("the map is more than the limit of {} cells {}", limits::mapSide, way),
                          line);
}

} // namespace

std::optional<QString> titleIn(const QString& line, const std::function<bool(QChar)>& isGlyph)
{
    static const QRegularExpression marks{R"(^\s*(?:#{1,6}\s+|//+|;+|--+\s|==+|\*+)?\s*|(?:\s-+)?[\s:=*]*$)"};
    static const QRegularExpression wall{"#(?!\\d)"};
    const QString title = QString{line}.remove(marks);
    QString strangers;
    qsizetype signs = 0;
    for (const QChar letter : title) {
        if (!letter.isLetterOrNumber()) {
            signs += letter.isSpace() ? 0 : 1;
        } else if (!isGlyph(letter)) {
            strangers += letter;
        }
    }
    // A few unknown letters among floor are cells that still need a meaning, and so is one letter repeated.
    const bool isWords = strangers.size() > signs && strangers.count(strangers.front()) < strangers.size()
                         && std::ranges::any_of(strangers, [](QChar letter) { return letter.isLetter(); });
    return isWords && !title.contains(wall) ? std::optional{title} : std::nullopt;
}

std::vector<TextBlock> findTextBlocks(const MapSource& source, const QString& text,
                                      const std::function<bool(QChar)>& isGlyph)
{
    static const QRegularExpression tabbedCells{R"(\S\t\S\t)"};
    const bool isTable = text.contains('\t') && text.contains(tabbedCells);
    BlockFinder finder{source, isGlyph};
    for (int number = 0; const QStringView line : qTokenize(text, u'\n')) {
        checkLineLength(source, line, ++number);
        finder.add(rowIn(isTable ? withoutTabs(line.toString()) : line.toString(), number, isGlyph));
    }
    return std::move(finder).finish();
}

void checkLineLength(const MapSource& source, QStringView line, int number)
{
    // With its quotes, separator and padding.
    constexpr qsizetype longestCell = 32;
    if (line.size() > longestCell * limits::mapSide) {
        failAsTooLarge(source, "wide", number);
    }
}

void checkNewRow(const MapSource& source, std::size_t rows, std::size_t cells, int line)
{
    if (std::max(rows, cells) > limits::mapSide) {
        failAsTooLarge(source, rows > cells ? "high" : "wide", line);
    }
}

} // namespace mattock
