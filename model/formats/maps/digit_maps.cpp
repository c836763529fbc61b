#include "model/collections.h"
#include "model/formats/maps/glossary.h"
#include "model/formats/maps/text_blocks.h"
#include "model/formats/storage/text_decoding.h"

#include <QRegularExpression>
#include <QStringList>

#include <fmt/format.h>

#include <algorithm>

namespace mattock {

namespace {

struct NumberRow {
    /// Empty for a cell that a spreadsheet left blank.
    QStringList cells;
    int line = 0;
};

struct NumberBlock {
    QString title;
    std::vector<NumberRow> rows;
};

/// The line without the brackets, quotes and comments that source code puts round a row.
QString bare(QString line)
{
    static const QRegularExpression wrapping{
        R"(^[^=\d]*=(?=\s*[\[({"'`])|^\s*[\[({]+|(?<=\d)["'`\s]*[\])}]+[\s,;]*(?://.*)?$|(?<=[\d,])\s*//.*$|["'`])"};
    return line.remove(wrapping).remove(QChar::ByteOrderMark).remove(QChar{0x1a}).replace(QChar::Nbsp, ' ');
}

/// The cells of a row of numbers, plain or with separators; nothing for any other line.
QStringList cellsIn(const QString& line)
{
    static const QRegularExpression plain{R"(^\s*(\d{2,})[\s,;]*$)"};
    static const QRegularExpression separator{"[,;\t|]"};
    static const QRegularExpression number{R"(^\s*(-?\d{1,9})(?:\.0+)?\s*$)"};
    const QString row = bare(line);
    if (const auto digits = plain.match(row); digits.hasMatch()) {
        return digits.captured(1).split(QString{}, Qt::SkipEmptyParts);
    }
    QStringList cells =
        row.trimmed().contains(separator) ? row.split(separator) : row.simplified().split(' ');
    while (!cells.isEmpty() && cells.back().trimmed().isEmpty()) {
        cells.removeLast();
    }
    for (QString& cell : cells) {
        const auto match = number.match(cell);
        if (!match.hasMatch() && !cell.trimmed().isEmpty()) {
            return {};
        }
        cell = match.captured(1);
    }
    return cells.size() > 1 ? cells : QStringList{};
}

/// A row of numbers with a slip in it, which must not pass for a title.
bool isSpoiltRow(const QString& line)
{
    const auto digits = std::ranges::count_if(line, [](QChar letter) { return letter.isDigit(); });
    const auto letters = std::ranges::count_if(line, [](QChar letter) { return letter.isLetter(); });
    static const QRegularExpression numberField{R"([,;\t]\s*\d+\s*[,;\t])"};
    return (digits > 1 && digits > letters) || line.contains(numberField);
}

std::vector<NumberBlock> findNumberBlocks(const QStringList& lines, const MapSource& source)
{
    static const QRegularExpression notTitle{R"(^\s*(?:```|~~~)|[=\[\]{}]\s*$|[,;\t]\S.*[,;\t]\S|^sep=)"};
    static const QRegularExpression padding{R"([,;\t"]+\s*$|^")"};
    std::vector<NumberBlock> blocks(1);
    for (int number = 0; const QString& line : lines) {
        ++number;
        if (QStringList cells = cellsIn(line); !cells.isEmpty()) {
            blocks.back().rows.push_back({std::move(cells), number});
            continue;
        }
        const bool touchesRows = !blocks.back().rows.empty() || !cellsIn(lines.value(number)).isEmpty();
        if (touchesRows && isSpoiltRow(line)) {
            throw Failure::inFile(
                source.file, "this row holds something that is not a whole number, unlike those beside it",
                number);
        }
        if (!blocks.back().rows.empty()) {
            blocks.emplace_back();
        }
        const auto title = titleIn(QString{line}.remove(padding), [](QChar /*letter*/) { return false; });
        if (title && !line.contains(notTitle)) {
            blocks.back().title = *title;
        }
    }
    std::erase_if(blocks, [](const NumberBlock& block) { return block.rows.empty(); });
    return blocks;
}

/// Indenting with tabs, or a spreadsheet's empty first column, leaves blanks before every row.
void removeBlankColumns(NumberBlock& block)
{
    while (
        std::ranges::all_of(block.rows, [](const NumberRow& row) { return row.cells.front().isEmpty(); })) {
        for (NumberRow& row : block.rows) {
            row.cells.removeFirst();
        }
    }
}

Meaning meaningOf(const Sighting& number, const Glossary& glossary)
{
    auto meaning = glossary.find(number.from);
    if (!meaning && (number.from == "0" || number.from == "1")) {
        // Whoever says that 0 is wall means 1 to be floor.
        const bool isOne = number.from == "1";
        const Meaning* other = glossary.rules().find(isOne ? "0" : "1");
        const bool isWall = other != nullptr ? glossary.source().content.tiles[other->tile].walkable : isOne;
        meaning = Meaning{isWall ? TileId::Wall : TileId::Floor};
        glossary.source().warn(fmt::format("{} was taken for {}; if it is not, name its tile with {}",
                                           number.from, isWall ? "wall" : "floor",
                                           mapOption(number.from, isWall ? "floor" : "wall")));
    }
    return glossary.settle(number, meaning);
}

Map mapOf(const NumberBlock& block, const Glossary& glossary)
{
    Size size{0, countOf(block.rows)};
    for (const NumberRow& row : block.rows) {
        size.width = std::max(size.width, countOf(row.cells));
    }
    checkMapSize(glossary.source(), size, block.rows.front().line);
    Map map{size, TileId::Void};
    std::map<QString, Meaning> meanings{{"", {}}};
    for (int y = 0; const NumberRow& row : block.rows) {
        for (int x = 0; const QString& cell : row.cells) {
            const auto [known, isNew] = meanings.try_emplace(cell);
            if (isNew) {
                const std::string number = cell.toStdString();
                known->second = meaningOf(
                    {number, "number " + number, fmt::format(" at cell {},{}", x, y), row.line}, glossary);
            }
            known->second.paint(map, {x++, y});
        }
        ++y;
    }
    return map;
}

bool isMadeOfNumbers(const QStringList& lines)
{
    static const QRegularExpression glyphs{
        R"(#[#.+/-]|[.+/-]#|# [#.] |#[,;\t][#.]|xxx|[.~]{2}[^.~\s]|[^.~\s][.~]{2}\S)"};
    constexpr qsizetype enoughToTell = 200;
    const QStringList sample = lines.mid(0, enoughToTell);
    const auto numbers =
        std::ranges::count_if(sample, [](const QString& line) { return !cellsIn(line).isEmpty(); });
    return numbers > std::ranges::count_if(sample, [](const QString& line) { return line.contains(glyphs); });
}

} // namespace

std::vector<FoundMap> readDigitMaps(const MapSource& source)
{
    static const QRegularExpression rowBreak{R"(\]\s*,[ \t]*(?=\[))"};
    QStringList lines = QString::fromStdString(decodeText(source.bytes)).split('\n');
    // A list of lists, as a program prints it.
    if (lines.front().trimmed().startsWith("[[") && lines.front().contains(rowBreak)) {
        lines = lines.front().split(rowBreak) + lines.mid(1);
    }
    std::vector<FoundMap> maps;
    if (isMadeOfNumbers(lines)) {
        const Glossary glossary{source, "digits"};
        for (NumberBlock& block : findNumberBlocks(lines, source)) {
            removeBlankColumns(block);
            maps.push_back({block.title.toStdString(),
                            {.tileSet = source.content.tiles, .map = mapOf(block, glossary)}});
        }
    }
    return maps;
}

} // namespace mattock
