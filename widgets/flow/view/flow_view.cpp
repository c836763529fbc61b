#include "widgets/flow/view/flow_view.h"

#include "widgets/canvas/marks.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/fields.h"
#include "widgets/common/controls/look.h"
#include "widgets/common/controls/strings.h"
#include "widgets/flow/session/flow_editing.h"

#include <QApplication>
#include <QHelpEvent>
#include <QToolTip>

#include <cmath>

namespace mattock {

namespace {

/// Room round the cards for their labels, in the drawing's pixels.
constexpr QMarginsF labelRoom{20, 24, 20, 24};
constexpr double leastFlowScale = 0.02;
constexpr double mostFlowScale = 3;

} // namespace

FlowView::FlowView(FlowSession& session, const FlowPreview& preview)
    : m_session{session}, m_preview{preview}, m_nameField{new TextField{"flow_rename", tr("The node's name")}}
{
    named(this, "flow_view", tr("Nodes and links"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(240, 200);
    m_nameField->setParent(this);
    m_nameField->setAlignment(Qt::AlignCenter);
    m_nameField->hide();
    connect(m_nameField, &TextField::edited, this, [this](const QString& name) {
        if (const FlowNode* node = findNamed(m_session.drawn().nodes, m_renamed)) {
            renameNodeTo(m_session, static_cast<int>(node - m_session.drawn().nodes.data()),
                         name.toStdString());
        }
    });
    connect(qApp, &QApplication::focusChanged, m_nameField, [field = m_nameField](QWidget* left) {
        if (left == field && QApplication::activePopupWidget() == nullptr) {
            field->hide();
        }
    });
    connect(&session, &FlowSession::changed, this, &FlowView::refresh);
    connect(&session, &FlowSession::redrawn, this, &FlowView::fit);
    connect(&session, &FlowSession::selectionChanged, this, &FlowView::announceSelection);
    connect(&session, &FlowSession::pointedChanged, this, qOverload<>(&QWidget::update));
    connect(&session, &FlowSession::revealWanted, this,
            [this] { reveal(m_shapes.boundsOf(m_session.selection())); });
    connect(&preview, &FlowPreview::problemsChanged, this, &FlowView::markProblems);
    refresh();
}

void FlowView::refresh()
{
    endGesture();
    markProblems();
    announceSelection();
}

void FlowView::markProblems()
{
    m_problems.clear();
    for (const Problem& problem : m_preview.problems()) {
        if (problem.inFlow.flow == m_session.drawn().name) {
            m_problems.emplace_back(problem, partsAt(m_session.drawn(), problem.inFlow));
        }
    }
    update();
}

void FlowView::announceSelection()
{
    const Flow& flow = m_session.drawn();
    const auto& [nodes, links] = m_session.selection();
    m_anchor = nodes.empty() ? m_anchor : nodes.back();
    if (!nodes.empty()) {
        setAccessibleDescription(tr("Node %1").arg(spokenOf(flow.nodes[nodes.back()])));
    } else if (!links.empty()) {
        setAccessibleDescription(tr("Link %1").arg(spokenOf(flow.links[links.back()])));
    } else {
        setAccessibleDescription(tr("The arrow keys select nodes, and comma and full stop their links."));
    }
    update();
}

Point FlowView::placeInHand() const
{
    return snapped(m_pointer ? toDrawing(*m_pointer) : m_centre);
}

void FlowView::zoomBy(double steps)
{
    setScale(m_scale * std::exp2(steps / 4));
}

void FlowView::zoomAt(double scale, QPointF anchor)
{
    const QPointF held = toDrawing(anchor);
    m_scale = std::clamp(scale, leastFlowScale, mostFlowScale);
    moveCamera(m_centre + held - toDrawing(anchor));
}

void FlowView::moveCamera(QPointF centre)
{
    finishRenaming();
    // It cannot be panned out of sight.
    const QRectF nearby = m_shapes.bounds().adjusted(-width() / m_scale / 2.5, -height() / m_scale / 2.5,
                                                     width() / m_scale / 2.5, height() / m_scale / 2.5);
    m_centre = {std::clamp(centre.x(), nearby.left(), nearby.right()),
                std::clamp(centre.y(), nearby.top(), nearby.bottom())};
    m_isFitted = false;
    update();
}

void FlowView::fit()
{
    constexpr int hintRoom = 40;
    const QRectF all = m_shapes.bounds() + labelRoom;
    m_scale =
        std::clamp(std::min(width() / all.width(), (height() - hintRoom) / all.height()), leastFlowScale, 1.);
    moveCamera(all.center() + QPointF{0, hintRoom / m_scale / 4});
    m_isFitted = true;
}

void FlowView::reveal(const QRectF& area)
{
    const QRectF shown{toDrawing({0, 0}), toDrawing(QPointF(width(), height()))};
    if (area.isNull() || shown.contains(area)) {
        return;
    }
    const QRectF wanted = area + labelRoom;
    if (m_isFitted || wanted.width() > shown.width() || wanted.height() > shown.height()) {
        fit();
        return;
    }
    moveCamera(
        m_centre
        + QPointF{std::min(0., wanted.left() - shown.left()) + std::max(0., wanted.right() - shown.right()),
                  std::min(0., wanted.top() - shown.top()) + std::max(0., wanted.bottom() - shown.bottom())});
}

void FlowView::resizeEvent(QResizeEvent* /*event*/)
{
    if (m_isFitted) {
        fit();
    }
}

void FlowView::startRenaming(int node)
{
    reveal(m_shapes.cards()[node]);
    m_renamed = m_session.drawn().nodes[node].name;
    QRect area{0, 0, std::max(120, qRound(FlowShapes::card.width() * m_scale)),
               m_nameField->sizeHint().height()};
    area.moveCenter(toView(m_shapes.cards()[node].center()).toPoint());
    m_nameField->setGeometry(area);
    m_nameField->setText(qt(m_renamed));
    m_nameField->selectAll();
    m_nameField->show();
    m_nameField->setFocus();
}

void FlowView::finishRenaming()
{
    if (m_nameField->hasFocus()) {
        setFocus();
    }
    m_nameField->hide();
}

void FlowView::startLinking(int node)
{
    const QPointF middle = m_shapes.cards()[node].center();
    m_gesture = {.action = Action::ChoosingTarget, .from = middle, .to = middle, .node = node};
    setFocus();
    update();
}

void FlowView::stepThroughNodes(int steps)
{
    if (const int count = countOf(m_shapes.cards()); count > 0) {
        m_session.select(
            {.nodes = {(m_anchor + (m_session.selection().empty() ? 0 : steps) + count) % count}});
        reveal(m_shapes.boundsOf(m_session.selection()));
    }
}

void FlowView::stepThroughLinks(int steps)
{
    const std::vector<int>& chosen = m_session.selection().links;
    const auto touches = [this](int link, int node) {
        return m_shapes.endsOf(link).first == node || m_shapes.endsOf(link).second == node;
    };
    if (!chosen.empty() && !touches(chosen.back(), m_anchor)) {
        m_anchor = std::max(0, m_shapes.endsOf(chosen.back()).first);
    }
    std::vector<int> links;
    for (int link = 0; link < countOf(m_shapes.curves()); ++link) {
        if (touches(link, m_anchor)) {
            links.push_back(link);
        }
    }
    if (const int count = countOf(links); count > 0) {
        const int next =
            chosen.empty()
                ? std::min(0, steps)
                : static_cast<int>(std::ranges::find(links, chosen.back()) - links.begin()) + steps;
        m_session.select({.links = {links[(next + count) % count]}});
        reveal(m_shapes.boundsOf(m_session.selection()));
    }
}

bool FlowView::event(QEvent* event)
{
    const QWidget* focused = QApplication::focusWidget();
    if (event->type() == QEvent::Enter
        && (focused == nullptr || !focused->testAttribute(Qt::WA_InputMethodEnabled))) {
        // As on a canvas: the keys work as soon as the pointer is here, unless something is being typed.
        setFocus(Qt::MouseFocusReason);
    } else if (event->type() == QEvent::Leave) {
        m_pointer.reset();
        hover();
    } else if (event->type() == QEvent::FocusOut) {
        m_isSpaceHeld = false;
    } else if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const QString tip = tipAt(help->pos());
        QToolTip::showText(help->globalPos(), tip.isEmpty() ? tip : plainTip(tip), this);
        return true;
    } else if (event->type() == QEvent::NativeGesture) {
        const auto* pinch = static_cast<QNativeGestureEvent*>(event);
        if (pinch->gestureType() == Qt::ZoomNativeGesture) {
            zoomAt(m_scale * std::exp2(pinch->value()), pinch->position());
            return true;
        }
    }
    return QWidget::event(event);
}

QString FlowView::tipAt(QPointF inView) const
{
    const FlowParts part = partAt(toDrawing(inView));
    if (part.empty() || m_gesture.action != Action::None) {
        return {};
    }
    const bool isNode = !part.nodes.empty();
    const Flow& flow = m_session.drawn();
    QStringList lines{isNode ? spokenOf(flow.nodes[part.nodes.front()])
                             : spokenOf(flow.links[part.links.front()])};
    for (const auto& [problem, parts] : m_problems) {
        if (isNode ? contains(parts.nodes, part.nodes.front()) : contains(parts.links, part.links.front())) {
            lines += capitalised(qt(problem.message)) + '.';
        }
    }
    return lines.join('\n');
}

void FlowView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter{this};
    painter.fillRect(rect(), marks::backdrop.lighter(128));
    if (m_session.isPlaced()) {
        const std::shared_ptr<const ThemeArt> art = m_session.document().snapshot()->artOf({});
        painter.save();
        painter.translate(toView({0, 0}));
        painter.scale(m_scale, m_scale);
        FlowPainter flowPainter{painter, m_scale, *art};
        paintFlow(flowPainter);
        painter.restore();
    }
    if (const QString text = hint(); !text.isEmpty()) {
        const bool isUrgent = m_gesture.action != Action::None || m_session.isTidying();
        drawTag(painter, {width() / 2., height() - 8.},
                fontMetrics().elidedText(text, Qt::ElideRight, width() - 24),
                isUrgent ? marks::accent : marks::faded(marks::text, 150), Qt::AlignBottom);
    }
}

QString FlowView::hint() const
{
    if (m_session.isTidying()) {
        return m_session.isPlaced() ? tr("Tidying up… Esc cancels.") : tr("Tidying up…");
    }
    if (m_gesture.action == Action::ChoosingTarget) {
        return tr("Link to which node? Arrows and Enter, or click. Esc cancels.");
    }
    if (m_gesture.action == Action::PullingLink) {
        return tr("Let go on a node to link it, or in the open for a new one.");
    }
    // By then the designer knows.
    constexpr int mostHinted = 5;
    return countOf(m_shapes.cards()) <= mostHinted
               ? tr("Double-click to add a node. Drag from a node's rim to link it.")
               : QString{};
}

void FlowView::paintFlow(FlowPainter& painter) const
{
    const Flow& flow = m_session.drawn();
    std::vector<FlowEmphasis> nodes(flow.nodes.size());
    std::vector<FlowEmphasis> links(flow.links.size());
    const auto emphasise = [&](const FlowParts& parts, const auto& change) {
        std::ranges::for_each(parts.nodes, [&](int node) { change(nodes[node]); });
        std::ranges::for_each(parts.links, [&](int link) { change(links[link]); });
    };
    emphasise(m_session.selection(), [](FlowEmphasis& part) { part.isSelected = true; });
    emphasise(m_session.pointed(), [](FlowEmphasis& part) { part.isPointed = true; });
    for (const auto& marked : m_problems) {
        emphasise(marked.second, [&marked](FlowEmphasis& part) {
            part.problem = std::min(marked.first.severity, part.problem.value_or(Severity::Warning));
        });
    }

    const QRectF shown{toDrawing({0, 0}), toDrawing(QPointF(width(), height()))};
    const QRectF nearby = shown.adjusted(-120, -60, 120, 60);
    const auto forEachLink = [&](const auto& draw) {
        for (int link = 0; const std::optional<LinkCurve>& curve : m_shapes.curves()) {
            if (curve && curve->bounds().intersects(nearby)) {
                draw(link, *curve);
            }
            ++link;
        }
    };
    painter.drawGround(shown);
    forEachLink([&](int link, const LinkCurve& curve) {
        painter.drawLink(flow.links[link], curve, m_shapes.cards()[m_shapes.endsOf(link).second],
                         links[link]);
    });
    paintGesture(painter);
    for (int node = 0; node < countOf(nodes); ++node) {
        if (m_shapes.cards()[node].intersects(nearby)) {
            painter.drawNode(flow.nodes[node], m_shapes.cards()[node], nodes[node]);
        }
    }
    forEachLink([&](int link, const LinkCurve& curve) {
        painter.drawLinkLabels(flow.links[link], curve, links[link]);
    });
    if (m_pointer && m_gesture.action == Action::None && !m_session.pointed().nodes.empty()) {
        painter.drawHandles(m_shapes.cards()[m_session.pointed().nodes.front()]);
    }
}

void FlowView::paintGesture(FlowPainter& painter) const
{
    if (m_gesture.action == Action::Banding) {
        painter.drawBand(QRectF{m_gesture.from, m_gesture.to}.normalized());
    } else if (m_gesture.action == Action::PullingLink || m_gesture.action == Action::ChoosingTarget) {
        const Point end = snapped(m_gesture.to);
        const bool isInTheOpen =
            m_gesture.action == Action::PullingLink && !m_shapes.nodeAt(m_gesture.to, flowSnap * 2);
        painter.drawNewLink(m_shapes.cards()[m_gesture.node].center(),
                            m_gesture.target ? m_shapes.cards()[*m_gesture.target].center()
                                             : QPointF(end.x, end.y),
                            !isInTheOpen);
    }
}

} // namespace mattock
