#include "widgets/campaign/land_marks.h"

#include "widgets/canvas/canvas.h"
#include "widgets/canvas/marks.h"
#include "widgets/common/controls/look.h"

#include <QPainter>

namespace mattock {

const LandListing* LandMarks::land() const
{
    const std::vector<MadeLand>& lands = m_session.survey().lands;
    const Place place = m_session.place();
    return place.kind == PlaceKind::Land && place.number <= countOf(lands) ? &lands[place.number - 1].listing
                                                                           : nullptr;
}

bool LandMarks::press(Canvas& /*canvas*/, const Pointer& pointer)
{
    const LandListing* shown = land();
    for (int site = 0; shown != nullptr && site < countOf(shown->sites); ++site) {
        if (pointer.button == Qt::LeftButton && kingLength(shown->sites[site] - pointer.cell) <= 1) {
            m_session.show({PlaceKind::Dungeon, shown->firstDungeon + site});
            return true;
        }
    }
    return false;
}

void LandMarks::paint(const Canvas& canvas, QPainter& painter)
{
    const LandListing* shown = land();
    if (shown == nullptr) {
        return;
    }
    const Camera& camera = canvas.camera();
    drawRoute(painter, camera, shown->sites, marks::faded(marks::text, 150), Qt::DotLine);
    // Where the tags would hide the land, only every tenth is shown, and the one under the pointer.
    const bool isCrowded = countOf(shown->sites) > 30 && camera.cellSize() < 12;
    const auto& pointer = canvas.pointer();
    for (int depth = shown->firstDungeon; const Point site : shown->sites) {
        const bool isPointedAt = pointer && kingLength(site - pointer->cell) <= 1;
        if (!isCrowded || isPointedAt || depth == shown->firstDungeon || depth % 10 == 0) {
            drawTag(painter, camera.toView(cornerOf(site) + QPointF{0.5, 0}), QString::number(depth),
                    isPointedAt ? marks::accent : marks::text, Qt::AlignHCenter | Qt::AlignBottom);
        }
        ++depth;
    }
}

} // namespace mattock
