#include "widgets/workspace/level_card.h"

#include "generators/campaign/campaign_levels.h"
#include "widgets/canvas/marks.h"
#include "widgets/common/controls/strings.h"
#include "widgets/render/scene_renderer.h"
#include "widgets/render/thumbnail.h"

#include <QPainter>
#include <QPainterPath>

namespace mattock {

namespace {

/// As much of the map round `subject` as fits in `cells`, kept on the map.
Rect windowOn(Rect subject, Size cells, Rect map)
{
    const Size size{std::min(cells.width, map.width), std::min(cells.height, map.height)};
    const Point centre = subject.centre();
    return Rect::at({std::clamp(centre.x - (size.width / 2), 0, map.width - size.width),
                     std::clamp(centre.y - (size.height / 2), 0, map.height - size.height)},
                    size);
}

/// Where a piece lies in a level: as a room, or as the hallway of a link.
std::vector<Rect> placesOfPiece(const Level& level, const std::string& piece)
{
    std::vector<Rect> places;
    for (const Room& room : level.rooms) {
        if (!piece.empty() && room.piece == piece) {
            places.push_back(room.bounds);
        }
    }
    for (const Link& link : level.links) {
        if (!piece.empty() && link.piece == piece) {
            places.push_back(Rect::spanning(link.cells).grown(1));
        }
    }
    return places;
}

} // namespace

bool LevelCard::Request::makesSameLevelAs(const Request& other) const
{
    const auto additionsOf = [](const Request& each) {
        const PlannedLevel plan = each.planned.value_or(PlannedLevel{});
        return std::tuple{plan.piece, plan.hasWarp, plan.threat};
    };
    return snapshot == other.snapshot && order == other.order && additionsOf(*this) == additionsOf(other);
}

LevelCard::LevelCard(QWidget* parent)
    : QAbstractButton{parent},
      m_job{[this](LatestJob<Picture>::ResultOrProblem result) { receive(std::move(result)); }}
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
}

void LevelCard::request(Request request)
{
    if (!request.makesSameLevelAs(m_request)) {
        m_made = std::make_shared<LevelPtr>();
    }
    m_request = std::move(request);
    const PiecePtr piece = m_request.piece();
    setAccessibleName(piece ? qt(piece->name) : tr("Seed %1").arg(qt(m_request.order.seed.text())));
    refresh();
}

void LevelCard::refresh()
{
    if (isVisible() && m_request.snapshot) {
        const double ratio = devicePixelRatioF();
        m_job.start([request = m_request, made = m_made, pixels = size() * ratio,
                     ratio](const IsCancelled& cancelled) {
            if (!*made) {
                const Snapshot& snapshot = *request.snapshot;
                *made = request.planned ? std::make_shared<const Level>(
                                              makeLevel(*request.planned, snapshot.prepared(), {cancelled}))
                                        : snapshot.make(request.order, {cancelled});
            }
            return draw(request, *made, pixels, ratio);
        });
    }
}

LevelCard::Picture LevelCard::draw(const Request& request, const LevelPtr& level, QSize pixels, double ratio)
{
    Picture picture{level};
    const Scene scene = request.snapshot->sceneOf(picture.level);
    const std::vector<Rect> places = placesOfPiece(*picture.level, request.closeUpOn);
    if (places.empty()) {
        picture.image = thumbnailOf(scene, pixels, request.lit);
    } else {
        const int detail =
            std::clamp(pixels.height() * 2 / (3 * std::max(places.front().height, defaultChunkSize.height)),
                       2, scene.spriteSize());
        const Rect cells =
            windowOn(places.front(), {(pixels.width() / detail) + 1, (pixels.height() / detail) + 1},
                     scene.map->bounds());
        picture.image = pictureOf(scene, cells, detail, request.lit);
        const double scale = detail / ratio;
        for (const Rect place : places) {
            picture.outlines.emplace_back(cornerOf(place.corner() - cells.corner()) * scale,
                                          QSizeF{place.width * scale, place.height * scale});
        }
    }
    picture.image.setDevicePixelRatio(ratio);
    return picture;
}

void LevelCard::receive(LatestJob<Picture>::ResultOrProblem result)
{
    const auto* problem = std::get_if<Problem>(&result);
    m_failure = problem != nullptr ? std::optional{*problem} : std::nullopt;
    QString sentence = problem != nullptr ? capitalised(qt(describe(*problem))) : QString{};
    if (problem != nullptr && m_request.leadsToCause && problem->missingOpenings) {
        sentence = tr("No chunk opens %1. Click to start one.").arg(qt(describe(*problem->missingOpenings)));
    }
    m_shown = problem != nullptr ? Picture{} : std::get<Picture>(std::move(result));
    const QString click =
        m_request.piece() ? tr("Open this level in Paint") : tr("Open this level in Generate");
    setToolTip(plainTip(sentence.isEmpty() ? click : sentence));
    setAccessibleDescription(sentence);
    update();
    Q_EMIT redrawn();
}

void LevelCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter{this};
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath frame;
    frame.addRoundedRect(QRectF{rect()}.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    painter.fillPath(frame, marks::backdrop);
    painter.setClipPath(frame);

    const QSizeF spare = QSizeF{size()} - m_shown.image.deviceIndependentSize();
    const QPoint corner = QPointF{spare.width() / 2, spare.height() / 2}.toPoint();
    painter.drawImage(corner, m_shown.image);
    painter.setPen(QPen{marks::accent, 1.5});
    for (const QRectF& outline : m_shown.outlines) {
        painter.drawRect(outline.translated(corner));
    }
    painter.setPen(marks::text);
    // A sentence that is too long must at least show its start.
    const QRect room = rect().adjusted(8, 24, -8, -4);
    const bool fits =
        painter.boundingRect(room, Qt::TextWordWrap, accessibleDescription()).height() <= room.height();
    painter.drawText(room, (fits ? Qt::AlignCenter : Qt::AlignHCenter) | Qt::TextWordWrap,
                     accessibleDescription());
    drawTag(painter, {5, 5}, fontMetrics().elidedText(accessibleName(), Qt::ElideRight, width() - 24),
            marks::text, Qt::AlignLeft | Qt::AlignTop);

    painter.setClipping(false);
    painter.strokePath(frame, palette().color(underMouse() || hasFocus() ? QPalette::Link : QPalette::Mid));
}

void LevelCard::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

void LevelCard::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

} // namespace mattock
