#include "widgets/flow/view/flow_painter.h"

#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"
#include "widgets/render/scene.h"

#include <QCoreApplication>
#include <QPixmapCache>

#include <cmath>

namespace mattock {

namespace {

constexpr QColor cardColor{0x2b, 0x2a, 0x37};
constexpr QColor cardRimColor{0x55, 0x52, 0x68};
constexpr QColor linkColor{0x86, 0x83, 0x9c};
constexpr QColor quietTextColor{0xaa, 0xa7, 0xba};
constexpr double cardRounding = 7;
constexpr double chipHeight = 17;
constexpr double chipIconSide = 13;
constexpr double chipPadding = 4;
constexpr double chipGap = 2;
constexpr double chipFontSize = 11.5;
constexpr int widestChipText = 72;

QColor tinted(const QColor& base, const QColor& tint, double share)
{
    const auto mixed = [share](int from, int to) { return qRound(std::lerp(from, to, share)); };
    return {mixed(base.red(), tint.red()), mixed(base.green(), tint.green()),
            mixed(base.blue(), tint.blue())};
}

QColor emphasised(const QColor& usual, FlowEmphasis emphasis)
{
    if (emphasis.isSelected) {
        return marks::accent;
    }
    if (emphasis.isPointed) {
        return marks::text;
    }
    return emphasis.problem == Severity::Error ? marks::bad : usual;
}

std::vector<FlowChip> roleChipsOf(const FlowNode& node)
{
    std::vector<FlowChip> chips;
    if (node.isStart) {
        chips.push_back(
            {.text = QCoreApplication::translate("mattock::FlowPainter", "Start"), .color = marks::good});
    }
    if (node.isExit) {
        chips.push_back(
            {.text = QCoreApplication::translate("mattock::FlowPainter", "Exit"), .color = marks::cool});
    }
    return chips;
}

} // namespace

FlowPainter::FlowPainter(QPainter& painter, double scale, const ThemeArt& art)
    : m_painter{painter}, m_scale{scale}, m_art{art}
{
    painter.setRenderHint(QPainter::Antialiasing);
}

bool FlowPainter::showsText() const
{
    return m_scale >= 0.24;
}

bool FlowPainter::showsDetail() const
{
    return m_scale >= 0.56;
}

double FlowPainter::chipScale() const
{
    return std::clamp(0.7 / m_scale, 1., 1.5);
}

double FlowPainter::stroke(double width) const
{
    return width * std::max(1., 0.6 / m_scale);
}

void FlowPainter::setFont(double pixels, bool isBold)
{
    QFont font = m_painter.font();
    font.setPixelSize(qRound(pixels));
    font.setWeight(isBold ? QFont::DemiBold : QFont::Normal);
    // Or text would change its width with the zoom.
    font.setHintingPreference(QFont::PreferNoHinting);
    m_painter.setFont(font);
}

void FlowPainter::drawGround(const QRectF& area)
{
    int step = 32;
    while (step * m_scale < 20) {
        step *= 2;
    }
    QPolygonF dots;
    for (int y = qCeil(area.top() / step); y <= qFloor(area.bottom() / step); ++y) {
        for (int x = qCeil(area.left() / step); x <= qFloor(area.right() / step); ++x) {
            dots.append(QPointF(x, y) * step);
        }
    }
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    m_painter.setPen(QPen{marks::faded(marks::text, 44), 0});
    m_painter.drawPoints(dots);
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void FlowPainter::drawLink(const FlowLink& link, const LinkCurve& curve, const QRectF& target,
                           FlowEmphasis emphasis)
{
    const std::vector<FlowChip> chips = chipsOf(link);
    const QColor color = emphasised(
        !chips.empty() && chips.front().color.isValid() ? chips.front().color : linkColor, emphasis);
    const QPainterPath path = curve.path();
    if (emphasis.isSelected || emphasis.isPointed) {
        m_painter.strokePath(path, QPen{marks::faded(color, 56), stroke(9)});
    }
    QPen pen{link.chance == 100 ? color : marks::faded(color, 150), stroke(2.2), Qt::SolidLine, Qt::RoundCap};
    if (link.isStairs) {
        pen.setDashPattern({4, 3});
    } else if (link.isSecret) {
        pen.setDashPattern({0.1, 2.4});
    }
    m_painter.strokePath(path, pen);
    if (link.isOneWay) {
        drawArrow(curve, target, color);
    }
}

void FlowPainter::drawArrow(const LinkCurve& curve, const QRectF& target, const QColor& color)
{
    double outside = 0.5;
    double inside = 1;
    for (int halving = 0; halving < 10; ++halving) {
        const double middle = (outside + inside) / 2;
        (target.adjusted(-2, -2, 2, 2).contains(curve.at(middle)) ? inside : outside) = middle;
    }
    const QPointF tip = curve.at(outside);
    const QLineF back = QLineF{tip, curve.at(outside - 0.05)}.unitVector();
    const QPointF along = QPointF{back.dx(), back.dy()} * stroke(13);
    const QPointF across{-along.y() / 2, along.x() / 2};
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(color);
    m_painter.drawPolygon(QPolygonF{{tip, tip + along + across, tip + (along * 0.8), tip + along - across}});
}

void FlowPainter::drawLinkLabels(const FlowLink& link, const LinkCurve& curve, FlowEmphasis emphasis)
{
    // Between two cards side by side there is room for one label across, and between two in a column for one
    // down.
    const QPointF span = curve.points[3] - curve.points[0];
    const bool isLevel = std::abs(span.x()) > 2 * std::abs(span.y());
    std::vector<std::vector<FlowChip>> rows;
    for (const FlowChip& chip : showsText() ? chipsOf(link) : std::vector<FlowChip>{}) {
        (isLevel || rows.empty() ? rows.emplace_back() : rows.back()).push_back(chip);
    }
    const double pitch = (chipHeight + chipGap) * chipScale();
    const QPointF middle = curve.at(0.5);
    QPointF at = middle - QPointF{0, pitch * (countOf(rows) - 1) / 2};
    // They stand aside where they would hide an arrowhead, or the link beside this one.
    const double bow = middle.y() - curve.points[0].y() - (span.y() / 2);
    if (isLevel && std::abs(span.x()) < 1.5 * nodePitch.width && (link.isOneWay || countOf(rows) > 1)) {
        at.ry() += (bow > 1 ? 1 : -1) * ((pitch * countOf(rows) / 2) + 6);
    }
    if (emphasis.problem) {
        drawProblem(*emphasis.problem, rows.empty() ? middle : at - QPointF{0, pitch});
    }
    for (const std::vector<FlowChip>& row : rows) {
        drawChips(row, at);
        at.ry() += pitch;
    }
}

void FlowPainter::drawNode(const FlowNode& node, const QRectF& card, FlowEmphasis emphasis)
{
    drawCard(node, card, emphasis);
    if (showsText()) {
        const double lift = (chipScale() - 1) * chipHeight / 2;
        drawCardText(node, card);
        drawChips(roleChipsOf(node), card.topLeft() + QPointF{6, -3 - lift}, Qt::AlignLeft);
        drawChips(variationChipsOf(node), card.topRight() + QPointF{4, -3 - lift}, Qt::AlignRight);
        drawChips(openerChipsOf(node), {card.center().x(), card.bottom() + 6 + lift});
    }
    if (emphasis.problem) {
        drawProblem(*emphasis.problem, {card.left() - 2, card.bottom() - 2});
    }
}

void FlowPainter::drawCard(const FlowNode& node, const QRectF& card, FlowEmphasis emphasis)
{
    QColor rim = node.isExit ? marks::cool : cardRimColor;
    rim = node.isStart ? marks::good : rim;
    const QColor fill = tinted(cardColor, rim, emphasis.isPointed ? 0.26 : 0.12);
    if (emphasis.isSelected || emphasis.isPointed) {
        const double halo = stroke(4.5);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(marks::faded(emphasised(rim, emphasis), 60));
        m_painter.drawRoundedRect(card.adjusted(-halo, -halo, halo, halo), cardRounding + halo,
                                  cardRounding + halo);
    }
    // A chain is a pile of cards.
    for (int behind = node.mostRooms > 1 ? 2 : 0; behind > 0; --behind) {
        m_painter.setPen(QPen{tinted(marks::backdrop, rim, 0.8), stroke(1.2)});
        m_painter.setBrush(tinted(marks::backdrop, fill, 0.7));
        m_painter.drawRoundedRect(card.translated(3.5 * behind, 3.5 * behind), cardRounding, cardRounding);
    }
    m_painter.setPen(QPen{emphasised(rim, emphasis), stroke(emphasis.isSelected ? 2.2 : 1.4),
                          node.chance == 100 ? Qt::SolidLine : Qt::DashLine});
    m_painter.setBrush(fill);
    m_painter.drawRoundedRect(card, cardRounding, cardRounding);
    if (!node.flows.empty()) {
        m_painter.setPen(QPen{rim, stroke(1)});
        m_painter.drawRoundedRect(card.adjusted(3.5, 3.5, -3.5, -3.5), cardRounding - 3, cardRounding - 3);
    }
}

void FlowPainter::drawCardText(const FlowNode& node, const QRectF& card)
{
    const auto write = [this](const QRectF& area, const QString& text, const QColor& color) {
        m_painter.setPen(color);
        m_painter.drawText(area, Qt::AlignCenter,
                           QFontMetricsF{m_painter.font()}.elidedText(text, Qt::ElideMiddle, area.width()));
    };
    QRectF title = card.adjusted(4, 3, -4, -3);
    const QString detail = roomTextOf(node);
    if (showsDetail() && (!detail.isEmpty() || !node.entities.empty())) {
        QRectF below = title.adjusted(2, 19, -2, -2);
        title.setHeight(22);
        below.setRight(below.right() - drawEntities(node, below, detail.isEmpty()));
        setFont(11, false);
        write(below, detail, quietTextColor);
    }
    // From afar a short name grows, so that it can still be read.
    setFont(14, true);
    const double room =
        title.width() / QFontMetricsF{m_painter.font()}.horizontalAdvance(qt(node.name) + ' ');
    setFont(std::max(12., std::floor(std::min({14 * room, std::max(14., 10 / m_scale), 26.}))), true);
    write(title, qt(node.name), marks::text);
}

double FlowPainter::drawEntities(const FlowNode& node, const QRectF& area, bool isAlone)
{
    constexpr double side = 16;
    const auto groups = countedEntities(node.entities);
    const int shown = std::min(countOf(groups), isAlone ? 5 : 2);
    QPointF at{isAlone ? area.center().x() - (side * shown / 2) : area.right() - (side * shown),
               area.center().y() - (side / 2)};
    for (int group = 0; group < shown; ++group) {
        m_painter.drawImage(QRectF{at, QSizeF{side, side}}, imageOf(groups[group].first, m_art));
        at.rx() += side;
    }
    return side * shown;
}

double FlowPainter::widthOf(const FlowChip& chip)
{
    const double text =
        std::min<double>(widestChipText, QFontMetricsF{m_painter.font()}.horizontalAdvance(chip.text) + 1);
    return (2 * chipPadding) + (chip.iconName.isEmpty() ? 0 : chipIconSide)
           + (chip.text.isEmpty() ? 0 : text + 2);
}

void FlowPainter::drawChips(const std::vector<FlowChip>& chips, QPointF at, Qt::Alignment alignment)
{
    if (chips.empty()) {
        return;
    }
    m_painter.save();
    m_painter.translate(at);
    m_painter.scale(chipScale(), chipScale());
    setFont(chipFontSize, true);
    double width = -chipGap;
    for (const FlowChip& chip : chips) {
        width += widthOf(chip) + chipGap;
    }
    double left = alignment == Qt::AlignHCenter ? -width / 2 : 0;
    left = alignment == Qt::AlignRight ? -width : left;
    for (const FlowChip& chip : chips) {
        const QRectF plate{left, -chipHeight / 2, widthOf(chip), chipHeight};
        const bool isPlain = !chip.color.isValid();
        const QColor ink = isPlain ? marks::text : marks::backdrop;
        m_painter.setPen(QPen{isPlain ? linkColor : marks::backdrop, 1});
        m_painter.setBrush(isPlain ? tinted(marks::backdrop, cardColor, 0.6) : chip.color);
        m_painter.drawRoundedRect(plate, chipHeight / 2, chipHeight / 2);
        QRectF text = plate.adjusted(chipPadding, 0, -chipPadding, 0);
        if (!chip.iconName.isEmpty()) {
            drawIcon(chip.iconName, ink, {text.left(), -chipIconSide / 2, chipIconSide, chipIconSide});
            text.setLeft(text.left() + chipIconSide);
        }
        m_painter.setPen(ink);
        m_painter.drawText(
            text, Qt::AlignCenter,
            QFontMetricsF{m_painter.font()}.elidedText(chip.text, Qt::ElideRight, text.width()));
        left = plate.right() + chipGap;
    }
    m_painter.restore();
}

void FlowPainter::drawIcon(const QString& name, const QColor& color, const QRectF& area)
{
    // An icon is read from its SVG each time that it is painted.
    const int side = std::max(1, qRound(area.width() * m_painter.deviceTransform().m11()));
    const QString key = QStringLiteral("flow %1 %2 %3").arg(name, color.name()).arg(side);
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = icon(name, color).pixmap(QSize{side, side}, 1.);
        QPixmapCache::insert(key, picture);
    }
    m_painter.setRenderHint(QPainter::SmoothPixmapTransform);
    // Twice, since its lines are thinner than a pixel at this size.
    m_painter.drawPixmap(area, picture, picture.rect());
    m_painter.drawPixmap(area, picture, picture.rect());
    m_painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
}

void FlowPainter::drawProblem(Severity severity, QPointF at)
{
    const double radius = 10 * std::max(1., 0.8 / m_scale);
    const bool isError = severity == Severity::Error;
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(marks::backdrop);
    m_painter.drawEllipse(at, radius, radius);
    drawIcon(isError ? "error" : "warning", isError ? marks::bad : marks::accent,
             {at - QPointF{radius, radius}, at + QPointF{radius, radius}});
}

void FlowPainter::drawHandles(const QRectF& card)
{
    const QPointF middle = card.center();
    m_painter.setPen(QPen{marks::accent, stroke(1.6)});
    m_painter.setBrush(marks::backdrop);
    for (const Point step : fourSteps) {
        m_painter.drawEllipse(middle + QPointF{step.x * card.width() / 2, step.y * card.height() / 2},
                              stroke(4), stroke(4));
    }
}

void FlowPainter::drawNewLink(QPointF from, QPointF to, bool hasTarget)
{
    m_painter.setPen(QPen{marks::accent, stroke(2.2), hasTarget ? Qt::SolidLine : Qt::DashLine});
    m_painter.drawLine(from, to);
    if (!hasTarget) {
        QRectF card{{}, FlowShapes::card};
        card.moveCenter(to);
        m_painter.setPen(QPen{marks::accent, stroke(1.4), Qt::DashLine});
        m_painter.setBrush(tinted(marks::backdrop, marks::accent, 0.1));
        m_painter.drawRoundedRect(card, cardRounding, cardRounding);
    }
}

void FlowPainter::drawBand(const QRectF& area)
{
    m_painter.setPen(QPen{marks::accent, 0});
    m_painter.setBrush(marks::faded(marks::accent, 28));
    m_painter.drawRect(area);
}

} // namespace mattock
