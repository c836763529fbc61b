#pragma once

#include "widgets/flow/session/flow_session.h"
#include "widgets/workspace/level_request.h"

namespace mattock {

/// Keeps a level of the open flow, and the list of what is wrong with it, up to date.
class FlowPreview : public QObject {
    Q_OBJECT

public:
    explicit FlowPreview(FlowSession& session);

    /// Those that lay out the open flow.
    std::vector<std::string> presets() const;
    /// Its preset is one of those, or empty if there are none.
    const LevelRequest& request() const { return m_request; }
    void setRequest(LevelRequest request);
    /// Nothing without a flow.
    std::optional<LevelOrder> order() const;
    /// Adds a preset with every default, and turns to it.
    void addPreset();

    /// The last that could be made of this flow. It is out of date while there is a `failure`.
    const std::shared_ptr<const Level>& level() const { return m_level; }
    const std::optional<Problem>& failure() const { return m_failure; }
    /// What the checks find, and the failure if they do not explain it.
    Problems problems() const;

    bool isMaking() const { return m_making.busy(); }
    bool busy() const { return m_making.busy() || m_checking.busy(); }
    void cancel();

Q_SIGNALS:
    void started();
    /// A level or a failure has arrived.
    void finished();
    void problemsChanged();

private:
    using LevelJob = LatestJob<std::shared_ptr<const Level>>;

    void refresh();
    void forget();
    void receive(LevelJob::ResultOrProblem result);

    FlowSession& m_session;
    LevelRequest m_request;
    /// Counts the changes to the project that could change a level.
    int m_revision = 0;
    /// All that the level follows from.
    std::tuple<std::string, int, LevelRequest> m_asked;
    std::shared_ptr<const Level> m_level;
    std::optional<Problem> m_failure;
    Problems m_found;
    LevelJob m_making;
    LatestJob<Problems> m_checking;
};

} // namespace mattock
