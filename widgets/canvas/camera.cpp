#include "widgets/canvas/camera.h"

#include "widgets/render/scene.h"

#include <cmath>

namespace mattock {

namespace {

constexpr double leastScale = 0.125;

/// Reductions, and then whole multiples of the art's own size.
std::vector<double> zoomLevelsFor(int spriteSize)
{
    constexpr int largest = 256;
    std::vector levels{leastScale, 0.25, 0.5, 1.,  2.,  3.,  4.,  6.,   8.,
                       12.,        16.,  24., 32., 48., 64., 96., 128., 192.};
    std::erase_if(levels, [spriteSize](double level) { return level >= spriteSize; });
    for (const int times : {1, 2, 3, 4, 6, 8, 12, 16, 24, 32}) {
        if (times <= 4 || times * spriteSize <= largest) {
            levels.push_back(times * spriteSize);
        }
    }
    return levels;
}

} // namespace

void Camera::setView(QSizeF size, double deviceRatio)
{
    m_view = size;
    m_ratio = deviceRatio;
}

int Camera::detail() const
{
    return std::clamp(static_cast<int>(m_scale), 1, m_spriteSize);
}

QPointF Camera::origin() const
{
    const QPointF devicePixels =
        (QPointF{m_view.width(), m_view.height()} * m_ratio / 2) - (m_centre * m_scale);
    return QPointF{devicePixels.toPoint()} / m_ratio;
}

QPointF Camera::toView(QPointF onMap) const
{
    return origin() + (onMap * cellSize());
}

QRectF Camera::toView(Rect cells) const
{
    return {toView(cornerOf(cells.corner())), toView(cornerOf({cells.right(), cells.bottom()}))};
}

QPointF Camera::toMap(QPointF inView) const
{
    return (inView - origin()) / cellSize();
}

Rect Camera::visibleCells() const
{
    return Rect::spanning(cellAt(toMap({0, 0})), cellAt(toMap({m_view.width(), m_view.height()})));
}

void Camera::setScale(double scale, QPointF anchor)
{
    const QPointF onMap = toMap(anchor);
    m_scale = scale;
    m_centre += onMap - toMap(anchor);
}

void Camera::zoomBy(int steps, QPointF anchor)
{
    const std::vector<double> zoomLevels = zoomLevelsFor(m_spriteSize);
    const auto above = std::ranges::upper_bound(zoomLevels, m_scale) - zoomLevels.begin();
    const auto below = std::ranges::lower_bound(zoomLevels, m_scale) - zoomLevels.begin() - 1;
    const auto level = steps > 0 ? above + steps - 1 : below + steps + 1;
    setScale(zoomLevels.at(std::clamp<std::ptrdiff_t>(level, 0, zoomLevels.size() - 1)), anchor);
}

void Camera::fit(Size map)
{
    constexpr double margin = 28;
    const int largest = std::max(64, m_spriteSize);
    const double most = std::min({(m_view.width() - margin) / map.width,
                                  (m_view.height() - margin) / map.height, static_cast<double>(largest)})
                        * m_ratio;
    // Only small sprites are worth smoothing, to fill the view between life size and twice that.
    if (most >= (m_spriteSize > usualSpriteSize ? m_spriteSize : 2 * m_spriteSize)) {
        m_scale = std::floor(most / m_spriteSize) * m_spriteSize;
    } else if (most >= 1) {
        // Just above life size, crisp pixels are worth more than the little room gained.
        m_scale = most >= m_spriteSize && most < 1.15 * m_spriteSize ? m_spriteSize : std::floor(most);
    } else {
        m_scale = std::max(leastScale, std::exp2(std::floor(std::log2(std::max(most, 0.01)))));
    }
    m_centre = {map.width / 2., map.height / 2.};
}

void Camera::keepNear(Rect map)
{
    const QSizeF slack = m_view / cellSize() * 0.4;
    m_centre = {std::clamp(m_centre.x(), map.x - slack.width(), map.right() + slack.width()),
                std::clamp(m_centre.y(), map.y - slack.height(), map.bottom() + slack.height())};
}

} // namespace mattock
