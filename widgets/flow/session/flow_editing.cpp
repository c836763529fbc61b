#include "widgets/flow/session/flow_editing.h"

#include "generators/flow/drawing/free_places.h"
#include "generators/flow/drawing/tidying.h"
#include "model/files/project/flow_file.h"
#include "widgets/common/controls/strings.h"

#include <QClipboard>
#include <QGuiApplication>

#include <numeric>

namespace mattock {

namespace {

std::vector<Point> placesOfNodes(const Flow& flow)
{
    return transformed(flow.nodes, [](const FlowNode& node) { return node.at.value_or(Point{}); });
}

/// Moves `excerpt` by `offset`, and on to the right until it covers nothing.
void addClearOfTheRest(FlowSession& session, const QString& title, Flow excerpt, Point offset)
{
    const std::vector<Point> places = placesOfNodes(excerpt);
    const FreePlaces free{session.drawn(), places.front() + offset};
    while (!std::ranges::all_of(places, [&](Point place) { return free.isFree(place + offset); })) {
        offset.x += nodePitch.width;
    }
    std::vector<int> all(places.size());
    std::iota(all.begin(), all.end(), 0);
    moveNodes(excerpt, all, offset);
    session.changeAndSelect(title, [&excerpt](Flow& flow) { return pasteInto(flow, std::move(excerpt)); });
}

} // namespace

void addNodeAt(FlowSession& session, Point at)
{
    session.changeAndSelect(FlowSession::tr("Add a node"),
                            [at](Flow& flow) { return FlowParts{.nodes = {addNode(flow, at)}}; });
}

void addLinkedNode(FlowSession& session, int from, std::optional<Point> at)
{
    const Point beside = session.placeOf(from);
    const Point place = at ? *at : FreePlaces{session.drawn(), beside}.take(beside);
    session.changeAndSelect(FlowSession::tr("Add a node"), [from, place](Flow& flow) {
        const int node = addNode(flow, place);
        addLink(flow, from, node);
        return FlowParts{.nodes = {node}};
    });
}

void linkInTurn(FlowSession& session, const std::vector<int>& nodes)
{
    session.changeAndSelect(FlowSession::tr("Add a link"), [&nodes](Flow& flow) {
        FlowParts added;
        for (std::size_t next = 1; next < nodes.size(); ++next) {
            added.links.push_back(addLink(flow, nodes[next - 1], nodes[next]));
        }
        return added;
    });
}

void splitLinkAt(FlowSession& session, int link, Point at)
{
    // Between close neighbours there is no room for it.
    const bool isCrowded = std::ranges::any_of(placesOfNodes(session.drawn()), [at](Point place) {
        return std::abs(place.x - at.x) < nodePitch.width * 3 / 4
               && std::abs(place.y - at.y) < nodePitch.height * 2 / 3;
    });
    const Point place = isCrowded ? FreePlaces{session.drawn(), at}.take(at) : at;
    session.changeAndSelect(FlowSession::tr("Split a link"), [link, place](Flow& flow) {
        return FlowParts{.nodes = {splitLink(flow, link, place)}};
    });
}

void renameNodeTo(FlowSession& session, int node, const std::string& name)
{
    if (name == session.drawn().nodes[node].name) {
        return;
    }
    if (name.empty()) {
        Q_EMIT session.message(FlowSession::tr("A node needs a name."));
    } else if (findNamed(session.drawn().nodes, name) != nullptr) {
        Q_EMIT session.message(FlowSession::tr("Another node is called %1 already.").arg(qt(name)));
    } else {
        session.change(FlowSession::tr("Rename a node"), [&](Flow& flow) { renameNode(flow, node, name); });
    }
}

void moveSelection(FlowSession& session, Point by, FlowSession::Step step)
{
    session.change(
        FlowSession::tr("Move nodes"), [&](Flow& flow) { moveNodes(flow, session.selection().nodes, by); },
        step);
}

void removeSelection(FlowSession& session)
{
    session.changeAndSelect(FlowSession::tr("Delete from the flow"), [&session](Flow& flow) {
        removeParts(flow, session.selection());
        return FlowParts{};
    });
}

void copySelection(FlowSession& session)
{
    const Flow excerpt = excerptOf(session.drawn(), session.selection());
    QGuiApplication::clipboard()->setText(qt(writeFlow(excerpt)));
    Q_EMIT session.message(
        FlowSession::tr("Copied %1 and %2.")
            .arg(qt(counted(countOf(excerpt.nodes), "node")), qt(counted(countOf(excerpt.links), "link"))));
}

void pasteNear(FlowSession& session, Point at)
{
    Flow excerpt;
    try {
        excerpt = readFlow(JsonNode::parse(QGuiApplication::clipboard()->text().toStdString(), "clipboard"),
                           session.document().content());
    } catch (const Failure& failure) {
        Q_EMIT session.message(
            FlowSession::tr("The clipboard holds no flow: %1.").arg(qt(failure.problem().message)));
        return;
    }
    if (excerpt.nodes.empty()) {
        Q_EMIT session.message(FlowSession::tr("The flow on the clipboard has no nodes."));
        return;
    }
    // Tidying more than this would hold up the window. With one place given, the rest fall in beside it.
    if (constexpr int mostTidied = 100; countOf(excerpt.nodes) > mostTidied) {
        excerpt.nodes.front().at = excerpt.nodes.front().at.value_or(Point{});
    }
    excerpt = withPlaces(std::move(excerpt));
    const Point offset = at - Rect::spanning(placesOfNodes(excerpt)).centre();
    addClearOfTheRest(session, FlowSession::tr("Paste into the flow"), std::move(excerpt), offset);
}

void duplicateSelection(FlowSession& session)
{
    if (Flow excerpt = excerptOf(session.drawn(), session.selection()); !excerpt.nodes.empty()) {
        addClearOfTheRest(session, FlowSession::tr("Duplicate nodes"), std::move(excerpt), {});
    }
}

} // namespace mattock
