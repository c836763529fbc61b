#include "model/collections.h"
#include "model/disk/text_decoding.h"
#include "model/exchange/reading/dialects.h"
#include "model/exchange/reading/glossary.h"
#include "model/exchange/text/text_blocks.h"
#include "model/files/json/limit_checks.h"

#include <QRegularExpression>
#include <QStringList>
#include <QStringTokenizer>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace mattock {

namespace {

/// A cell that a spreadsheet left empty.
constexpr int blankCell = std::numeric_limits<int>::min();

/// A glyph among the numbers is kept as its code above that.
int cellOfGlyph(QChar glyph)
{
    return glyph.isDigit() ? glyph.digitValue() : blankCell + glyph.unicode();
}

std::optional<QChar> glyphInCell(int cell)
{
    const bool isGlyph = cell > blankCell && cell <= blankCell + std::numeric_limits<char16_t>::max();
    return isGlyph ? std::optional{QChar{cell - blankCell}} : std::nullopt;
}

struct NumberRow {
    std::vector<int> cells;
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

/// A whole number, which a spreadsheet may have written as `1.0`, and NumPy as `1.000e+00`.
std::optional<int> numberInCell(QStringView cell)
{
    // Nearly all cells are one digit, and Qt takes many times longer over those.
    if (cell.size() == 1 && cell.front() >= '0' && cell.front() <= '9') {
        return cell.front().digitValue();
    }
    bool isNumber = false;
    const double number = cell.toDouble(&isNumber);
    const bool isWhole =
        isNumber && number == std::floor(number) && std::abs(number) <= std::numeric_limits<int>::max();
    return isWhole ? std::optional{static_cast<int>(number)} : std::nullopt;
}

/// The cells of a row of numbers, plain or with separators; nothing for any other line.
std::vector<int> cellsIn(const QString& line, bool withGlyphs = false)
{
    static const QRegularExpression mixed{R"(^\s*+([^\s,;|]{2,}+)[\s,;]*$)"};
    static const QRegularExpression plain{R"(^\s*+(\d{2,}+)[\s,;]*$)"};
    const auto isSeparator = [](QChar letter) {
        return letter == ',' || letter == ';' || letter == '\t' || letter == '|';
    };
    QString row = bare(line);
    std::vector<int> cells;
    if (const auto digits = (withGlyphs ? mixed : plain).match(row); digits.hasMatch()) {
        std::ranges::transform(digits.capturedView(1), std::back_inserter(cells), cellOfGlyph);
        return cells;
    }
    if (std::ranges::any_of(QStringView{row}.trimmed(), isSeparator)) {
        std::ranges::replace_if(row, isSeparator, QChar{','});
    } else {
        row = row.simplified().replace(' ', ',');
    }
    for (const QStringView field : qTokenize(row, u',')) {
        const QStringView cell = field.trimmed();
        std::optional<int> number = cell.isEmpty() ? blankCell : numberInCell(cell);
        if (!number && withGlyphs && cell.size() == 1) {
            number = cellOfGlyph(cell.front());
        }
        if (!number) {
            return {};
        }
        cells.push_back(*number);
    }
    while (!cells.empty() && cells.back() == blankCell) {
        cells.pop_back();
    }
    cells.resize(cells.size() > 1 ? cells.size() : 0);
    return cells;
}

/// Whether it has numbers, and more of them than of glyphs that no rule explains.
bool isMostlyNumbers(const std::vector<int>& cells, const Mapping& rules)
{
    int numbers = 0;
    int strangers = 0;
    for (const int cell : cells) {
        const std::optional<QChar> glyph = glyphInCell(cell);
        numbers += glyph || cell == blankCell ? 0 : 1;
        strangers += glyph && rules.find(QString{*glyph}.toStdString()) == nullptr ? 1 : 0;
    }
    return numbers > strangers;
}

/// A row may have glyphs among its numbers if it is as wide as one beside it.
std::vector<int> rowAt(const QStringList& lines, qsizetype index, const Mapping& rules)
{
    if (std::vector<int> cells = cellsIn(lines[index]); !cells.empty()) {
        return cells;
    }
    std::vector<int> cells = cellsIn(lines[index], true);
    const auto isAsWide = [&](qsizetype other) {
        return cellsIn(lines.value(other), true).size() == cells.size();
    };
    return isMostlyNumbers(cells, rules) && (isAsWide(index - 1) || isAsWide(index + 1)) ? cells
                                                                                         : std::vector<int>{};
}

/// A row of numbers with a slip in it, which must not pass for a title.
bool isSpoiltRow(const QString& line)
{
    const auto digits = std::ranges::count_if(line, [](QChar letter) { return letter.isDigit(); });
    const auto letters = std::ranges::count_if(line, [](QChar letter) { return letter.isLetter(); });
    static const QRegularExpression numberField{R"([,;\t]\s*\d+\s*[,;\t])"};
    return (digits > 1 && digits > letters) || line.contains(numberField);
}

std::vector<NumberBlock> findNumberBlocks(const QStringList& lines, const Glossary& glossary)
{
    const MapSource& source = glossary.source();
    static const QRegularExpression notTitle{R"(^\s*(?:```|~~~)|[=\[\]{}]\s*$|[,;\t]\S.*[,;\t]\S|^sep=)"};
    static const QRegularExpression padding{R"([,;\t"]+\s*$|^")"};
    std::vector<NumberBlock> blocks(1);
    for (int number = 0; const QString& line : lines) {
        checkLineLength(source, line, ++number);
        if (std::vector<int> cells = rowAt(lines, number - 1, glossary.rules()); !cells.empty()) {
            const auto firstFilled = std::ranges::find_if(cells, [](int cell) { return cell != blankCell; });
            checkNewRow(source, blocks.back().rows.size() + 1, cells.end() - firstFilled, number);
            checkPieceCount(blocks.size(), source.file);
            blocks.back().rows.push_back({std::move(cells), number});
            continue;
        }
        if (isSpoiltRow(line) && (!blocks.back().rows.empty() || !cellsIn(lines.value(number)).empty())) {
            source.fail("this row holds something that is not a whole number, unlike those beside it",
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
    while (std::ranges::all_of(block.rows,
                               [](const NumberRow& row) { return row.cells.front() == blankCell; })) {
        for (NumberRow& row : block.rows) {
            row.cells.erase(row.cells.begin());
        }
    }
}

Meaning meaningOf(int cell, Point place, int line, const Glossary& glossary)
{
    const std::optional<QChar> glyph = glyphInCell(cell);
    const std::string digits = std::to_string(cell);
    Sighting number = glyph ? Sighting::ofGlyph(QString{*glyph}.toStdString(), line, 0)
                            : Sighting{.from = digits, .label = "number " + digits, .line = line};
    number.place = fmt::format(" at cell {},{}", place.x, place.y);
    std::optional<Meaning> usual =
        glyph ? meaningIn(ownDialect(glossary.source().content.tiles), *glyph) : std::nullopt;
    // Tiled writes an empty cell so.
    usual = cell == -1 ? Meaning{} : usual;
    auto meaning = glossary.find(number.from, usual);
    if (!meaning && (number.from == "0" || number.from == "1")) {
        // Whoever says that 0 is wall means 1 to be floor.
        const bool isOne = number.from == "1";
        const Meaning* other = glossary.rules().find(isOne ? "0" : "1");
        const bool isWall = other != nullptr ? glossary.source().content.tiles[other->tile].walkable : isOne;
        meaning = Meaning{isWall ? TileId::Wall : TileId::Floor};
        glossary.source().warnWithOptionAdvice(
            fmt::format("{} was taken for {}", number.from, isWall ? "wall" : "floor"),
            "if it is not, name its tile with " + mapOption(number.from, isWall ? "floor" : "wall"));
    }
    return glossary.settle(number, meaning);
}

Map mapOf(const NumberBlock& block, const Glossary& glossary)
{
    Size size{0, countOf(block.rows)};
    for (const NumberRow& row : block.rows) {
        size.width = std::max(size.width, countOf(row.cells));
    }
    checkMapSize(size, glossary.source().file, block.rows.front().line);
    Map map{size, TileId::Void};
    std::map<int, Meaning> meanings{{blankCell, {}}};
    for (int y = 0; const NumberRow& row : block.rows) {
        for (int x = 0; const int cell : row.cells) {
            const auto [known, isNew] = meanings.try_emplace(cell);
            if (isNew) {
                checkValueCount(meanings.size());
                known->second = meaningOf(cell, {x, y}, row.line, glossary);
            }
            known->second.paint(map, {x++, y});
        }
        ++y;
    }
    return map;
}

QStringList linesOf(std::string_view bytes)
{
    static const QRegularExpression rowBreak{R"(\]\s*,[ \t]*(?=\[))"};
    QStringList lines = QString::fromStdString(decodeText(bytes)).split('\n');
    // A list of lists, as a program prints it.
    if (lines.front().trimmed().startsWith("[[") && lines.front().contains(rowBreak)) {
        lines = lines.front().split(rowBreak) + lines.mid(1);
    }
    return lines;
}

bool isMadeOfNumbers(std::string_view bytes, const Mapping& rules)
{
    static const QRegularExpression glyphs{
        R"(#[#.+/-]|[.+/-]#|# [#.] |#[,;\t][#.]|xxx|[.~]{2}[^.~\s]|[^.~\s][.~]{2}\S)"};
    static const QRegularExpression twoDigits{R"(^\W*+\d.*\d\W*$)"};
    constexpr std::size_t enoughBytes = 1U << 18U;
    constexpr qsizetype enoughLines = 200;
    const QStringList sample = linesOf(bytes.substr(0, enoughBytes)).mid(0, enoughLines);
    const auto numbers = std::ranges::count_if(sample, [&rules](const QString& line) {
        return !cellsIn(line).empty()
               || (line.contains(twoDigits) && isMostlyNumbers(cellsIn(line, true), rules));
    });
    return numbers > std::ranges::count_if(sample, [](const QString& line) { return line.contains(glyphs); });
}

} // namespace

std::vector<FoundMap> readDigitMaps(const MapSource& source)
{
    std::vector<FoundMap> maps;
    if (const Glossary glossary{source, "digits"}; isMadeOfNumbers(source.bytes, glossary.rules())) {
        for (NumberBlock& block : findNumberBlocks(linesOf(source.bytes), glossary)) {
            removeBlankColumns(block);
            maps.push_back({block.title.toStdString(),
                            {.tileSet = source.content.tiles, .map = mapOf(block, glossary)}});
        }
    }
    return maps;
}

} // namespace mattock
