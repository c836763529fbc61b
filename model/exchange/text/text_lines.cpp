#include "model/exchange/text/text_lines.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace mattock {

namespace {

/// The row inside its quotes and without a trailing comma, where it was pasted from source code.
TextRow unquoted(const QString& line, int number)
{
    static const QRegularExpression quoted{
        R"(^(?:[\w\s:.<>\[\]]*=)?[\s\[({]*(["'`])(.*)\1[\s,;+\])}]*(?:(?://|#\s).*)?$)"};
    static const QRegularExpression templateEnds{R"(^(?:[^`#]*=)?\s*`|`[\s,;\])]*$)"};
    static const QRegularExpression remark{R"((?<=[#+.])\s++(?://|#\s)\s*+\p{L}{3}[^#]*$)"};
    if (const auto match = quoted.match(line); match.hasMatch()) {
        static const QRegularExpression opener{R"([\[({])"};
        static const QRegularExpression closer{R"([\])}])"};
        const QString before = line.first(match.capturedStart(1)).section('=', -1);
        const QString after = line.sliced(match.capturedEnd(2));
        return {.cells = match.captured(2).replace(R"(\\)", R"(\)"),
                .line = number,
                .column = static_cast<int>(match.capturedStart(2)) + 1,
                .isQuoted = true,
                .endsList = after.count(closer) > before.count(opener) || match.capturedLength(2) == 1};
    }
    return {QString{line}.remove(templateEnds).remove(remark), number};
}

/// A fence, a list's number, or a line of code that only opens or closes a list or a text.
bool isFraming(const QString& line, const IsGlyph& isGlyph)
{
    static const QRegularExpression framing{
        R"re(^(?:```.*|~~~\w*|\d{1,3}[.):]|[\[\](){},;\s]+|(?:"""|'''|\)")[\s,;)]*)re"
        R"re(|[^#]*=[^#]*(?:[\[({]|"""|''')\\?)$)re"};
    const QString text = line.trimmed();
    // Rows of grass and water look like punctuation and fences.
    const bool isCells = text != "~~~" && text != "," && std::ranges::all_of(text, isGlyph);
    return !isCells && framing.match(text).hasMatch();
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

TextRow rowIn(const QString& raw, int number, const IsGlyph& isGlyph)
{
    const QString line = tidied(raw);
    TextRow row = unquoted(line, number);
    row.cells = isFraming(line, isGlyph) ? QString{} : tidied(row.cells);
    return row;
}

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

std::optional<QString> titleIn(const QString& line, const IsGlyph& isGlyph)
{
    static const QRegularExpression marks{R"(^\s*(?:#{1,6}\s+|//+|;+|--+\s|==+|\*+)?\s*|(?:\s-+)?[\s:=*]*$)"};
    static const QRegularExpression wall{"#(?!\\d)"};
    static const QRegularExpression prose{R"(\p{L}{2} \p{L}{2,}+ .*\p{L}{2})"};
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
    // A few unknown letters among floor are cells that still need a meaning, and so is a wall of one letter.
    const bool isWall = !strangers.isEmpty() && strangers.front() == strangers.back()
                        && strangers.count(strangers.front()) * 3 >= strangers.size() * 2;
    // So is a row that has floor between two walls of one letter.
    const bool isWalledRow =
        title.size() > 2 && title.front() == title.back() && title.front().isLetter() && title.contains("..");
    const bool isWords = strangers.size() > signs && !isWall && !isWalledRow
                         && std::ranges::any_of(strangers, [](QChar letter) { return letter.isLetter(); });
    // Prose may speak of a wall.
    const bool isProse = title.contains(prose) && !line.endsWith('#');
    return isWords && (isProse || !title.contains(wall)) ? std::optional{title} : std::nullopt;
}

std::optional<QString> commentIn(const QString& line, const IsGlyph& isGlyph)
{
    static const QRegularExpression comment{
        R"(^\s*+(?:#++|//++|;++)(?:\s++|(?=[=*]{3}|!/|\p{L}{4}[^.+]*$))([^#]++)$)"};
    static const QRegularExpression ornament{R"(^[-=*_~]{3,}$)"};
    const QString said = comment.match(line).captured(1);
    if (said.contains(ornament)) {
        return QString{};
    }
    return isSpacedOut(said) || std::ranges::all_of(said, isGlyph) ? std::nullopt : std::optional{said};
}

bool isRule(const QString& line)
{
    static const QRegularExpression rule{R"(^\s*(?:={3,}|-{3,})$)"};
    return rule.match(line).hasMatch();
}

bool isSpacedOut(QStringView cells)
{
    return std::ranges::adjacent_find(cells, [](QChar a, QChar b) { return a != ' ' && b != ' '; })
           == cells.end();
}

} // namespace mattock
