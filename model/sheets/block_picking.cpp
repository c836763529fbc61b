#include "model/sheets/block_picking.h"

#include "model/art/autotiler.h"
#include "model/art/wall_block.h"
#include "model/collections.h"

#include <cmath>
#include <numeric>
#include <utility>

namespace mattock {

namespace {

/// Comparing each with each, any more would take too long; no arrangement needs as many.
constexpr int mostSpritesInBlock = 128;

struct Candidate {
    Point cell;
    QImage sprite;
};

/// Sprites of every size are compared at this one.
constexpr int probedSide = 16;

QImage probedSprite(const CutSheet& sheet, std::optional<Point> cell)
{
    return (cell ? sheet.cellOf({.sprite = {0, *cell}}, probedSide) : blankSprite(probedSide))
        .convertToFormat(QImage::Format_ARGB32);
}

/// The pixels that tell whether a sprite runs on towards `step`.
Rect probeTowards(Point step)
{
    const auto start = [](int way) { return (probedSide / 2) - 1 + (way * ((probedSide / 2) - 1)); };
    return {start(step.x), start(step.y), 2, 2};
}

/// The root keeps a few large differences from hiding the line between small ones and none.
double difference(const QImage& a, Rect inA, const QImage& b, Rect inB)
{
    int sum = 0;
    for (const Point pixel : inA) {
        const Point other = pixel - inA.corner() + inB.corner();
        const QRgb one = qPremultiply(a.pixel(pixel.x, pixel.y));
        const QRgb two = qPremultiply(b.pixel(other.x, other.y));
        sum += std::abs(qRed(one) - qRed(two)) + std::abs(qGreen(one) - qGreen(two))
               + std::abs(qBlue(one) - qBlue(two)) + std::abs(qAlpha(one) - qAlpha(two));
    }
    return std::sqrt(sum);
}

/// The largest of the lower group, where the values are split so that the groups lie furthest apart (Otsu).
double thresholdOf(std::vector<double> values)
{
    std::ranges::sort(values);
    const double total = std::accumulate(values.begin(), values.end(), 0.0);
    double threshold = 0;
    double widest = 0;
    double lower = 0;
    for (int count = 1; count < countOf(values); ++count) {
        lower += values[count - 1];
        const int rest = countOf(values) - count;
        const double gap = ((total - lower) / rest) - (lower / count);
        if (const double spread = gap * gap * count * rest; spread > widest) {
            widest = spread;
            threshold = values[count - 1];
        }
    }
    return threshold;
}

/// Sets bit `way` in the masks of those sprites that look like `solid` there, of those that have all of
/// `needed`.
void markAlike(std::vector<unsigned>& masks, const std::vector<Candidate>& sprites, const QImage& solid,
               unsigned way, unsigned needed)
{
    const Rect probe = probeTowards(eightSteps.at(way));
    std::vector<std::size_t> judged;
    std::vector<double> differences;
    for (std::size_t index = 0; index < sprites.size(); ++index) {
        if ((masks[index] & needed) == needed) {
            judged.push_back(index);
            differences.push_back(difference(sprites[index].sprite, probe, solid, probe));
        }
    }
    const double threshold = thresholdOf(differences);
    for (std::size_t index = 0; index < judged.size(); ++index) {
        masks[judged[index]] |= differences[index] <= threshold ? 1U << way : 0U;
    }
}

/// The set as it would be if `solid` were its sprite for the middle of a wall.
PickedCells sortedAround(const QImage& solid, const std::vector<Candidate>& sprites, PickForm form)
{
    const bool isBlob = form == PickForm::Blob;
    std::vector<unsigned> masks(sprites.size());
    for (unsigned edge = 0; isBlob && edge < 8; edge += 2) {
        markAlike(masks, sprites, solid, edge, 0);
    }
    for (unsigned corner = 1; corner < 8; corner += 2) {
        markAlike(masks, sprites, solid, corner,
                  isBlob ? (1U << (corner - 1)) | (1U << ((corner + 1) % 8)) : 0);
    }
    PickedCells cells(slotCount(form).value_or(0));
    for (std::size_t index = 0; index < sprites.size(); ++index) {
        const unsigned mask = masks[index];
        const unsigned corners =
            ((mask >> 1U) & 1U) | ((mask >> 2U) & 2U) | ((mask >> 3U) & 4U) | ((mask >> 4U) & 8U);
        std::optional<Point>& slot = cells[isBlob ? static_cast<unsigned>(blobCase(mask)) : corners];
        slot = slot.value_or(sprites[index].cell);
    }
    return cells;
}

/// How much a sprite changes on the way round its border. The middle of a wall hardly does.
double unevennessOf(const QImage& sprite)
{
    double sum = 0;
    for (Point previous = eightSteps.back(); const Point step : eightSteps) {
        sum += difference(sprite, probeTowards(step), sprite, probeTowards(std::exchange(previous, step)));
    }
    return sum;
}

/// Clear pixels count as white.
int lightnessOf(const QImage& sprite)
{
    int sum = 0;
    for (const Point pixel : Rect{0, 0, probedSide, probedSide}) {
        const QRgb rgb = sprite.pixel(pixel.x, pixel.y);
        sum += qGray(qPremultiply(rgb)) + 255 - qAlpha(rgb);
    }
    return sum;
}

PickedCells recognise(const CutSheet& sheet, const std::vector<Candidate>& sprites, PickForm form)
{
    PickedCells best(slotCount(form).value_or(0));
    std::pair<std::ptrdiff_t, double> fewestFaults{std::ssize(best), 0};
    for (const Candidate& solid : sprites) {
        PickedCells cells = sortedAround(solid.sprite, sprites, form);
        if (const std::pair faults{std::ranges::count(cells, std::optional<Point>{}),
                                   unevennessOf(solid.sprite)};
            faults < fewestFaults) {
            fewestFaults = faults;
            best = std::move(cells);
        }
    }
    // A corner set reads as well with wall and ground changed over. Walls are usually the darker.
    if (form == PickForm::Corners
        && lightnessOf(probedSprite(sheet, best.back())) > lightnessOf(probedSprite(sheet, best.front()))) {
        std::ranges::reverse(best);
    }
    return best;
}

bool isBlank(const QImage& sprite)
{
    return std::ranges::all_of(Rect{0, 0, probedSide, probedSide},
                               [&](Point pixel) { return qAlpha(sprite.pixel(pixel.x, pixel.y)) == 0; });
}

/// Each of four inner corners differs from the other three where it is open.
std::array<Point, 4> sortedInnerCorners(const CutSheet& sheet, Rect block)
{
    constexpr int probe = probedSide / 4;
    std::vector<Candidate> sprites;
    for (const Point cell : block) {
        sprites.push_back({cell, probedSprite(sheet, cell)});
    }
    const auto oddness = [&sprites](std::size_t sprite, Point open) {
        const Rect area{open.x > 0 ? probedSide - probe : 0, open.y > 0 ? probedSide - probe : 0, probe,
                        probe};
        double sum = 0;
        for (const Candidate& other : sprites) {
            sum += difference(sprites[sprite].sprite, area, other.sprite, area);
        }
        return sum;
    };
    // Most are drawn round a hole, so that order is tried first and wins a tie.
    std::array<std::size_t, 4> order{3, 2, 1, 0};
    std::array<Point, 4> best{};
    double most = -1;
    for (bool hasMore = true; hasMore; hasMore = std::ranges::prev_permutation(order).found) {
        double sum = 0;
        for (std::size_t slot = 0; slot < order.size(); ++slot) {
            sum += oddness(order[slot], innerCornerSteps[slot]);
        }
        if (sum > most) {
            most = sum;
            std::ranges::transform(order, best.begin(),
                                   [&](std::size_t sprite) { return sprites[sprite].cell; });
        }
    }
    return best;
}

} // namespace

PickedCells pickBlock(const CutSheet& sheet, Rect block, PickForm form, PickedCells before)
{
    if (form == PickForm::Block) {
        before.resize(slotCount(form).value_or(0));
        if (block.size() == Size{3, 3}) {
            std::ranges::copy(block, before.begin());
        } else if (block.size().area() == countOf(innerCornerSteps)) {
            std::ranges::copy(sortedInnerCorners(sheet, block), before.begin() + firstInnerCorner);
        }
        return before;
    }
    const bool keepsBlanks =
        form == PickForm::Corners || form == PickForm::Quarters || form == PickForm::Door;
    std::vector<Candidate> sprites;
    for (const Point cell : block) {
        if (countOf(sprites) == mostSpritesInBlock) {
            break;
        }
        if (QImage sprite = probedSprite(sheet, cell); keepsBlanks || !isBlank(sprite)) {
            sprites.push_back({cell, std::move(sprite)});
        }
    }
    if (form == PickForm::Corners || form == PickForm::Blob) {
        return recognise(sheet, sprites, form);
    }
    PickedCells cells;
    std::ranges::transform(sprites, std::back_inserter(cells), &Candidate::cell);
    cells.resize(slotCount(form).value_or(countOf(cells)));
    return cells;
}

} // namespace mattock
