#include "model/formats/maps/text_blocks.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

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
bool isDivider(const std::vector<TextRow>& rows, std::size_t index)
{
    const auto isAsWide = [&](std::size_t other) {
        return other < rows.size() && rows[other].cells.size() == rows[index].cells.size();
    };
    return isRule(rows[index].cells) && !isAsWide(index - 1) && !isAsWide(index + 1);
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

/// One for each line; those that only frame a map are left empty.
std::vector<TextRow> rowsIn(const QString& text, const std::function<bool(QChar)>& isGlyph)
{
    static const QRegularExpression tabbedCells{R"(\S\t\S\t)"};
    const bool isTable = text.contains(tabbedCells);
    std::vector<TextRow> rows;
    for (int number = 0; const QString& raw : text.split('\n')) {
        const QString line = tidied(isTable ? withoutTabs(raw) : raw);
        TextRow& row = rows.emplace_back(unquoted(line, ++number));
        row.cells = isFraming(line, isGlyph) ? QString{} : tidied(row.cells);
    }
    return rows;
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

std::vector<TextBlock> findTextBlocks(const QString& text, const std::function<bool(QChar)>& isGlyph)
{
    const std::vector<TextRow> rows = rowsIn(text, isGlyph);
    std::vector<TextBlock> blocks(1);
    const auto endBlock = [&blocks] {
        if (!blocks.back().rows.empty()) {
            blocks.emplace_back();
        }
    };
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const TextRow& row = rows[index];
        const bool followsTitle = blocks.back().rows.empty() && !blocks.back().title.isEmpty();
        if (row.cells.isEmpty() || isDivider(rows, index) || (followsTitle && isRule(row.cells))) {
            endBlock();
        } else if (const auto title = titleIn(row.cells, isGlyph)) {
            endBlock();
            blocks.back().title = *title;
        } else {
            blocks.back().rows.push_back(row);
        }
    }
    std::erase_if(blocks, [](const TextBlock& block) { return block.rows.empty(); });
    std::ranges::for_each(blocks, removeIndent);
    std::ranges::for_each(blocks, removeSpacing);
    return blocks;
}

} // namespace mattock
