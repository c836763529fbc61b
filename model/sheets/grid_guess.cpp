#include "model/sheets/grid_guess.h"

#include "model/collections.h"
#include "model/sheets/theme_sheet.h"

#include <QRegularExpression>

#include <cmath>
#include <numeric>

// Sprites break off at their edges: the colour jumps there, or there is nothing. So each line between two
// columns or rows of pixels is scored for how much of a break it is, and the grid wins whose lines stand out
// most from the rest. Half the true size has as many lines again that do not stand out, and twice the true
// size has only half the evidence.

namespace mattock {

namespace {

double breakBetween(QRgb one, QRgb other)
{
    constexpr double plainBreak = 96;
    if (qAlpha(one) == 0 || qAlpha(other) == 0) {
        return 1;
    }
    const int jump = std::abs(qRed(one) - qRed(other)) + std::abs(qGreen(one) - qGreen(other))
                     + std::abs(qBlue(one) - qBlue(other));
    return std::min(1.0, jump / plainBreak);
}

/// For the line before each column, or each row: how much more of a break it is than the lines near it.
std::vector<double> breaksOf(const QImage& picture, Point step)
{
    constexpr int near = 4;
    const int length = step.x != 0 ? picture.width() : picture.height();
    const int breadth = step.x != 0 ? picture.height() : picture.width();
    std::vector<double> sums(length);
    for (const Point pixel : Rect{step.x, step.y, picture.width() - step.x, picture.height() - step.y}) {
        const Point before = pixel - step;
        sums[step.x != 0 ? pixel.x : pixel.y] +=
            breakBetween(rowOf(picture, pixel.y)[pixel.x], rowOf(picture, before.y)[before.x]) / breadth;
    }
    std::vector<double> breaks(length);
    for (int line = 1; line < length; ++line) {
        const int first = std::max(1, line - near);
        const int last = std::min(length, line + near + 1);
        breaks[line] =
            sums[line] - (std::accumulate(sums.begin() + first, sums.begin() + last, 0.0) / (last - first));
    }
    return breaks;
}

double evidenceFor(const SheetGrid& grid, const std::array<std::vector<double>, 2>& breaks)
{
    constexpr double forLeftovers = 0.6;
    const int pitch = grid.size + grid.spacing;
    double sum = 0;
    double weight = 1;
    int lines = 0;
    for (const std::vector<double>& along : breaks) {
        for (int line = grid.margin + pitch; line + grid.size <= countOf(along); line += pitch) {
            sum += (along[line] + along[line - grid.spacing]) / 2;
            ++lines;
        }
        weight *= (countOf(along) - (2 * grid.margin) + grid.spacing) % pitch == 0 ? 1 : forLeftovers;
    }
    return lines == 0 ? 0 : weight * sum / std::sqrt(lines);
}

std::optional<int> sizeInName(const std::string& fileName)
{
    static const QRegularExpression stated{R"((?<!\d)(\d{1,3})(x\1(?!\d)|px))"};
    const int size = stated.match(QString::fromStdString(fileName)).captured(1).toInt();
    return size >= smallestNewSprite && size <= SheetGrid::largest ? std::optional{size} : std::nullopt;
}

} // namespace

SheetGrid guessGrid(const QImage& picture, const std::string& fileName, int usual)
{
    constexpr double forGaps = 0.8;
    constexpr int widestGap = 2;
    const QImage pixels = picture.convertToFormat(QImage::Format_ARGB32);
    const std::array breaks{breaksOf(pixels, {1, 0}), breaksOf(pixels, {0, 1})};
    const int shorterSide = std::min(picture.width(), picture.height());
    std::vector<int> sizes{usual, 8, 12, 16, 20, 24, 32, 40, 48, 64, 96, 128, 256};
    if (const std::optional<int> stated = sizeInName(fileName); stated && *stated < picture.width()) {
        sizes = {*stated};
    }
    SheetGrid best{std::max(smallestNewSprite, std::min(sizes.front(), shorterSide))};
    double most = 0;
    for (const int size : sizes) {
        for (const Point gaps : Rect{0, 0, widestGap + 1, widestGap + 1}) {
            const SheetGrid grid{size, gaps.x, gaps.y};
            const double evidence = evidenceFor(grid, breaks) * (gaps == Point{} ? 1 : forGaps);
            if (evidence > most && size >= smallestNewSprite && size <= shorterSide) {
                most = evidence;
                best = grid;
            }
        }
    }
    return best;
}

} // namespace mattock
