#pragma once

#include "model/project/edits/flow_edits.h"
#include "widgets/common/document/document.h"
#include "widgets/common/document/latest_job.h"

namespace mattock {

/// The flow that is open, where its nodes are drawn, and which of its parts are selected or pointed at.
class FlowSession : public QObject {
    Q_OBJECT

public:
    /// Merged changes with one title undo as one, until `endGesture` or another selection.
    enum class Step { Own, Merged };

    explicit FlowSession(Document& document);

    Document& document() const { return m_document; }
    /// As the project has it; null if that has no flows.
    const Flow* flow() const { return m_document.project().find<Flow>(m_name); }
    /// The same, with a place for every node once `isPlaced`.
    const Flow& drawn() const { return m_drawn; }
    bool isPlaced() const;
    bool isTidying() const { return m_isTidying; }
    Point placeOf(int node) const { return m_drawn.nodes[node].at.value_or(Point{}); }

    /// Nothing is worked out unless someone is looking.
    bool isActive() const { return m_isActive; }
    void setActive(bool active);

    const FlowParts& selection() const { return m_selection; }
    void select(FlowParts parts);
    /// What the pointer is over, in the drawing or in the level.
    const FlowParts& pointed() const { return m_pointed; }
    void point(FlowParts parts);

    void open(const std::string& name);
    /// Opens its flow, and selects it.
    void goTo(const FlowPlace& place);
    /// Under a free name.
    void addFlow(Flow added);
    void renameFlow(const std::string& name);

    /// Does nothing if `edit` changes nothing. It gets the flow as drawn.
    void change(const QString& title, const std::function<void(Flow&)>& edit, Step step = Step::Own);
    /// The same, and selects what `edit` returns.
    void changeAndSelect(const QString& title, const std::function<FlowParts(Flow&)>& edit);
    void endGesture() { m_gesture = m_document.newGesture(); }

    void tidy();
    void cancelTidying();

Q_SIGNALS:
    /// The project has changed, or the drawing.
    void changed();
    /// It is another flow, or has been drawn anew, and should be shown whole.
    void redrawn();
    void selectionChanged();
    void pointedChanged();
    /// The selection should be brought into view.
    void revealWanted();
    void attentionWanted();
    void message(const QString& text);

private:
    bool apply(const QString& title, Flow edited, Step step);
    void follow(const Patch& patch, bool fromHistory);
    /// Falls back on the flows that there are, and brings the drawing up to date.
    void settle();
    void show(Flow next);
    void startTidying(Flow (*draw)(Flow, const IsCancelled&));
    void receive(LatestJob<Flow>::ResultOrProblem result);

    Document& m_document;
    std::string m_name;
    Flow m_stored;
    Flow m_drawn;
    /// The last flow that lacked places, and the same with those that it is shown with.
    std::pair<Flow, Flow> m_lent;
    FlowParts m_selection;
    FlowParts m_pointed;
    QString m_gesture;
    bool m_isActive = false;
    bool m_isTidying = false;
    LatestJob<Flow> m_tidying;
};

} // namespace mattock
