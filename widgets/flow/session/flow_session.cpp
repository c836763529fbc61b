#include "widgets/flow/session/flow_session.h"

#include "generators/flow/drawing/tidying.h"
#include "generators/flow/locked_nodes.h"
#include "model/limits.h"
#include "model/project/edits/document_edits.h"
#include "widgets/common/controls/strings.h"
#include "widgets/workspace/flow_choice.h"

namespace mattock {

namespace {

bool hasAllPlaces(const Flow& flow)
{
    return std::ranges::all_of(flow.nodes, [](const FlowNode& node) { return node.at.has_value(); });
}

bool haveSameEnds(const FlowLink& one, const FlowLink& other)
{
    return one.from == other.from && one.to == other.to;
}

/// Whether they have the same nodes in the same places, and the same links between them.
bool areDrawnAlike(const Flow& one, const Flow& other)
{
    return std::ranges::equal(
               one.nodes, other.nodes,
               [](const FlowNode& a, const FlowNode& b) { return a.name == b.name && a.at == b.at; })
           && std::ranges::equal(one.links, other.links, haveSameEnds);
}

void copyPlaces(const Flow& from, Flow& to)
{
    for (std::size_t node = 0; node < to.nodes.size(); ++node) {
        to.nodes[node].at = from.nodes[node].at;
    }
}

/// Where some of `before` are in `after`, once others have come or gone.
template <class T, class IsSame>
std::vector<int> numbersAfter(const std::vector<int>& numbers, const std::vector<T>& before,
                              const std::vector<T>& after, const IsSame& isSame)
{
    if (before.size() == after.size()) {
        return numbers;
    }
    std::vector<int> kept;
    for (const int number : numbers) {
        const auto found =
            std::ranges::find_if(after, [&](const T& part) { return isSame(part, before[number]); });
        if (found != after.end() && !contains(kept, found - after.begin())) {
            kept.push_back(static_cast<int>(found - after.begin()));
        }
    }
    return kept;
}

} // namespace

FlowSession::FlowSession(Document& document)
    : m_document{document},
      m_tidying{[this](LatestJob<Flow>::ResultOrProblem result) { receive(std::move(result)); }}
{
    connect(&document, &Document::changed, this, &FlowSession::follow);
    connect(&document, &Document::replaced, this, [this] {
        m_drawn.name.clear();
        open({});
    });
    endGesture();
    settle();
}

bool FlowSession::isPlaced() const
{
    return hasAllPlaces(m_drawn);
}

void FlowSession::setActive(bool active)
{
    m_isActive = active;
    if (active) {
        settle();
    }
}

void FlowSession::select(FlowParts parts)
{
    if (parts != m_selection) {
        m_selection = std::move(parts);
        endGesture();
        Q_EMIT selectionChanged();
    }
}

void FlowSession::point(FlowParts parts)
{
    if (parts != m_pointed) {
        m_pointed = std::move(parts);
        Q_EMIT pointedChanged();
    }
}

void FlowSession::open(const std::string& name)
{
    m_name = name;
    settle();
}

void FlowSession::goTo(const FlowPlace& place)
{
    open(place.flow);
    if (m_name == place.flow) {
        select(partsAt(m_drawn, place));
        Q_EMIT revealWanted();
    }
}

void FlowSession::addFlow(Flow added)
{
    const std::string name = added.name = m_document.project().freeName<Flow>(added.name);
    m_document.apply(tr("Add the flow %1").arg(qt(name)), {EditOf<Flow>{std::nullopt, std::move(added)}});
    open(name);
}

void FlowSession::renameFlow(const std::string& name)
{
    if (flow() == nullptr || name == m_name) {
        return;
    }
    if (name.empty()) {
        Q_EMIT message(tr("A flow needs a name."));
    } else if (m_document.project().find<Flow>(name) != nullptr) {
        Q_EMIT message(tr("Another flow is called %1 already.").arg(qt(name)));
    } else {
        m_document.apply(tr("Rename the flow"), renamingDocument<Flow>(m_document.project(), m_name, name));
    }
}

void FlowSession::change(const QString& title, const std::function<void(Flow&)>& edit, Step step)
{
    Flow edited = m_drawn;
    edit(edited);
    apply(title, std::move(edited), step);
}

void FlowSession::changeAndSelect(const QString& title, const std::function<FlowParts(Flow&)>& edit)
{
    Flow edited = m_drawn;
    if (FlowParts parts = edit(edited); apply(title, std::move(edited), Step::Own)) {
        select(std::move(parts));
        Q_EMIT revealWanted();
    }
}

bool FlowSession::apply(const QString& title, Flow edited, Step step)
{
    if (flow() == nullptr || edited == m_drawn) {
        return false;
    }
    if (countOf(edited.nodes) > std::max(limits::flowNodes, countOf(m_drawn.nodes))
        || countOf(edited.links) > std::max(limits::flowLinks, countOf(m_drawn.links))) {
        Q_EMIT message(tr("A flow can have %1 nodes and %2 links at most.")
                           .arg(limits::flowNodes)
                           .arg(limits::flowLinks));
        return false;
    }
    // Places that are only lent reach the file once the drawing itself is changed.
    if (areDrawnAlike(edited, m_drawn)) {
        copyPlaces(m_stored, edited);
    }
    const std::optional<NodeRename> rename = nodeRenamedBetween(m_stored, edited);
    Patch patch{EditOf<Flow>{m_stored, std::move(edited)}};
    if (rename) {
        patch = followingNodeRename(m_document.project(), *rename, std::move(patch));
    }
    m_document.apply(title, std::move(patch), step == Step::Merged ? m_gesture + title : QString{});
    return true;
}

void FlowSession::tidy()
{
    startTidying(tidied);
}

void FlowSession::startTidying(Flow (*draw)(Flow, const IsCancelled&))
{
    m_isTidying = true;
    m_tidying.start(
        [draw, untidy = m_stored](const IsCancelled& cancelled) { return draw(untidy, cancelled); });
    Q_EMIT changed();
}

void FlowSession::cancelTidying()
{
    // Without its first places there would be nothing to show.
    if (isPlaced() && std::exchange(m_isTidying, false)) {
        m_tidying.cancel();
        Q_EMIT changed();
    }
}

void FlowSession::receive(LatestJob<Flow>::ResultOrProblem result)
{
    m_isTidying = false;
    if (const auto* problem = std::get_if<Problem>(&result)) {
        Q_EMIT message(capitalised(qt(problem->message)) + '.');
    } else if (!isPlaced()) {
        m_lent = {m_stored, std::get<Flow>(result)};
        show(m_lent.second);
    } else if (!apply(tr("Tidy up"), std::get<Flow>(std::move(result)), Step::Own)) {
        Q_EMIT message(tr("It is tidy already."));
    }
    Q_EMIT changed();
    Q_EMIT redrawn();
}

void FlowSession::follow(const Patch& patch, bool fromHistory)
{
    bool touchesOwn = false;
    std::string other;
    for (const Edit& edit : patch) {
        const auto* changing = std::get_if<EditOf<Flow>>(&edit);
        if (changing == nullptr || !changing->after) {
            continue;
        }
        other = changing->after->name;
        if (changing->before && changing->before->name == m_name) {
            touchesOwn = true;
            m_name = m_drawn.name = other;
        }
    }
    // A rename elsewhere drags flows along, and its undoing belongs on show there.
    const bool showsChange = fromHistory && !other.empty() && !hasEditOf<EditOf<Piece>, ContentEdit>(patch);
    m_name = showsChange && !touchesOwn ? other : m_name;
    if (m_isActive || hasEditOf<EditOf<Flow>>(patch)) {
        settle();
    }
    if (showsChange) {
        Q_EMIT attentionWanted();
    }
}

void FlowSession::settle()
{
    if (flow() == nullptr) {
        m_name = richestFlow(m_document.project());
    }
    const bool isAnother = m_drawn.name != m_name;
    if (Flow next = flow() != nullptr ? *flow() : Flow{}; isAnother || next != m_stored) {
        m_tidying.cancel();
        m_isTidying = false;
        m_stored = next;
        if (areDrawnAlike(next, m_lent.first)) {
            copyPlaces(m_lent.second, next);
        }
        show(std::move(next));
    }
    if (m_isActive && !isPlaced() && !m_isTidying) {
        startTidying(withPlaces);
    } else {
        Q_EMIT changed();
    }
    if (isAnother) {
        Q_EMIT redrawn();
    }
}

void FlowSession::show(Flow next)
{
    const auto haveSameName = [](const FlowNode& one, const FlowNode& other) {
        return one.name == other.name;
    };
    m_selection = next.name != m_drawn.name
                      ? FlowParts{}
                      : FlowParts{numbersAfter(m_selection.nodes, m_drawn.nodes, next.nodes, haveSameName),
                                  numbersAfter(m_selection.links, m_drawn.links, next.links, haveSameEnds)};
    m_pointed = {};
    m_drawn = std::move(next);
}

} // namespace mattock
