#include "model/exchange/text/text_blocks.h"

#include "model/files/json/limit_checks.h"
#include "model/limits.h"

#include <QRegularExpression>
#include <QStringTokenizer>

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace mattock {

namespace {

/// Dashes are also floor, but then they are as wide as a row beside them.
bool isDivider(const TextRow& above, const TextRow& row, const TextRow& below)
{
    return above.cells.size() != row.cells.size() && below.cells.size() != row.cells.size()
           && isRule(row.cells);
}

/// Under a title, dashes are a row only if the one below is as wide, and drawn with dashes or bars too.
bool isUnderline(const TextRow& row, const TextRow& below)
{
    static const QRegularExpression dashed{"[|-]"};
    return isRule(row.cells)
           && (row.cells.size() != below.cells.size() || row.cells.contains('=')
               || !below.cells.contains(dashed));
}

/// A letter, a number or both that stands alone over a map: `A`, `B2`, `# C`.
std::optional<QString> labelIn(const TextRow& row, const TextRow& below, bool startsBlock)
{
    static const QRegularExpression label{R"(^\s*+(#\s)?(\p{L}\d{0,3}|\d{1,3}\p{L}?)[.:)]?$)"};
    const auto match = label.match(row.cells);
    const QString name = match.captured(2);
    const bool standsOver = below.cells.size() > row.cells.size() && !below.cells.contains(name);
    const bool isLabel =
        match.hasMatch()
        && (startsBlock ? standsOver || below.cells.isEmpty() : standsOver && match.capturedStart(1) < 0);
    return isLabel ? std::optional{name} : std::nullopt;
}

bool isCode(const QString& title)
{
    static const QRegularExpression code{
        R"(^(?:import|include|from|using|package|def|return)\b|^!/|[=;]|\w\()"};
    return title.contains(code);
}

bool isWalled(const TextBlock& block)
{
    static const QRegularExpression wallAtAnEnd{R"(^\s*+(?:[#+|─-▟].|xx)|(?:.[#+|─-▟]|xx)$)"};
    return std::ranges::any_of(block.rows,
                               [](const TextRow& row) { return row.cells.contains(wallAtAnEnd); });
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

/// However the row turns out to be indented and spaced.
std::size_t leastCellsIn(const TextRow& row)
{
    const QStringView cells = QStringView{row.cells}.trimmed();
    const auto letters = std::ranges::count_if(cells, [](QChar letter) { return !letter.isLowSurrogate(); });
    return isSpacedOut(cells) ? (letters + 1) / 2 : letters;
}

/// Takes a text's rows one by one. Each waits for the next, which tells whether it is a divider.
class BlockFinder {
public:
    BlockFinder(const MapSource& source, const IsGlyph& isGlyph) : m_source{source}, m_isGlyph{isGlyph} {}

    void add(TextRow below)
    {
        const bool followsTitle = m_block.rows.empty() && !m_block.title.isEmpty();
        if (m_row.cells.isEmpty() || isDivider(m_above, m_row, below)
            || (followsTitle && isUnderline(m_row, below))) {
            endBlock();
        } else if (const auto title = wordsIn(below)) {
            endBlock();
            m_block.title = title->isEmpty() ? m_block.title : *title;
        } else {
            if (m_row.isQuoted != m_above.isQuoted || m_above.endsList) {
                endBlock();
            }
            m_block.rows.push_back(m_row);
            checkNewRow(m_source, m_block.rows.size(), leastCellsIn(m_row), m_row.line);
        }
        m_above = std::exchange(m_row, std::move(below));
    }

    std::vector<TextBlock> finish() &&
    {
        add({});
        endBlock();
        if (std::ranges::any_of(m_blocks, isWalled)) {
            std::erase_if(m_blocks, [this](const TextBlock& block) { return isStray(block); });
        }
        return std::move(m_blocks);
    }

private:
    std::optional<QString> wordsIn(const TextRow& below) const
    {
        if (auto title = titleIn(m_row.cells, m_isGlyph)) {
            return title;
        }
        const auto comment = m_row.isQuoted ? std::nullopt : commentIn(m_row.cells, m_isGlyph);
        return comment ? comment : labelIn(m_row, below, m_block.rows.empty());
    }

    /// Among walled maps, lone signs are a program's constants or empty comments, and so is `#-----`. Other
    /// text gets a warning.
    bool isStray(const TextBlock& block) const
    {
        if (std::ranges::all_of(block.rows, [](const TextRow& row) { return row.cells.size() == 1; })
            || (block.rows.size() == 1 && block.rows[0].cells.startsWith('#')
                && isRule(block.rows[0].cells.sliced(1)))) {
            return true;
        }
        const auto isCells = [this](const TextRow& row) { return std::ranges::all_of(row.cells, m_isGlyph); };
        if (isWalled(block) || block.rows.size() > 2 || std::ranges::all_of(block.rows, isCells)) {
            return false;
        }
        m_source.warn("skipped text that is neither a map nor a title", block.rows.front().line);
        return true;
    }

    void endBlock()
    {
        if (!m_block.rows.empty()) {
            checkPieceCount(m_blocks.size() + 1, m_source.file);
            if (m_block.rows.front().isQuoted && isCode(m_block.title)) {
                m_block.title.clear();
            }
            removeIndent(m_block);
            removeSpacing(m_block);
            m_blocks.push_back(std::exchange(m_block, {}));
        }
    }

    const MapSource& m_source;
    const IsGlyph& m_isGlyph;
    TextRow m_above;
    TextRow m_row;
    TextBlock m_block;
    std::vector<TextBlock> m_blocks;
};

[[noreturn]] void failAsTooLarge(const MapSource& source, std::string_view way, int line)
{
    source.fail(fmt::format("the map is more than the limit of {} cells {}", limits::mapSide, way), line);
}

} // namespace

std::vector<TextBlock> findTextBlocks(const MapSource& source, const QString& text, const IsGlyph& isGlyph)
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
