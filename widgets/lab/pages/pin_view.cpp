#include "widgets/lab/pages/pin_view.h"

#include "widgets/canvas/marks.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/look.h"
#include "widgets/render/scene_renderer.h"
#include "widgets/render/thumbnail.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace mattock {

namespace {

/// The cells round the change that fill a pane, drawn as large as lets all of it fit.
struct CloseUp {
    Rect cells;
    int detail = usualSpriteSize;

    CloseUp(const std::vector<Point>& changed, QSize pixels)
    {
        Rect area;
        for (const Point cell : changed) {
            area = area.united(Rect::at(cell).grown(3));
        }
        // A change that is spread all over would be unreadable, so look at one part of it.
        constexpr int leastDetail = 12;
        const int fitting = std::min(pixels.width() / area.width, pixels.height() / area.height);
        const Point centre = fitting >= leastDetail ? area.centre() : changed[changed.size() / 2];
        detail = std::clamp(fitting, leastDetail, usualSpriteSize);
        const Size size{(pixels.width() / detail) + 1, (pixels.height() / detail) + 1};
        cells = Rect::at(centre - Point{size.width / 2, size.height / 2}, size);
    }

    QImage of(const Scene& scene, const std::vector<Point>& changed, bool lit) const
    {
        QImage image{cells.width * detail, cells.height * detail, QImage::Format_ARGB32_Premultiplied};
        image.fill(marks::backdrop);
        QPainter painter{&image};
        if (const Rect onMap = cells.intersected(scene.map->bounds()); !onMap.empty()) {
            painter.drawImage(cornerOf(onMap.corner() - cells.corner()) * detail,
                              pictureOf(scene, onMap, detail, lit));
        }
        QRegion region;
        for (const Point cell : changed) {
            if (cells.contains(cell)) {
                region += QRect{(cell.x - cells.x) * detail, (cell.y - cells.y) * detail, detail, detail};
            }
        }
        QPainterPath outline;
        outline.addRegion(region);
        painter.strokePath(outline.simplified(), QPen{marks::accent, 2});
        return image;
    }
};

QImage differenceOf(const Scene& scene, const std::vector<Point>& changed, Rect closeUp, QSize pixels)
{
    QImage image = thumbnailOf(scene, pixels);
    const double scale = static_cast<double>(image.width()) / scene.map->size().width;
    QPainter painter{&image};
    painter.fillRect(image.rect(), marks::faded(marks::backdrop, 150));
    for (const Point cell : changed) {
        painter.fillRect(QRectF{cornerOf(cell) * scale, QSizeF{1, 1} * std::max(scale, 2.)}, marks::accent);
    }
    painter.setPen(QPen{marks::text, 1, Qt::DashLine});
    painter.drawRect(
        QRectF{cornerOf(closeUp.corner()) * scale, QSizeF{closeUp.width * scale, closeUp.height * scale}});
    return image;
}

} // namespace

PinView::PinView()
    : m_job{[this](LatestJob<std::vector<Pane>>::ResultOrProblem result) {
          auto* panes = std::get_if<std::vector<Pane>>(&result);
          m_panes = panes != nullptr ? std::move(*panes) : std::vector<Pane>{};
          update();
      }}
{
    named(this, "pin_view", tr("The pinned level"))
        ->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void PinView::display(std::shared_ptr<const Snapshot> snapshot, const PinWatch::Watched& watched)
{
    if (watched.pin.accepted != m_request.accepted || watched.state.level != m_request.state.level) {
        m_request = {std::move(snapshot), watched.pin.accepted, watched.state, m_request.lit};
        redraw();
    }
}

void PinView::setLit(bool lit)
{
    if (std::exchange(m_request.lit, lit) != lit) {
        redraw();
    }
}

void PinView::redraw()
{
    if (m_request.snapshot) {
        m_job.start([request = m_request, room = rect(), ratio = devicePixelRatioF()](const IsCancelled&) {
            std::vector<Pane> panes = draw(request, room, ratio);
            for (Pane& pane : panes) {
                pane.picture.setDevicePixelRatio(ratio);
            }
            return panes;
        });
    }
}

std::vector<PinView::Pane> PinView::draw(const Request& request, QRect room, double ratio)
{
    // The accepted level's own theme may be gone by now.
    const PinState& state = request.state;
    const Scene before =
        sceneOf(request.accepted, request.snapshot->artOf(state.level ? state.level->theme : ""));
    if (state.changedCells.empty()) {
        return {{tr("As pinned"), room, thumbnailOf(before, room.size() * ratio, request.lit)}};
    }
    constexpr int gap = 8;
    const Scene after = request.snapshot->sceneOf(state.level);
    const QRect first{0, 0, room.width() * 5 / 12, (room.height() - gap) / 2};
    const QRect whole = room.adjusted(first.width() + gap, 0, 0, 0);
    const CloseUp closeUp{state.changedCells, first.size() * ratio};
    return {{tr("Before"), first, closeUp.of(before, state.changedCells, request.lit)},
            {tr("After"), first.translated(0, room.height() - first.height()),
             closeUp.of(after, state.changedCells, request.lit)},
            {tr("Difference"), whole,
             differenceOf(after, state.changedCells, closeUp.cells, whole.size() * ratio)}};
}

void PinView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter{this};
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [title, area, picture] : m_panes) {
        QPainterPath frame;
        frame.addRoundedRect(area, 7, 7);
        painter.setClipPath(frame);
        painter.fillPath(frame, marks::backdrop);
        const QSizeF spare = QSizeF{area.size()} - picture.deviceIndependentSize();
        painter.drawImage(area.topLeft() + QPointF{spare.width() / 2, spare.height() / 2}.toPoint(), picture);
        drawTag(painter, area.topLeft() + QPoint{6, 6}, title, marks::text, Qt::AlignLeft | Qt::AlignTop);
    }
}

} // namespace mattock
