#include "model/formats/maps/text_blocks.h"

#include <QRegularExpression>
#include <QSet>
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

/// A fence, or a line of code that only opens or closes a list.
bool isFraming(const QString& line)
{
    static const QRegularExpression framing{R"(^\s*(?:```.*|~~~\w*|[\[\](){},;\s]+|[^#]*=[^#]*[\[({]\s*)$)"};
    const bool isWater = line.trimmed().startsWith("~~~~");
    return !isWater && framing.match(line).hasMatch();
}

/// The line without its heading or comment marks, if it is words rather than cells.
std::optional<QString> titleIn(const QString& line, const std::function<bool(QChar)>& isGlyph)
{
    static const QRegularExpression marks{R"(^\s*(?:#{1,6}\s+|//+|;+|--+\s|==+|\*+)?\s*|[\s:=*]*$)"};
    static const QRegularExpression wall{"#(?!\\d)"};
    const QString title = QString{line}.remove(marks);
    QSet<QChar> strangers;
    for (const QChar letter : title) {
        if (letter.isLetterOrNumber() && !isGlyph(letter)) {
            strangers.insert(letter);
        }
    }
    const bool hasLetter = std::ranges::any_of(strangers, [](QChar letter) { return letter.isLetter(); });
    return strangers.size() >= 2 && hasLetter && !title.contains(wall) ? std::optional{title} : std::nullopt;
}

bool isUnderline(const QString& line)
{
    static const QRegularExpression underline{R"(^\s*(?:={3,}|-{3,})$)"};
    return underline.match(line).hasMatch();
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

} // namespace

std::vector<TextBlock> findTextBlocks(const QString& text, const std::function<bool(QChar)>& isGlyph)
{
    std::vector<TextBlock> blocks(1);
    const auto endBlock = [&blocks] {
        if (!blocks.back().rows.empty()) {
            blocks.emplace_back();
        }
    };
    for (int number = 0; const QString& line : text.split('\n')) {
        TextRow row = unquoted(tidied(line), ++number);
        row.cells = tidied(row.cells);
        const bool followsTitle = blocks.back().rows.empty() && !blocks.back().title.isEmpty();
        if (row.cells.isEmpty() || isFraming(line) || (followsTitle && isUnderline(row.cells))) {
            endBlock();
        } else if (const auto title = titleIn(row.cells, isGlyph)) {
            endBlock();
            blocks.back().title = *title;
        } else {
            blocks.back().rows.push_back(std::move(row));
        }
    }
    std::erase_if(blocks, [](const TextBlock& block) { return block.rows.empty(); });
    std::ranges::for_each(blocks, removeIndent);
    return blocks;
}

} // namespace mattock
