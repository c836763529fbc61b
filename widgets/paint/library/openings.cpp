#include "widgets/paint/library/openings.h"

#include "model/project/chunk_catalogue.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"

#include <QCoreApplication>

namespace mattock {

std::vector<Sides> allOpeningSets()
{
    std::vector<Sides> sets;
    sets.reserve(Coverage::setCount);
    for (unsigned bits = 0; bits < Coverage::setCount; ++bits) {
        sets.push_back({bits});
    }
    std::ranges::sort(sets, {}, [](Sides sides) { return std::pair{sides.count(), sides.bits}; });
    return sets;
}

QString nameOf(Sides openings)
{
    if (openings.count() == countOf(allSides)) {
        return QCoreApplication::translate("Openings", "All four sides");
    }
    return openings == Sides{} ? QCoreApplication::translate("Openings", "None (a filler)")
                               : capitalised(qt(describe(openings)));
}

QIcon iconOf(Sides openings)
{
    constexpr int side = 8;
    constexpr Rect middle{3, 3, 2, 2};
    QImage image{side, side, QImage::Format_ARGB32};
    image.fill(QColor{0x4a, 0x47, 0x5a});
    for (const Side way : allSides) {
        for (const Point pixel : openings.has(way) ? middle.united(middle.moved(stepTo(way) * 3)) : Rect{}) {
            image.setPixelColor(pixel.x, pixel.y, marks::good);
        }
    }
    return pixelIcon(image.scaled(2 * side, 2 * side));
}

} // namespace mattock
